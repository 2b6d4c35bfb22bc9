"""An explorer's finds, left of the character: a ladybird under a lens, treasure, or a signpost that is no help."""

from math import sin, tau

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, stretch, symmetric
from ...drawing.paths import Point, Points, vector
from .. import cell
from ..pose import LEFT, RIGHT, Emote, Prop
from ..skeleton import Skeleton
from .gardening import LEAF

PARCHMENT = Material("#fff1cc", "#ebd3a0", "#6b4a28")
_WOOD = Material("#c98d55", "#a56c42", "#54321e")
_CUT_WOOD = Material("#f0cb90", "#d4a868", _WOOD.line)
_BRASS = Material("#ffd964", "#e8a93c", "#7a4a24")
_SHELL = Material("#f0574a", "#cb3d3d", "#4a2024")

# On the ground, in cell space.
_SPOT = vector(-68, cell.GROUND)


def draw_exploring(canvas: Canvas, skeleton: Skeleton) -> None:
    pose = skeleton.pose
    nod = sin(tau * pose.phase)
    left, right = (skeleton.to_cell(skeleton.arm(side))[2] - _SPOT for side in (LEFT, RIGHT))
    with canvas.warped(lambda points: shift(points, _SPOT)):
        if pose.prop is Prop.TASK:
            _draw_study(canvas, left, nod)
        elif pose.prop is Prop.SUCCESS:
            _draw_treasure(canvas)
            _draw_map(canvas, left + (-15, -8), -10 + 5 * nod)
        elif pose.prop is Prop.MISHAP:
            _draw_broken_signpost(canvas, nod)
        elif pose.emote is Emote.QUESTION:
            _draw_map(canvas, (left + right) / 2 + (0, -1), 0.4 * pose.tilt)


def _draw_map(canvas: Canvas, centre: Point, degrees: float) -> None:
    with canvas.nested(lambda points: shift(rotate(points, degrees), centre)):
        with canvas.shape("M-17 -11L-6 -13L6 -10.5L17 -13L17 11L6 13L-6 10.5L-17 13Z", PARCHMENT, 0.95, None):
            canvas.fill(box(-6, -14, 12, 28), PARCHMENT.shadow, 0.7)
            canvas.fill(ellipse(-11, -6, 6, 4, -20), LEAF.base)
            canvas.fill(ellipse(11, 9, 8, 4, -15), "#8fd0ee")
            for x, y in ((-12, 7), (-7.5, 5.5), (-3.5, 2.5), (0, -1), (4, -3)):
                canvas.fill(ellipse(x, y, 1.15), PARCHMENT.line)
            for side in (LEFT, RIGHT):
                canvas.ink([(10.5 - 3 * side, -8), (10.5 + 3 * side, -2)], 2.2, _SHELL.base, EVEN)


def _draw_ladybird(canvas: Canvas, centre: Point, size: float, degrees: float) -> None:
    with canvas.nested(lambda points: shift(rotate(stretch(points, size, size), degrees), centre)):
        canvas.fill(ellipse(0, -4.4, 2.8, 2.4), _SHELL.line)
        with canvas.shape(ellipse(0, 0.4, 4.6), _SHELL, 0.5, (0.8, 0.8)):
            canvas.ink([(0, -5), (0, 5)], 0.6, _SHELL.line, EVEN)
            for x, y in ((-2.2, -1), (2.2, -1), (-2, 2.4), (2, 2.4)):
                canvas.fill(ellipse(x, y, 0.95), _SHELL.line)


def _draw_study(canvas: Canvas, hand: Points, nod: float) -> None:
    """A ladybird on a tree stump, and again, enlarged, in the lens above it."""
    with canvas.shape(symmetric("M0 -20L13 -20Q12 -6 18 0L0 0"), _WOOD, 1, (3.5, 0)):
        for x in (-7, 0, 6):
            canvas.ink([(x, -14), (1.05 * x, -9), (1.25 * x, -3)], 1.1, _WOOD.line, opacity=0.6)
    with canvas.shape(ellipse(0, -20, 13, 4.6), _CUT_WOOD, 0.9, None):
        canvas.ink(ellipse(0, -20, 7.5, 2.2), 0.9, _WOOD.base, EVEN)
    _draw_ladybird(canvas, (2 * nod, -23.5), 0.85, 20 * nod)
    lens = hand + (-25, 11)
    canvas.part(limb([hand + (5, -2.2), hand + (-13, 5.7)], [2.6, 2.2]), _SHELL, 0.9, (0, 1.4))
    canvas.part(ellipse(lens[0], lens[1], 15), _BRASS, 0.95, (1.2, 1.4))
    with canvas.shape(ellipse(lens[0], lens[1], 12), Material("#dff4fb", "#addcf2", _BRASS.line), 0.6, (-2, -2)):
        _draw_ladybird(canvas, lens + (2 * nod, 1), 1.6, 20 * nod)
        canvas.ink(shift("M-9 -2Q-8 -8 -2 -9", lens), 2.2, "#ffffff", opacity=0.9)


def _draw_treasure(canvas: Canvas) -> None:
    with canvas.shape(symmetric("M0 -35L12 -35Q17 -34 15 -17L0 -17"), _WOOD, 1, None):
        canvas.fill(box(-12, -32, 24, 16), _WOOD.line, 0.65)
    for x, y in ((-9, -19), (9, -19), (-4, -23), (4, -24), (0, -19)):
        canvas.part(ellipse(x, y, 4.4), _BRASS, 0.6, (0.8, 1))
    with canvas.shape(symmetric("M0 -18L16.5 -18L15 0L0 0"), _WOOD, 1, (3, 0)):
        for band_x in (-12.5, 8.5):
            canvas.fill(box(band_x, -19, 4, 20), _BRASS.base)
    canvas.part(box(-3, -17, 6, 7), _BRASS, 0.6, None)
    canvas.fill(ellipse(0, -13.5, 1.1, 1.6), _BRASS.line)


def _draw_broken_signpost(canvas: Canvas, nod: float) -> None:
    canvas.part("M-3 0L-6 -54L0 -55L3 0Z", _WOOD, 1, (2, 0))
    arrow = "M-11 -5.5L12 -5.5L18 0L12 5.5L-11 5.5L-8.5 0Z"
    for nail, degrees in (((-3, -46), 196), ((-1, -29), 52 + 10 * nod)):
        with canvas.nested(lambda points: shift(rotate(points, degrees), nail)):
            canvas.part(arrow, _CUT_WOOD, 0.9, (1, 1.4))
            canvas.ink("M4 0Q6 -2 8 0Q10 2 12 0", 1.1, _WOOD.line, EVEN, 0.7)
            canvas.fill(ellipse(0, 0, 1.2), _WOOD.line)
    canvas.part("M-11 0L-14 -8L-7 -4L-5 -11L-1 -4L4 -10L5 -4L12 -7L9 0Z", LEAF, 0.8, (1.4, 0))
