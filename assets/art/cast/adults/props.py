"""What adults hold or rest on in their clips, in figure units."""

from math import cos, pi, sin

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, rotate, shift, stretch, symmetric, weld
from ...drawing.paths import sample
from ..pose import SIDES
from .limbs import LEATHER, soft_part, soft_shape

_PAPER = Material("#fffdf5", "#efe3cf", "#7d6650")
_TEAL = Material("#4fa39b", "#3a827f", "#22494b")
_CORAL = Material("#ee7f62", "#cc5a4a", "#74302a")
_HONEY = Material("#f5c95c", "#dba03c", "#7d561c")
_KOA = Material("#dd9450", "#b86d38", "#5c3018")
_CLOUD = Material("#f4f1f6", "#cfcbdc", "#77738c")

BALL_RADIUS = 4.6
# From the hand on the ring to the top of the strap.
STRAP_LENGTH = 17


def draw_book(canvas: Canvas, turning: float) -> None:
    """Open, with its cover to the viewer, about the middle of its spine. A page is in the air between 0 and 1."""
    for side in SIDES:
        canvas.part(stretch("M0 -7Q5 -13 13.4 -13L13.4 5L0 8Z", side), _PAPER, 0.5, None)
    if turning:
        x, y = 13 * cos(pi * turning), -13 - 6 * sin(pi * turning)
        canvas.part(f"M0 -7Q{0.2 * x} {y + 1} {x} {y}L{1.1 * x} 0L0 4Z", _PAPER, 0.5, (1, 0))
    for side, cover in zip(SIDES, (_TEAL, _TEAL._replace(base="#45938e"))):
        with canvas.shape(stretch("M0 -6.4L15 -10.4L15 7L0 11Z", side), cover, 0.6, None):
            canvas.ink(stretch("M4.5 -3.4L11.5 -5.3", side), 1.2, _HONEY.base, EVEN)
    canvas.ink("M0 -6L0 10.6", 2.2, _TEAL.shadow, EVEN)


def draw_book_face_down(canvas: Canvas, _: float) -> None:
    """Seen from its end, like a tent, about the middle of what it lies on."""
    canvas.part("M-12 1L0 -5.4L12 1L0 -0.4Z", _PAPER, 0.5, None)
    canvas.part("M-13.6 0.4L-2 -7.4L2 -7.4L13.6 0.4L12.6 1.6L0 -4.6L-12.6 1.6Z", _TEAL, 0.6, None)


def draw_book_pile(canvas: Canvas, _: float) -> None:
    """It stands on the origin."""
    for cover, left, top, width in ((_CORAL, -17, -6.6, 34), (_HONEY, -15, -13, 29)):
        with canvas.shape(box(left, top, width, 6.2), cover, 0.6, None):
            canvas.fill(box(left + 2, top + 1.4, width, 3.4), _PAPER.base)


def draw_ukulele(canvas: Canvas, _: float) -> None:
    """About the sound hole, with the neck to the right."""
    body = rotate(symmetric("M0 -9C8 -9 8.6 -3 7 1C6.4 4 11.4 6 11 12C10.4 19 4 19 0 19"), 90)
    with soft_shape(canvas, body, _KOA, (1, 2)):
        canvas.fill(ellipse(0, 0, 4.2), _HONEY.base)
        canvas.fill(ellipse(0, 0, 3.1), LEATHER.line)
        canvas.fill(box(-12, -4, 2.2, 8), LEATHER.line)
    canvas.part(box(5, -2, 27, 4), LEATHER._replace(base=LEATHER.shadow), 0.5, None)
    for x in (34, 37.6):
        canvas.ink([(x, -4.6), (x, 4.6)], 1.6, _HONEY.shadow, EVEN)
    canvas.part("M31 -2.2L40 -3.2Q41.4 0 40 3.2L31 2.2Z", _KOA, 0.5, None)
    for y in (-0.9, 0.9):
        canvas.ink([(-11, y), (33, y)], 0.4, _PAPER.base, EVEN)


def draw_note(canvas: Canvas, age: float) -> None:
    size = 0.55 + 0.55 * sin(pi * age)
    note = weld([ellipse(-2.4, 4, 3.4, 2.6, -20), sample("M-0.6 4L-0.6 -8Q6 -6 5.4 0Q4 -3.4 1 -3.6L1 4Z")], (0, 3.4))
    canvas.part(stretch(note, size, size), _CORAL, 0.5, None)


def draw_ball(canvas: Canvas, which: float) -> None:
    with soft_shape(canvas, ellipse(0, 0, BALL_RADIUS), (_CORAL, _HONEY, _TEAL)[int(which)], (1.2, 1.2)):
        canvas.fill(ellipse(-1.6, -1.8, 1.3, 1), "#ffffff", 0.7)


def draw_strap(canvas: Canvas, _: float) -> None:
    """A tram's strap, about the bottom of its ring."""
    ring = ellipse(0, -5, 5.2)
    canvas.ink(ring, 2.9, _HONEY.line, EVEN)
    canvas.ink(ring, 1.7, _HONEY.base, EVEN)
    canvas.part(box(-1.9, -STRAP_LENGTH, 3.8, STRAP_LENGTH - 8.4), LEATHER, 0.5, (1, 0))


def draw_huff(canvas: Canvas, age: float) -> None:
    """A puff of breath that is blown to the left."""
    size = 0.7 + 0.5 * age
    puffs = [ellipse(-3, -2.4, 3.6), ellipse(-5, 1.6, 3.4), ellipse(-0.6, 2, 3), sample("M-1 -2L8 1L0 3Z")]
    soft_part(canvas, shift(stretch(weld(puffs, (-2, 0)), size, size), (-7 * age, 0)), _CLOUD, (0.8, 1.2))
