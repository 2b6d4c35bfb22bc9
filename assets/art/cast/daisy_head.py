"""Daisy's face and her two curly puffs of hair."""

from math import cos, radians, sin

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import limb, rotate, shift, symmetric
from ..drawing.paths import sample
from .little_people.face import FRINGE_DEPTH, SKULL_DEPTH, Face, draw_ears, draw_features, draw_skull, little_eyes
from .parts.woollens import fluff
from .pose import SIDES
from .skeleton import Skeleton

SKIN = Material("#cd8f60", "#b2724b", "#552d1e")
_HAIR = Material("#623b2d", "#472922", "#2a1717")
_SHINE = "#9c684a"
FACE = Face(SKIN, little_eyes(("#2a1812", "#6a3a1c", "#e6a64e")), brow=_HAIR.shadow, brow_width=1.9,
            blush="#f2705f", blush_opacity=0.6, lip="#5f2423", lip_width=2.5)
# Curls fall either way from a parting right of centre.
_FRINGE = sample("M-41 10C-47 -22 -30 -43 0 -43C30 -43 47 -22 41 10Q35 6 36 -3Q27 -3 27 -12Q15 -11 13 -23"
                 "Q8 -11 -3 -16Q-10 -7 -20 -13Q-25 -3 -34 -6Q-33 5 -41 10Z")


def draw_puffs(canvas: Canvas, skeleton: Skeleton, tie: Material, height: float) -> None:
    """`height` is the angle above the ears at which they are tied."""
    pose = skeleton.pose
    for side in SIDES:
        rise = radians(height - 14 * max(0, pose.droop) + 16 * pose.updraught)
        x, y = 55 * cos(rise) + 0.7 * side * pose.lag[0], -2 - 52 * sin(rise) + 0.9 * pose.lag[1]
        with canvas.warped(skeleton.head(-1.5, side, roundness=0)):
            with canvas.shape(fluff(x, y, 22, 22, 11, 0.13), _HAIR, 1.15, (3 * side, 4)):
                for across, down, degrees in ((-3, -12, -10), (9, -6, 50), (-1, -1, 10), (10, 7, 100), (0, 11, 150)):
                    curl = rotate("M-4 1.5C-4 -4 4 -4 4 0.5Q3.6 2.6 1.4 2.2", degrees)
                    canvas.ink(shift(curl, (x + across, y + down)), 1.7, _SHINE)
        with canvas.warped(skeleton.head(1, side, roundness=0)):
            band = rotate([(42, -9), (44.5, 0), (42, 9)], -height, (0, -2))
            canvas.part(limb(band, [2.8, 3.4, 2.8]), tie, 0.8, (side, 1))


def draw_face_and_fringe(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.warped(skeleton.head(1, roundness=0)):
        canvas.part(symmetric("M0 -42C30 -42 44 -22 43 2Q42 22 30 30L0 30"), _HAIR, 1.1, None)
    draw_ears(canvas, skeleton, FACE)
    draw_skull(canvas, skeleton, FACE, _FRINGE)
    with canvas.warped(skeleton.head(FRINGE_DEPTH)), canvas.shape(_FRINGE, _HAIR, 1, (2, 2)):
        with canvas.warped(skeleton.head(FRINGE_DEPTH + SKULL_DEPTH)):
            for curl in ("M-34 -13Q-29 -10 -25 -17", "M-18 -19Q-11 -14 -6 -22", "M-1 -22Q5 -19 8 -26",
                         "M18 -24Q20 -17 26 -18"):
                canvas.ink(curl, 1.9, _SHINE)
    draw_features(canvas, skeleton, FACE)
