"""The wild animals that call, sitting on y = 72 and looking left."""

from functools import partial

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import ellipse, stretch
from .brush import LINE, SIDES, WHITE, Drawing, blush, eye, ground_shadow, put, solid, spots, stick
from .materials import BAMBOO, CHARCOAL, CREAM, LEAF, ORANGE, PINK, WOOD, YELLOW

_FAWN = Material("#dcb88e", "#bb9068", "#6e4c34")
_RUST = Material("#dd7f48", "#b85c36", "#6f3220")
_SPINES = Material("#96705a", "#735040", "#452c24")
_INK = Material("#4d5578", "#383d5c", "#1f2238")
_SHEEN = Material("#4f8fd0", "#3a66aa", "#1f3566")


def _face(canvas: Canvas, x: float, y: float, apart: float) -> None:
    for side in SIDES:
        eye(canvas, x + side * apart, y, 6, 0.1)
        blush(canvas, x + side * (apart + 8), y + 12, 6)
    canvas.fill(ellipse(x, y + 9, 4, 3), CHARCOAL.line)
    canvas.ink(f"M{x - 6} {y + 15}Q{x} {y + 19} {x + 6} {y + 15}", 2, CHARCOAL.line)


def _sitting_body(canvas: Canvas, fur: Material) -> None:
    with canvas.shape("M-34 68C-48 30 -30 0 -10 0C20 0 46 36 32 68Q0 75 -34 68Z", fur, LINE, (7, 4)):
        canvas.fill(ellipse(-12, 40, 17, 28), CREAM.base)
    for x in (-26, 8):
        solid(canvas, ellipse(x, 68, 13, 6.5), fur, (1, 2))


def draw_hare(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, 72, 52)
    solid(canvas, ellipse(42, 56, 13), CREAM)
    _sitting_body(canvas, _FAWN)
    for x, degrees in ((-28, -10), (4, 16)):
        solid(canvas, ellipse(x, -56, 11, 33, degrees), _FAWN)
        canvas.fill(ellipse(x, -55, 5, 23, degrees), PINK.base)
    solid(canvas, ellipse(-14, -8, 34, 28), _FAWN, (5, 5))
    _face(canvas, -18, -10, 14)


def draw_fox(canvas: Canvas) -> None:
    ground_shadow(canvas, 6, 72, 62)
    with canvas.shape("M20 68C76 78 92 30 74 -14C60 8 34 16 20 68Z", ORANGE, LINE, (6, 5)):
        canvas.fill(ellipse(78, -6, 26), CREAM.base)
    _sitting_body(canvas, ORANGE)
    for side in SIDES:
        ear = stretch("M6 -22L34 -52Q42 -26 34 -6Z", side)
        solid(canvas, put(ear, (-14, -22)), ORANGE)
        canvas.fill(put(stretch("M20 -24L32 -40L32 -16Z", side), (-14, -22)), _RUST.line)
    with canvas.shape("M-60 -10C-44 -62 16 -62 32 -10Q-14 24 -60 -10Z", ORANGE, LINE, (4, 3)):
        canvas.fill("M-64 -14Q-32 -20 -17 -8Q0 -20 36 -14L-14 26Z", CREAM.base)
    _face(canvas, -17, -22, 16)


def draw_squirrel(canvas: Canvas) -> None:
    ground_shadow(canvas, 8, 72, 58)
    solid(canvas, "M16 68C72 74 70 10 66 -14C96 -20 84 -76 46 -70C6 -62 10 -10 26 14Z", _RUST, (8, 6))
    _sitting_body(canvas, _RUST)
    for x, degrees in ((-38, -14), (2, 12)):
        solid(canvas, put("M-9 6Q-9 -12 0 -26Q9 -12 9 6Z", (x, -34), degrees), _RUST)
    solid(canvas, ellipse(-18, -10, 32, 27), _RUST, (5, 5))
    _face(canvas, -22, -12, 14)
    solid(canvas, ellipse(-18, 38, 10, 13), BAMBOO)
    solid(canvas, ellipse(-18, 28, 12, 6), _SPINES)
    for x in (-31, -5):
        solid(canvas, ellipse(x, 37, 6), _RUST, None)


def _draw_bird(canvas: Canvas, coat: Material, wing: Material, tail: float) -> None:
    ground_shadow(canvas, 0, 72, 46)
    for x in (-16, 2):
        stick(canvas, f"M{x} 48L{x} 70L{x - 9} 71", 4, WOOD)
    stick(canvas, f"M20 26L{30 + tail} {26 - tail * 0.7}", 17, wing, (1, 1.1, 0.6))
    solid(canvas, "M-52 -20L-72 -10L-52 -2Z", YELLOW, None)
    with canvas.shape("M-56 -8C-58 -52 -2 -54 4 -16Q46 0 36 30C20 68 -68 66 -56 -8Z", coat, LINE, (5, 6)):
        canvas.fill(ellipse(-26, 36, 36, 28), CREAM.base)
    solid(canvas, "M-14 6Q18 -6 42 28Q-6 46 -14 6Z", wing)
    canvas.ink("M2 14Q14 14 24 24", 4, WHITE, opacity=0.8)
    eye(canvas, -36, -18, 6.5)
    blush(canvas, -28, -4, 7)


def draw_hedgehog(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, 72, 70)
    for reach in (50, 32, 14):
        for degrees in range(-50, 110, 800 // reach):
            solid(canvas, put(f"M-13 {14 - reach}L0 {-26 - reach}L13 {14 - reach}Z", (8, 46), degrees), _SPINES)
    for x in (-22, 30):
        solid(canvas, ellipse(x, 68, 11, 6), _FAWN, None)
    solid(canvas, "M-76 46Q-52 36 -40 14C-6 4 22 40 30 64Q-40 78 -76 46Z", CREAM, (3, 5))
    solid(canvas, ellipse(-16, 22, 8), _FAWN)
    spots(canvas, [(-75, 45, 6)], CHARCOAL.line)
    eye(canvas, -40, 38, 6, 0.1)
    blush(canvas, -28, 52, 8)


def draw_owl(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, 72, 52)
    with canvas.shape("M-42 -62L-20 -46Q0 -52 20 -46L42 -62C58 10 56 70 0 70C-56 70 -58 10 -42 -62Z", WOOD, LINE):
        canvas.fill(ellipse(0, 42, 30, 34), CREAM.base)
        for x, y in ((-12, 28), (12, 28), (0, 42), (-14, 52), (14, 52)):
            canvas.ink(f"M{x - 6} {y}Q{x} {y + 8} {x + 6} {y}", 3, WOOD.shadow)
    for side in SIDES:
        solid(canvas, ellipse(43 * side, 28, 11, 30, 8 * side), _SPINES)
        canvas.fill(ellipse(19 * side, -18, 22), CREAM.base)
        eye(canvas, 18 * side, -18, 11)
        solid(canvas, ellipse(14 * side, 69, 10, 5), YELLOW, None)
    solid(canvas, "M-7 -8L7 -8L0 8Z", ORANGE, None)


def draw_frog(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, 72, 64)
    for side in SIDES:
        solid(canvas, ellipse(46 * side, 50, 18, 23, 25 * side), LEAF)
        solid(canvas, ellipse(25 * side, -14, 18), LEAF)
    with canvas.shape("M-50 14C-50 -26 50 -26 50 14C48 88 -48 88 -50 14Z", LEAF, LINE, (6, 4)):
        canvas.fill(ellipse(0, 54, 30, 26), CREAM.base)
    for side in SIDES:
        eye(canvas, 25 * side, -15, 9, 0.3)
        blush(canvas, 35 * side, 14, 8)
        solid(canvas, ellipse(24 * side, 68, 14, 6), LEAF, None)
    canvas.ink("M-22 10Q0 26 22 10", 3.4, LEAF.line)


VISITORS: dict[str, Drawing] = {
    "hare": draw_hare,
    "fox": draw_fox,
    "squirrel": draw_squirrel,
    "sparrow": partial(_draw_bird, coat=WOOD, wing=_SPINES, tail=26),
    "magpie": partial(_draw_bird, coat=_INK, wing=_SHEEN, tail=52),
    "hedgehog": draw_hedgehog,
    "owl": draw_owl,
    "frog": draw_frog,
}
