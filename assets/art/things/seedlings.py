"""The stages that all plants share, standing on the origin."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import ellipse, stretch
from .brush import gloss, placed, put, solid, spots, stick
from .materials import BAMBOO, CREAM, LEAF

_SOIL = Material("#a8744e", "#7f543c", "#553626")
_NEW_LEAF = Material("#a5e06c", "#6fbd52", "#2f6636")
_SEED_LEAF = "M0 0C4 -24 34 -32 50 -16C42 6 14 10 0 0Z"


def draw_seed(canvas: Canvas) -> None:
    with placed(canvas, (13, -10), 9):
        stick(canvas, "M0 0L0 -40", 7, BAMBOO)
        solid(canvas, "M-17 -70L17 -70Q22 -70 22 -65L22 -41Q22 -36 17 -36L-17 -36Q-22 -36 -22 -41L-22 -65"
                      "Q-22 -70 -17 -70Z", CREAM, (2, 3))
        canvas.ink("M0 -40L0 -54", 3.5, LEAF.shadow)
        for side in (-1, 1):
            canvas.fill(put(stretch(_SEED_LEAF, side), (0, -52), -14 * side, 0.3), LEAF.shadow)
    _draw_mound(canvas)


def draw_sprout(canvas: Canvas) -> None:
    stick(canvas, "M0 -10Q-5 -36 1 -60", 7, _NEW_LEAF)
    for side, degrees, size in ((-1, 8, 0.85), (1, -16, 1)):
        with placed(canvas, (0, -57), degrees, size):
            solid(canvas, stretch(_SEED_LEAF, side), _NEW_LEAF, (1, 6))
            gloss(canvas, stretch("M5 -3Q22 -16 40 -15", side), 3)
    _draw_mound(canvas)


def draw_wet_soil(canvas: Canvas) -> None:
    for x, y, width, height in ((0, -3, 58, 9), (-18, -8, 32, 10), (22, -7, 28, 9)):
        canvas.fill(ellipse(x, y, width, height), "#2f1c1a", 0.55, blur=2)


def _draw_mound(canvas: Canvas) -> None:
    solid(canvas, "M-38 0C-30 -12 -16 -23 0 -23C16 -23 30 -12 38 0Q0 9 -38 0Z", _SOIL, (7, 4))
    spots(canvas, [(-16, -10, 2.8), (-4, -16, 2), (3, -7, 2.4), (-25, -4, 1.8)], "#cb9a6c")
