"""A many-petalled flower to wear."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, rotate, shift
from ...drawing.paths import Point

_PETALS = 9


def draw_flower(canvas: Canvas, centre: Point, radius: float, petal: Material, heart: Material,
                degrees: float = 0) -> None:
    outline = ellipse(0, -0.6 * radius, 0.23 * radius, 0.4 * radius)
    for index in range(_PETALS):
        canvas.part(shift(rotate(outline, degrees + 360 * index / _PETALS), centre), petal, 0.65, None)
    canvas.part(ellipse(centre[0], centre[1], 0.36 * radius), heart, 0.65, (0.08 * radius, 0.1 * radius))
