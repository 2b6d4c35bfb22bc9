"""Pip's head: a cream puppy with floppy brown ears and a patch over one eye."""

from dataclasses import replace

import numpy as np

from ..drawing.canvas import Canvas, Material, unwarped
from ..drawing.geometry import EVEN, ellipse, rotate, shift, stretch, symmetric
from ..drawing.paths import Points
from .parts.eyes import EyeStyle, draw_eyes
from .parts.tears import draw_tears
from .pose import RIGHT, SIDES, Mouth
from .skeleton import Skeleton

LINE = "#553024"
FUR = Material("#fde6c2", "#edc599", LINE)
PATCH = Material("#d9955a", "#c07a47", LINE)
_EAR = Material("#ad6a40", "#8a4e34", "#47261d")
_SNOUT = Material("#fffcf3", "#f1dcc0", LINE)
_NOSE = Material("#57393a", "#3a2428", "#2e1b1d")
_THROAT = Material("#8f3239", "#8f3239", LINE)
_TONGUE = Material("#fb9a9c", "#ec7c88", "#8f3a44")
_EYES = EyeStyle(centre=(21, 2), iris=("#2c1c16", "#6b3d1e", "#e3a552"), size=(1.03, 1.08), lash_flick=False, depth=9)


def draw_skull(canvas: Canvas, skeleton: Skeleton) -> None:
    outline = symmetric("M0 -39C25 -39 41 -27 44 -6C45 3 49 9 48 17C46 32 24 38 0 38")
    with canvas.warped(skeleton.head(3.5)), canvas.shape(outline, FUR, 1.25, (2.8, 2.4)):
        with canvas.warped(skeleton.head(_EYES.depth)):
            canvas.fill("M8 -2C5 -18 12 -34 26 -42L70 -42L70 10C46 12 38 18 25 17C15 16.5 9.5 8 8 -2Z", PATCH.base)
        for side in SIDES:
            with canvas.warped(skeleton.head(9, side)):
                canvas.fill(ellipse(32, 19.5, 7.4, 4.2), "#ff8f88", 0.6, blur=1.2)
    for side in SIDES:
        with canvas.warped(skeleton.head(_EYES.depth, side)):
            if skeleton.pose.cross:
                canvas.ink("M10 -11Q17 -16 27 -18", 3.2, _EAR.shadow, (0.8, 1, 0.3))
            elif skeleton.pose.droop > 0:
                canvas.ink("M12 -19Q18 -14 27 -13.5", 2.6, _EAR.shadow, (0.7, 1, 0.3))
            else:
                brow = _SNOUT.base if side == RIGHT else PATCH.base
                canvas.fill(ellipse(19, -16 + 3 * skeleton.pose.droop, 4.4, 2.5, 10), brow)
    draw_eyes(canvas, skeleton, _EYES)
    draw_tears(canvas, skeleton, _EYES)


def draw_ears(canvas: Canvas, skeleton: Skeleton) -> None:
    for side in SIDES:
        _draw_ear(canvas, skeleton, side)


def _draw_ear(canvas: Canvas, skeleton: Skeleton, side: int) -> None:
    pose = skeleton.pose
    root = (33, -30)
    # Negative swings the tip out and up. The skull stops it from swinging far in.
    trailing = 4.4 * pose.lag[1] - 3 * side * pose.lag[0]
    weightless = 5 * max(0, pose.rise - 11)
    swing = float(np.clip(11 * pose.droop + trailing - weightless, -38 if pose.rise else -22, 9))
    swing -= 52 * pose.updraught * (1 - 1.4 * max(0, side * pose.yaw))
    # On a head that is far from upright, the lower ear hangs away from it.
    swing -= float(np.clip(0.7 * (side * pose.tilt - 14), 0, 50))
    turned_away = side * (pose.turn[0] + 2.6 * pose.yaw)

    def flop(points: Points) -> Points:
        looseness = np.clip(np.linalg.norm(points - root, axis=1) / 56, 0, 1)[:, None]
        swung = points + looseness * (rotate(points, swing, root) - points)
        # The far ear is seen edge on, which keeps it off the eye.
        narrowed = stretch(swung, 1 - 0.24 * max(0, turned_away), 1 + 0.08 * max(0, pose.droop), (58, root[1]))
        hung: Points = swung + np.clip((points[:, 1:] + 36) / 26, 0, 1) * (narrowed - swung)
        return hung

    outline = "M23 -35C34 -42 49 -36 56 -22C62 -10 69 4 65 15C61 26 48 26 44 15C41 6 42 -6 38 -16C35 -24 30 -31 23 -35Z"
    with canvas.warped(skeleton.head(1.5, side, roundness=0)), canvas.nested(flop):
        with canvas.shape(outline, _EAR, 1.2, (2.6 * side, 3)):
            canvas.ink("M35 -33Q47 -30 53 -16", 4, "#cb8a57")
            canvas.ink("M52 8Q52 15 55 21", 1.1, _EAR.line, opacity=0.6)


def draw_snout(canvas: Canvas, skeleton: Skeleton) -> None:
    """Bridge, jaw, jowls and nose each lie further forward, so that a turn shows the snout's length."""
    # A full nod would put the nose between the eyes or below the chin.
    pose = replace(skeleton.pose, turn=(skeleton.pose.turn[0], 0.62 * skeleton.pose.turn[1]))
    skeleton = Skeleton(skeleton.build, pose)
    with canvas.warped(skeleton.head(13)):
        canvas.fill(symmetric("M0 -8C5 -8 5 4 10 10C20 16 18 32 0 33"), _SNOUT.base)
    with canvas.warped(skeleton.head(16.5)):
        _draw_jaw(canvas, pose.mouth)
    lip = "M0 23C4 23 8.5 25 11 29.5" if pose.mouth is Mouth.FROWN else "M0 23C3 28.5 15 29.5 18.5 19"
    with canvas.warped(skeleton.head(17)):
        canvas.fill(symmetric("M0 8Q16 8 18.5 19C15 29.5 3 28.5 0 23"), _SNOUT.base)
    for side in SIDES:
        with canvas.warped(skeleton.head(17, side)):
            canvas.ink(lip, 1.6, LINE, (1, 1, 1, 0.6))
            # The edge of the snout shows against the far cheek.
            profile = float(np.clip(side * (pose.turn[0] + 2 * pose.yaw), 0, 1))
            canvas.ink("M18.5 19C20 13 14 9.5 7 8", 1.3, LINE, (1, 1, 0.2), 0.1 + 0.9 * profile)
            for x, y in ((9, 20), (12.5, 18), (12, 22)):
                canvas.fill(ellipse(x, y, 0.65), PATCH.shadow)
    _draw_nose(canvas, skeleton)


def _draw_jaw(canvas: Canvas, mouth: Mouth) -> None:
    if mouth is Mouth.LAUGH:
        canvas.part(symmetric("M0 21L11.5 21C11.5 32 7 35.5 0 35.5"), _THROAT, 0.7, None)
        _draw_tongue(canvas, (0, 29.5), 0, 0.88)
    elif mouth is Mouth.ROUND:
        with canvas.shape(ellipse(0, 28, 4.6, 5), _THROAT, 0.7, None):
            canvas.fill(ellipse(0, 32, 4, 2.6), _TONGUE.base)
    elif mouth is Mouth.YAWN:
        with canvas.shape(ellipse(0, 30, 9, 11), _THROAT, 0.8, None):
            canvas.fill(ellipse(0, 38.5, 7, 5.4), _TONGUE.base)
    elif mouth is Mouth.INTENT:
        _draw_tongue(canvas, (6, 26), -14, 0.72)
    elif mouth is Mouth.SMILE:
        _draw_tongue(canvas, (0, 24.5), 0, 0.8)


def _draw_tongue(canvas: Canvas, root: tuple[float, float], degrees: float, size: float) -> None:
    with canvas.nested(lambda points: shift(rotate(stretch(points, size, size), degrees), root)):
        with canvas.shape(symmetric("M0 0Q5 -1.5 6 2C7 9 4 12 0 12"), _TONGUE, 0.75, (1.2, 0.8)):
            canvas.ink("M0 1L0 7.5", 1, _TONGUE.line, (1, 0.3), 0.6)


def _draw_nose(canvas: Canvas, skeleton: Skeleton) -> None:
    nose = skeleton.head(20)
    cleft = np.vstack([nose(np.array([(0.0, 16)])), skeleton.head(17)(np.array([(0.0, 23)]))])
    with canvas.warped(unwarped):
        canvas.ink(cleft, 1.5, LINE, EVEN)
    with canvas.warped(nose):
        with canvas.shape(symmetric("M0 7.5C5 7.5 8.4 8.6 8 12C7.4 15.6 3 18.4 0 18.4"), _NOSE, 0.6, (1, 2)):
            canvas.fill(ellipse(-2.4, 10.2, 3.2, 1.4, -8), "#ffffff", 0.75)
