"""Flowers with four or five broad petals."""

from functools import partial

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, stretch, symmetric
from ..brush import LINE, SIDES, WHITE, gloss, put, solid, spots, stick
from ..materials import LEAF, RED, YELLOW
from . import leaves
from .growth import Flower, Stalk
from .petals import draw_bud, draw_ring

_VIOLET = Material("#8d5fd0", "#6d44b4", "#412878")
_LILAC = Material("#cdb0f5", "#ab88e2", "#5b3c96")
_LEMON = Material("#fff07c", "#f2cf4c", "#9b7a22")
_BLOTCH = "#633a9c"


def _draw_pansy(canvas: Canvas) -> None:
    for side in SIDES:
        solid(canvas, ellipse(18 * side, -25, 27, 25), _VIOLET)
    for side in SIDES:
        with canvas.shape(ellipse(25 * side, 0, 26, 22, -15 * side), _LILAC, LINE, (3, 4)):
            canvas.fill(ellipse(10 * side, 0, 13, 8, -15 * side), _BLOTCH, blur=1.2)
            for degrees in (-32, -8, 16):
                canvas.ink(stretch(rotate("M8 0L35 0", degrees), side), 2.4, _BLOTCH)
    with canvas.shape(symmetric("M0 0C22 2 40 26 26 41Q14 51 0 45"), YELLOW, LINE, (3, 4)):
        canvas.fill(symmetric("M0 2Q16 10 11 20Q5 23 0 21"), _BLOTCH, blur=1.2)
        for degrees in (-32, -11, 11, 32):
            canvas.ink(rotate("M0 10L0 37", degrees), 2.4, _BLOTCH)
    canvas.ink("M-8 5Q0 -8 8 5", 4, WHITE)
    spots(canvas, [(0, 4, 4.2)], "#ffb52e")


def _draw_poppy(canvas: Canvas) -> None:
    petal = "M0 4C-34 -2 -52 -20 -38 -35Q-32 -47 -18 -45Q-8 -53 4 -48Q18 -53 26 -43C56 -34 40 -4 0 4Z"
    for degrees, material in ((0, RED), (180, RED), (-95, RED._replace(base="#ff7352")),
                              (88, RED._replace(base="#ff7352"))):
        with canvas.shape(rotate(petal, degrees), material, 1.3, (3, 4)):
            for crease in (-34, -12, 10, 32):
                canvas.ink(rotate("M0 -20Q2 -32 0 -44", degrees + crease), 2, RED.shadow, opacity=0.7)
    canvas.fill(ellipse(0, 0, 18), "#4b2440", blur=1.5)
    for degrees in range(0, 360, 26):
        canvas.fill(put(ellipse(15, 0, 1.6), (0, 0), degrees), "#e9cdd0")
    solid(canvas, ellipse(0, 0, 7.5), LEAF._replace(base="#b9d982"), (1, 2))


def _draw_poppy_bud(canvas: Canvas) -> None:
    stick(canvas, "M0 0C0 -34 26 -36 28 -12", 6, LEAF)
    with canvas.shape(ellipse(28, 8, 16, 23), LEAF, LINE, (4, 3)):
        canvas.ink("M28 -8Q30 12 28 34", 12, RED.base)


def _draw_evening_primrose(canvas: Canvas) -> None:
    draw_ring(canvas, symmetric("M0 0C20 -8 42 -32 24 -47Q10 -55 0 -43"), 4, _LEMON, 20)
    canvas.fill(ellipse(0, 0, 13), "#bfd051", 0.9, blur=3)
    gloss(canvas, "M-42 -8Q-44 -18 -36 -26", 4)
    for degrees in range(0, 360, 45):
        canvas.ink(rotate("M0 0Q3 -10 0 -19", degrees), 1.6, "#dba332", EVEN)
        canvas.fill(rotate(ellipse(0, -20, 3.6, 2), degrees), "#ee9a2c")
    for degrees in (20, 110):
        canvas.ink(rotate("M-7 0L7 0", degrees), 3.4, LEAF.shadow, EVEN)


PANSY = Flower(
    _draw_pansy, partial(draw_bud, material=_VIOLET), leaves.draw_scalloped,
    clump=[Stalk(2, -140, 0.6), Stalk(-37, -104, 0.58, -14), Stalk(37, -98, 0.58, 14), Stalk(-20, -50, 0.54, -6),
           Stalk(34, -42, 0.46, 12)],
    close_up=[Stalk(0, -20, 1.34, -6)], leafy_stems=True, leaf_size=1.02)
POPPY = Flower(
    _draw_poppy, _draw_poppy_bud, leaves.draw_toothed,
    clump=[Stalk(-14, -166, 0.64, 10), Stalk(34, -124, 0.62, 40), Stalk(-36, -98, 0.58, -20), Stalk(22, -66, 0.46)],
    close_up=[Stalk(0, -22, 1.3, 14)])
EVENING_PRIMROSE = Flower(
    _draw_evening_primrose, partial(draw_bud, material=_LEMON, width=0.65, height=1.4), leaves.draw_blade,
    clump=[Stalk(0, -172, 0.5), Stalk(-30, -138, 0.52, 30), Stalk(30, -130, 0.52, -15), Stalk(-34, -84, 0.5),
           Stalk(24, -78, 0.54, 40)],
    close_up=[Stalk(46, -46, 0.76, 30), Stalk(-24, -8, 1.14)], leafy_stems=True)
