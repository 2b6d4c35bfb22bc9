"""Fits a pose to a body: the warps and joints that a character draws on.

A character is drawn in figure space, upright and facing the viewer, with x = 0 on its centre line.
Its head is drawn in head space, with the origin at the centre of the skull.
"""

from dataclasses import dataclass

import numpy as np

from ..drawing.canvas import Warp
from ..drawing.geometry import rotate, shift, stretch
from ..drawing.paths import Point, Points, sample, vector
from . import cell
from .pose import Pose
from .posture import Bent, Limb, Posture, Reach, Touch


@dataclass(frozen=True)
class Build:
    """A body's measurements in figure space. Joints are given for the right side."""

    # Cell pixels per unit.
    scale: float
    sole_y: float
    hip: tuple[float, float]
    shoulder: tuple[float, float]
    neck_y: float
    head_y: float
    arm_length: float
    leg_length: float
    torso_half_width: float
    # In head space, which `head_scale` takes to figure space.
    head_radii: tuple[float, float]
    head_scale: float = 1
    # Short arms must spread wide and stretch to clear a large head. Long ones want about 0.6 and 1.
    arm_spread: float = 1
    longest_reach: float = 1.5
    # Likewise, short legs exaggerate each step and crouch. Long ones want about 0.45.
    leg_swing: float = 1


LARGE_HEADED = Build(scale=0.93, sole_y=202, hip=(12.5, 165), shoulder=(19, 134), neck_y=126, head_y=90,
                     arm_length=27, leg_length=27, torso_half_width=34, head_radii=(52, 60))


class Skeleton:
    def __init__(self, build: Build, pose: Pose) -> None:
        self.build = build
        self.pose = Posture.of(pose)

    def to_cell(self, points: Points) -> Points:
        """The warp from posed figure space to the cell."""
        scale, squash = self.build.scale, self.pose.squash
        on_ground = stretch(shift(points, (0, -self.build.sole_y)), scale * (1 + 0.6 * squash), scale * (1 - squash))
        placed = shift(on_ground, (0, cell.GROUND - self.pose.rise))
        return resting_on(placed, cell.GROUND + 0.5, 1.5) if self.pose.hips else placed

    def place(self, place: Point) -> Points:
        """A posture's place in posed figure space."""
        return vector(place[0] / self.build.scale, self.build.sole_y - place[1] / self.build.scale)

    def bend(self, points: Points, depth: float = 0) -> Points:
        """Poses points of the torso. Those `depth` in front of the spine slide the way the body faces."""
        build, pose = self.build, self.pose
        x, y = points.T
        roundness = np.clip(1 - (x / build.torso_half_width) ** 2, 0, 1)
        above_hips = np.clip((build.hip[1] - y) / (build.hip[1] - build.neck_y), 0, 1)
        width = (1 - 0.14 * abs(pose.facing)) * (1 + 0.02 * pose.breath * above_hips)
        if pose.side_on:
            width, depth = 0.92 * width, 1.8 * depth
        posed = np.column_stack([x * width + pose.facing * depth * roundness, y - 2 * pose.breath * above_hips])
        if pose.hips:
            placed = rotate(shift(posed, (0, -build.hip[1])), pose.lean) + self.place(pose.hips)
            return resting_on(placed, self.place((0, pose.seat - 2))[1], 4) if pose.seat else placed
        leaning = rotate(posed, pose.lean, (0, build.hip[1] + build.leg_length / 2))
        return shift(leaning, (0, pose.crouch * build.leg_swing * build.leg_length))

    def torso(self, depth: float = 0) -> Warp:
        return lambda points: self.to_cell(self.bend(points, depth))

    def head(self, depth: float, side: int = 1, roundness: float = 1) -> Warp:
        """The warp for a layer of the head. A turn slides it by `depth`, less towards the rim if it is round."""
        build, pose = self.build, self.pose
        turn = vector(pose.turn[0], 0.72 * pose.turn[1])
        # The whole head goes a little with the turn, but never up, which would lift it off the collar.
        nod = 2 * vector(turn[0], max(0, turn[1]))
        neck = self._joint((0, build.neck_y)) + vector(0, 2.5 * max(0, pose.droop)) + vector(*pose.crane) / build.scale

        def warp(points: Points) -> Points:
            flat = stretch(points, side)
            if pose.yaw:
                flat = self._yawed(flat, depth)
            rim = np.clip(np.sum((shift(flat, (0, -8)) / build.head_radii) ** 2, axis=1), 0, 1.5)
            slide = depth * (1 - 0.55 * roundness * rim)
            turned = (flat + slide[:, None] * turn + nod) * build.head_scale
            placed = self.to_cell(rotate(shift(turned, (0, build.head_y - build.neck_y)), pose.tilt) + neck)
            if pose.ceiling is not None:
                placed = -resting_on(-placed, pose.ceiling - cell.GROUND, 6)
            if pose.wall is not None:
                placed = -resting_on(-placed[:, ::-1], 1 - pose.wall, 4)[:, ::-1]
            return placed

        return warp

    def trailing(self, root: Point, length: float, give: float = 1) -> Warp:
        """Bends something loose, such as an ear or a lock of hair, so that its tip is left behind by the pose's lag."""
        def warp(points: Points) -> Points:
            looseness = np.clip(np.linalg.norm(points - np.asarray(root), axis=1) / length, 0, 1.2) ** 2
            bent: Points = points + give * looseness[:, None] * vector(*self.pose.lag)
            return bent

        return warp

    def is_far(self, side: int) -> bool:
        return side == self.pose.facing

    def arm(self, side: int) -> Points:
        """Shoulder, elbow and hand in posed figure space."""
        build, pose, hand = self.build, self.pose, self.pose.hand(side)
        if free := pose.arm(side):
            share = 0.15 if pose.side_on else 0.75 if pose.facing else 1
            return self._free_limb(free, self._joint((side * share * build.shoulder[0], build.shoulder[1])),
                                   build.arm_length)
        across, height = build.shoulder[0] * (0.75 if pose.facing else 1), build.shoulder[1] + 2 * max(0, pose.droop)
        shoulder = self._joint((side * across, height))
        anchor = self._joint((side * across * (1 - hand.centred), height))
        reach = vector(side * hand.out * build.arm_spread, hand.down)
        target = anchor + reach * build.arm_length * min(1, build.longest_reach / float(np.linalg.norm(reach)))
        elbow_points = (-pose.facing, 0.6) if pose.facing else (side, 0.9)
        length = max(build.arm_length, float(np.linalg.norm(target - shoulder)) * (1 + hand.slack))
        return _bent_limb(shoulder, target, length, elbow_points, foreshortening=build.arm_spread**2)

    def leg(self, side: int, shoe: Points) -> tuple[Points, Warp]:
        """Hip, knee and ankle in posed figure space, and the warp that takes the shoe there.

        The shoe is drawn about the ankle with its toes to the right. Its lowest point is what meets the ground.
        """
        build, pose, foot = self.build, self.pose, self.pose.foot(side)
        forward = pose.facing or side
        across = side * build.hip[0] * (0.3 if pose.facing else 1)
        if free := pose.leg(side):
            placed = self._free_limb(free, self._joint((across, build.hip[1])), build.leg_length,
                                     foreshortening=1 if pose.facing else 0.5)
            # A sole that faces the viewer hides the rest of the foot.
            size, pitch = 0.2 if free.underside else 1, free.pitch
            return placed, lambda points: np.asarray(stretch(rotate(points, pitch), forward * size, size) + placed[2])
        travel = build.leg_swing * build.leg_length
        ankle = vector(across * (0.5 if pose.facing else 1) + forward * foot.ahead * travel,
                       build.sole_y - foot.lift * travel - rotate(shoe, foot.pitch)[:, 1].max())
        joints = _bent_limb(self._joint((across, build.hip[1])), ankle, 0.97 * build.leg_length, (forward, 0),
                            foreshortening=1 if pose.facing else 0.35)
        return joints, lambda points: stretch(rotate(points, foot.pitch), forward) + ankle

    def _free_limb(self, limb: Limb, root: Points, length: float, foreshortening: float = 1) -> Points:
        if isinstance(limb, Bent):
            half = [(limb.length * length / 2, 0)]
            middle = root + rotate(half, limb.upper)
            return np.vstack([root, middle, middle + rotate(half, limb.lower)])
        assert isinstance(limb, Reach)
        tip = self.place(limb.to)
        if isinstance(limb, Touch):
            x, y = self.head(8)(sample([limb.to]))[0]
            tip = self.place((x, cell.GROUND - self.pose.rise - y))
        # A limb that would fold double points at the viewer instead, and so looks shorter.
        span = float(np.linalg.norm(tip - root))
        seen = float(np.clip(1.4 * span, 0.75 * length, length))
        return _bent_limb(root, tip, max(seen, span * (1 + limb.slack)), limb.bend, foreshortening)

    def _yawed(self, points: Points, depth: float) -> Points:
        """Wraps a layer of the head round the skull, so that the far eye narrows and the nose nears the rim."""
        yaw = self.pose.yaw
        x = points[:, 0] * (1 - abs(yaw) * np.interp(depth, (4, 9), (0.07, 0.2)))
        slide = np.interp(depth, (-3, 3.5, 5, 9, 13, 20), (-4, 2, 11, 18, 27, 40))
        return np.column_stack([x + yaw * slide * np.clip(1 - (x / self.build.head_radii[0]) ** 2, 0, 1), points[:, 1]])

    def _joint(self, point: Point) -> Points:
        joint: Points = self.bend(sample([point]))[0]
        return joint


def resting_on(points: Points, floor: float, softness: float) -> Points:
    x, y = points.T
    sunk = np.maximum(0, y - floor + softness)
    return np.column_stack([x, y - sunk + softness * np.tanh(sunk / softness)])


def _bent_limb(root: Points, tip: Points, length: float, bend_towards: Point, foreshortening: float) -> Points:
    """Root, middle joint and tip of a limb. One that cannot reach stretches."""
    span = tip - root
    distance = float(np.linalg.norm(span))
    normal = vector(-span[1], span[0]) / distance
    slack = np.sqrt(max(0, length**2 - distance**2)) / 2
    # Easing through zero stops the joint from snapping across as the limb swings past `bend_towards`.
    bend = np.clip(2 * np.dot(normal, bend_towards), -1, 1)
    return np.vstack([root, (root + tip) / 2 + normal * slack * bend * foreshortening, tip])
