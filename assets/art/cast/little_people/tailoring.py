"""Garments and details that both Minis wear."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, stretch, symmetric
from ..pose import SIDES
from ..skeleton import Skeleton
from .clothes import swaying


@contextmanager
def coat(canvas: Canvas, skeleton: Skeleton, cloth: Material, hem_y: float, half_width: float) -> Iterator[None]:
    """A closed coat with two pockets. The block paints on it, in unposed figure space."""
    outline = symmetric(f"M0 103L10 104Q16.6 107 16.6 117L16.6 131Q{half_width - 2} 146 {half_width} {hem_y - 3}"
                        f"Q{half_width / 2} {hem_y + 2} 0 {hem_y + 1}")
    with canvas.warped(swaying(skeleton, hem_y, half_width, 0.7)), canvas.shape(outline, cloth, 1.1, (3.6, 1.2)):
        canvas.ink(f"M2.6 112L2.6 140L3.4 {hem_y + 2}", 1, cloth.line, EVEN, 0.8)
        for side in SIDES:
            canvas.part(stretch("M9.6 147L17 145.6L17.8 149.6L10.2 151Z", side), cloth, 0.6, (0, 1.2))
        yield


def draw_collar(canvas: Canvas, cloth: Material, pointed: bool) -> None:
    """In unposed figure space."""
    leaf = "M0 114L7 103L13 106L8.6 117.4Z" if pointed else "M0 109Q2 119 9 115.4Q12.6 112 11 104L4 104Z"
    for side in SIDES:
        canvas.part(stretch(leaf, side), cloth, 0.7, (0, 1))
