"""The morning glory, whose petals are fused into a trumpet."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, rotate, symmetric, weld
from ..brush import LINE, WHITE, solid, spots
from ..materials import CREAM, LEAF
from . import leaves
from .growth import Flower, Stalk

_SKY = Material("#68a9f7", "#5283e4", "#2f4a9c")


def _draw_trumpet(canvas: Canvas) -> None:
    solid(canvas, "M-28 20Q-6 40 -5 58L5 58Q6 40 28 20Z", CREAM, (4, 0))
    solid(canvas, "M-9 50L-3 55L0 48L3 55L9 50Q7 65 0 65Q-7 65 -9 50Z", LEAF, None)
    lobes = [rotate(ellipse(0, -22, 27, 26), degrees) for degrees in range(0, 360, 72)]
    with canvas.nested(lambda points: points * (1, 0.78)), canvas.shape(weld(lobes, (0, 0)), _SKY, LINE, (4, 5)):
        for degrees in range(0, 360, 72):
            canvas.fill(rotate("M-6 0L0 -47L6 0Z", degrees), "#d9ccff", 0.9)
        canvas.fill(ellipse(0, 1, 17), WHITE, blur=3)
        spots(canvas, [(0, 3, 6.5)], "#ffe27a")


def _draw_furled_bud(canvas: Canvas) -> None:
    with canvas.shape(symmetric("M0 6C10 -6 22 -32 0 -56"), _SKY, LINE, (4, 0)):
        for y in (-4, -18, -32):
            canvas.ink(f"M-12 {y}Q2 {y - 4} 13 {y - 18}", 4, WHITE, opacity=0.8)
    solid(canvas, "M-10 -8L0 0L10 -8Q8 10 0 10Q-8 10 -10 -8Z", LEAF, None)


MORNING_GLORY = Flower(
    _draw_trumpet, _draw_furled_bud, leaves.draw_heart,
    clump=[Stalk(-14, -172, 0.56, -12), Stalk(36, -138, 0.56, 20), Stalk(-36, -108, 0.58, -22),
           Stalk(26, -72, 0.56, 12)],
    close_up=[Stalk(4, -34, 1.36, 6)], leafy_stems=True, leaf_size=0.95)
