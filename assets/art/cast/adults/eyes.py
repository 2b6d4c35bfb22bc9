"""An adult's eyes and brows. A sprite's are taller and plainer than a portrait's, so that they read at 6 px."""

from ...drawing.canvas import Canvas
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch
from ..parts.tears import DROP, WATER
from ..pose import RIGHT, SIDES, Eyes, Mouth
from .head_rig import HeadRig
from .looks import Looks

EYE_DEPTH = 31
_LASH = "#33201c"


def draw_eyes(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    size = (rig.pick(1.14, 1.06), looks.eye_opening * rig.pick(1.6, 1.16))
    for side in SIDES:
        with canvas.warped(rig.features(EYE_DEPTH, side)):
            canvas.fill(ellipse(41, -7, 23, 12), looks.skin.shadow, 0.7, blur=5)
            _draw_brow(canvas, rig, looks, side)
            with canvas.nested(lambda points: shift(stretch(points, *size, (38, 0)), (-0.5, rig.pick(6, 2)))):
                _draw_eye(canvas, rig, looks, side)


def draw_tear(canvas: Canvas, rig: HeadRig) -> None:
    phase = rig.pose.phase
    size = 2.6 * min(1, 0.5 + 2 * phase, 4 * (1.05 - phase))
    with canvas.warped(rig.features(EYE_DEPTH)):
        canvas.part(shift(stretch(DROP, size, size), (50, 30 + 34 * phase)), WATER, 1.6, None)


def _draw_brow(canvas: Canvas, rig: HeadRig, looks: Looks, side: int) -> None:
    pose = rig.pose
    # A lowered gaze under level brows is a glare, so they tilt a little.
    worry = max(0, pose.droop, 0.3 * pose.look[1])
    lift = 7 * max(0, -pose.droop) + (6 if pose.mouth is Mouth.ROUND and side == RIGHT else 0) + rig.pick(3, 0)
    brow = shift(rotate("M16 -27C30 -33 48 -35 65 -25", 22 * worry, (48, -30)), (0, -lift))
    canvas.ink(brow, looks.brow_width * rig.pick(1.2, 1), looks.brow, (0.8, 1, 0.95, 0.7, 0.12), 0.9, rig.pick(0, 0.6))


def _draw_eye(canvas: Canvas, rig: HeadRig, looks: Looks, side: int) -> None:
    eyes = rig.pose.eyes
    if eyes is Eyes.HAPPY or (eyes is Eyes.WINK and side == RIGHT):
        canvas.ink("M19 4C26 -8 48 -9 59 3", 5.6, _LASH, (0.5, 1, 1, 0.6))
    elif eyes is Eyes.SHUT:
        canvas.ink(f"M18 2C28 9 46 9 60 {1 + 4 * max(0, rig.pose.droop)}", 5.2, _LASH, (0.4, 1, 1, 0.6))
    else:
        _draw_open_eye(canvas, rig, looks, side)


def _draw_open_eye(canvas: Canvas, rig: HeadRig, looks: Looks, side: int) -> None:
    right, down = rig.pose.look
    drop = 4 * max(0, down) - 1.5 * max(0, -down)
    upper_lid, lower_lid = f"M18 5C22 {drop - 11} 45 {drop - 16} 58 0", "C52 9.5 32 12 18 5"
    canvas.fill(upper_lid + lower_lid, "#fdf6f2")
    with canvas.clip(upper_lid + lower_lid):
        # Undoing the mirror keeps both highlights on the side of the light.
        centre = (37.4 + 7 * side * right, -1.3 + 3.8 * down + 3 * max(0, down))
        height = rig.pick(0.9, 0.96 / looks.eye_opening)
        with canvas.nested(lambda points: shift(stretch(points, side, height), centre)):
            _draw_iris(canvas, rig, looks)
        canvas.ink(upper_lid, 9, "#4a2828", EVEN, 0.28, blur=1.5)
        if rig.fine:
            canvas.fill(ellipse(18.5, 4.8, 3), "#e69a92", 0.9, blur=0.7)
    canvas.ink(upper_lid, rig.pick(5.3, 3.8 if looks.lashes else 3), _LASH, (0.15, 0.6, 1, 1.2, 0.8))
    if looks.lashes:
        canvas.ink("M52 -5Q59 0 65 -4.5", rig.pick(4.6, 3.4), _LASH, (1, 0.9, 0.05))
    if rig.fine:
        for lash in ("M46 -8Q53 -8 57 -13", "M51 -5Q58 -5 62 -10", "M40 -9Q46 -10 49 -14.5") if looks.lashes else ():
            canvas.ink(lash, 1.5, _LASH, (1, 0.6, 0))
        canvas.ink("M58 0" + lower_lid, 1.5, "#7a4536", (1, 0.9, 0.5, 0.15), 0.8, blur=0.3)
        canvas.ink("M20 -4C28 -17 48 -19 59 -8", 1.2, looks.skin.line, opacity=0.6, blur=0.3)
        canvas.ink("M24 13Q40 17 55 9", 2.6, looks.skin.shadow, opacity=0.6, blur=1.4)


def _draw_iris(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    radius = rig.pick(12.6, 11.6)
    canvas.fill(ellipse(0, 0, radius), looks.iris[0])
    canvas.fill(ellipse(0, 0, radius - rig.pick(2.2, 1.2)), looks.iris)
    for degrees in range(0, 360, 18) if rig.fine else ():
        canvas.ink(rotate("M0 5L0 10", degrees), 0.6, looks.iris[0], opacity=0.35)
    canvas.fill(ellipse(0, -0.3, rig.pick(7, 5.2)), "#190e0c")
    canvas.fill(ellipse(-4.2, -3, rig.pick(3.4, 2.7), 2.5), "#ffffff")
    canvas.fill(ellipse(5, 4.5, 1.2), "#ffe9d0", 0.7)
