"""The three neighbours: the yard's wild visitors, each in a hat."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ...things.brush import Drawing, put, solid
from ...things.materials import BAMBOO, CREAM, LEAF, PINK
from ...things.picture import Frame, Picture
from ...things.visitors import draw_hare, draw_hedgehog, draw_owl

_FRAME = Frame(192, 192, (96, 102))


def _hat(canvas: Canvas, at: tuple[float, float], degrees: float, cloth: Material, band: Material) -> None:
    solid(canvas, put(ellipse(0, 0, 40, 10), at, degrees), cloth)
    solid(canvas, put("M-21 0C-22 -30 22 -30 21 0Q0 7 -21 0Z", at, degrees), cloth)
    canvas.fill(put("M-20 -7Q0 -1 20 -7L21 0Q0 7 -21 0Z", at, degrees), band.shadow)


def _hazel(canvas: Canvas) -> None:
    draw_hedgehog(canvas)
    _hat(canvas, (-24, 2), -18, CREAM, PINK)


def _barley(canvas: Canvas) -> None:
    draw_hare(canvas)
    _hat(canvas, (-14, -32), -4, BAMBOO, LEAF)


def _tawny(canvas: Canvas) -> None:
    draw_owl(canvas)
    _hat(canvas, (2, -52), 8, PINK, LEAF)


def _render(draw: Drawing) -> Image.Image:
    return Picture(_FRAME, draw).render().resize((96, 96), Image.LANCZOS)


NEIGHBOURS: dict[str, Callable[[], Image.Image]] = {
    name: partial(_render, draw) for name, draw in (("hazel", _hazel), ("barley", _barley), ("tawny", _tawny))
}
