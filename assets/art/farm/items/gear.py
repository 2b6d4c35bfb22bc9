"""What a farmer wears, carries and earns."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, symmetric, taper, weld
from ...drawing.paths import sample
from ...things.brush import LINE, Drawing, gloss, placed, put, solid, spots, stick
from ...things.materials import BAMBOO, CREAM, LEAF, RED, TEAL, WOOD, YELLOW

_LEATHER = Material("#c47f50", "#9c5a3c", "#5c3226")
_STEEL = Material("#e3ebf2", "#a9b8cc", "#566482")


def _coin(canvas: Canvas) -> None:
    solid(canvas, ellipse(0, 0, 38), YELLOW, (4, 5))
    canvas.ink(ellipse(0, 0, 28), 3, "#e09c30", EVEN)
    for x, y, x_radius, y_radius in ((0, 9, 12, 9), (-15, -3, 4.6, 6), (-6, -12, 4.8, 6), (6, -12, 4.8, 6),
                                     (15, -3, 4.6, 6)):
        canvas.fill(ellipse(x, y, x_radius, y_radius), "#cf8726")
    gloss(canvas, "M-32 -10Q-27 -27 -10 -32", 4.5, 0.9)


def _saddle(canvas: Canvas) -> None:
    with canvas.shape("M-33 -10L33 -10L35 14Q35 21 28 21L-28 21Q-35 21 -35 14Z", TEAL, LINE):
        canvas.ink("M-36 14L36 14", 3.4, CREAM.base, EVEN)
    solid(canvas, "M-17 -12L19 -12C24 20 -18 22 -17 -12Z", _LEATHER)
    solid(canvas, "M-40 -30Q-32 -37 -24 -27Q-4 -12 18 -26L22 -38L34 -38L33 -28Q42 -14 30 -7"
                  "Q0 2 -28 -7Q-38 -14 -40 -30Z", _LEATHER, (2, 5))
    gloss(canvas, "M-30 -25Q-14 -12 6 -15", 4, 0.45)
    stick(canvas, "M2 2L2 23", 6, WOOD)
    stick(canvas, "M2 23Q-9 28 -9 39L13 39Q13 28 2 23", 4.5, YELLOW)


def _boots(canvas: Canvas) -> None:
    for at in ((9, -5), (-11, 5)):
        with placed(canvas, at):
            with canvas.shape("M-26 -30L2 -30L2 2Q10 9 20 10Q31 14 30 33L-26 33Q-30 16 -25 4Z", RED, LINE):
                canvas.fill(box(-30, 26, 64, 9), _LEATHER.line)
                gloss(canvas, "M-19 -20L-19 6", 5, 0.5)
            stick(canvas, "M-25 -29L1 -29", 9, CREAM)


def _gloves(canvas: Canvas) -> None:
    fingers = [taper(finger, 11, EVEN) for finger in
               ("M-11 0L-15 -24", "M-3 0L-4 -31", "M4 0L7 -30", "M10 2L17 -21", "M-6 12L-24 -3")]
    hand = weld([sample("M-16 -8L17 -8L14 22L-13 22Z"), *fingers], (0, 4))
    for at, degrees in (((14, -2), 16), ((-11, 4), -12)):
        with placed(canvas, at, degrees):
            solid(canvas, hand, YELLOW, (2, 2))
            solid(canvas, "M-14 19L15 19L17 33L-16 33Z", LEAF)


def _hat(canvas: Canvas) -> None:
    with placed(canvas, (0, 2), -10):
        solid(canvas, ellipse(0, 11, 43, 19), BAMBOO, (2, 5))
        with canvas.shape("M-24 8C-28 -42 28 -42 24 8Q0 20 -24 8Z", BAMBOO, LINE, (6, 0)):
            canvas.ink("M-28 1Q0 14 28 1", 12, RED.base, EVEN)
        gloss(canvas, "M-16 -10Q-14 -21 -4 -24", 5)


def _satchel(canvas: Canvas) -> None:
    stick(canvas, "M-28 -6C-32 -50 32 -50 28 -6", 6.5, WOOD)
    solid(canvas, symmetric("M0 -12L34 -12L37 28Q37 38 27 38L0 38"), _LEATHER, (5, 4))
    solid(canvas, symmetric("M0 -14L30 -14Q38 -14 37 0Q36 16 0 19"), WOOD)
    stick(canvas, "M0 2L0 28", 8, _LEATHER)
    solid(canvas, box(-7, 11, 14, 12), YELLOW, (2, 2))


def _book(canvas: Canvas) -> None:
    with placed(canvas, (0, -1), -8):
        solid(canvas, "M-30 24L30 24L30 38L-24 38Q-32 36 -30 24Z", CREAM)
        solid(canvas, "M10 26L20 26L20 43L15 39L10 43Z", RED, None)
        with canvas.shape("M-24 -37L31 -37L31 27L-24 27Q-29 27 -31 32L-31 -30Q-31 -37 -24 -37Z", TEAL, LINE):
            canvas.fill(box(-32, -38, 11, 72), TEAL.shadow)
        spots(canvas, [(5, -6, 17)], CREAM.base)
        canvas.part(put("M-9 9Q-12 -10 10 -10Q11 10 -9 9Z", (5, -6)), LEAF, 1, (2, 2))


def _heart(canvas: Canvas) -> None:
    solid(canvas, symmetric("M0 -20C12 -46 46 -34 40 -4C36 14 14 28 0 38"), RED._replace(base="#ff7482"), (5, 6))
    gloss(canvas, "M-31 -10Q-30 -26 -15 -25", 7, 0.8)


def _scythe(canvas: Canvas) -> None:
    stick(canvas, "M12 4L30 14", 7, WOOD)
    stick(canvas, "M-6 39C16 18 6 -4 31 -35", 7, WOOD)
    solid(canvas, "M30 -36C0 -50 -34 -36 -42 -6C-22 -22 0 -24 20 -19Z", _STEEL, (0, 5))
    stick(canvas, "M30 -34L21 -21", 9, RED)


GEAR: dict[str, Drawing] = {
    "coin": _coin, "saddle": _saddle, "boots": _boots, "gloves": _gloves, "hat": _hat, "satchel": _satchel,
    "book": _book, "heart": _heart, "scythe": _scythe,
}
