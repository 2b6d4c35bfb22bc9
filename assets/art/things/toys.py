"""The toys, in the points of a pet's cell. Each stands on the origin; `app/stage/toys/Toy.cpp` has their sizes."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, stretch, symmetric
from .brush import SIDES, WHITE, gloss, placed, put, solid, spots, stick
from .materials import CREAM, PINK, RED, TEAL, YELLOW

BALL_TURNS = 12
FEATHER_TILTS = (-66, -44, -22, 0, 22, 44, 66)

_LINE = 1.5
_VELVET = Material("#f58f9b", "#dd6a85", "#8c3550")
_CARD = Material("#e6b877", "#cf9a5c", "#7a4f2a")
_CARD_INSIDE = Material("#a8733f", "#8f5e35", "#7a4f2a")
_FLAP = Material("#f2cd92", "#dfb070", "#7a4f2a")
_LID = Material("#9fd3cb", "#7ab8b1", "#35615f")
_PLUME = ("M0 0C-9 8 -13 20 -11 30L-7 28L-10 36C-8 46 -3 53 4 58C5 52 9 47 10 40L6 41L11 32C12 20 8 8 0 0Z")


def draw_ball(canvas: Canvas, turn: int) -> None:
    """Its stripes turn, and the light on it stays."""
    centre, degrees = (0, -21.5), 360 * turn / BALL_TURNS
    with canvas.shape(ellipse(*centre, 20), CREAM._replace(line="#6b3f4a"), _LINE, None):
        for third, material in enumerate((RED, TEAL, YELLOW)):
            canvas.fill(put("M0 0Q-10 -10 -9 -26L19 -22Q5 -13 0 0Z", centre, degrees + 120 * third), material.base)
        canvas.part(ellipse(*centre, 4.2), CREAM, 0.7, None)
        canvas.fill("M-22 -14C-8 -2 20 -10 14 -40L30 -30L24 4L-20 4Z", "#5a3560", 0.22)
        gloss(canvas, "M-14 -26Q-12 -35 -3 -37", 4, 0.75)


def draw_feather(canvas: Canvas, tilt: float) -> None:
    with placed(canvas, (0, -42), tilt):
        stick(canvas, "M0 -37Q2 -31 0 -24", 1.6, CREAM)
        for degrees, size, material in ((27, 0.78, YELLOW), (-25, 0.82, TEAL), (0, 1, PINK)):
            with placed(canvas, (0, -22), degrees, size):
                with canvas.shape(_PLUME, material, 1.2, (4, 1)):
                    canvas.fill(ellipse(2, 57, 14, 14), WHITE, 0.7, blur=3)
                canvas.ink("M0 2Q-2 28 3 52", 1.8, WHITE)
        canvas.part(ellipse(0, -23, 5), RED, 1.2, (1.5, 1.5))
        spots(canvas, [(-1.6, -24.8, 1.4)], WHITE)


def draw_cushion(canvas: Canvas) -> None:
    for side in SIDES:
        solid(canvas, stretch("M74 -21Q86 -20 86 -5Q80 -2 76 -6Q78 -14 74 -21Z", side), YELLOW, (1, 1))
    with canvas.shape(symmetric("M0 -34L66 -30Q80 -26 77 -17C74 -3 44 -2 0 -2"), _VELVET._replace(base=_VELVET.shadow),
                      _LINE, None):
        for x in (-52, -26, 0, 26, 52):
            canvas.ink(f"M{x} -16Q{1.06 * x} -9 {x} -3", 1.8, _VELVET.line, opacity=0.35)
    with canvas.shape(symmetric("M0 -43C30 -44 50 -43 62 -41Q70 -32 78 -23C56 -14 30 -13 0 -13"), _VELVET, _LINE,
                      (5, 3)):
        spots(canvas, [(x, y, 2.3) for x, y in ((-56, -26), (-44, -36), (-34, -21), (-20, -38), (20, -38), (34, -21),
                                                (44, -36), (56, -26), (-11, -18), (11, -18))], CREAM.base)
        for x, y in ((-20, -4), (20, -4), (-22, 4), (22, 4)):
            canvas.ink(f"M0 -29L{x} {y - 29}", 2, _VELVET.shadow)
    canvas.ink("M-77 -22C-56 -13 -30 -12 0 -12C30 -12 56 -13 77 -22", 3.2, CREAM.base, EVEN)
    canvas.part(ellipse(0, -29, 5, 3), YELLOW, 1, (1, 1))
    for side in SIDES:
        canvas.part(ellipse(78 * side, -22, 3.6), YELLOW, 1, (1, 1))


def draw_desk(canvas: Canvas) -> None:
    """A low table with a laptop and a mug, seen from across it."""
    for side in SIDES:
        canvas.part(stretch("M40 -20L50 -20L54 -4Q54 -2 51 -2L47 -2Q45 -2 45 -4Z", side), _CARD_INSIDE, _LINE, (2, 0))
    canvas.part(symmetric("M0 -27L58 -27Q63 -27 63 -22Q63 -17 58 -17L0 -17"), _CARD, _LINE, (0, 3))
    with placed(canvas, (-10, -27)):
        with canvas.shape(symmetric("M0 -46L31 -46Q36 -46 35.5 -41L33 -3L0 -3"), _LID, _LINE, (4, 3)):
            gloss(canvas, "M-29 -28L-29.5 -40L-18 -40", 2.5, 0.6)
            canvas.fill("M0 -25C7 -25 12 -14 6 -13Q0 -15 -6 -13C-12 -14 -7 -25 0 -25Z", CREAM.base)
            spots(canvas, [(-10, -27, 2.8), (-4, -32, 3), (4, -32, 3), (10, -27, 2.8)], CREAM.base)
        canvas.part(symmetric("M0 -4L35 -4Q38 -2 35 0L0 0"), CREAM, 1.2, (0, 1))
    with placed(canvas, (43, -27)):
        stick(canvas, "M7 -14Q16 -14 15 -9Q14 -4 7 -5", 2.2, PINK)
        canvas.part(symmetric("M0 -18L8.5 -18L8 -4Q8 0 4 0L0 0"), PINK, 1.2, (2, 1))
        for x in (-3, 3):
            canvas.ink(f"M{x} -22Q{x - 3} -26 {x} -29Q{x + 3} -32 {x} -36", 2, WHITE, opacity=0.85)


def draw_box(canvas: Canvas) -> None:
    canvas.part(symmetric("M0 -112L62 -112L68 -92L0 -92"), _FLAP, _LINE, (0, 4))
    canvas.part(symmetric("M0 -92L68 -92L78 -76L0 -76"), _CARD_INSIDE, _LINE, (-10, -5))
    for side in SIDES:
        canvas.part(stretch("M68 -92L90 -106L102 -88L78 -76Z", side), _FLAP, _LINE, (2, 2))
    draw_box_front(canvas)


def draw_box_front(canvas: Canvas) -> None:
    """What hides a friend who sits inside."""
    with canvas.shape(symmetric("M0 -76L78 -76L76 -5Q76 -2 73 -2L0 -2"), _CARD, _LINE, (7, 4)):
        canvas.fill("M-80 -60L80 -60L80 -48L-80 -51Z", _CARD_INSIDE.base, 0.35)
        canvas.fill("M-9 -16L-4 -13L0 -16L4 -13L9 -16L9 0L-9 0Z", CREAM.base, 0.6)
        with placed(canvas, (-44, -25), -12):
            canvas.fill("M0 -3C7 -3 12 8 6 9Q0 7 -6 9C-12 8 -7 -3 0 -3Z", _CARD_INSIDE.base)
            spots(canvas, [(-11, -4, 3.2), (-4.4, -10, 3.4), (4.4, -10, 3.4), (11, -4, 3.2)], _CARD_INSIDE.base)
        with placed(canvas, (44, -26), 5):
            canvas.part("M-19 -11L19 -11L19 11L-19 11Z", CREAM, 0.6, None)
            canvas.fill(put(symmetric("M0 -3C3 -9 11 -4 6 2L0 7"), (-9, -1), 0, 0.9), RED.base)
            for y in (-4, 0.5, 5):
                canvas.ink(f"M2 {y}L15 {y}", 1.5, CREAM.line, EVEN)
    canvas.part(symmetric("M0 -76L78 -76L84 -56L0 -56"), _FLAP, _LINE, (3, 3))


def draw_shadow(canvas: Canvas) -> None:
    canvas.fill(ellipse(0, 0, 42, 7), "#23404c", 0.4, blur=1.4)
