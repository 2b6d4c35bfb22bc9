"""The style of whatever grows in the painting, where only friends get dark outlines."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..drawing.canvas import Canvas, Material, Offset
from ..drawing.paths import Outline


class PainterlyCanvas(Canvas):
    """Edges every shape in its own shadow colour, so one drawing serves both the album and the bed."""

    @contextmanager
    def shape(self, outline: Outline, material: Material, line: float = 1.1, shade: Offset | None = (2.5, 2.5),
              softness: float = 0) -> Iterator[None]:
        with super().shape(outline, material._replace(line=material.shadow), line, shade, softness):
            yield
