"""A little person's arms, hands and sleeves."""

from dataclasses import dataclass

import numpy as np

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import ellipse, heading, limb, ribbon, rotate, shift, stretch, weld
from ...drawing.paths import Points, sample, spline
from ..skeleton import Skeleton

SHORT = 0.36
ROLLED = 0.62
LONG = 0.88

# About the palm, with the fingers pointing down and the thumb on the right.
_THUMB = limb([(2, -1), (5.2, 2)], [2.3, 1.8])
_RELAXED = weld([ellipse(0, 2, 4.6, 5.6), _THUMB], (0, 0))
_FINGERTIPS = ((-6.8, 7.6), (-2.8, 11), (2.4, 11.2))
_OPEN = weld([ellipse(0, 2, 5.6), limb([(2, 1), (8, 4)], [2.4, 1.9]),
              *(limb([(0.5 * x, 3), (x, y)], [2.2, 1.9]) for x, y in _FINGERTIPS)], (0, 2))
_MITTEN = weld([ellipse(0, 2.8, 5.6, 6.6), limb([(2, -0.5), (6.6, 2.6)], [2.6, 2.2])], (0, 0))


@dataclass(frozen=True)
class Sleeve:
    cloth: Material
    # The share of the arm that it covers.
    length: float = LONG
    cuff: Material | None = None
    # Its radius at the fullest.
    fullness: float = 6.2


def draw_arm(canvas: Canvas, skeleton: Skeleton, side: int, skin: Material, sleeve: Sleeve,
             mitten: Material | None = None) -> None:
    joints = skeleton.arm(side)
    spine = spline(joints, 25)
    palm_shown = skeleton.pose.shows_palm(side)
    # A lowered thumb points at the body or the way ahead, and a raised one at the head.
    thumb = side if palm_shown else skeleton.pose.facing or -side
    hand = _MITTEN if mitten else _OPEN if palm_shown else _RELAXED
    hand = shift(rotate(stretch(hand, thumb), heading(joints[1], joints[2]) - 90), joints[2])
    if mitten:
        canvas.part(limb(joints, [4.2, 4, 3.4]), skin, 1, (1.2, 1))
        canvas.part(hand, mitten, 1, (1.2, 1.2))
    else:
        canvas.part(weld([limb(joints, [4.4, 4.1, 3.4]), hand], joints[2]), skin, 1, (1.1, 1))
    _draw_sleeve(canvas, spine[:round(sleeve.length * len(spine))], sleeve)


def along_arm(skeleton: Skeleton, side: int, share: float) -> Warp:
    """Takes a drawing to that share of the way from shoulder to hand, with its y axis pointing down the arm."""
    spine = spline(skeleton.arm(side), 25)
    return _at_end(spine[:round(share * len(spine))])


def _at_end(spine: Points) -> Warp:
    return lambda points: shift(rotate(points, heading(spine[-2], spine[-1]) - 90), spine[-1])


def _draw_sleeve(canvas: Canvas, spine: Points, sleeve: Sleeve) -> None:
    full = sleeve.fullness
    radii = np.interp(np.linspace(0, 1, len(spine)), (0, 0.65, 1), (0.86 * full, full, 0.94 * full))
    shoulder = ellipse(spine[0, 0], spine[0, 1], radii[0])
    canvas.part(weld([ribbon(spine, radii), shoulder], spine[1]), sleeve.cloth, 1.05, (2.2, 1.2))
    if sleeve.cuff:
        half = 0.94 * full - 1.4
        with canvas.nested(_at_end(spine)):
            canvas.part(limb(sample([(-half, -0.6), (0, 0), (half, -0.6)]), [1.9, 2.1, 1.9]), sleeve.cuff, 0.85, (0, 1))
