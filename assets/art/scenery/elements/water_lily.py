"""The water lily, which keeps to the pond's rim so that fish have room."""

import numpy as np

from ...drawing.geometry import shift, stretch
from ..scene import Scene
from ..seasons import AUTUMN

BLOOM = (1086, 657)
LILY_PADS = ((*BLOOM, 21), (1078, 684, 14), (1066, 630, 14), (940, 613, 12))
UNDERWATER_SHADE = "#2f6478"


def paint(scene: Scene) -> None:
    for pad in LILY_PADS:
        _lily_pad(scene, *pad)
    if scene.season is not AUTUMN:
        x, y = BLOOM
        for degrees in (-170, -10, -140, -40, -110, -70, -90):
            scene.leaf(x - 2, y - 1, 13, degrees, "#fbb5c8" if abs(degrees + 90) > 30 else "#ffe6ea")
        scene.oval(x - 2, y - 3, 3, 2, "#ffd75e")


def _lily_pad(scene: Scene, x: float, y: float, radius: float) -> None:
    # The arc stops short of a full turn, which leaves the pad's notch.
    around = np.linspace(0.9, 6.7, 24)
    rim = np.column_stack([np.cos(around), np.sin(around)])
    pad = shift(stretch(np.vstack([[0, 0], rim]), radius, radius * 0.4), (x, y))
    scene.fill(shift(pad, (1, 2.5)), UNDERWATER_SHADE, 0.35)
    scene.fill(pad, [scene.season.bush[3], scene.season.bush[2]])
