"""Daisy scouts through a spyglass, and skips."""

from dataclasses import replace
from math import cos, tau

import numpy as np

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, stretch, taper
from ...drawing.paths import sample
from .. import cell
from ..action_sheet import Clip
from ..pose import RIGHT, SIDES, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Touch
from ..skeleton import Skeleton
from .staging import FRONT, GRIP, FigureClip

_BRASS = Material("#ffd964", "#e8a93c", "#7a4a24")
_BARREL = Material("#c95a4a", "#a4423c", "#54241f")
_LENS = Material("#cdeefc", "#8fcdee", _BRASS.line)
_ROPE = Material("#ff8fa3", "#ff8fa3", "#96364f")


def scout() -> FigureClip:
    def peering(tilt: float, lean: float) -> Posture:
        return Posture(facing=RIGHT, yaw=0.7, tilt=tilt, lean=lean, eyes=Eyes.WINK, look=(0.9, 0), mouth=Mouth.INTENT,
                       feet=(Foot(-0.45, 0, 4 * max(0, lean)), Foot(0.35)), extra=_draw_spyglass, crane=(-3, 0),
                       arms=(Bent(140, 50), Touch((46, 21), (0.5, 1), layer=GRIP)))

    level, high = peering(0, 1), peering(-15, -5)
    found = replace(high, mouth=Mouth.LAUGH, droop=-1, crouch=-0.08, lag=(0, 3),
                    arms=(Bent(150, 195, 1.25, layer=FRONT, underside=True), high.arms[1]))
    return Clip("scout", [level, peering(7, 3), level, peering(-8, -2), high, found], [600, 800, 300, 200, 700, 900],
                faces="right")


def skip() -> FigureClip:
    """The rope starts overhead, comes down in front and passes under the feet."""
    poses = []
    for frame, (rise, crouch) in enumerate(((0, 0.2), (0, 0.14), (11, -0.05), (19, 0), (11, -0.05), (0, 0.06))):
        wrist = -28 * cos(tau * frame / 6)
        tuck = Foot(0.05 + 0.006 * rise, 0.16 * (rise > 15), 0.7 * rise)
        poses.append(Posture(
            rise=rise, crouch=crouch, feet=(tuck, tuck), tilt=(-3, 0, 2, 3, 1, -2)[frame], mouth=Mouth.LAUGH,
            eyes=Eyes.HAPPY if rise else Eyes.OPEN, lag=(0, (-3, 0, 5, 1, -4, -5)[frame]), phase=frame / 6,
            arms=(Bent(135, 175 - wrist, 1.15, layer=FRONT), Bent(45, 5 + wrist, 1.15, layer=FRONT)),
            extra=_draw_rope, extra_behind=frame > 3 or frame == 0))
    return Clip("skip", poses, 100)


def _draw_spyglass(canvas: Canvas, skeleton: Skeleton) -> None:
    pose = skeleton.pose
    eye = skeleton.head(9)(sample([(17, 11)]))[0]
    with canvas.warped(lambda points: shift(rotate(points, pose.tilt - 4), eye)):
        canvas.part(limb([(0, 0), (14, 0)], [5.4, 5]), _BRASS, 0.9, (0, 2))
        canvas.part(box(12, -6.2, 16, 12.4), _BARREL, 0.9, (0, 3))
        with canvas.shape(box(27, -7.8, 17, 15.6), _BARREL, 0.9, (0, 3.4)):
            canvas.ink("M31 -4.4L40 -4.4", 1.6, "#ffffff", opacity=0.6)
            canvas.fill(box(27, -8, 2.6, 16), _BRASS.base)
        canvas.part(ellipse(45, 0, 4.6, 9.4), _BRASS, 0.9, (0, 2))
        canvas.part(ellipse(46, 0, 2.6, 6.8), _LENS, 0.5, (0.8, 2))


def _draw_rope(canvas: Canvas, skeleton: Skeleton) -> None:
    frame = round(6 * skeleton.pose.phase)
    far_y, width = ((9, 88), (62, 74), (172, 58), (cell.GROUND - 1, 52), (176, 58), (58, 84))[frame]
    x, y = skeleton.to_cell(skeleton.arm(RIGHT))[2]
    half = sample(f"M{x} {y}Q{width} {y + 0.1 * (far_y - y)} {width} {y + 0.48 * (far_y - y)}"
                  f"C{width} {y + 0.85 * (far_y - y)} {width / 2} {far_y} 0 {far_y}")
    rope = np.vstack([half, stretch(half, -1)[-2::-1]])
    with canvas.warped(unwarped):
        canvas.part(taper(rope, 2, EVEN), _ROPE, 0.8, None)
        for side in SIDES:
            canvas.part(limb(stretch([(x - 3, y), (x + 10, y + 0.02 * (far_y - y))], side), [2.2, 2.6]), _BRASS, 0.7,
                        (0, 1))
