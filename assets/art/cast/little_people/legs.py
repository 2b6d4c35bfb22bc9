"""A little person's legs, with trousers or shorts and whatever is on the feet."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import EVEN, ellipse, heading, limb, ribbon, rotate, shift, symmetric, weld
from ...drawing.paths import Points, sample, spline
from ..pose import SIDES
from ..skeleton import Skeleton

# About the ankle, with the toes outwards or ahead.
_FOOT_FROM_FRONT = sample("M-5 -1L5 -1C7 2 10 5 9.4 8.6Q9 11 6 11L-3.6 11Q-6.4 11 -6.6 8Q-6.6 3 -5 -1Z")
_FOOT_FROM_SIDE = sample("M-5 -1L5 -1Q6 2 10 3C16.4 4.6 16.4 11 11.6 11L-4 11Q-6.6 11 -6.6 8Q-6.6 3 -5 -1Z")
_SOLE = "M-10 8.4L20 8.4L20 13L-10 13Z"


class Cut(Enum):
    SHOE = auto()
    SNEAKER = auto()
    BOOT = auto()
    SANDAL = auto()


@dataclass(frozen=True)
class Footwear:
    cut: Cut
    upper: Material
    sole: str
    # A boot's turned-down top, a shoe's sock or a sneaker's laces.
    trim: Material | None = None
    # The share of the shin that a boot or a sock covers.
    height: float = 0.3


@dataclass(frozen=True)
class Trousers:
    cloth: Material
    # The share of the leg that they cover: about 0.42 for shorts.
    length: float = 0.96
    cuff: Material | None = None


def draw_legs(canvas: Canvas, skeleton: Skeleton, skin: Material, footwear: Footwear,
              trousers: Trousers | None = None) -> None:
    """Both legs. For tights, give their material as `skin`."""
    foot = _FOOT_FROM_SIDE if skeleton.pose.facing else _FOOT_FROM_FRONT
    for far in (True, False):
        spines = []
        for side in (side for side in SIDES if skeleton.is_far(side) == far):
            joints, place = skeleton.leg(side, foot)
            spines.append(spline(joints, 25))
            leg = limb(joints, [6.4, 5.3, 4.2])
            if footwear.cut is Cut.SANDAL:
                with canvas.shape(weld([leg, place(foot * (0.88, 1))], joints[2]), _lit(skin, far), 1, (1.8, 0)):
                    with canvas.clip(place(2 * foot)), canvas.nested(place):
                        _draw_sandal(canvas, footwear, from_side=bool(skeleton.pose.facing))
            else:
                canvas.part(leg, _lit(skin, far), 1, (1.8, 0))
                _draw_footwear(canvas, joints, place, foot, footwear, far)
        if trousers and spines:
            _draw_trousers(canvas, skeleton, spines, trousers, far)


def _lit(material: Material, far: bool) -> Material:
    return material._replace(base=material.shadow) if far else material


def _draw_footwear(canvas: Canvas, joints: Points, place: Warp, foot: Points, footwear: Footwear, far: bool) -> None:
    _, knee, ankle = joints
    top = ankle + footwear.height * (knee - ankle)
    toe = float(foot[:, 0].max())
    upper, outline = _lit(footwear.upper, far), place(foot)
    if footwear.cut is Cut.BOOT:
        outline = weld([outline, limb([top, ankle], [5.8, 5.2], round_ends=False), shift(ellipse(0, 0, 5, 4), ankle)],
                       ankle)
    elif footwear.cut is Cut.SHOE and footwear.trim:
        canvas.part(limb([top, ankle], [5, 4.6], round_ends=False), _lit(footwear.trim, far), 0.9, (1.6, 0))
    with canvas.shape(outline, upper, 1.05, (1.6, 1)), canvas.nested(place):
        canvas.fill(_SOLE, footwear.sole)
        canvas.fill(ellipse(toe - 7, 4.8, 2.6, 1.2, 12), "#ffffff", 0.12 if far else 0.3)
        if footwear.cut is Cut.SNEAKER and footwear.trim:
            for y in (2, 4.6):
                x = toe - 12 + 0.4 * y
                canvas.ink(f"M{x} {y}L{x + 5.6} {y - 0.4}", 1.3, footwear.trim.base, EVEN)
    if footwear.cut is Cut.BOOT and footwear.trim:
        _draw_band(canvas, top, heading(knee, ankle), 5, _lit(footwear.trim, far))


def _draw_sandal(canvas: Canvas, footwear: Footwear, from_side: bool) -> None:
    """About the ankle, on a bare foot."""
    for strap in ("M7 1Q8.6 5 6 9", "M-7 0.6L6 0") if from_side else ("M-7 6Q-2 2.4 0.4 2.6Q3 2.4 9 6",):
        canvas.ink(strap, 3.9, footwear.upper.line, EVEN)
        canvas.ink(strap, 2.6, footwear.upper.base, EVEN)
    canvas.fill(_SOLE, footwear.sole)
    canvas.ink("M-10 8.6L20 8.6", 0.7, footwear.upper.line, EVEN)


def _draw_trousers(canvas: Canvas, skeleton: Skeleton, spines: list[Points], trousers: Trousers, far: bool) -> None:
    covered = [spine[:round(trousers.length * len(spine))] for spine in spines]
    hem = 8 - 1.7 * trousers.length**2
    pieces = [ribbon(spine, np.linspace(8.2, hem, len(spine))) for spine in covered]
    if any(skeleton.pose.legs):
        # A raised thigh would show its end behind the seat.
        pieces += [ellipse(spine[0, 0], spine[0, 1], 8.2) for spine in spines]
    if not far:
        hips = "Q16.4 153 12 158" if skeleton.pose.facing else "Q17.4 150 17.2 157"
        pieces.append(skeleton.bend(symmetric(f"M0 136L13.4 136{hips}Q8 162 0 162"), 3))
    canvas.part(weld(pieces, skeleton.bend(sample([(0, 156)]))[0]), _lit(trousers.cloth, far), 1.1, (2.6, 0))
    if trousers.cuff:
        for spine in covered:
            _draw_band(canvas, spine[-2], heading(spine[-3], spine[-1]), hem - 1, _lit(trousers.cuff, far))


def _draw_band(canvas: Canvas, centre: Points, leg_heading: float, half_width: float, cloth: Material) -> None:
    band = limb([(-half_width, -0.4), (0, 0.4), (half_width, -0.4)], [1.9, 2.1, 1.9])
    canvas.part(shift(rotate(band, leg_heading - 90), centre), cloth, 0.85, (0.6, 1))
