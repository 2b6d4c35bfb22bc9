"""A canvas whose light stays at the upper left of the screen, however a shape is turned or mirrored."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..drawing.canvas import Canvas, Material, Offset, unwarped
from ..drawing.geometry import ellipse, shift
from ..drawing.paths import Outline, Point, Points, sample


def shaded(material: Material) -> Material:
    """The material as it looks on the far side of the body."""
    return material._replace(base=material.shadow)


class LitCanvas(Canvas):
    def __init__(self) -> None:
        super().__init__()
        # Every outlined shape as it lies on screen, from which a sheet takes its scale.
        self.outlines: list[Points] = []

    @contextmanager
    def shape(self, outline: Outline, material: Material, line: float = 1.1, shade: Offset | None = (2.5, 2.5),
              softness: float = 0) -> Iterator[None]:
        warp = self.warp
        points = warp(sample(outline))
        self.outlines.append(points)
        with self.warped(unwarped), super().shape(points, material, line, shade, softness), self.warped(warp):
            yield

    def sheen(self, centre: Point, width: float, height: float, opacity: float = 0.35) -> None:
        """A soft highlight on the upper left of a round form with these radii."""
        spot = ellipse(-0.3 * width, -0.62 * height, 0.45 * width, 0.18 * height, -14)
        on_screen = self.warp(sample([centre]))[0]
        with self.warped(unwarped):
            self.fill(shift(spot, on_screen), "#fffbe8", opacity, blur=3)
