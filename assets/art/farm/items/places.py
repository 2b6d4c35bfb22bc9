"""The places on the road. The map shows the same drawings as its landmarks."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, shift
from ...things.brush import LINE, Drawing, solid, stick
from ...things.materials import BAMBOO, CREAM, LEAF, ORANGE, RED, TEAL, WOOD, YELLOW

_TILE = Material("#ec8262", "#cc604f", "#823a34")
_SLATE = Material("#86a6d0", "#6280b0", "#3a4c78")
_STONE = Material("#ddd6d2", "#b3abb6", "#6a6278")
_INDOORS = Material("#6b4a48", "#6b4a48", "#452a2c")


def _door(canvas: Canvas, x: float, material: Material) -> None:
    canvas.part(shift("M-9 38L-9 18C-9 6 9 6 9 18L9 38Z", (x, 0)), material, 1.3, (2, 0))


def _home(canvas: Canvas) -> None:
    solid(canvas, box(16, -34, 11, 24), _STONE)
    solid(canvas, "M-30 38L-30 -4L0 -30L30 -4L30 38Z", CREAM, (5, 0))
    stick(canvas, "M-37 0Q-16 -16 0 -34Q16 -16 37 0", 13, _TILE)
    _door(canvas, 0, TEAL)
    canvas.part(ellipse(0, -7, 6), YELLOW, 1.3, None)


def _market(canvas: Canvas) -> None:
    for x in (-30, 30):
        stick(canvas, f"M{x} 34L{x} -14", 6, WOOD)
    for x, fruit in ((-16, RED), (0, LEAF), (16, ORANGE)):
        solid(canvas, ellipse(x, 11, 8), fruit, (2, 2))
    solid(canvas, box(-34, 16, 68, 22), TEAL)
    for stripe in range(5):
        top, hem = -30 + stripe * 12, -40 + stripe * 16
        canvas.part(f"M{top} -37L{top + 12} -37L{hem + 16} -14C{hem + 16} -1 {hem} -1 {hem} -14Z",
                    CREAM._replace(line=RED.line) if stripe % 2 else RED, 1.3, (0, 4))


def _waystation(canvas: Canvas) -> None:
    stick(canvas, "M0 -26L0 -41", 3.4, WOOD)
    canvas.part("M2 -42L21 -36L2 -30Z", RED, 1.2, None)
    with canvas.shape("M0 -28Q16 8 41 36L-41 36Q-16 8 0 -28Z", ORANGE._replace(base="#ffbe62"), LINE, (8, 0)):
        canvas.ink("M-42 28L42 28", 6, CREAM.base, EVEN)
    canvas.part("M0 -4Q4 20 16 36L-16 36Q-4 20 0 -4Z", _INDOORS, 1.2, None)


def _outpost(canvas: Canvas) -> None:
    with canvas.shape("M-17 -4L17 -4L23 39L-23 39Z", _STONE, LINE, (6, 0)):
        for x, y in ((-14, 10), (6, 7), (10, 24), (-21, 28)):
            canvas.ink(f"M{x} {y}L{x + 8} {y}", 4, _STONE.shadow, EVEN)
    canvas.part("M-7 39L-7 26C-7 16 7 16 7 26L7 39Z", _INDOORS, 1.2, None)
    solid(canvas, box(-23, -20, 46, 20), WOOD)
    canvas.part(box(-7, -15, 14, 10), YELLOW, 1.2, None)
    solid(canvas, "M-33 -19Q-12 -28 0 -42Q12 -28 33 -19Z", _SLATE)


def _supplier(canvas: Canvas) -> None:
    solid(canvas, box(-35, -8, 70, 46), BAMBOO, (5, 0))
    solid(canvas, "M-29 -34L29 -34L42 -5L-42 -5Z", LEAF._replace(base="#62b884", shadow="#449470"))
    canvas.part(box(-26, 6, 28, 32), _INDOORS, 1.2, None)
    solid(canvas, box(9, 13, 30, 26), WOOD)
    for brace in ("M11 15L37 37", "M37 15L11 37"):
        canvas.ink(brace, 3, WOOD.line, EVEN)
    canvas.part(ellipse(0, -20, 8), CREAM, 1.2, (2, 2))


PLACES: dict[str, Drawing] = {
    "home": _home, "market": _market, "waystation": _waystation, "outpost": _outpost, "supplier": _supplier,
}
