"""Large illustrated eyes."""

from dataclasses import dataclass

from ...drawing.canvas import Canvas
from ...drawing.geometry import ellipse, shift, stretch
from ..pose import RIGHT, SIDES, Eyes, Pose
from ..skeleton import Skeleton

_LASH = "#3d221c"
_PUPIL = "#2a1a15"
_TEAR = "#a9e0f7"


@dataclass(frozen=True)
class EyeStyle:
    # The right eye's, in head space.
    centre: tuple[float, float]
    # From top to bottom.
    iris: tuple[str, ...]
    # 1 is 20 units wide and 21 tall.
    size: tuple[float, float] = (1, 1)
    lash_flick: bool = True
    depth: float = 11


def draw_eyes(canvas: Canvas, skeleton: Skeleton, style: EyeStyle) -> None:
    for side in SIDES:
        with canvas.warped(skeleton.head(style.depth, side)):
            with canvas.nested(lambda points: shift(stretch(points, *style.size), style.centre)):
                _draw_eye(canvas, skeleton.pose, style, side)


def _draw_eye(canvas: Canvas, pose: Pose, style: EyeStyle, side: int) -> None:
    """Draws about the eye's centre, with the outer corner to the right."""
    if pose.eyes is Eyes.HAPPY or (pose.eyes is Eyes.WINK and side == RIGHT):
        canvas.ink("M-9 3C-6 -7 6 -7 9.5 3", 3.2, _LASH, (0.5, 1, 1, 0.5))
    elif pose.eyes is Eyes.SQUEEZED:
        canvas.ink("M8 -5Q0 -3 -7 2", 3.2, _LASH, (0.6, 1, 0.9))
        canvas.ink("M9 6Q1 2.5 -7 2", 3, _LASH, (0.6, 1, 0.9))
    elif pose.eyes is Eyes.SHUT:
        sadness = max(0, pose.droop)
        canvas.ink(f"M-9.5 {2 - 2 * sadness}C-5 7.5 5 7.5 10 {1 + 3 * sadness}", 3.2, _LASH, (0.4, 1, 1, 0.6))
        if style.lash_flick and not sadness:
            canvas.ink("M8 3Q11 3 13.5 0.5", 2.2, _LASH, (1, 0.8, 0.1))
    else:
        _draw_open_eye(canvas, pose, style, side)


def _draw_open_eye(canvas: Canvas, pose: Pose, style: EyeStyle, side: int) -> None:
    # The lid follows a downward look only a little: lower, it reads as grumpy.
    lid = 2.2 * max(0, pose.look[1]) - 0.8 * max(0, -pose.look[1])
    sadness = 3 * max(0, pose.droop)
    upper_lid = f"M-9.7 2C-9.8 {lid - 14 - sadness / 2} 9.5 {lid - 15 + sadness} 10.2 1"
    white = upper_lid + "C10 7 6 10.3 0 10.3C-6 10.3 -9.4 7 -9.7 2Z"
    canvas.fill(white, "#ffffff")
    with canvas.clip(white):
        canvas.ink(upper_lid, 7, "#d9d2de")
        # Undoing the mirror keeps both highlights on the side of the light.
        with canvas.nested(lambda points: stretch(shift(points, (3.1 * pose.look[0] - 0.5 * side,
                                                                 3 * pose.look[1])), side)):
            _draw_iris(canvas, style, glistening=pose.eyes is Eyes.TEARFUL)
        if pose.eyes is Eyes.TEARFUL:
            canvas.fill("M-11 5Q-5 8 0 6.5Q6 5 11 4L11 12L-11 12Z", _TEAR, 0.85)
    canvas.ink(upper_lid, 3, _LASH, (0.2, 0.8, 1, 1.1, 0.3))
    if style.lash_flick:
        canvas.ink(shift("M7 -6.5Q11 -4.5 14 -6.5", (0, 0.6 * lid + sadness)), 2.4, _LASH, (1, 0.8, 0.1))


def _draw_iris(canvas: Canvas, style: EyeStyle, glistening: bool) -> None:
    canvas.fill(ellipse(0, 0, 8.4, 10), "#33231c")
    canvas.fill(ellipse(0, 0, 7.5, 9.1), style.iris)
    canvas.fill(ellipse(0, -1.1, 5, 6), _PUPIL)
    canvas.fill(ellipse(-2.9, -3.8, 3.4 if glistening else 2.9), "#ffffff")
    canvas.fill(ellipse(3.5, 3.4, 1.4), "#ffffff")
    if glistening:
        canvas.fill(ellipse(3.4, -2.4, 1.2), "#ffffff")
