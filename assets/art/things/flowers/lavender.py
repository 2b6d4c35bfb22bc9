"""Lavender, whose head is a spike of small florets."""

from functools import partial

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ..brush import SIDES, stick
from . import leaves
from .growth import Flower, Stalk

_OPEN = (Material("#9d7ce6", "#7c5bcc", "#4b3590"), Material("#c6adf8", "#a486ea", "#4b3590"))
_SAGE = (Material("#6a9f82", "#4f8470", "#2f5648"), Material("#a2cba2", "#7aab8a", "#3d6650"))
_SHUT = (_SAGE[1], _OPEN[1])


def _draw_spike(canvas: Canvas, florets: tuple[Material, Material], whorls: int) -> None:
    stick(canvas, f"M0 4L0 {-14 * (whorls - 1)}", 4, _SAGE[1])
    for whorl in reversed(range(whorls)):
        y, size = -14 * whorl, 1 - 0.08 * whorl
        for side in SIDES:
            canvas.part(ellipse(10 * side * size, y - 3, 6.5 * size, 10 * size, 42 * side), florets[0], 1.2, (2, 2))
        canvas.part(ellipse(0, y - 3, 6.5 * size, 9), florets[1], 1.2, (2, 2))


LAVENDER = Flower(
    partial(_draw_spike, florets=_OPEN, whorls=6), partial(_draw_spike, florets=_SHUT, whorls=4), leaves.draw_strap,
    clump=[Stalk(0, -134, 0.8), Stalk(-25, -122, 0.76, -11), Stalk(26, -120, 0.76, 11), Stalk(-42, -86, 0.68, -18),
           Stalk(42, -84, 0.68, 18), Stalk(-13, -72, 0.7, -6), Stalk(15, -66, 0.7, 7)],
    close_up=[Stalk(-28, 22, 1.1, -22), Stalk(28, 22, 1.1, 22), Stalk(0, 8, 1.2)], greens=_SAGE)
