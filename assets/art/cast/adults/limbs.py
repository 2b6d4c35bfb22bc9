"""Arms, legs, hands and shoes, and the sleeves and trouser legs that cover them."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, heading, ribbon, rotate, shift, stretch, weld
from ...drawing.paths import Outline, Points
from .skeleton import AdultSkeleton
from .stance import Arm, Grip

LINE = 0.7
LEATHER = Material("#a3693f", "#77482b", "#3a2118")

# About the wrist, with the fingers down and the thumb to the left.
_HANDS = {
    Grip.LOOSE: "M-2 -1L-3.2 4L-3.6 7.4Q-2.4 8.2 -1.7 6L-1.3 10Q0 12 1.8 10Q3.8 6 2 -1Z",
    Grip.FIST: "M-2.1 -1L-3.6 3Q-4 6 -2.6 7.2Q0 8.8 2.6 7.4Q3.8 4 2.1 -1Z",
    Grip.OPEN: "M-2 -1L-2.8 2.6L-6 5.6Q-6.2 7.4 -4.6 7L-2.6 5.6L-3.2 11Q-2.4 12.6 -1.4 11.2L-0.9 8L-0.7 12.2"
               "Q0.3 13.4 1.1 12.2L1.1 8L2.4 11.4Q3.5 12.2 3.8 10.8L2.8 7.2L4.4 9.4Q5.6 9.6 5.3 8.3L3.1 3L2 -1Z",
}


def tube(joints: Points, radii: Sequence[float], start: float = 0, end: float = 2) -> Points:
    """Part of a limb, from 0 at its root through 1 at its middle joint to 2. The radii are spread over that part."""
    def section(along: Points) -> tuple[Points, Points]:
        spine = np.column_stack([np.interp(along, (0, 1, 2), axis) for axis in joints.T])
        return spine, np.interp(along, np.linspace(start, end, len(radii)), radii)

    # Straight bones and a ball at each joint, since one curved tube has no elbow.
    pieces = [ribbon(*section(np.linspace(first, last, 9)))
              for first, last in ((start, min(1, end)), (max(1, start), end)) if first < last]
    centres, sizes = section(np.array([0.0, 1.0]))
    pieces += [ellipse(x, y, size) for joint, ((x, y), size) in enumerate(zip(centres, sizes)) if start <= joint < end]
    return weld(pieces, section(np.array([np.clip(1, start + 0.05, end - 0.05)]))[0][0])


def soft_shape(canvas: Canvas, outline: Outline, material: Material,
               shade: tuple[float, float] = (2.4, 0.8)) -> AbstractContextManager[None]:
    return canvas.shape(outline, material, LINE, shade, softness=0.9)


def soft_part(canvas: Canvas, outline: Outline, material: Material, shade: tuple[float, float] = (2.4, 0.8)) -> None:
    canvas.part(outline, material, LINE, shade, softness=0.9)


def draw_band(canvas: Canvas, joints: Points, radius: float, start: float, end: float, material: Material) -> None:
    """A cuff or a strap."""
    canvas.part(tube(joints, (radius, radius), start, end), material, 0.55, (1.2, 0))


def draw_bare_arm(canvas: Canvas, joints: Points, arm: Arm, side: int, skin: Material, girth: float = 1) -> None:
    _, elbow, wrist = joints
    outline = tube(joints, [girth * radius for radius in (3.7, 3.5, 2.9, 3, 2)])
    if arm.grip is not Grip.POCKETED:
        hand = rotate(stretch(_HANDS[arm.grip], side * girth * (-1 if arm.grip is Grip.OPEN else 1), girth**0.5),
                      heading(elbow, wrist) - 90 - side * arm.flex)
        canvas.part(shift(hand, wrist), skin, 0.55, (0.8, 0.3))
    canvas.part(outline, skin, 0.55, (1.4, 0.4), softness=0.6)
    if arm.grip is not Grip.POCKETED:
        # Covers the line across the wrist.
        canvas.fill(ellipse(wrist[0], wrist[1], 1.75 * girth), skin.base)


def draw_sleeve(canvas: Canvas, joints: Points, radii: Sequence[float], end: float, cloth: Material) -> None:
    with soft_shape(canvas, tube(joints, radii, 0, end), cloth):
        canvas.ink(shift(tube(joints, (0.01, 0.01), 0.1, 0.8)[:9], (-1.6, 0)), 2, "#ffffff", opacity=0.22, blur=0.6)
        if end > 1:
            for fold in ("M-4 -1.6Q0 0 2.6 0.4", "M-3.4 2.6Q0 2.6 2 3.6"):
                canvas.ink(shift(rotate(fold, heading(joints[0], joints[2]) - 90), joints[1]), 1, cloth.shadow)


def draw_bare_leg(canvas: Canvas, joints: Points, skin: Material, girth: float = 1) -> None:
    radii = [girth * radius for radius in (6.6, 6.2, 5.2, 4.2, 4.6, 3.5, 2.5)]
    canvas.part(tube(joints, radii), skin, 0.6, (1.8, 0), softness=0.8)


def draw_boot(canvas: Canvas, skeleton: AdultSkeleton, side: int, leather: Material, top: float, girth: float) -> None:
    """`top` is how far down the leg it starts, as for `tube`."""
    shoe = skeleton.shoe(side)
    joints, place = skeleton.leg(side, shoe)
    outline = weld([place(shoe), tube(joints, (girth, 3.4), top, 2)], joints[2])
    with soft_shape(canvas, outline, leather, (1.6, 0.6)), canvas.nested(place):
        canvas.ink("M-0.6 -4Q0 3 3 5.6", 1.3, "#ffffff", opacity=0.28)
        canvas.fill(box(-8, 9, 26, 3), leather.line, 0.75)
    draw_band(canvas, joints, girth + 0.2, top, top + 0.05, leather)


def draw_sneaker(canvas: Canvas, skeleton: AdultSkeleton, side: int, cloth: Material, trim: str) -> None:
    shoe = stretch(skeleton.shoe(side), 1.14)
    _, place = skeleton.leg(side, shoe)
    turned = abs(skeleton.step(side).toes)
    with soft_shape(canvas, place(shoe), cloth, (1.2, 0.6)), canvas.nested(place):
        canvas.ink("M-8 8L18 8", 0.9, trim, EVEN)
        for x, y in ((2.6 * turned, 2.6), (5.6 * turned, 4.6)):
            canvas.ink([(x - 2, y + turned), (x + 2, y - turned)], 0.8, cloth.line, EVEN, 0.7)


def draw_sandal(canvas: Canvas, skeleton: AdultSkeleton, side: int, skin: Material, strap: Material) -> None:
    shoe = stretch(skeleton.shoe(side), 0.9)
    _, place = skeleton.leg(side, shoe)
    toes = 7.5 * abs(skeleton.step(side).toes)
    with canvas.shape(place(shoe), skin, 0.6, (1, 0)), canvas.nested(place):
        canvas.fill(box(-8, 8.7, 26, 3), strap.shadow)
        canvas.ink([(toes - 6 + 0.4 * toes, 5.6 + 0.5 * toes), (toes + 6 - 0.6 * toes, 5.6 - 0.4 * toes)], 2.4,
                   strap.base, EVEN)
        canvas.fill(box(-6, -2.2, 12, 2.2), strap.base)


def in_shade(material: Material) -> Material:
    """For the far limb of someone seen from the side."""
    base, shadow = (bytes.fromhex(colour[1:]) for colour in material[:2])
    return material._replace(base="#" + bytes((light + 2 * dark) // 3 for light, dark in zip(base, shadow)).hex())
