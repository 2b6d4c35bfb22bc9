"""What lives in the open water: two goldfish and a water lily."""

import numpy as np

from ...drawing.geometry import ellipse, rotate, shift, stretch
from ..colour import WHITE
from ..scene import Scene
from ..seasons import AUTUMN

# Place, and heading in degrees.
FISH = ((1010, 690, -12), (1004, 640, 172))
LILY_PADS = ((1086, 664, 21), (1058, 684, 15), (1108, 644, 13), (950, 618, 12))
GOLD = "#f58f52"
UNDERWATER_SHADE = "#2f6478"
FISH_BODY = "M13 0C12 -6 0 -6 -10 0C0 6 12 6 13 0"
FISH_FINS = ("M-7 0Q-12 -6 -19 -6Q-17 -2 -14 0Q-17 2 -19 5Q-12 6 -7 0", "M6 -3Q3 -8 -1 -7L2 -2", "M6 3Q3 8 -1 7L2 2")


def paint(scene: Scene) -> None:
    for radius in (12, 24, 38):
        scene.line(ellipse(964, 664, radius, radius * 0.3), 1.2, WHITE, 0.75 - radius / 70)
    for fish in FISH:
        _fish(scene, *fish)
    for pad in LILY_PADS:
        _lily_pad(scene, *pad)
    if scene.season is not AUTUMN:
        for degrees in (-170, -10, -140, -40, -110, -70, -90):
            scene.leaf(1084, 663, 13, degrees, "#fbb5c8" if abs(degrees + 90) > 30 else "#ffe6ea")
        scene.oval(1084, 661, 3, 2, "#ffd75e")


def _fish(scene: Scene, x: float, y: float, heading: float) -> None:
    scene.airbrush(x + 2, y + 6, 18, 4, UNDERWATER_SHADE, 0.25)
    with scene.warped(lambda points: shift(rotate(points, heading), (x, y))):
        for fin in FISH_FINS:
            scene.fill(fin, "#f9ab72", 0.8)
        scene.fill(FISH_BODY, GOLD, 0.92)
        scene.fill(ellipse(1, -0.6, 3.6, 2.2, 20), "#fff1e0", 0.85)
        for side in (-1, 1):
            scene.fill(ellipse(9.4, side * 2, 0.8), "#86593f")


def _lily_pad(scene: Scene, x: float, y: float, radius: float) -> None:
    # The arc stops short of a full turn, which leaves the pad's notch.
    around = np.linspace(0.9, 6.7, 24)
    rim = np.column_stack([np.cos(around), np.sin(around)])
    pad = shift(stretch(np.vstack([[0, 0], rim]), radius, radius * 0.4), (x, y))
    scene.fill(shift(pad, (1, 2.5)), UNDERWATER_SHADE, 0.35)
    scene.fill(pad, [scene.season.bush[3], scene.season.bush[2]])
