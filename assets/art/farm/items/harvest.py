"""Crops, what the woods give, and what the machines make."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, symmetric
from ...things.brush import LINE, SIDES, WHITE, Drawing, gloss, placed, put, solid, spots, stick
from ...things.materials import BAMBOO, CREAM, DEEP_LEAF, LEAF, ORANGE, RED, SNOW, TEAL, WOOD, YELLOW

_BLADE = "M0 0C-11 -10 -9 -24 0 -31C9 -24 11 -10 0 0Z"
_BERRY = Material("#7f7fe0", "#5c58b8", "#35306e")


def _turnip(canvas: Canvas) -> None:
    for degrees in (-38, 38, 0):
        solid(canvas, put(_BLADE, (0, -11), degrees), LEAF)
    with canvas.shape(symmetric("M0 -16C34 -18 38 22 8 30L0 43"), CREAM, LINE, (5, 4)):
        canvas.fill(ellipse(0, -14, 40, 20), "#c97ad0", blur=3)


def _strawberry(canvas: Canvas) -> None:
    with canvas.shape(symmetric("M0 -24C44 -36 40 16 8 38Q4 41 0 41"), RED, LINE, (6, 5)):
        spots(canvas, [(x, y, 2.4) for x, y in ((-18, -4), (0, 0), (18, -4), (-10, 14), (10, 14), (0, 27))], "#ffe9a8")
    for degrees in (-105, 105, -150, 150):
        solid(canvas, put(_BLADE, (0, -28), degrees, 0.75), LEAF, None)
    stick(canvas, "M0 -27L3 -40", 5, DEEP_LEAF)


def _wheat(canvas: Canvas) -> None:
    for degrees in (-24, 24, 0):
        with placed(canvas, (0, 22), degrees):
            stick(canvas, "M0 19L0 -30", 4, BAMBOO)
            solid(canvas, ellipse(0, -55, 4.5, 8), YELLOW, None)
            for y in (-45, -35, -25):
                for side in SIDES:
                    solid(canvas, ellipse(5 * side, y, 4.2, 7.5, 30 * side), YELLOW, None)
    stick(canvas, "M-7 22L7 22", 7, RED)


def _pumpkin(canvas: Canvas) -> None:
    stick(canvas, "M0 -20Q-1 -32 8 -36", 9, DEEP_LEAF)
    for x, width in ((-20, 21), (20, 21), (0, 18)):
        solid(canvas, ellipse(x, 7, width, 30), ORANGE, (4, 4))


def _cabbage(canvas: Canvas) -> None:
    solid(canvas, ellipse(0, -3, 31), Material("#cdeb9a", "#a3cf6c", LEAF.line), (5, 5))
    canvas.ink("M-14 -28Q14 -16 8 16", 2.6, LEAF.shadow)
    for side in SIDES:
        solid(canvas, f"M0 37C{46 * side} 40 {44 * side} 0 {38 * side} -14C{14 * side} -10 {-8 * side} 12 0 37Z", LEAF)
        canvas.ink(f"M{6 * side} 31Q{18 * side} 12 {32 * side} -4", 2.6, "#d5f0b0")


def _berries(canvas: Canvas) -> None:
    for degrees in (-50, 45):
        solid(canvas, put(_BLADE, (0, -16), degrees), LEAF)
    for x, y in ((0, -4), (-19, 19), (19, 20)):
        solid(canvas, ellipse(x, y, 19), _BERRY)
        spots(canvas, [(x - 6, y - 7, 4)], WHITE, 0.7)
        spots(canvas, [(x + 4, y + 6, 3)], _BERRY.line)


def _mushroom(canvas: Canvas) -> None:
    solid(canvas, symmetric("M0 -4L12 -4Q22 38 10 39L0 39"), CREAM)
    with canvas.shape(symmetric("M0 -37C26 -37 42 -12 40 0Q20 10 0 9"), WOOD, LINE, (6, 6)):
        spots(canvas, [(-18, -12, 5), (4, -24, 4), (18, -6, 5)], CREAM.base)


def _mayonnaise(canvas: Canvas) -> None:
    jar = Material("#fff3c4", "#f0d890", "#96703c")
    with canvas.shape(symmetric("M0 -26L20 -26Q30 -18 30 -6L30 30Q30 40 20 40L0 40"), jar, LINE, (6, 2)):
        canvas.fill(box(-32, -4, 64, 30), TEAL.base)
        canvas.fill(ellipse(0, 11, 8, 11), WHITE)
    stick(canvas, "M-19 -31L19 -31", 14, RED)


def _cheese(canvas: Canvas) -> None:
    solid(canvas, "M-40 -2L14 -32Q38 -26 40 -8Z", YELLOW._replace(base="#ffec9a"), None)
    with canvas.shape("M-40 -2L40 -8L40 26L-40 32Z", YELLOW, LINE, (0, 5)):
        spots(canvas, [(-22, 14, 7), (4, 6, 5), (22, 17, 7), (-3, 25, 4)], "#dc9a34")


def _goat_cheese(canvas: Canvas) -> None:
    solid(canvas, "M-38 -10L38 -10L38 16C30 38 -30 38 -38 16Z", SNOW._replace(line=CREAM.line), (6, 2))
    solid(canvas, ellipse(0, -10, 38, 17), CREAM, None)
    for degrees in (-70, 65):
        solid(canvas, put(_BLADE, (0, -9), degrees, 0.65), LEAF, None)


def _cloth(canvas: Canvas) -> None:
    for y, material in ((20, RED), (-2, CREAM), (-24, TEAL)):
        fold = f"M-30 {y - 11}L36 {y - 11}L36 {y + 13}L-30 {y + 13}C-44 {y + 13} -44 {y - 11} -30 {y - 11}Z"
        with canvas.shape(fold, material, LINE, (0, 4)):
            canvas.ink(f"M-24 {y + 1}L38 {y + 1}", 2, material.line, EVEN, opacity=0.6)
            for x in (10, 20):
                canvas.ink(f"M{x} {y - 12}L{x} {y + 14}", 4, YELLOW.base, EVEN)
    gloss(canvas, "M-30 -29L-6 -30", 3)


CROPS: dict[str, Drawing] = {
    "turnip": _turnip, "strawberry": _strawberry, "wheat": _wheat, "pumpkin": _pumpkin, "cabbage": _cabbage,
}
HARVEST: dict[str, Drawing] = CROPS | {
    "berries": _berries, "mushroom": _mushroom, "mayonnaise": _mayonnaise, "cheese": _cheese,
    "goat-cheese": _goat_cheese, "cloth": _cloth,
}
