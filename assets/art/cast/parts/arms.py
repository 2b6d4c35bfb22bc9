"""Furry arms and sleeves, drawn along the joints from `Skeleton.arm`."""

from math import dist

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, heading, limb, rotate, shift
from ...drawing.paths import Points

PAD = "#f79394"


def draw_furry_arm(canvas: Canvas, joints: Points, fur: Material, paw: Material, palm_shown: bool) -> None:
    _, elbow, hand = joints
    paw_radius = 9.2 if palm_shown else 7.5
    with canvas.shape(limb(joints, [6.6, 6.9, paw_radius]), fur, 1.15, (1.5, 2)):
        # From here on the paw points up.
        with canvas.nested(lambda points: shift(rotate(points, heading(elbow, hand) + 90), hand)):
            mitten = f"M-12 -12L12 -12L12 2Q0 {2 * paw_radius - 5} -12 2Z"
            canvas.fill(mitten, paw.shadow)
            with canvas.clip(mitten), canvas.nested(lambda points: rotate(points, -heading(elbow, hand) - 90)):
                canvas.fill(ellipse(-1.3, -1.7, paw_radius + 0.3), paw.base)
            if palm_shown:
                canvas.fill(ellipse(0, 1.6, 3.7, 3), PAD)
                for x, y in ((-4.5, -2.4), (0, -4.7), (4.5, -2.4)):
                    canvas.fill(ellipse(x, y, 1.7, 1.9), PAD)
            else:
                for x in (-2.3, 2.3):
                    canvas.ink([(1.1 * x, -8), (1.05 * x, -6), (x, -4.2)], 1.1, paw.line, (1, 1, 0.4))


def draw_rolled_sleeve(canvas: Canvas, joints: Points, cloth: Material) -> None:
    """A short sleeve with a cuff, over the upper arm."""
    shoulder, elbow, _ = joints
    cuff = shoulder + 0.66 * (elbow - shoulder)
    with canvas.nested(lambda points: shift(rotate(points, heading(shoulder, elbow) - 90), cuff)):
        top = -8.5 - dist(cuff, shoulder)
        canvas.part(f"M-8 0C-9 {top / 2} -6 {top} 0 {top}C6 {top} 9 {top / 2} 8 0Z", cloth, 1.05, (1.6, 0))
        canvas.part(limb([(-6.6, 0.4), (0, 1.4), (6.6, 0.4)], [2.2, 2.4, 2.2]), cloth, 0.95, (0, 1.4))
