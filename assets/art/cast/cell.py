"""One cell of a sprite sheet. In cell space x = 0 is the centre line and y = 0 is the top edge."""

from PIL import Image

from ..drawing.raster import rasterise

WIDTH = 192
HEIGHT = 208
# Where soles rest. Their outline reaches a pixel lower.
GROUND = 202.6
MARGIN = 3

_OVERSAMPLING = 3
# Colour is kept to 52 levels a channel, which looks the same at this size and makes a sheet a quarter smaller.
_ROUNDED_LEVELS = [5 * round(level / 5) for level in range(256)]


class CellOverflow(Exception):
    """A drawing is empty or too near the edge of its cell."""


def rasterise_cell(elements: str) -> Image.Image:
    # Oversampling hides the hairlines that appear where a clip's edge meets an outline.
    large = rasterise(elements, (-WIDTH / 2, 0, WIDTH, HEIGHT), WIDTH * _OVERSAMPLING, HEIGHT * _OVERSAMPLING)
    return large.resize((WIDTH, HEIGHT), Image.HAMMING).point(_ROUNDED_LEVELS * 3 + list(range(256)))


def check_margin(image: Image.Image, place: str) -> None:
    bounds = image.getchannel("A").getbbox()
    if bounds is None:
        raise CellOverflow(f"{place} is empty")
    left, top, right, bottom = bounds
    if min(left, top, image.width - right, image.height - bottom) < MARGIN:
        raise CellOverflow(f"{place} spans {bounds}, which is within {MARGIN} px of the cell's edge")
