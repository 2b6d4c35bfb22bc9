"""Cold-weather clothes for a large-headed figure."""

from math import tau

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, heading, limb, ribbon, rotate, shift, stretch, symmetric, weld
from ...drawing.paths import Points, spline, vector
from ..pose import RIGHT
from ..skeleton import Skeleton

FLEECE = Material("#fffaf0", "#e6dad2", "#6b5048")


def fluff(x: float, y: float, x_radius: float, y_radius: float, tufts: int, depth: float = 0.12) -> Points:
    """An ellipse with a scalloped edge: a bobble, a curl or a frill."""
    around = np.linspace(0, tau, 10 * tufts + 1)
    radius = 1 - depth + depth * np.abs(np.sin(tufts * around / 2))
    return shift(np.column_stack([x_radius * radius * np.cos(around), y_radius * radius * np.sin(around)]), (x, y))


def draw_long_sleeve(canvas: Canvas, joints: Points, cloth: Material, cuff: Material, width: float = 7.6) -> None:
    shoulder, elbow, hand = joints
    wrist = hand + 7 * (elbow - hand) / np.linalg.norm(elbow - hand)
    arm = spline(joints, 16)
    spine = arm[np.linalg.norm(arm - hand, axis=1) > 6.5]
    sleeve = ribbon(spine, np.linspace(width - 0.4, width + 0.4, len(spine)))
    canvas.part(weld([ellipse(shoulder[0], shoulder[1], width - 0.4), sleeve], shoulder), cloth, 1.1, (1.8, 2))
    band = rotate([(1.6 - width, 0), (0, 0.8), (width - 1.6, 0)], heading(elbow, hand) - 90)
    canvas.part(limb(shift(band, wrist), [2.2, 2.4, 2.2]), cuff, 0.9, (0.6, 1.2))


def draw_mitten(canvas: Canvas, joints: Points, side: int, wool: Material) -> None:
    _, elbow, hand = joints
    mitten = weld([ellipse(0, 0, 7, 8), ellipse(-6.4 * side, -1, 3, 4, 35 * side)], (0, 0))
    canvas.part(shift(rotate(mitten, heading(elbow, hand) - 90), hand), wool, 1.1, (1.4, 1.8))


def draw_coat(canvas: Canvas, skeleton: Skeleton, cloth: Material, button: Material) -> None:
    """A flared, buttoned coat with a fleece hem."""
    with canvas.warped(skeleton.torso(6)):
        outline = symmetric("M0 121L15 122Q21 130 22.5 146Q24.5 160 28 172Q15 177 0 177")
        with canvas.shape(outline, cloth, 1.15, (3.6, 0)):
            canvas.ink("M4 130L4 178", 1, cloth.line, EVEN)
            for side in (-1, 1):
                canvas.ink(stretch("M13 157L19 163", side), 1.6, cloth.line, EVEN, 0.7)
        for y in (148, 157, 166):
            canvas.part(ellipse(-0.6, y, 2.3), button, 0.6, (0.6, 0.7))
        canvas.part(limb([(-26, 172), (-13, 175.4), (0, 176.2), (13, 175.4), (26, 172)], [3.2] * 5), FLEECE, 1, (1, 2))


def draw_muffler(canvas: Canvas, skeleton: Skeleton, wool: Material, stripe: str, side: int = RIGHT) -> None:
    """A thick scarf whose end hangs on one side and swings."""
    pose = skeleton.pose
    knot = vector(11 * side, 134)
    swing = -10 * side + 7 * pose.sway_lag + 30 * pose.facing - 2 * pose.lag[0] + 2 * side * min(0, pose.lag[1])
    with canvas.warped(skeleton.torso(4)):
        with canvas.nested(lambda points: shift(rotate(points, swing), knot)):
            for x in (-4, 0, 4):
                canvas.part(limb([(x, 20), (1.15 * x, 25)], [1.4, 1.2]), wool, 0.7, None)
            with canvas.shape("M-5 0L5 0L6.4 21Q0 22.5 -6.4 21Z", wool, 1, (1.8, 0)):
                for y in (10, 16.5):
                    canvas.ink([(-8, y), (0, y + 0.6), (8, y)], 2.8, stripe, EVEN)
        with canvas.shape(limb([(-16, 127), (-9, 131.5), (0, 133), (9, 131.5), (16, 127)], [6.4] * 5), wool, 1, (1, 2)):
            for x in (-14, -5, 5, 14):
                canvas.ink([(0.85 * x, 122), (1.05 * x, 132), (1.1 * x, 142)], 3, stripe, EVEN)
