"""A plate of biscuits, standing on the origin."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, symmetric
from .brush import LINE, gloss, ground_shadow, placed, solid, spots
from .materials import RED, SNOW, TEAL

_BISCUIT = Material("#f6c67c", "#d99a54", "#82502a")
_CHIPS = [(-10, -6, 3), (2, -10, 2.6), (9, 0, 3.2), (-3, 3, 2.6), (-12, 6, 2), (4, 10, 2.2)]
_HEART = symmetric("M0 -4C4 -12 15 -6 8 3L0 10")


def draw_treat(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 50)
    solid(canvas, ellipse(0, -8, 34, 8), SNOW._replace(base=SNOW.shadow), None)
    with canvas.shape(ellipse(0, -21, 57, 18), SNOW, LINE, (1, 3)):
        canvas.ink(ellipse(0, -22, 50, 13.5), 2.6, TEAL.base, EVEN)
    for x, y, degrees in ((-2, -56, 0), (-25, -36, -20), (26, -37, 25)):
        with placed(canvas, (x, y), degrees), canvas.shape(ellipse(0, 0, 21, 19), _BISCUIT, LINE, (2, 4)):
            spots(canvas, _CHIPS, "#7c4631")
    with placed(canvas, (1, -29), -8):
        solid(canvas, ellipse(0, 0, 21, 18), _BISCUIT._replace(base="#ffe0a4"), (2, 4))
        canvas.part(_HEART, RED, 0.8, (1, 2))
        gloss(canvas, "M-7 -1Q-7 -5 -3 -4", 2)
