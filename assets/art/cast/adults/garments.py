"""Clothes that both people wear in some form."""

from math import sin, tau

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, limb, shift, symmetric, weld
from ...drawing.paths import sample
from .limbs import soft_part, soft_shape
from .skeleton import WAIST_Y, AdultSkeleton

# In the space of `AdultSkeleton.drape`.
SKIRT = sample("M-1 0L1 0L1 0.97Q1 1 0.9 1L-0.9 1Q-1 1 -1 0.97L-1 0")


def draw_coat(canvas: Canvas, skeleton: AdultSkeleton, cloth: Material, waist: float, hem: float,
              length: float) -> None:
    """A closed coat, without its sleeves and fastenings."""
    shoulder = skeleton.build.shoulder[0] + 1.5
    drape = skeleton.drape(waist, hem, length)
    chest = symmetric(f"M0 61L6 61Q12 63 {shoulder} 66.4Q{shoulder + 0.5} 82 {waist} {WAIST_Y + 0.5}L0 {WAIST_Y + 3}")
    middle = skeleton.bend(sample([(0, WAIST_Y)]))[0]
    with soft_shape(canvas, weld([skeleton.bend(chest), drape(SKIRT)], middle), cloth, (4, 0.5)):
        opening = 0.1 + 0.4 * skeleton.stance.yaw
        canvas.ink(skeleton.bend(sample(f"M1.6 66L1.4 {WAIST_Y}"), 6), 0.7, cloth.line, EVEN, 0.8)
        canvas.ink(drape(sample(f"M{opening} 0L{opening} 1.05")), 0.8, cloth.line, (0.8, 1.6), 0.8)
        for side in (-1, 1):
            x = 0.62 * side + 0.25 * skeleton.stance.yaw
            canvas.ink(drape(sample(f"M{x - 0.2} 0.3L{x + 0.2} 0.3")), 1.6, cloth.line, EVEN, 0.5)
            canvas.ink(drape(sample(f"M{x} 0.45L{x} 1")), 3, cloth.shadow, (0.05, 1), 0.7, blur=0.5)


def draw_scarf(canvas: Canvas, skeleton: AdultSkeleton, wool: Material, stripe: str, side: int) -> None:
    """Wound round the neck, with one end hanging in front on that side."""
    stance = skeleton.stance
    swing = 0.9 * stance.lag[0] + 1.2 * stance.sway + 0.8 * abs(stance.facing) * sin(2 * tau * stance.phase)
    tip = (6 * side + swing, 93 + 0.8 * stance.lag[1])
    with canvas.warped(skeleton.torso(5)):
        end = limb([(4.5 * side, 65), (5.6 * side + 0.3 * swing, 79), tip], [3.2, 3.7, 4], round_ends=False)
        with soft_shape(canvas, end, wool, (1.6, 0)):
            for height in (-3, -6.5):
                canvas.ink(shift([(-6, height), (6, height)], tip), 1.4, stripe, EVEN)
    with canvas.warped(skeleton.torso(1.5)):
        soft_part(canvas, symmetric("M0 58.5Q5 58.5 8 56Q11.5 58 11.5 63.5Q9 70.5 0 70.5"), wool, (1.6, 2))
        canvas.ink("M-9.5 61Q-2 67.5 9 62", 0.9, wool.line, opacity=0.6)
