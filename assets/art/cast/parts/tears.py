"""Tears that well up and roll down the cheeks."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, shift, stretch
from ..pose import SIDES
from ..skeleton import Skeleton
from .eyes import EyeStyle

WATER = Material("#a5e0fa", "#6fbdee", "#3579b0")
# About the centre of its round end, with the point up.
DROP = "M0 -6C1.5 -3 3.4 -1.5 3.4 0.6C3.4 5 -3.4 5 -3.4 0.6C-3.4 -1.5 -1.5 -3 0 -6Z"


def draw_tears(canvas: Canvas, skeleton: Skeleton, eyes: EyeStyle) -> None:
    pose = skeleton.pose
    if not pose.crying:
        return
    size = min(1.15, 0.55 + 1.5 * pose.phase, 4 * (1.02 - pose.phase))
    fallen = 15 * max(0, pose.phase - 0.25) / 0.6
    place = (eyes.centre[0] + 8 * eyes.size[0] + 0.2 * fallen, eyes.centre[1] + 10 * eyes.size[1] + fallen)
    for side in SIDES:
        with canvas.warped(skeleton.head(eyes.depth, side)):
            with canvas.nested(lambda points: shift(stretch(points, size, size), place)):
                with canvas.shape(DROP, WATER, 0.6, (side, 1)):
                    canvas.fill(ellipse(-side, 0, 0.9, 1.3), "#ffffff")
