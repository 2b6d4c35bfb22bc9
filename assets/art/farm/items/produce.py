"""What the animals give, and what they are given."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, symmetric, weld
from ...things.brush import LINE, SIDES, WHITE, Drawing, gloss, placed, put, solid, spots, stick
from ...things.materials import BAMBOO, CREAM, LEAF, ORANGE, PINK, RED, SNOW, TEAL, WATER, WOOD, YELLOW

_EGG = symmetric("M0 -39C18 -39 31 -8 31 9C31 28 17 38 0 38")
_SOIL = Material("#96664c", "#714838", "#452a26")
_BLUE = Material("#6fb0ea", "#4c8bd0", "#2f5590")


def _egg(canvas: Canvas) -> None:
    solid(canvas, _EGG, Material("#fde3c0", "#eebd92", "#96603f"), (6, 6))
    gloss(canvas, "M-20 -4Q-17 -22 -6 -29", 7, 0.85)


def _duck_egg(canvas: Canvas) -> None:
    with canvas.shape(_EGG, Material("#c4eee2", "#8fcdc6", "#3f7f80"), LINE, (6, 6)):
        spots(canvas, [(10, -12, 3), (17, 6, 4), (2, 14, 3), (-14, 20, 3.5), (12, 25, 2.5)], "#5fa8a4")
    gloss(canvas, "M-20 -4Q-17 -22 -6 -29", 7, 0.85)


def _milk(canvas: Canvas) -> None:
    with canvas.shape(symmetric("M0 -34L12 -34L12 -22Q24 -12 24 0L24 33Q24 41 16 41L0 41"), SNOW, LINE, (6, 2)):
        canvas.fill(box(-26, 4, 52, 24), _BLUE.base)
        spots(canvas, [(0, 16, 7.5)], WHITE)
    stick(canvas, "M-11 -35L11 -35", 11, _BLUE)


def _goat_milk(canvas: Canvas) -> None:
    stick(canvas, "M16 -20C46 -26 44 16 20 20", 8, CREAM)
    with canvas.shape("M-35 -33L18 -33Q11 -18 20 -4C34 18 24 38 14 38L-22 38C-34 36 -40 16 -27 -4Q-20 -18 -35 -33Z",
                      CREAM, LINE, (6, 3)):
        canvas.ink("M-40 12Q-4 22 34 12", 16, LEAF.shadow, EVEN)
        spots(canvas, [(-20, 16, 3.4), (-4, 17, 3.4), (12, 16, 3.4)], WHITE)
    solid(canvas, ellipse(-8, -33, 26, 5.5), SNOW._replace(line=CREAM.line), None)


def _wool(canvas: Canvas) -> None:
    puffs = [put(ellipse(27, 0, 14), (0, 0), degrees) for degrees in range(0, 360, 40)]
    solid(canvas, weld([ellipse(0, 0, 30), *puffs], (0, 0)), CREAM, (5, 7))
    for x, y in ((-15, -12), (14, -10), (-2, 14)):
        canvas.ink(put("M-9 4C-12 -10 9 -12 9 0C9 8 -2 8 -1 1", (x, y)), 3.8, "#cfae94")


def _truffle(canvas: Canvas) -> None:
    lumps = [put(ellipse(21, 0, 15 + degrees % 3), (0, 0), degrees) for degrees in range(10, 360, 50)]
    with canvas.shape(weld([ellipse(0, 0, 26), *lumps], (0, 0)), _SOIL, LINE, (6, 7)):
        spots(canvas, [(-18, -14, 4), (-2, -24, 3.4), (14, -16, 4), (-4, -6, 3), (-24, 6, 3.4), (-12, 20, 3)],
              "#bf8f68")
    with canvas.shape(ellipse(19, 20, 21, 18, -20), Material("#f3dcba", "#dfbe98", _SOIL.line), 2.6, (2, 3)):
        for vein in ("M4 20Q12 10 18 17Q24 22 33 12", "M10 30Q16 22 22 28Q28 30 33 23"):
            canvas.ink(vein, 3, "#b08560")


def _feather(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), 40):
        vane = "M0 -50C20 -36 23 -16 20 -4L11 2L19 4Q15 24 0 32Q-20 22 -21 0L-11 -6L-21 -10C-20 -28 -12 -42 0 -50Z"
        with canvas.shape(vane, SNOW, LINE, (6, 0)):
            canvas.fill("M-24 -28L0 -16L24 -28L24 -54L-24 -54Z", TEAL.base)
        stick(canvas, "M0 50Q2 10 0 -30", 5, BAMBOO, (1, 0.4))


def _hay(canvas: Canvas) -> None:
    straw = YELLOW._replace(base="#f9dc78")
    solid(canvas, "M-40 -10L-26 -29L40 -29L40 12L27 31Z", straw._replace(base=straw.shadow), None)
    solid(canvas, "M-40 -10L-26 -29L40 -29L27 -10Z", straw._replace(base="#fff0a8"), None)
    with canvas.shape("M-40 -10L27 -10Q30 10 27 31L-40 31Q-43 10 -40 -10Z", straw, LINE, (0, 5)):
        for x, y in ((-38, 0), (-14, 5), (6, -2), (-34, 14), (-12, 19), (8, 13)):
            canvas.ink(f"M{x} {y}L{x + 18} {y + 1}", 2.6, BAMBOO.shadow)
    for x in (-23, 9):
        stick(canvas, f"M{x} 30L{x} -10L{x + 13} -28", 4.5, RED)


def _feed(canvas: Canvas) -> None:
    solid(canvas, "M-26 -20Q0 -58 26 -20Z", YELLOW)
    spots(canvas, [(-10, -28, 2), (0, -33, 2), (9, -27, 2)], YELLOW.line, 0.6)
    sack = Material("#e9c896", "#c9a06e", "#7a5234")
    solid(canvas, symmetric("M0 -18L26 -18C38 6 38 36 28 38Q14 41 0 41"), sack, (7, 3))
    stick(canvas, "M-26 -19Q0 -12 26 -19", 11, sack)
    canvas.ink("M0 34L0 4", 3, LEAF.line, EVEN)
    for side in SIDES:
        for y in (6, 17):
            canvas.fill(ellipse(side * 7, y + 2, 4, 8, side * 45), LEAF.shadow)


def _compost(canvas: Canvas) -> None:
    with canvas.shape("M-41 30Q-38 10 -24 6Q-16 -10 2 -8Q20 -8 26 8Q39 12 41 30Q0 44 -41 30Z", _SOIL, LINE, (5, 5)):
        spots(canvas, [(-22, 20, 3.6), (-6, 8, 3), (4, 26, 3.6), (20, 17, 3)], "#c89a70")
    stick(canvas, "M0 -4Q-2 -14 0 -22", 5, LEAF)
    solid(canvas, "M0 -19Q-26 -12 -29 -35Q-6 -40 0 -19Z", LEAF)
    solid(canvas, "M0 -21Q4 -44 29 -39Q26 -16 0 -21Z", LEAF)


def _meal(canvas: Canvas) -> None:
    for x in (-18, 0, 18):
        stick(canvas, f"M{x} -20C{x - 9} -28 {x + 9} -32 {x} -41", 5, CREAM, (0.5, 1, 0.4))
    solid(canvas, ellipse(0, 34, 18, 6), TEAL)
    with canvas.shape("M-41 -2L41 -2C40 46 -40 46 -41 -2Z", TEAL, LINE, (6, 4)):
        canvas.ink("M-40 12Q0 28 40 12", 4.5, CREAM.base, EVEN)
    solid(canvas, ellipse(0, -2, 41, 13), CREAM, None)
    canvas.fill(ellipse(0, -2, 35, 9.5), ORANGE.base)
    spots(canvas, [(-18, -3, 4.5), (10, 1, 4)], LEAF.shadow)
    spots(canvas, [(-4, -4, 4.5), (21, -4, 4)], "#ffe9a8")


def _medicine(canvas: Canvas) -> None:
    solid(canvas, box(-10, -41, 20, 16), WOOD)
    solid(canvas, symmetric("M0 -27L13 -27L13 -18Q31 -12 31 6L31 30Q31 40 21 40L0 40"), PINK, (6, 3))
    stick(canvas, "M-14 -26L14 -26", 7, WATER)
    spots(canvas, [(0, 13, 20)], WHITE)
    for arm in ("M-10 13L10 13", "M0 3L0 23"):
        canvas.ink(arm, 9, LEAF.shadow, EVEN)


def _water(canvas: Canvas) -> None:
    solid(canvas, symmetric("M0 -41C10 -22 30 -6 30 13C30 30 16 40 0 40"), _BLUE._replace(base="#84cdf5"), (6, 6))
    gloss(canvas, "M-12 -8Q-25 10 -16 24", 7, 0.85)


PRODUCE: dict[str, Drawing] = {
    "egg": _egg, "duck-egg": _duck_egg, "milk": _milk, "goat-milk": _goat_milk, "wool": _wool, "truffle": _truffle,
    "feather": _feather, "hay": _hay, "feed": _feed, "compost": _compost, "meal": _meal, "medicine": _medicine,
    "water": _water,
}
