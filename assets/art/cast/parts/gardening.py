"""A pot plant that is watered, flowers or wilts. It is drawn in cell space, left of the character."""

from math import sin, tau

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, taper
from ...drawing.paths import Point, sample
from .. import cell
from ..pose import LEFT, Prop
from ..skeleton import Skeleton
from .tears import DROP, WATER

LEAF = Material("#7ccb5c", "#52a648", "#2b5a2c")
_DRY_LEAF = Material("#b2b567", "#8f944f", "#4f5228")
_CLAY = Material("#e08a5e", "#bd6647", "#62301f")
_TIN = Material("#a9cdea", "#7ba5d2", "#31507a")
_PETAL = Material("#ff9fb2", "#f07896", "#8f3552")
_DRY_PETAL = Material("#d9a3ab", "#b98391", "#70424f")
_POLLEN = Material("#ffd964", "#eeae3c", "#8a5520")

_POT_X = -73
_LEAF_OUTLINE = "M0 0C2 -6 10 -6.5 14 -1C10 4.5 3 4.5 0 0Z"


def draw_gardening(canvas: Canvas, skeleton: Skeleton) -> None:
    pose = skeleton.pose
    if pose.prop is None:
        return
    nod = sin(tau * pose.phase)
    draw_plant = {Prop.TASK: _draw_seedling, Prop.SUCCESS: _draw_flower, Prop.MISHAP: _draw_wilted_flower}[pose.prop]
    with canvas.warped(lambda points: shift(points, (_POT_X, cell.GROUND - 19))):
        draw_plant(canvas, nod)
        _draw_pot(canvas)
    if pose.prop is Prop.TASK:
        with canvas.warped(unwarped):
            _draw_watering(canvas, skeleton.to_cell(skeleton.arm(LEFT))[2], 4 * pose.lean - 14, pose.phase)


def _draw_pot(canvas: Canvas) -> None:
    """Like the plants, about the middle of the pot's mouth."""
    with canvas.shape("M-10.5 4L10.5 4L8.4 17Q8 19 6 19L-6 19Q-8 19 -8.4 17Z", _CLAY, 1, (3, 0)):
        canvas.fill("M-12 4L12 4L12 8L-12 8Z", _CLAY.shadow)
    canvas.part("M-11 0L11 0Q12.6 0 12.6 2L12.4 4Q12.4 5.6 11 5.6L-11 5.6Q-12.4 5.6 -12.4 4L-12.6 2Q-12.6 0 -11 0Z",
                _CLAY, 1, (2.4, 0))


def _draw_leaf(canvas: Canvas, root: Point, side: int, degrees: float, material: Material, size: float = 1) -> None:
    canvas.part(shift(stretch(rotate(_LEAF_OUTLINE, degrees), side * size, size), root), material, 0.8, (0, 1.8))


def _draw_seedling(canvas: Canvas, nod: float) -> None:
    canvas.part(taper("M0 1Q1 -3 0 -7", 2.2, EVEN), LEAF, 0.8, None)
    for side in (-1, 1):
        _draw_leaf(canvas, (0, -6), side, -24 + 12 * nod * side, LEAF, 0.8)


def _draw_flower(canvas: Canvas, nod: float) -> None:
    centre = (-1 + 1.5 * nod, -35)
    canvas.part(taper(f"M0 1Q2 -16 {centre[0]} {centre[1]}", 2.4, EVEN), LEAF, 0.8, None)
    _draw_leaf(canvas, (0, -4), -1, -28 + 6 * nod, LEAF)
    _draw_leaf(canvas, (0.5, -7), 1, -32 - 6 * nod, LEAF)
    for petal in range(6):
        canvas.part(shift(rotate(ellipse(0, -8.6, 4.8, 6), 60 * petal + 10 * nod), centre), _PETAL, 0.8, (1, 1.2))
    canvas.part(ellipse(*centre, 5), _POLLEN, 0.8, (1, 1.2))


def _draw_wilted_flower(canvas: Canvas, nod: float) -> None:
    x, y = -8, -24 + nod
    canvas.part(taper(f"M1 1C8 -16 9 -36 -1 -35Q{x} -34 {x} {y}", 2.4, EVEN), _DRY_LEAF, 0.8, None)
    _draw_leaf(canvas, (5, -14), 1, 48 + 4 * nod, _DRY_LEAF, 0.9)
    for degrees in (30, -30, 0):
        canvas.part(shift(rotate(ellipse(0, 7, 3.3, 6.6), degrees), (x, y)), _DRY_PETAL, 0.8, (1, 1))
    canvas.part(shift("M-4.6 2.5C-4.6 -4 4.6 -4 4.6 2.5Q0 4 -4.6 2.5Z", (x, y)), _DRY_LEAF, 0.8, (1, 0))


def _draw_watering(canvas: Canvas, grip: Point, degrees: float, phase: float) -> None:
    """A can held by its back handle, and the water that falls from it to the plant."""
    with canvas.nested(lambda points: shift(rotate(points, degrees), grip)):
        rose_x, rose_y = canvas.warp(sample([(-40, -7)]))[0]
        canvas.part(taper("M-8 -6C6 -10 6 10 -7 9", 2.6, EVEN), _TIN, 0.9, None)
        canvas.part(limb([(-22, 9), (-29, 3), (-34, -3)], [3.6, 2.4, 2], round_ends=False), _TIN, 1, (0, 1.6))
        canvas.part("M-31.5 -4L-34.5 -11.5Q-40.5 -8.5 -42 -2.5L-34.5 -0.5Z", _POLLEN, 0.9, (0, 1.4))
        body = "M-24 -8Q-15 -10.5 -6 -8L-4.5 12Q-4.5 14 -7 14.4Q-15 16 -23 14.4Q-25.5 14 -25.5 12Z"
        with canvas.shape(body, _TIN, 1, (3.4, 0)):
            canvas.fill(ellipse(-15, -8, 9, 2.6), _TIN.line, 0.7)
            canvas.ink("M-26 9Q-15 12 -4 9", 1, _TIN.line, EVEN, 0.5)
            canvas.ink("M-21 -3L-21.6 7", 2, "#ffffff", opacity=0.8)
    for spread, delay in ((-11, 0), (5, 0.25), (-9, 0.5), (-1, 0.75)):
        fallen = (phase + delay) % 1
        x = rose_x + (_POT_X + spread - rose_x) * fallen**0.6
        y = rose_y + 6 + (cell.GROUND - 31 - rose_y) * fallen
        canvas.part(shift(stretch(DROP, 0.55, 0.6), (x, y)), WATER, 0.5, None)
