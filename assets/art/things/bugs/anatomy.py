"""The parts of a bug. One seen from above is drawn head up, and its paired parts are given for the right side."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch, weld
from ...drawing.paths import Outline, Points, sample
from ..brush import SIDES, blush, eye, put, stick

GAUZE = Material("#eef9ff", "#c5e0f5", "#6f93b8")


def legs(canvas: Canvas, strokes: Sequence[str], material: Material, beat: bool, width: float = 6) -> None:
    """Insects step on alternate tripods."""
    for side in SIDES:
        for index, stroke in enumerate(strokes):
            swing = 10 * side * (-1) ** (index + beat)
            stick(canvas, stretch(rotate(stroke, swing, sample(stroke)[0]), side), width, material, (1, 0.9, 0.65))


def feelers(canvas: Canvas, stroke: str, material: Material, knob: float = 4) -> None:
    for side in SIDES:
        points = stretch(stroke, side)
        stick(canvas, points, 3, material)
        canvas.part(put(ellipse(0, 0, knob), points[-1]), material, 1.2, None)


def plumes(canvas: Canvas, y: float, material: Material) -> None:
    """A moth's feathered antennae."""
    for side in SIDES:
        shaft = shift(stretch("M5 2Q10 -24 34 -31", side), (0, y))
        for index, length in ((5, 5), (7, 7), (9, 8), (11, 8), (13, 6.5), (15, 4)):
            barb = put([(-length, -3), (0, 0), (length, -3)], shaft[index], side * (8 + 4 * index))
            canvas.ink(barb, 2.8, material.shadow, EVEN)
        stick(canvas, shaft, 2.2, material)


def face(canvas: Canvas, x: float, y: float, radius: float, smile: str) -> None:
    """Two eyes at x either side of the middle. Their whites are thin, or they stare."""
    for side in SIDES:
        blush(canvas, (x + 0.6 * radius) * side, y + 1.3 * radius, 0.6 * radius)
        eye(canvas, x * side, y, radius, white=0.1)
    mouth = stretch("M-0.55 1Q0 1.7 0.55 1", radius, radius)
    canvas.ink(shift(mouth, (0, y)), 2, smile)


def fluff(x: float, y: float, width: float, height: float) -> Points:
    """A furry ellipse."""
    rim = ellipse(x, y, 0.86 * width, 0.86 * height)
    tufts = [shift(ellipse(0, 0, 0.22 * min(width, height)), at) for at in rim[::2]]
    return weld([ellipse(x, y, 0.92 * width, 0.92 * height), *tufts], (x, y))


@contextmanager
def spread(canvas: Canvas, side: int, beat: bool) -> Iterator[None]:
    """Lays a right wing on either side. Raised wings are foreshortened, and their tips swing forward."""
    span, lift = (0.56, 0.14) if beat else (1, 0)
    with canvas.nested(lambda points: points * (side * span, 1) - points[:, :1] * (0, lift)):
        yield


def gauze_wing(canvas: Canvas, outline: Outline, vein: Outline) -> None:
    with canvas.group('opacity="0.9"'), canvas.shape(outline, GAUZE, 1.5, (2, 4)):
        canvas.ink(vein, 1.8, GAUZE.line, opacity=0.55)
