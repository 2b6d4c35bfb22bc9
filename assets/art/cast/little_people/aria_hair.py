"""Aria Mini's long chestnut hair, with its side-swept fringe and two gold clips."""

import numpy as np

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import EVEN, rotate, stretch, symmetric, taper
from ...drawing.paths import Points
from ..pose import SIDES
from ..skeleton import Skeleton
from .face import FRINGE_DEPTH

HAIR = Material("#965e40", "#72432f", "#3f221a")
GOLD = Material("#ffdc78", "#e8a93c", "#6a4420")
_UNDERSIDE = Material("#613829", "#613829", HAIR.line)
_SHINE = "#c9926a"
_MOST_BEND = 22

FRINGE = ("M-9 -52C22 -59 49 -34 48 -2C47 18 46 28 46 36C46 48 40 57 30 61C36 50 34 40 36 30C39 18 38 8 35 -1"
          "Q31 -8 22 -16Q22.4 -12 24 -9C8 -9 -6 -17 -10 -30C-14 -18 -22 -9 -32 -3Q-30 -8 -30 -11C-39 2 -39 18 -36 30"
          "C-34 40 -36 50 -30 61C-40 57 -46 48 -46 36C-46 28 -48 16 -48 -2C-49 -30 -32 -53 -9 -52Z")
_LENGTH = symmetric("M0 -49C32 -49 47 -28 47 0C47 20 56 32 55 50C54 60 50 66 43 70Q46 64 44 59Q41 70 30 73"
                    "Q32 69 31 66Q22 73 0 70")
_STRANDS = ("M-10 -30Q-11 -42 -9 -52", "M22 -16Q10 -23 4 -34", "M35 -1Q32 -14 25 -25", "M-30 -11Q-27 -21 -21 -29",
            "M42 -4Q43 20 39 50", "M-43 2Q-43 24 -39 50")
_SHINES = ("M-43 -18Q-34 -38 -16 -41L-18 -33L-23 -35L-26 -27L-30 -30L-35 -21L-37 -24Z",
           "M-2 -42Q28 -43 42 -17L35 -23L33 -19L26 -28L24 -23L16 -32L13 -28L6 -36L3 -33Z")


def draw_long_hair(canvas: Canvas, skeleton: Skeleton) -> None:
    """The part behind the shoulders."""
    tilt = skeleton.pose.tilt
    # Past what bending can make up for, the whole length swings round the skull.
    swing = float(np.clip(np.clip(tilt, -_MOST_BEND, _MOST_BEND) - tilt, -68, 68))
    hanging = _hanging(skeleton, -1.5, give=1.25, swing=swing)
    with canvas.warped(hanging), canvas.shape(_LENGTH, _UNDERSIDE, 1.2, None):
        for side in SIDES:
            canvas.ink(stretch("M45 -10C45 20 55 36 49 64", side), 11, HAIR.shadow)
            canvas.ink(stretch("M47 14C50 28 54 38 51 54", side), 2.8, HAIR.base)


def draw_fringe(canvas: Canvas, skeleton: Skeleton, shaded: bool) -> None:
    """The crown, the fringe and the two locks that frame the face. Under a hat they are `shaded`."""
    with canvas.warped(_hanging(skeleton, FRINGE_DEPTH, give=0.8)):
        with canvas.shape(FRINGE, HAIR, 1.15, (2.5, 3)):
            if shaded:
                canvas.fill("M-60 -14Q0 -42 60 -8L60 -60L-60 -60Z", HAIR.shadow)
            else:
                for shine in _SHINES:
                    canvas.fill(shine, _SHINE)
            for side in SIDES:
                canvas.ink(stretch("M40 8Q40 24 38.6 38", side), 1.8, _SHINE, opacity=0.7)
            for strand in _STRANDS:
                canvas.ink(strand, 1.2, HAIR.line, (0.9, 0.7, 0.1), 0.7)
        for clip in ("M-44 -6L-34 -13", "M-44.5 0L-35.5 -6.6"):
            canvas.part(taper(clip, 2.6, EVEN), GOLD, 0.55, (0, 0.7))


def _hanging(skeleton: Skeleton, depth: float, give: float, swing: float = 0) -> Warp:
    """Below the ears, hair hangs plumb whatever the head's tilt, and is left behind when the head moves."""
    pose = skeleton.pose
    on_head = skeleton.head(depth)
    tilt = float(np.clip(pose.tilt, -_MOST_BEND, _MOST_BEND))

    def warp(points: Points) -> Points:
        x, y = points.T
        loose = np.clip((y - 5) / 62, 0, 1.1)[:, None] ** 1.6
        # Falling lifts the ends and fans them out.
        fan = (0.42 * pose.updraught - 0.018 * pose.lag[1]) * x
        across = pose.lag[0] + fan + 1.6 * pose.sway - 3.5 * pose.facing
        drift = np.column_stack([across, np.full_like(y, 0.8 * pose.lag[1] - 13 * pose.updraught)])
        hung = points + loose * (give * drift + 0.6 * (rotate(points, -tilt, (0, 10)) - points))
        return on_head(rotate(hung, swing))

    return warp
