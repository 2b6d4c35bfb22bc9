"""Flowers that grow from bulbs."""

from functools import partial

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, stretch, symmetric, weld
from ..brush import LINE, SIDES, gloss, placed, put, solid, spots, stick
from ..materials import LEAF, ORANGE, SNOW, YELLOW
from . import leaves
from .growth import Flower, Stalk
from .petals import draw_bud, draw_ring

_TULIP = Material("#ff6f7d", "#e04868", "#8c2748")
_PRIMROSE = Material("#fff3a6", "#f3d267", "#a17a2a")
_BLUE_GREENS = (Material("#4c9f72", "#357f63", "#22553f"), Material("#84cc8a", "#58aa72", "#2c6545"))


def _draw_tulip(canvas: Canvas) -> None:
    solid(canvas, symmetric("M0 10C36 0 26 -44 0 -58"), _TULIP._replace(base=_TULIP.shadow), None)
    for side in reversed(SIDES):
        solid(canvas, stretch("M-6 26C36 34 46 -10 33 -52C4 -40 -18 -8 -6 26Z", side), _TULIP, (6, 4))
    gloss(canvas, "M-29 -36Q-33 -12 -25 6", 6, 0.55)


def _draw_daffodil(canvas: Canvas) -> None:
    for turn in (60, 0):
        draw_ring(canvas, symmetric("M0 0C24 -12 22 -38 0 -53"), 3, _PRIMROSE, turn)
    solid(canvas, "M-14 -8Q-6 -18 8 -15L28 -6L2 25Q-18 10 -14 -8Z", YELLOW)
    frill = [put(ellipse(14, 0, 6), (12, 9), degrees) for degrees in range(0, 360, 36)]
    solid(canvas, weld([ellipse(12, 9, 15), *frill], (12, 9)), ORANGE._replace(base="#ffae42"), (1, 2))
    spots(canvas, [(11, 8, 11.5)], "#dd6428")
    spots(canvas, [(8, 6, 2.5), (14, 6, 2.5), (11, 11, 2.5)], _PRIMROSE.base)


def _draw_snowdrop_neck(canvas: Canvas) -> None:
    stick(canvas, "M0 0C0 -34 30 -38 32 -10", 5, _BLUE_GREENS[1])
    solid(canvas, ellipse(32, -4, 9, 10), LEAF)


def _draw_snowdrop(canvas: Canvas) -> None:
    with placed(canvas, (32, 0)):
        with canvas.shape("M-6 0L6 0L14 42Q6 48 0 42Q-6 48 -14 42Z", SNOW, LINE, (3, 0)):
            canvas.ink("M-9 39Q0 28 9 39", 6, LEAF.shadow)
        for side in SIDES:
            solid(canvas, stretch("M1 0C28 2 40 34 32 58C12 52 2 26 1 0Z", side), SNOW, (4, 3))
    _draw_snowdrop_neck(canvas)


def _draw_snowdrop_bud(canvas: Canvas) -> None:
    solid(canvas, put(symmetric("M0 0C14 8 18 36 0 46"), (32, 0)), SNOW)
    _draw_snowdrop_neck(canvas)


TULIP = Flower(
    _draw_tulip, partial(draw_bud, material=_TULIP, width=0.9, height=1.2), leaves.draw_blade,
    clump=[Stalk(2, -162, 0.62, 2), Stalk(-38, -136, 0.58, -12), Stalk(39, -130, 0.58, 12), Stalk(-4, -98, 0.6, -4)],
    close_up=[Stalk(3, -16, 1.25, 4)], leaf_size=1.15, greens=_BLUE_GREENS)
DAFFODIL = Flower(
    _draw_daffodil, partial(draw_bud, material=YELLOW, width=0.7, height=1.3), leaves.draw_strap,
    clump=[Stalk(6, -164, 0.64, -10), Stalk(-35, -126, 0.62, 50), Stalk(36, -114, 0.6), Stalk(-10, -76, 0.56, 20)],
    close_up=[Stalk(0, -24, 1.26, -8)], leaf_size=1.25)
SNOWDROP = Flower(
    _draw_snowdrop, _draw_snowdrop_bud, leaves.draw_strap,
    clump=[Stalk(-8, -160, 0.72), Stalk(-52, -122, 0.64, 4), Stalk(24, -112, 0.64), Stalk(-22, -78, 0.62)],
    close_up=[Stalk(-28, -44, 1.4)], leaf_size=1.1, greens=_BLUE_GREENS)
