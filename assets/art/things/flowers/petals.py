"""Rings of petals, and the buds they come from."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import rotate, stretch, symmetric
from ...drawing.paths import Outline
from ..brush import SIDES, solid
from ..materials import LEAF


def draw_ring(canvas: Canvas, petal: Outline, count: int, material: Material, turn: float = 0) -> None:
    """The petal points up from the origin."""
    for index in range(count):
        degrees = turn + 360 * index / count
        with canvas.shape(rotate(petal, degrees), material, 1.1, (2, 2.6)):
            canvas.ink(rotate("M0 -10L0 -38", degrees), 2.2, material.shadow, opacity=0.8)


def draw_bud(canvas: Canvas, material: Material, width: float = 1, height: float = 1) -> None:
    """Shows the flower's colour between two sepals."""
    solid(canvas, stretch(symmetric("M0 8C26 6 22 -28 0 -38"), width, height), material, (5, 1))
    for side in SIDES:
        solid(canvas, stretch("M0 10C20 10 24 -8 18 -20Q4 -10 0 10Z", side * width, height), LEAF, (2, 2))
