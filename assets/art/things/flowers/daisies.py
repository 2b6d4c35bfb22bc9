"""Flowers with a ring of rays about a disc."""

from functools import partial

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, symmetric
from ..brush import LINE, put, solid, spots
from ..materials import LEAF, PINK, YELLOW
from . import leaves
from .growth import Flower, Stalk
from .petals import draw_bud, draw_ring

_SEEDS = Material("#8d5836", "#6b3e2c", "#48271f")
_GOLDEN_ANGLE = 137.5


def _draw_sunflower(canvas: Canvas) -> None:
    ray = symmetric("M0 -14C13 -24 11 -42 0 -53")
    draw_ring(canvas, ray, 13, YELLOW._replace(base="#fbb934", shadow="#ea962e"), 14)
    draw_ring(canvas, ray, 13, YELLOW)
    with canvas.shape(ellipse(0, 0, 24), _SEEDS, LINE, (3, 4)):
        for seed in range(3, 48):
            canvas.fill(put(ellipse(3.1 * seed**0.5, 0, 1.5), (0, 0), seed * _GOLDEN_ANGLE), "#d39a52", 0.8)


def _draw_sunflower_bud(canvas: Canvas) -> None:
    draw_ring(canvas, symmetric("M0 0Q14 -16 0 -29"), 10, LEAF)
    draw_ring(canvas, symmetric("M0 0Q8 -10 0 -16"), 8, YELLOW)


def _draw_cosmos(canvas: Canvas) -> None:
    ray = symmetric("M0 0C8 -12 21 -34 15 -47Q11 -52 7 -48Q4 -54 0 -52")
    for turn in (45, 0):
        draw_ring(canvas, ray, 4, PINK, turn)
    canvas.fill(ellipse(0, 0, 19), "#e04f98", 0.75, blur=3)
    solid(canvas, ellipse(0, 0, 11), YELLOW, (2, 2))
    spots(canvas, [(-4, -3, 1.5), (3, -4, 1.5), (0, 2, 1.5), (-5, 4, 1.3), (5, 3, 1.3)], "#d98a2b")


SUNFLOWER = Flower(
    _draw_sunflower, _draw_sunflower_bud, leaves.draw_heart,
    clump=[Stalk(-4, -157, 0.82), Stalk(36, -104, 0.6, 10), Stalk(-37, -88, 0.58, -10)],
    close_up=[Stalk(0, -20, 1.36)], leafy_stems=True, leaf_size=0.9)
COSMOS = Flower(
    _draw_cosmos, partial(draw_bud, material=PINK, width=1.1, height=0.8), leaves.draw_feather,
    clump=[Stalk(14, -170, 0.56), Stalk(-38, -146, 0.54, 15), Stalk(40, -116, 0.52, 30), Stalk(-8, -104, 0.54),
           Stalk(-42, -66, 0.42, 20)],
    close_up=[Stalk(0, -22, 1.3, 12)], leafy_stems=True)
