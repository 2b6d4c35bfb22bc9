"""What comes from the farm for friends. All stand on the origin, and `catalog.json` has the heights of their seats."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, box, ellipse, stretch, symmetric
from .brush import LINE, SIDES, WHITE, Drawing, gloss, ground_shadow, solid, spots, stick
from .materials import BAMBOO, CHARCOAL, CREAM, PINK, RED, SNOW, TEAL, WOOD, YELLOW

_STRAW = Material("#f9dc78", "#e2b452", "#9c6a28")


def draw_bale(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 104)
    solid(canvas, "M-94 -62L-78 -88L78 -88L94 -62Z", _STRAW._replace(base="#fff0a8"), None)
    with canvas.shape("M-94 -62L94 -62Q100 -30 94 0L-94 0Q-100 -30 -94 -62Z", _STRAW, LINE, (0, 9)):
        for x, y in ((-88, -46), (-34, -50), (4, -38), (58, -48), (-84, -20), (-26, -24), (10, -14), (56, -24)):
            canvas.ink(f"M{x} {y}L{x + 28} {y + 2}", 3.4, BAMBOO.shadow)
    for side in SIDES:
        stick(canvas, f"M{46 * side} -2L{46 * side} -62L{38 * side} -87", 6, RED)


def draw_armchair(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 104)
    with canvas.shape(symmetric("M0 -172C70 -172 78 -140 72 -50L0 -50"), TEAL, LINE, (10, 6)):
        spots(canvas, [(x, y, 4) for x, y in ((-34, -132), (0, -140), (34, -132), (-18, -104), (18, -104))],
              TEAL.line, 0.6)
    for side in SIDES:
        stick(canvas, f"M{68 * side} -20L{72 * side} -4", 14, WOOD)
    solid(canvas, box(-76, -46, 152, 30), TEAL, (0, 8))
    solid(canvas, symmetric("M0 -70L58 -68Q72 -52 60 -40L0 -38"), CREAM, (0, 7))
    for side in SIDES:
        solid(canvas, stretch("M62 -18L62 -84C62 -112 104 -112 100 -84Q92 -74 90 -18Z", side), TEAL, (5, 4))


def draw_daybed(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 114)
    for x, top in ((-104, -108), (104, -76)):
        stick(canvas, f"M{x} -4L{x} {top}", 13, WOOD)
        solid(canvas, ellipse(x, top - 4, 10), YELLOW)
    solid(canvas, box(-100, -30, 200, 16), WOOD, (0, 5))
    solid(canvas, "M-98 -30Q-104 -62 -84 -62L84 -62Q104 -62 98 -30Z", SNOW, (0, 8))
    solid(canvas, ellipse(-68, -70, 29, 15, 14), CREAM)
    with canvas.shape("M-26 -64L86 -64Q104 -62 98 -20L-26 -20Q-34 -42 -26 -64Z", PINK, LINE, (0, 7)):
        spots(canvas, [(x, -50 + 18 * (x // 20 % 2), 4.5) for x in range(-10, 96, 20)], WHITE)


def draw_rocking_horse(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 96)
    stick(canvas, "M-58 -84Q-92 -88 -90 -46", 16, YELLOW, (0.6, 1, 0.3))
    for side in SIDES:
        stick(canvas, f"M{38 * side} -66L{60 * side} -18", 15, CREAM)
    stick(canvas, "M-100 -32Q0 22 100 -32", 12, RED)
    stick(canvas, "M34 -96Q36 -146 62 -160", 18, YELLOW)
    solid(canvas, "M58 -150L60 -174L74 -154Z", CREAM, None)
    solid(canvas, "M-46 -94L34 -94Q44 -156 72 -156Q92 -152 110 -122Q108 -104 92 -108L76 -114Q74 -54 44 -54L-46 -54"
                  "C-72 -54 -72 -94 -46 -94Z", CREAM, (5, 7))
    spots(canvas, [(80, -136, 4)], CHARCOAL.line)
    spots(canvas, [(78, -123, 5)], PINK.base)
    solid(canvas, "M-30 -96L22 -96C24 -56 -32 -56 -30 -96Z", TEAL)


def draw_trampoline(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 108)
    for x, foot in ((-88, -10), (88, -10), (-36, 2), (36, 2)):
        stick(canvas, f"M{x} -44L{x * 1.06} {foot}", 9, CHARCOAL)
    solid(canvas, ellipse(0, -46, 110, 27), TEAL, (0, 8))
    solid(canvas, ellipse(0, -50, 86, 17), CHARCOAL, None)
    canvas.ink(ellipse(0, -50, 30, 6), 3, YELLOW.base, EVEN)


def draw_bandstand(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 116)
    for side in SIDES:
        stick(canvas, f"M{98 * side} -30L{98 * side} -196", 8, CREAM)
    canvas.ink("M-98 -192Q0 -150 98 -192", 2.4, CHARCOAL.base, EVEN)
    for bulb, x in enumerate(range(-78, 79, 26)):
        solid(canvas, ellipse(x, -164 - 21 * (x / 98) ** 2, 7, 9), (YELLOW, PINK, TEAL)[bulb % 3], (2, 2))
    solid(canvas, "M-116 -14L116 -14L116 2L-116 2Z", RED, (0, 5))
    with canvas.shape("M-98 -42L98 -42L116 -14L-116 -14Z", BAMBOO, LINE, None):
        for x in range(-84, 85, 28):
            canvas.ink(f"M{x} -42L{x * 1.18} -14", 2, BAMBOO.shadow, EVEN)


def draw_jam(canvas: Canvas) -> None:
    jam = Material("#b0558f", "#883c78", "#50244e")
    solid(canvas, symmetric("M0 -150L50 -150Q72 -130 72 -104L72 -30Q72 -6 48 -6L0 -6"), jam, (14, 5))
    solid(canvas, ellipse(0, -68, 42, 32), CREAM)
    spots(canvas, [(-12, -62, 11), (12, -62, 11), (0, -79, 11)], jam.base)
    gloss(canvas, "M-56 -112L-56 -44", 8)
    with canvas.shape(symmetric("M0 -186L56 -186L58 -160L80 -134Q56 -126 40 -138Q20 -124 0 -136"), RED, LINE):
        spots(canvas, [(x, -174 + 26 * (x // 24 % 2), 6) for x in range(-48, 60, 24)], WHITE)
    stick(canvas, "M-58 -160L58 -160", 6, BAMBOO)


def draw_scarf(canvas: Canvas) -> None:
    for end in ("M10 -130L58 -136L84 -30L34 -20Z", "M-20 -126L28 -126L4 -14L-46 -22Z"):
        with canvas.shape(end, RED, LINE, (7, 3)):
            for y in (-76, -48):
                canvas.ink(f"M-60 {y}L96 {y}", 12, CREAM.base, EVEN)
    solid(canvas, "M-86 -180Q0 -214 86 -180Q104 -150 82 -128Q0 -92 -82 -128Q-104 -150 -86 -180Z", RED, (6, 10))
    solid(canvas, ellipse(0, -174, 62, 13), RED._replace(base=RED.line), None)


HOMEWARE: dict[str, Drawing] = {
    "bale": draw_bale, "armchair": draw_armchair, "daybed": draw_daybed, "rocking_horse": draw_rocking_horse,
    "trampoline": draw_trampoline, "bandstand": draw_bandstand, "jam": draw_jam, "scarf": draw_scarf,
}
