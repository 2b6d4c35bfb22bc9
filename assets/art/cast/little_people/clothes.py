"""What hangs from a little person's shoulders and waist: a top, a swaying skirt, a scarf."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import EVEN, limb, symmetric
from ...drawing.paths import Points, sample, vector
from ..pose import SIDES
from ..skeleton import Skeleton
from .build import WAIST_Y

# For `Skeleton.torso`: how far the front of the chest is from the spine.
CHEST_DEPTH = 5


def draw_neck(canvas: Canvas, skeleton: Skeleton, skin: Material) -> None:
    """A round neckline. It goes over the top."""
    with canvas.warped(skeleton.torso(CHEST_DEPTH)):
        canvas.part(symmetric("M0 98L6.6 98L6.6 107Q6 113.4 0 113.4"), skin._replace(base=skin.shadow), 0.8, None)


@contextmanager
def top(canvas: Canvas, skeleton: Skeleton, cloth: Material, hem_y: float = WAIST_Y + 2,
        half_width: float = 14.5) -> Iterator[None]:
    """A bodice or a shirt. The block paints on it, in unposed figure space."""
    outline = symmetric(f"M0 103L9 104Q15 107 15 116L{half_width} {hem_y}Q8 {hem_y + 2} 0 {hem_y + 2}")
    with canvas.warped(skeleton.torso(CHEST_DEPTH)), canvas.shape(outline, cloth, 1, (2.6, 0)):
        yield


def swaying(skeleton: Skeleton, hem_y: float, half_width: float, give: float = 1) -> Warp:
    """From unposed figure space to the cell, for cloth below the waist, which swings, spreads and billows."""
    pose = skeleton.pose
    if pose.draped:
        return _draped(skeleton, hem_y, half_width)
    on_torso = skeleton.torso(CHEST_DEPTH)
    stride = abs(pose.feet[0].ahead - pose.feet[1].ahead) if pose.facing else 0
    billow = max(0, -pose.lag[1]) / 7 if pose.rise else 0
    spread = 0.12 * abs(pose.facing) + 0.07 * stride + 0.16 * billow + 0.3 * max(0, pose.crouch) - 0.012 * pose.lag[1]
    spread += 0.14 * pose.updraught
    swing = 1.8 * pose.sway + 1.6 * pose.sway_lag + 0.4 * pose.lag[0]

    def warp(points: Points) -> Points:
        x, y = points.T
        loose = give * np.clip((y - WAIST_Y) / (hem_y - WAIST_Y), 0, 1.2) ** 1.5
        return on_torso(np.column_stack([x + loose * (swing + spread * x),
                                         y - loose * (4 * billow + 0.035 * swing * x)]))

    return warp


def _draped(skeleton: Skeleton, hem_y: float, half_width: float) -> Warp:
    """Stretches the cloth between two curves from the waist: one over the lap, and one round the seat."""
    facing, hip_y = skeleton.pose.facing, skeleton.build.hip[1]
    hips, spine_top = skeleton.bend(sample([(0, hip_y), (0, hip_y - 1)]))
    knees = [skeleton.leg(side, sample([(0, 0)]))[0][1] for side in SIDES]
    along = sum(knees) / 2 - hips
    thigh = float(np.linalg.norm(along))
    along /= thigh
    above = facing * vector(along[1], -along[0])
    hem = hips + along * (thigh + 0.5 * (hem_y - hip_y) - 3)
    parted = abs(float(np.dot(knees[0] - knees[1], above))) / 2
    back_waist, front_waist = skeleton.bend(sample([(-15 * facing, WAIST_Y), (15 * facing, WAIST_Y)]))
    down = hips - spine_top
    behind = facing * vector(-down[1], down[0])
    back = (back_waist, hips + 21 * behind + 8 * down, hips - 13 * above - 22 * along, hem - (13 + parted) * above)
    lap = front_waist + 9 * down
    front = (front_waist, lap, (lap + hem + 11 * above) / 2, hem + (11 + parted) * above)

    def warp(points: Points) -> Points:
        x, y = points.T
        fallen = np.clip((y - WAIST_Y) / (hem_y - WAIST_Y), 0, 1.2)[:, None]
        across = 0.5 + 0.5 * facing * x[:, None] / (15 + (half_width - 15) * fallen)
        weights = np.hstack([(1 - fallen) ** 3, 3 * fallen * (1 - fallen) ** 2, 3 * fallen**2 * (1 - fallen),
                             fallen**3])
        below = (1 - across) * (weights @ np.array(back)) + across * (weights @ np.array(front))
        return skeleton.to_cell(np.where(fallen > 0, below, skeleton.bend(points, CHEST_DEPTH)))

    return warp


@contextmanager
def skirt(canvas: Canvas, skeleton: Skeleton, cloth: Material, hem_y: float = 172, half_width: float = 29,
          pleats: int = 5) -> Iterator[None]:
    """A flared skirt with a scalloped hem. The block paints on it, in unposed figure space."""
    folds = np.linspace(half_width, -half_width, pleats + 1)
    heights = hem_y + 3 - 6 * (folds / half_width) ** 2
    hem = "".join(f"Q{(folds[k] + folds[k + 1]) / 2} {(heights[k] + heights[k + 1]) / 2 + 3} {folds[k + 1]} "
                  f"{heights[k + 1]}" for k in range(pleats))
    waist, flare = WAIST_Y - 2, hem_y - 16
    outline = (f"M-14 {waist}L14 {waist}C20 {waist + 8} {half_width - 3} {flare} {half_width} {heights[0]}{hem}"
               f"C{3 - half_width} {flare} -20 {waist + 8} -14 {waist}Z")
    with canvas.warped(swaying(skeleton, hem_y, half_width)), canvas.shape(outline, cloth, 1.1, (3.6, 0)):
        for x, y in zip(folds[1:-1], heights[1:-1]):
            canvas.ink(f"M{0.45 * x} {waist + 6}Q{0.8 * x} {flare} {x} {y + 2}", 4, cloth.shadow, (0, 0.5, 1))
        yield


def draw_scarf(canvas: Canvas, skeleton: Skeleton, wool: Material, stripe: str, side: int) -> None:
    """A scarf round the neck, with one end hanging on that side."""
    pose = skeleton.pose
    x = side * 9
    tip = x + side * 3 + 1.6 * pose.sway + 1.2 * pose.lag[0]
    end = 139 + 0.5 * pose.lag[1]
    with canvas.warped(skeleton.torso(CHEST_DEPTH + 1)):
        with canvas.shape(limb([(x, 112), (x + side, 125), (tip, end)], [4.4, 4.9, 5.4], round_ends=False), wool, 1,
                          (1.8, 0)):
            for y in (end - 4, end - 8):
                canvas.ink(f"M{tip - 10} {y}L{tip + 10} {y}", 1.7, stripe, EVEN)
        with canvas.shape(limb([(-14, 107.5), (0, 112), (14, 107.5)], [5.6, 6.4, 5.6]), wool, 1, (1, 2.4)):
            canvas.ink("M-15 108Q-4 115 10 111", 1, wool.line, opacity=0.5)
