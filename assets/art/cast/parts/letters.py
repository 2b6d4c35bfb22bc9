"""Letters that are posted, delivered or dropped in a puddle, left of the character."""

from math import sin, tau

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import EVEN, box, ellipse, rotate, shift, stretch, symmetric
from ...drawing.paths import Point, Points, vector
from .. import cell
from ..pose import LEFT, SIDES, Emote, Prop
from ..skeleton import Skeleton
from .tears import WATER

PAPER = Material("#fffdf5", "#ece0cc", "#6b4a38")
PINK_PAPER = Material("#ffd3d6", "#f4b3bd", "#7d4048")
_WET_PAPER = Material("#e9e6e4", "#c4c8d6", "#565a72")
_PAINT = Material("#ee5f52", "#c6423f", "#66222a")
_IRON = Material("#5d6480", "#464b66", "#2b2d44")
_HEART = symmetric("M0 -1.6C1.6 -5.4 6 -3.6 4.6 0Q3.4 2.4 0 4.6")

# The middle of the post box's foot, in cell space, and of its slot, from there.
_SPOT = vector(-74, cell.GROUND)
_SLOT = vector(0, -40)


def draw_envelope(canvas: Canvas, centre: Point, degrees: float, size: float = 1, paper: Material = PAPER) -> None:
    with canvas.nested(_placed(centre, degrees, size)):
        with canvas.shape(box(-11, -7.5, 22, 15), paper, 0.85 / size, (1, 1.2)):
            canvas.ink("M-11 -7.5L0 1.5L11 -7.5", 0.9 / size, paper.line, EVEN, 0.8)
        canvas.fill(shift(stretch(_HEART, 0.7, 0.7), (0, 1)), _PAINT.base)


def draw_post(canvas: Canvas, skeleton: Skeleton) -> None:
    pose = skeleton.pose
    with canvas.warped(lambda points: shift(points, _SPOT)):
        hand = skeleton.to_cell(skeleton.arm(LEFT))[2] - _SPOT
        if pose.prop is Prop.TASK:
            _draw_posting(canvas, hand, pose.phase)
        elif pose.prop is Prop.SUCCESS:
            _draw_delivery(canvas, hand, sin(tau * pose.phase))
        elif pose.prop is Prop.MISHAP:
            _draw_spill(canvas, pose.phase)
        elif pose.emote is Emote.QUESTION:
            draw_envelope(canvas, (hand[0] + 10.5, hand[1] - 6), 0.5 * pose.tilt, 1.25)


def _placed(centre: Point, degrees: float, size: float = 1) -> Warp:
    return lambda points: shift(rotate(stretch(points, size, size), degrees), centre)


def _draw_post_box(canvas: Canvas) -> None:
    with canvas.shape(box(-13, -50, 26, 47), _PAINT, 1.05, (4, 0)):
        canvas.ink("M-9.5 -32L-9.5 -10", 2, "#ffffff", opacity=0.45)
        canvas.part(box(-5, -28, 11, 12), PAPER, 0.5, None)
        for y in (-24.5, -20.5):
            canvas.ink([(-2.5, y), (3.5, y)], 1.1, PAPER.line, EVEN, 0.7)
    canvas.part(symmetric("M0 -60Q12 -60 15 -52Q17 -48 13 -48L0 -48"), _PAINT, 1.05, (3, 1.6))
    canvas.part(symmetric("M0 -6L13.5 -6Q15 -6 15 0L0 0"), _IRON, 1, (3, 0))
    canvas.part(box(_SLOT[0] - 9.5, _SLOT[1] - 2, 19, 4), _IRON._replace(base=_IRON.line), 0.5, None)


def _draw_posting(canvas: Canvas, hand: Points, phase: float) -> None:
    """The top letter of a handful hops across and drops through the slot."""
    _draw_post_box(canvas)
    held = hand + vector(-7, -6)
    draw_envelope(canvas, held + vector(2, -3), 8, 0.9, PINK_PAPER)
    draw_envelope(canvas, held, -16, 0.9)
    flown, dropped = min(1, phase / 0.42), max(0, phase - 0.42) / 0.42
    place = held + (_SLOT + (0, -8) - held) * flown + (0, 17 * dropped - 9 * sin(tau / 2 * flown))
    with canvas.clip(box(-20, -100, 90, 101 + _SLOT[1] if dropped else 100)):
        draw_envelope(canvas, place, -16 * (1 - flown), 0.9 - 0.1 * flown)


def _draw_delivery(canvas: Canvas, hand: Points, bob: float) -> None:
    """A parcel with a bow, and a letter held out above it."""
    with canvas.shape(box(-14, -22, 30, 22), Material("#e9bc80", "#cd9860", "#6b4226"), 1, (3.5, 0)):
        canvas.fill(box(-1.5, -23, 5, 24), _PAINT.base)
        canvas.fill(box(-15, -13, 32, 4), _PAINT.base)
    for side in (-1, 1):
        canvas.part(shift(stretch("M0 0C3 -10 13 -8 9 -2Q6 0.6 0 0Z", side), (1, -22.5)), _PAINT, 0.8, (0, 1.6))
    draw_envelope(canvas, hand + vector(-19, -5), -12 + 5 * bob, 1.45)


def _draw_spill(canvas: Canvas, phase: float) -> None:
    canvas.part(ellipse(7, -4.6, 23, 4.8), WATER, 0.8, (0, 1.4))
    with canvas.clip(box(-20, -60, 60, 57)):
        draw_envelope(canvas, (17, -8), 24, 0.95, PINK_PAPER)
        with canvas.nested(_placed((1, -14), -12 + 3 * sin(tau * phase), 1.2)):
            # One letter, torn in two.
            for side in SIDES:
                half = f"M1 -8L{11 * side} -8L{11 * side} 8L0 8L-2 4L2 0L-2 -4Z"
                with canvas.nested(_placed((2 * side, 0), 10 * side)), canvas.shape(half, _WET_PAPER, 0.8, (1, 2)):
                    canvas.ink("M-11 -8L0 1.5L11 -8", 0.9, _WET_PAPER.line, EVEN)
                    canvas.fill(_HEART, _PAINT.shadow)
