"""The parts of a fish. Each species is drawn level, facing right, about the origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ...drawing.paths import Outline, Point, sample
from ..brush import LINE, Drawing, blush, eye, placed, put, stick

_PECTORAL_FIN = "M0 0C-8 -6 -22 -2 -27 6C-20 17 -6 12 0 0Z"


class Fish(NamedTuple):
    draw_level: Drawing
    # Long fish lie along the diagonal, to fill more of a square picture.
    degrees: float = -12
    size: float = 1

    def draw(self, canvas: Canvas) -> None:
        with placed(canvas, (0, 0), self.degrees, self.size):
            self.draw_level(canvas)


def fin(canvas: Canvas, outline: Outline, material: Material, root: Point) -> None:
    """Its rays fan out from the root."""
    edge = sample(outline)
    with canvas.shape(edge, material, 0.85 * LINE, (1, 2.5)):
        for tip in edge[4:-4:max(len(edge) // 9, 1)]:
            canvas.ink(np.linspace(np.asarray(root), tip, 5), 1.6, material.line, opacity=0.28)


def pectoral_fin(canvas: Canvas, root: Point, material: Material, size: float = 1, degrees: float = -15) -> None:
    fin(canvas, put(_PECTORAL_FIN, root, degrees, size), material, root)


@contextmanager
def body(canvas: Canvas, outline: Outline, material: Material, belly: str) -> Iterator[None]:
    """Dark above and pale below. The block paints the markings, under the shadow and the sheen."""
    points = sample(outline)
    with canvas.shape(points, material, LINE, None):
        canvas.fill(points, (material.shadow, material.base, material.base, belly, belly))
        yield
        _fill_crescent(canvas, outline, (-1, -6), material.shadow, 0.42)
        _fill_crescent(canvas, outline, (1, 4), "#fffdf0", 0.3)


def _fill_crescent(canvas: Canvas, outline: Outline, offset: Point, colour: str, opacity: float) -> None:
    """Fills what the outline leaves uncovered when it is moved. The reversed copy cuts the hole."""
    points = sample(outline)
    moved = put(points, offset)[::-1]
    canvas.fill(np.vstack([points, points[0], moved, moved[0]]), colour, opacity)


def scales(canvas: Canvas, left: int, right: int, reach: int, pitch: int, colour: str, opacity: float = 0.4) -> None:
    for column, x in enumerate(range(left, right, pitch)):
        for y in range(-reach + column % 2 * pitch // 2, reach, pitch):
            canvas.ink(f"M{x} {y - pitch / 2}Q{x - 0.8 * pitch} {y} {x} {y + pitch / 2}", 1.7, colour, opacity=opacity)


def face(canvas: Canvas, eye_at: Point, radius: float, smile: Outline, material: Material, gill: Outline) -> None:
    x, y = eye_at
    canvas.ink(gill, 2.2, material.line, opacity=0.55)
    blush(canvas, x - 0.5 * radius, y + 1.75 * radius, 0.85 * radius)
    canvas.fill(ellipse(x, y, 1.2 * radius + 0.9), material.line, 0.7)
    eye(canvas, x, y, radius)
    canvas.ink(smile, 2.4, material.line)


def barbels(canvas: Canvas, material: Material, width: float, *strokes: str) -> None:
    for stroke in strokes:
        stick(canvas, stroke, width, material, (1, 0.8, 0.3))
