"""A drawing with its frame, and how it becomes pixels."""

from typing import NamedTuple

from PIL import Image

from ..drawing.canvas import Canvas
from ..drawing.raster import rasterise
from .brush import Drawing

_FAINTEST_VISIBLE_ALPHA = 8


class Frame(NamedTuple):
    width: int
    height: int
    # The pixel at which the drawing's (0, 0) lies.
    origin: tuple[int, int] = (0, 0)


class Picture(NamedTuple):
    frame: Frame
    draw: Drawing
    canvas_type: type[Canvas] = Canvas

    def render(self) -> Image.Image:
        canvas = self.canvas_type()
        self.draw(canvas)
        width, height, (x, y) = self.frame
        return rasterise(canvas.svg(), (-x, -y, width, height), width, height)


def fits(image: Image.Image) -> bool:
    """Whether something is drawn, and none of it reaches the edge."""
    bounds = image.getchannel("A").point(lambda alpha: 255 * (alpha >= _FAINTEST_VISIBLE_ALPHA)).getbbox()
    return bounds is not None and min(bounds[:2]) > 0 and bounds[2] < image.width and bounds[3] < image.height
