"""A sketchbook on an easel, whose drawing grows, is finished or is spoilt. It is drawn in cell space, on the left."""

from math import sin, tau

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import EVEN, box, ellipse, heading, limb, rotate, shift, stretch, weld
from ...drawing.paths import Point, sample
from .. import cell
from ..pose import LEFT, Prop
from ..skeleton import Skeleton

WOOD = Material("#dba56c", "#b97f4c", "#633d22")
_PAPER = Material("#fffdf5", "#efe3cf", "#7d6650")
_COVER = Material("#4fa39b", "#3a827f", "#22494b")
_PENCIL = Material("#ffcf4d", "#e8a434", "#7a4a24")
_PETAL = Material("#ff93a8", "#ff93a8", "#b04565")
_GRAPHITE = "#5c566b"
_INK = "#454a7c"


def draw_sketching(canvas: Canvas, skeleton: Skeleton, x: float = -68, height: float = 50, scale: float = 1) -> None:
    """`x` and `height` above the ground place the middle of the page, which is 32 by 38 px at a scale of 1.

    While the task runs, a pencil points from the left hand at the page. Draw that hand again afterwards.
    """
    pose = skeleton.pose
    if pose.prop is None:
        return
    centre = (x, cell.GROUND - height)
    with canvas.warped(lambda points: shift(stretch(points, scale, scale), centre)):
        _draw_easel(canvas, height / scale)
        with canvas.nested(lambda points: rotate(points, -7 if pose.prop is Prop.MISHAP else 0, (-17, 20))):
            draw_sketchbook(canvas, pose.prop, pose.phase)
        canvas.part(limb([(-19, 22), (19, 22)], [1.7, 1.7]), WOOD, 0.8, (0, 1.2))
        if pose.prop is Prop.MISHAP:
            _draw_crumpled_page(canvas, (1, height / scale - 6))
    if pose.prop is Prop.TASK:
        grip = skeleton.to_cell(skeleton.arm(LEFT))[2]
        with canvas.warped(unwarped):
            draw_pencil(canvas, grip, heading(grip, centre), scale)


def draw_sketchbook(canvas: Canvas, stage: Prop, phase: float) -> None:
    """About the middle of the page."""
    canvas.part(box(-17.5, -19, 35, 39.5), _COVER, 0.9, None)
    with canvas.shape(box(-16, -19, 32, 38), _PAPER, 0.5, (1.2, 1.2)):
        if stage is Prop.SUCCESS:
            _draw_painted_flower(canvas, sin(tau * phase))
        else:
            _draw_outlined_flower(canvas, 2 + int(6 * phase) if stage is Prop.TASK else 6)
        if stage is Prop.MISHAP:
            _draw_blot(canvas, phase)
    for ring in range(-12, 13, 6):
        canvas.ink(f"M{ring} -16.5Q{ring - 1.5} -19 {ring} -21.5", 1.6, _GRAPHITE, EVEN)


def draw_pencil(canvas: Canvas, grip: Point, degrees: float, scale: float = 1) -> None:
    """Its point is 17 px from the grip at a scale of 1."""
    with canvas.nested(lambda points: shift(rotate(stretch(points, scale, scale), degrees), grip)):
        with canvas.shape("M-6 -1.6L12 -1.6L17 0L12 1.6L-6 1.6Z", _PENCIL, 0.7, None):
            canvas.fill(box(12, -2, 6, 4), "#f6dcb4")
            canvas.fill(box(14.6, -2, 3, 4), _GRAPHITE)
            canvas.fill(box(-6, -2, 3, 4), _PETAL.base)


def _draw_easel(canvas: Canvas, ground: float) -> None:
    spread, foot = min(19, 9 + 0.1 * ground), ground - 1.6
    canvas.part(limb([(0, 0), (2, foot - 3)], [1.4, 1.4]), WOOD._replace(base=WOOD.shadow), 0.8, None)
    brace = 22 + 0.5 * (ground - 22)
    canvas.part(limb([(-0.75 * spread, brace), (0.75 * spread, brace)], [1.2, 1.2]), WOOD, 0.8, (0, 1))
    for side in (-1, 1):
        canvas.part(limb([(2 * side, -25), (spread * side, foot)], [1.6, 1.6]), WOOD, 0.8, (1.2, 0))


def _draw_outlined_flower(canvas: Canvas, petals: int) -> None:
    canvas.ink("M0 0Q2 8 0 16", 1.3, _GRAPHITE, EVEN)
    canvas.ink("M1 12Q3 5 10 6Q8 13 1 12", 1.1, _GRAPHITE, EVEN)
    pencilled = Material(_PAPER.base, _PAPER.base, _GRAPHITE)
    for petal in range(min(6, petals)):
        canvas.part(shift(rotate(ellipse(0, -6, 3, 4), -60 * petal), (0, -4)), pencilled, 0.9, None)
    canvas.part(ellipse(0, -4, 2.6), pencilled, 0.9, None)


def _draw_painted_flower(canvas: Canvas, nod: float) -> None:
    canvas.fill(box(-13.5, -14.5, 27, 31), ("#9fd8f5", "#e2f5fb"))
    canvas.fill("M-13.5 11Q-2 6 13.5 10L13.5 16.5L-13.5 16.5Z", "#9bd670")
    canvas.ink("M0 0Q2 8 0 15", 1.8, "#3f8f43", EVEN)
    canvas.fill("M1 12Q3 4 10 5Q8 13 1 12", "#3f8f43")
    for petal in range(6):
        canvas.part(shift(rotate(ellipse(0, -6, 3.4, 4.2), 60 * petal + 8 * nod), (0, -3.5)), _PETAL, 0.5, None)
    canvas.part(ellipse(0, -3.5, 3.2), _PENCIL, 0.5, (0.6, 0.8))


def _draw_blot(canvas: Canvas, phase: float) -> None:
    canvas.fill(ellipse(1, -3, 8, 7, 20), _INK)
    for degrees, reach in ((10, 11), (75, 10), (130, 12), (200, 11), (255, 9.5), (310, 12)):
        canvas.fill(shift(rotate(limb([(4, 0), (reach, 0)], [1.4, 2.2]), degrees), (1, -3)), _INK)
    canvas.fill(limb([(-2, 0), (-2, 12.5 + 2 * sin(tau * phase))], [1.2, 1.9]), _INK)


def _draw_crumpled_page(canvas: Canvas, centre: Point) -> None:
    with canvas.nested(lambda points: shift(points, centre)):
        ball = weld([sample("M-6 -2L-3 -6L1 -5L4 -6L7 -1L5 2L5 5L0 6L-5 5L-5 2Z"), ellipse(0, 0, 5)], (0, 0))
        with canvas.shape(ball, _PAPER, 0.8, (1.6, 1.6)):
            for crease in ("M-3 -5L-1 -1L-5 2", "M-1 -1L3 0L4 -4", "M3 0L1 5"):
                canvas.ink(crease, 0.7, _PAPER.line, EVEN, 0.7)
