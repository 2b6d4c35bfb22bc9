"""A long, ringed tail."""

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import heading, ribbon, rotate, shift, stretch
from ...drawing.paths import Outline, Points, sample, spline
from ..pose import RIGHT
from ..skeleton import Skeleton

_LENGTH = 77
_RADII = (5, 6.8, 8.4, 9.2, 6.6)
# Headings from root to tip, for a tail on the right.
_RAISED = (22, 2, -46, -92, -56)
_LIMP = (40, 48, 22, -4, -40)


def draw_tail(canvas: Canvas, skeleton: Skeleton, fur: Material, tip: Material, stripe: str) -> None:
    side = -skeleton.pose.facing or RIGHT
    spine = _spine(skeleton, side)
    radii = spline(np.column_stack([_RADII, _RADII]))[:, 0]
    outline = ribbon(spine, radii, round_ends=True)

    def across(index: int, mark: Outline) -> Points:
        """Lays a mark across the tail, with its x axis pointing to the tip."""
        return shift(rotate(stretch(mark, 1, side), heading(spine[index - 1], spine[index + 1])), spine[index])

    with canvas.shape(outline, fur, 1.15):
        for index in (11, 16, 21):
            canvas.ink(across(index, "M0 11Q1.6 3 0 -4.5"), 5.6, stripe, (1, 1, 0.25))
        with canvas.clip(across(27, "M0 -12L2 -6L-2 -3L2 0.5L-2 4L1.5 7L0 12L9 22L26 20L26 -20L9 -22Z")):
            canvas.part(outline, tip, line=0)


def posed_spine(skeleton: Skeleton, length: float) -> Points:
    """The line of a tail whose posture gives its headings."""
    pose = skeleton.pose
    assert pose.tail
    headings = np.radians(spline(np.column_stack([pose.tail, pose.tail]))[:, 0])
    steps = np.column_stack([np.cos(headings), np.sin(headings)])
    root = skeleton.bend(sample([((-pose.facing or RIGHT) * 12, skeleton.build.hip[1] + 3)]))
    spine: Points = root + np.cumsum(steps, axis=0) * length / len(steps)
    return spine


def _spine(skeleton: Skeleton, side: int) -> Points:
    pose, build = skeleton.pose, skeleton.build
    if pose.tail:
        return posed_spine(skeleton, _LENGTH)
    limpness = max(0, pose.droop)
    headings = spline(np.column_stack([_RAISED, _LIMP])) @ np.array([1 - limpness, limpness])
    along = np.linspace(0, 1, len(headings))
    # The tip swings wider than the root and arrives later.
    headings += 16 * along * pose.sway + 38 * along**2.5 * pose.sway_lag + 3.2 * along * pose.lag[1]
    headings += 8 * abs(pose.facing) * (2 * along - 0.6)
    steps = np.column_stack([side * np.cos(np.radians(headings)), np.sin(np.radians(headings))])
    root = skeleton.bend(sample([(side * 12, build.hip[1] + 6)]))
    spine: Points = root + np.cumsum(steps, axis=0) * _LENGTH / len(steps)
    # A tail that would sink below the ground flattens instead.
    room, depth = build.sole_y + pose.rise - max(_RADII) - root[0, 1], spine[:, 1].max() - root[0, 1]
    return stretch(spine, 1, room / depth, root[0]) if depth > room else spine
