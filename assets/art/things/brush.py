"""Strokes and placements that all the small things share."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import TypeAlias

from ..drawing.canvas import Canvas, Material, Offset
from ..drawing.geometry import EVEN, ellipse, rotate, shift, stretch, taper
from ..drawing.paths import Outline, Point, Points

Drawing: TypeAlias = Callable[[Canvas], None]
# A round mark: x, y and radius.
Spot: TypeAlias = tuple[float, float, float]

LINE = 1.7
WHITE = "#fffdf6"
SIDES = (-1, 1)
_PUPIL = "#35243a"
_IRIS = "#b5772f"


def put(outline: Outline, at: Point, degrees: float = 0, size: float = 1) -> Points:
    """Moves an outline before it is shaded, so the light stays at the upper left."""
    return shift(rotate(stretch(outline, size, size), degrees), at)


def placed(canvas: Canvas, at: Point, degrees: float = 0, size: float = 1) -> AbstractContextManager[None]:
    """Moves a whole drawing, with its lines and shading."""
    return canvas.nested(lambda points: put(points, at, degrees, size))


def solid(canvas: Canvas, outline: Outline, material: Material, shade: Offset | None = (3, 4)) -> None:
    canvas.part(outline, material, LINE, shade)


def stick(canvas: Canvas, stroke: Outline, width: float, material: Material, profile: Sequence[float] = EVEN) -> None:
    """An outlined stroke: a stem, a leg or a pole."""
    canvas.part(taper(stroke, width, profile), material, 0.75 * LINE, (0.28 * width, 0.28 * width))


def spots(canvas: Canvas, marks: Sequence[Spot], colour: str, opacity: float = 1) -> None:
    for x, y, radius in marks:
        canvas.fill(ellipse(x, y, radius), colour, opacity)


def gloss(canvas: Canvas, stroke: Outline, width: float, opacity: float = 0.6) -> None:
    canvas.ink(stroke, width, WHITE, opacity=opacity)


def blush(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.fill(ellipse(x, y, radius, 0.62 * radius), "#ff8791", 0.65, blur=1)


def eye(canvas: Canvas, x: float, y: float, radius: float, white: float = 0.2) -> None:
    """`white` is the width of the ring about the iris, as a share of the radius."""
    spots(canvas, [(x, y, (1 + white) * radius)], WHITE)
    spots(canvas, [(x + 0.06 * radius, y, radius)], _PUPIL)
    canvas.fill(ellipse(x + 0.06 * radius, y + 0.45 * radius, 0.62 * radius, 0.42 * radius), _IRIS)
    spots(canvas, [(x + 0.06 * radius, y - 0.04 * radius, 0.6 * radius)], _PUPIL)
    spots(canvas, [(x - 0.28 * radius, y - 0.36 * radius, 0.35 * radius),
                   (x + 0.45 * radius, y + 0.35 * radius, 0.15 * radius)], WHITE)


def ground_shadow(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """Blue-grey, to suit grass and snow alike."""
    canvas.fill(ellipse(x + 0.06 * radius, y, radius, min(0.18 * radius, 10)), "#27404f", 0.32, blur=2.6)
