"""Trouser legs and hind paws."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import heading, limb, rotate, shift, weld
from ...drawing.paths import Points, sample
from ..pose import SIDES
from ..skeleton import Skeleton

# About the ankle.
_PAW_FROM_FRONT = sample("M-7.5 -4C-12.5 4 -11.5 11 0 11C12.5 11 14 4 7.5 -4Z")
_PAW_FROM_SIDE = sample("M-7 -4C-10 5 -8 11 -1 11L8 11C19 11 18 0 7 -0.5L7 -4Z")


def draw_trousers(canvas: Canvas, skeleton: Skeleton, seat: Points, cloth: Material, cuff: Material,
                  paw: Material) -> None:
    """Both legs and their paws. `seat` is the rest of the garment, in posed figure space."""
    near_legs = []
    for side in SIDES:
        if skeleton.is_far(side):
            joints = _draw_paw(canvas, skeleton, side, _in_shadow(paw))
            canvas.part(_trouser_leg(joints), _in_shadow(cloth))
            _draw_cuff(canvas, joints, _in_shadow(cuff))
    for side in SIDES:
        if not skeleton.is_far(side):
            near_legs.append(_draw_paw(canvas, skeleton, side, paw))
    hips = skeleton.bend(sample([(0, skeleton.build.hip[1])]))[0]
    canvas.part(weld([seat, *map(_trouser_leg, near_legs)], hips), cloth, 1.15, (3.4, 1.5))
    for joints in near_legs:
        _draw_cuff(canvas, joints, cuff)


def _in_shadow(material: Material) -> Material:
    return material._replace(base=material.shadow)


def _trouser_leg(joints: Points) -> Points:
    # Two straight pieces, since one wide tube would fold over itself at a bent knee.
    hip, knee, ankle = joints
    thigh = limb([hip, knee], [12.4, 10.6])
    shin = limb([knee, ankle + 0.2 * (knee - ankle)], [10.6, 9.6], round_ends=False)
    return weld([thigh, shin], (hip + knee) / 2)


def _draw_paw(canvas: Canvas, skeleton: Skeleton, side: int, fur: Material) -> Points:
    """Returns the joints of the leg that stands on it."""
    outline, toes = (_PAW_FROM_SIDE, (7.5, 11.5)) if skeleton.pose.facing else (_PAW_FROM_FRONT, (-2.4, 3.8))
    joints, place = skeleton.leg(side, outline)
    with canvas.shape(place(outline), fur, 1.2, (1.4, 2.4)), canvas.nested(place):
        canvas.fill("M-12 -6L12 -6L12 1Q0 4.6 -12 1Z", fur.shadow)
        for x in toes:
            canvas.ink(f"M{x} 6Q{x + 1} 9 {x + 0.4} 12", 1.2, fur.line, (0.4, 1, 1))
    return joints


def _draw_cuff(canvas: Canvas, joints: Points, cloth: Material) -> None:
    _, knee, ankle = joints
    band = "M-10 -6.5Q0 -4.4 10 -6.5Q12.6 -3.4 10.2 0Q0 2.6 -10.2 0Q-12.6 -3.4 -10 -6.5Z"
    canvas.part(shift(rotate(band, 0.9 * (heading(knee, ankle) - 90)), ankle), cloth, 1, (0.8, 1.8))
