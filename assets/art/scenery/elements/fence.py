"""The picket fence."""

import numpy as np

from ...drawing.canvas import Material
from ...drawing.geometry import rotate, shift
from ...drawing.paths import sample
from ..colour import WHITE
from ..foliage import grass_at_foot
from ..scene import Scene

PAINT = Material("#fdf5e4", "#e0d0bc", "#bba690")
RAIL = "#cdbba6"
# The house and the gate fill the gaps.
RUNS = ((-8, 260), (580, 690), (776, 1300))
PICKET_SPACING = 19


def paint(scene: Scene) -> None:
    scene.dice.seed(15)
    for left, right in RUNS:
        feet = sample([(x, ground_at(x)) for x in range(left, right, PICKET_SPACING)])
        scene.fill(np.vstack([feet, shift(feet, (12, 10))[::-1]]), scene.season.shade, 0.22, blur=3)
        for height in (13, 33):
            scene.line([(x, ground_at(x) - height) for x in np.linspace(left - 10, right, 12)], 5, RAIL)
        for x, ground in feet:
            _picket(scene, x, ground)
        for x, ground in feet:
            grass_at_foot(scene, x + scene.between(-8, 8), ground + 3, height=13, lightness=0.38)


def ground_at(x: float) -> float:
    return 430 + ((x - 720) / 640) ** 2 * 22


def _picket(scene: Scene, x: float, ground: float) -> None:
    top = ground - scene.between(45, 50)
    outline = f"M{x - 6} {ground}L{x - 6} {top + 7}Q{x} {top - 5} {x + 6} {top + 7}L{x + 6} {ground}"
    scene.part(rotate(outline, scene.near(0, 1.8), (x, ground)), PAINT, line=0.4, shade=(3, 0))
    if scene.snowy:
        scene.oval(x, top + 3, 7, 5, WHITE)
