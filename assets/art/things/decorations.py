"""What friends give for the lawn, and where the day's surprises wait. All stand on the origin."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, box, ellipse
from .brush import LINE, SIDES, WHITE, Drawing, ground_shadow, placed, put, solid, spots, stick
from .materials import BAMBOO, CHARCOAL, CREAM, DEEP_LEAF, LEAF, ORANGE, PINK, RED, TEAL, WATER, WOOD, YELLOW

_EARTH = Material("#a87852", "#845640", "#54342a")
_POT = Material("#e58f60", "#c46a48", "#7a3a28")


def _post(canvas: Canvas, height: float) -> None:
    ground_shadow(canvas, 0, 0, 40)
    stick(canvas, f"M0 -6L0 {-height}", 14, WOOD)
    for x in (-15, -7, 12):
        stick(canvas, f"M{x * 0.6} 0L{x * 1.4} -18", 6, LEAF, (1, 0.2))


def draw_bench(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 108)
    for side in SIDES:
        stick(canvas, f"M{80 * side} -16L{80 * side} -128", 12, WOOD)
        stick(canvas, f"M{92 * side} -5L{90 * side} -50", 14, WOOD)
    for y in (-126, -98):
        solid(canvas, box(-100, y, 200, 21), TEAL)
    solid(canvas, "M-96 -68L96 -68L110 -50L110 -40L-110 -40L-110 -50Z", TEAL, (0, 10))


def draw_lantern(canvas: Canvas) -> None:
    _post(canvas, 130)
    canvas.fill(ellipse(0, -158, 48), YELLOW.base, 0.45, blur=8)
    solid(canvas, "M-28 -186L28 -186L21 -130L-21 -130Z", YELLOW)
    canvas.fill(ellipse(0, -156, 9, 15), WHITE)
    solid(canvas, "M-40 -184L0 -214L40 -184Z", CHARCOAL)
    stick(canvas, "M-23 -128L23 -128", 9, CHARCOAL)


def draw_birdhouse(canvas: Canvas) -> None:
    _post(canvas, 120)
    solid(canvas, "M-36 -112L-42 -172L0 -208L42 -172L36 -112Z", CREAM, (8, 3))
    for side in SIDES:
        stick(canvas, f"M0 -212L{54 * side} -166", 14, RED)
    spots(canvas, [(0, -162, 14)], WOOD.line)
    solid(canvas, ellipse(0, -134, 5), WOOD, None)


def draw_picnic(canvas: Canvas) -> None:
    with canvas.shape("M-84 -54L88 -54L120 8L-120 8Z", CREAM, LINE, None):
        for x in range(-75, 90, 38):
            canvas.ink(f"M{x} -60L{x * 1.4} 14", 20, RED.base, EVEN, 0.5)
        for y in (-44, -22, 0):
            canvas.ink(f"M-124 {y}L124 {y}", 11, RED.base, EVEN, 0.5)
    stick(canvas, "M46 -66C46 -112 94 -112 94 -66", 6, WOOD)
    solid(canvas, ellipse(62, -72, 11), RED)
    solid(canvas, "M38 -70L102 -70L95 -32L45 -32Z", BAMBOO, (7, 4))


def draw_pinwheel(canvas: Canvas) -> None:
    _post(canvas, 150)
    for index, material in enumerate((RED, YELLOW, TEAL, PINK)):
        solid(canvas, put("M0 0L0 -66Q46 -42 32 -2Z", (0, -156), 20 + 90 * index), material, (7, 3))
    solid(canvas, ellipse(0, -156, 8), CREAM)


def draw_flowerpot(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -1, 62)
    for x, y, material in ((-48, -136, PINK), (46, -142, ORANGE), (-2, -176, RED)):
        stick(canvas, f"M{x * 0.3} -80L{x} {y}", 6, DEEP_LEAF)
        solid(canvas, ellipse(x * 0.9 + 8, -104, 22, 11, x), LEAF)
        for degrees in range(0, 360, 60):
            solid(canvas, put(ellipse(0, -17, 10, 13), (x, y), degrees), material, None)
        solid(canvas, ellipse(x, y, 9), YELLOW)
    solid(canvas, "M-50 -74L50 -74L38 -2Q0 6 -38 -2Z", _POT, (11, 3))
    solid(canvas, box(-58, -90, 116, 22), _POT)


def draw_stump(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 100)
    solid(canvas, "M-72 -78L72 -78Q72 -24 98 -4Q60 2 44 -4Q0 14 -40 -2Q-66 4 -98 -4Q-72 -24 -72 -78Z", _EARTH, (14, 3))
    for radius in (72, 48, 24):
        canvas.part(ellipse(0, -78, radius, radius / 3), BAMBOO, LINE if radius == 72 else 0.6, None)
    stick(canvas, "M-62 0L-62 -20", 9, CREAM)
    solid(canvas, "M-82 -18Q-62 -52 -42 -18Z", RED)


def draw_windchime(canvas: Canvas) -> None:
    with placed(canvas, (-30, 0)):
        _post(canvas, 200)
    stick(canvas, "M-32 -200Q10 -224 46 -200", 9, WOOD)
    canvas.ink("M42 -198L42 -110", 2.5, CHARCOAL.line, EVEN)
    solid(canvas, "M12 -140C6 -194 78 -194 72 -140Z", WATER, (6, 2))
    spots(canvas, [(32, -156, 6), (54, -162, 4)], RED.base)
    solid(canvas, put(box(-10, 0, 20, 54), (42, -118), -12), PINK)


def draw_signpost(canvas: Canvas) -> None:
    _post(canvas, 200)
    arrow = "M-58 -18L52 -18L76 0L52 18L-58 18Z"
    solid(canvas, put(arrow, (6, -172), -6), TEAL)
    solid(canvas, put(arrow, (-6, -122), 184), YELLOW)
    canvas.fill(put("M0 11C-26 -6 -8 -19 0 -6C8 -19 26 -6 0 11Z", (-4, -122)), RED.base)
    canvas.fill("M-18 -172Q0 -188 14 -175L26 -183L27 -164L14 -170Q0 -156 -18 -172Z", WHITE)


def draw_tent(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 110)
    for side in SIDES:
        stick(canvas, f"M0 -176L{18 * side} -216", 7, WOOD)
    with canvas.shape("M0 -186Q-44 -80 -110 -4Q0 10 110 -4Q44 -80 0 -186Z", CREAM, LINE, (16, 2)):
        canvas.ink("M-110 -34Q0 -18 110 -34", 16, TEAL.base, EVEN)
        canvas.ink("M-60 -132Q0 -122 60 -132", 11, ORANGE.base, EVEN)
    solid(canvas, "M0 -112Q-12 -44 -42 2L42 2Q12 -44 0 -112Z", CHARCOAL, None)


def draw_letter(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), -8):
        solid(canvas, box(-70, -46, 140, 92), CREAM, (5, 6))
        solid(canvas, "M-70 -46L70 -46L0 12Z", CREAM, (0, 4))
        solid(canvas, put("M0 18C-42 -10 -12 -30 0 -10C12 -30 42 -10 0 18Z", (0, 8)), RED)


def draw_mailbox(canvas: Canvas, is_full: bool) -> None:
    _post(canvas, 110)
    stick(canvas, "M50 -130L50 -200" if is_full else "M50 -130L92 -122", 6, CHARCOAL)
    solid(canvas, "M52 -204L90 -190L52 -174Z" if is_full else "M94 -122L78 -96L68 -126Z", YELLOW)
    solid(canvas, "M-50 -102L-50 -152C-50 -204 50 -204 50 -152L50 -102Z", RED, (10, 4))
    stick(canvas, "M-28 -150L28 -150", 9, CHARCOAL)
    if is_full:
        with placed(canvas, (-2, -132), 0, 0.46):
            draw_letter(canvas)


def draw_mound(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 100)
    solid(canvas, "M-96 -2C-70 -30 -44 -76 0 -76C44 -76 70 -30 96 -2Q0 16 -96 -2Z", _EARTH, (12, 6))
    for x, y in ((-46, -22), (22, -46), (50, -14), (-10, -12), (-104, 0), (106, 2)):
        solid(canvas, ellipse(x, y, 9, 6), WOOD, None)
    for x, y, size in ((-8, -116, 1), (46, -96, 0.6)):
        solid(canvas, put("M0 -34Q4 -4 30 0Q4 4 0 34Q-4 4 -30 0Q-4 -4 0 -34Z", (x, y), 0, size), YELLOW, None)


DECORATIONS: dict[str, Drawing] = {
    "bench": draw_bench,
    "lantern": draw_lantern,
    "birdhouse": draw_birdhouse,
    "picnic": draw_picnic,
    "pinwheel": draw_pinwheel,
    "flowerpot": draw_flowerpot,
    "stump": draw_stump,
    "windchime": draw_windchime,
    "signpost": draw_signpost,
    "tent": draw_tent,
}
