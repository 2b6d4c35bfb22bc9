"""What can befall the farm."""

from ...drawing.canvas import Canvas, Material
from ...things.brush import LINE, WHITE, Drawing, placed, solid
from ...things.materials import ORANGE, RED, WATER, YELLOW
from .places import PLACES

_DEEP_WATER = Material("#62b2ea", "#4690d4", "#2f5590")


def _fire(canvas: Canvas) -> None:
    solid(canvas, "M0 -42C20 -30 16 -14 20 -8Q26 -12 27 -20C46 10 30 40 0 40C-34 40 -42 8 -24 -18Q-22 -8 -16 -6"
                  "C-18 -22 -2 -26 0 -42Z", RED._replace(base="#ff7a48"), (5, 3))
    canvas.fill("M2 -16C10 -2 24 8 21 21C18 41 -20 41 -21 21Q-21 12 -15 5L-9 11Q-8 -4 2 -16Z",
                (ORANGE.base, YELLOW.base))
    canvas.fill("M0 12C16 28 8 36 0 36C-8 36 -14 28 0 12Z", "#fff6c8")


def _flood(canvas: Canvas) -> None:
    with placed(canvas, (0, -10), 8, 0.78):
        PLACES["home"](canvas)
    crests = "M-41 6Q-28 18 -14 4Q0 18 14 4Q28 18 41 6"
    with canvas.shape(f"{crests}C42 30 34 39 20 39L-20 39C-34 39 -42 30 -41 6Z", _DEEP_WATER, LINE, (2, 5)):
        canvas.ink(crests, 8, WATER.base)
        canvas.ink("M-26 24Q-14 31 -2 23Q10 31 24 24", 4, WHITE)


MISHAPS: dict[str, Drawing] = {"fire": _fire, "flood": _flood}
