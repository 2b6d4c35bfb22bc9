"""Cartoon signs: dust, a start, a huff and notes of music."""

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, weld
from ...drawing.paths import Point, sample
from .. import cell
from ..parts.woollens import fluff
from ..pose import SIDES
from ..skeleton import Skeleton

PUFF = Material("#fffaf0", "#e4dcd6", "#9a8c88")
_GOLD = Material("#ffd964", "#f2b13c", "#a8681c")
_NOTE = Material("#8fb8f5", "#6c93dd", "#33488a")


def draw_dust(canvas: Canvas, skeleton: Skeleton) -> None:
    phase = skeleton.pose.phase
    with canvas.warped(unwarped):
        for side in SIDES:
            for x, height, radius in ((60, 8, 8), (73, 12, 4.4)):
                size = radius * (1 - 0.35 * phase)
                centre = (side * (x + 10 * phase), cell.GROUND - height - 5 * phase)
                canvas.part(fluff(*centre, 1.2 * size, size, 6, 0.22), PUFF, 0.7, (1, 1.4))


def draw_start(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.warped(unwarped):
        for side in SIDES:
            for degrees in (40, 54):
                dash = stretch(rotate([(0, -94), (0, -105)], degrees), side)
                canvas.part(limb(shift(dash, (0, 92)), [1.1, 2.1]), _GOLD, 0.7, None)


def draw_huff(canvas: Canvas, skeleton: Skeleton) -> None:
    phase = skeleton.pose.phase
    x, y = skeleton.head(0)(sample([(-56, 36)]))[0]
    size = 0.8 + 0.3 * phase
    with canvas.warped(lambda points: shift(stretch(points, size, size), (x - 7 * phase, y + 3 + 3 * phase))):
        canvas.part(weld([fluff(-6, 4, 9, 8, 6, 0.25), sample("M-4 -1L11 -3L-1 8Z")], (-3, 3)), PUFF, 0.8, (1, 1.6))


def draw_note(canvas: Canvas, place: Point, size: float, degrees: float) -> None:
    """`place` is in cell space."""
    with canvas.warped(lambda points: shift(rotate(stretch(points, size, size), degrees), place)):
        note = weld([ellipse(-2.6, 6, 4.4, 3.4, -20), limb([(0.8, 5), (0.8, -8)], [1.1, 1.1]),
                     sample("M0 -9C2 -6 9 -6 7 1C6 -3 3 -3.6 0 -4Z")], (0.8, -5))
        canvas.part(note, _NOTE, 0.75, None)
        canvas.ink("M-5 5.6L-3 4.2", 1.2, "#ffffff", EVEN, 0.8)
