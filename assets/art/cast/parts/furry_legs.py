"""Furry legs: in boots, in sandals or on their own paws."""

from dataclasses import dataclass

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, heading, limb, rotate, shift, weld
from ...drawing.paths import Points, sample
from ..pose import SIDES
from ..skeleton import Skeleton
from .arms import PAD

# About the ankle.
_FOOT_FROM_FRONT = sample("M-6.4 -3C-12 4 -11 11 0.5 11C12.5 11 13.6 4 6.4 -3Z")
_FOOT_FROM_SIDE = sample("M-6.4 -3C-9.5 5 -8 11 -2 11L8 11C18.5 11 17.5 0.5 6.4 0L6.4 -3Z")
_SOLE = "M-14 8.2L20 8.2L20 13L-14 13Z"


@dataclass(frozen=True)
class FurryLegs:
    foot: Material
    shorts: Material | None = None
    sandal: Material | None = None
    # The fleece round the top of a boot. With it, `foot` is the boot's material.
    boot_cuff: Material | None = None


def draw_furry_legs(canvas: Canvas, skeleton: Skeleton, style: FurryLegs) -> None:
    for side in sorted(SIDES, key=skeleton.is_far, reverse=True):
        foot = _FOOT_FROM_SIDE if skeleton.pose.facing else _FOOT_FROM_FRONT
        joints, place = skeleton.leg(side, foot)
        hip, knee, ankle = joints
        dim = skeleton.is_far(side)
        leg = weld([limb([hip, knee], [8.4, 7.8]), limb([knee, ankle], [7.8, 7.2]), place(foot)], ankle)
        with canvas.shape(leg, _lit(style.foot, dim), 1.15, (2, 1.8)), canvas.nested(place):
            _draw_foot_details(canvas, style, from_side=bool(skeleton.pose.facing))
        if style.boot_cuff:
            cuff = shift(rotate([(-6.4, -4), (0, -3), (6.4, -4)], heading(knee, ankle) - 90), ankle)
            canvas.part(limb(cuff, [3, 3.4, 3]), _lit(style.boot_cuff, dim), 0.95, (0.8, 1.6))
        if style.shorts:
            _draw_short_leg(canvas, joints, _lit(style.shorts, dim))


def draw_soles(canvas: Canvas, skeleton: Skeleton, style: FurryLegs) -> None:
    """Those that face the viewer: pads, or the tread of a boot or a sandal."""
    for side in SIDES:
        leg = skeleton.pose.leg(side)
        if not leg or not leg.underside:
            continue
        ankle, degrees = skeleton.leg(side, _FOOT_FROM_FRONT)[0][2], side * leg.pitch
        with canvas.nested(lambda points: shift(rotate(points, degrees), ankle)):
            canvas.part("M0 -14C14 -14 13 11 0 11C-13 11 -14 -14 0 -14Z", style.foot, 1.15, (1.4, 1.8))
            if style.sandal or style.boot_cuff:
                tread = style.sandal or _lit(style.foot, dim=True)
                with canvas.shape("M0 -10.5C11 -10.5 10 9.6 0 9.6C-10 9.6 -11 -10.5 0 -10.5Z", tread, 0.5, None):
                    for y in (-5, -0.5, 4):
                        canvas.ink(f"M-4.4 {y}Q0 {y - 1.6} 4.4 {y}", 1.3, tread.line, EVEN, 0.5)
            else:
                canvas.fill(ellipse(0, 2.4, 5, 4.2), PAD)
                for x, y in ((-5.6, -4.8), (0, -8), (5.6, -4.8)):
                    canvas.fill(ellipse(x, y, 2.2, 2.6), PAD)


def _lit(material: Material, dim: bool) -> Material:
    return Material(material.shadow, material.shadow, material.line) if dim else material


def _draw_foot_details(canvas: Canvas, style: FurryLegs, from_side: bool) -> None:
    if style.boot_cuff:
        canvas.fill(_SOLE, style.foot.line, 0.6)
        return
    for x in (8, 12) if from_side else (-2.2, 3.8):
        canvas.ink(f"M{x} 6.2Q{x + 0.9} 9 {x + 0.4} 12", 1.2, style.foot.line, (0.4, 1, 1))
    if style.sandal:
        canvas.fill(_SOLE, style.sandal.shadow)
        canvas.ink("M8 -1Q4 3 2 10" if from_side else "M-12 7Q0 -0.5 13 7", 3.4, style.sandal.base, EVEN)


def _draw_short_leg(canvas: Canvas, joints: Points, cloth: Material) -> None:
    hip, knee, _ = joints
    with canvas.nested(lambda points: shift(rotate(points, heading(hip, knee) - 90), hip)):
        with canvas.shape("M-10.5 -4C-9 -14 9 -14 10.5 -4L11.4 13Q0 17 -11.4 13Z", cloth, 1.1, (3, 0)):
            canvas.ink("M-12 9.6Q0 13.6 12 9.6", 0.9, cloth.line, EVEN, 0.55)
