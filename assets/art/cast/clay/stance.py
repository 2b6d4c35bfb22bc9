"""Fits a pose to a cat's body: sitting when it faces the viewer, and on all fours when it walks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import cos, hypot, radians, sin
from typing import NamedTuple

import numpy as np

from ...drawing.paths import vector
from ..pose import SIDES, Foot, Pose
from .space import Frame, Place, Vector, between, joint, locate, move, scale, turn

# A seated cat is seen from a little above, so that its forepaws stand in front of its hind ones.
_VIEW_PITCH = 8
_WALK_YAW = 66
# The far feet of a walking cat are drawn this much higher, for the same reason.
_FAR_FOOT_RISE = 2.5


@dataclass(frozen=True)
class Tail:
    """Points from root to tip. Each carriage has as many as there are radii."""

    radii: Sequence[float]
    sitting: Sequence[Place]
    dejected: Sequence[Place]
    # From the hips, with z the way the cat is going.
    walking: Sequence[Place]
    # How far a full sway moves the tip.
    swing: Place


@dataclass(frozen=True)
class Physique:
    hip_radius: float
    chest_radius: float
    leg_radius: float
    # The height of the chest's centre.
    sitting_height: float
    walking_height: float
    # From the hips to the chest, when walking.
    back_length: float
    stride: float
    head_scale: float
    # From the chest's centre up to the head's.
    neck: float
    tail: Tail

    @property
    def paw_radii(self) -> Vector:
        return self.leg_radius * vector(1.2, 0.88, 1.36)

    @property
    def paw_depth(self) -> float:
        """How far in front of a seated cat's centre its forepaws stand."""
        return 0.62 * self.hip_radius + 10


class Paw(NamedTuple):
    centre: Vector
    # Positive points the toes down; -90 shows the pads to the viewer.
    pitch: float = 0
    roll: float = 0
    yaw: float = 0

    @property
    def frame(self) -> Frame:
        return move(self.centre) @ turn(yaw=self.yaw, roll=self.roll) @ turn(self.pitch)


class Leg(NamedTuple):
    side: int
    hind: bool
    # From the shoulder or the hip to the ankle, with a radius for each.
    joints: Sequence[Vector]
    radii: Sequence[float]
    paw: Paw


@dataclass(frozen=True)
class Stance:
    """Everything else is in the space of `frame`, where the cat faces along z."""

    frame: Frame
    hips: Vector
    hip_radius: float
    chest: Vector
    chest_radius: float
    head: Frame
    legs: Sequence[Leg]
    tail: Sequence[Vector]
    # How far the middle of the back is from the straight line between the hips and the chest.
    arch: Place = (0, 0, 0)


def ground_frame(physique: Physique, x: float = 0) -> Frame:
    """The ground that a seated cat and its things stand on. It meets the cell's ground line under the forepaws."""
    return turn(pitch=_VIEW_PITCH) @ move((x, 0, -physique.paw_depth))


def sit(physique: Physique, pose: Pose, x: float, reaching: Mapping[int, Paw]) -> Stance:
    """`reaching` gives the forepaws that are off the ground, by side."""
    width = 1 + 0.7 * pose.squash
    frame = ground_frame(physique, x) @ move((0, pose.rise, 0)) @ scale(width, 1 - pose.squash, 1)
    hips = vector(0.2 * pose.lean, 0.9 * physique.hip_radius + 3, -6)
    chest = vector(0.9 * pose.lean, physique.sitting_height - 36 * pose.crouch + 0.9 * pose.breath,
                   4 + 14 * pose.crouch)
    neck = chest + vector(0.5 * pose.lean, physique.neck - 22 * pose.crouch + 0.9 * pose.breath, 7)
    neck += vector(2 * pose.turn[0], -1.8 * pose.turn[1], 0)
    legs = [*(seated_hind_leg(physique, pose, side) for side in SIDES),
            *(seated_foreleg(physique, chest, side, reaching.get(side)) for side in SIDES)]
    carriage = physique.tail.dejected if pose.droop > 0.5 else physique.tail.sitting
    return Stance(frame, hips, physique.hip_radius + 0.5 * pose.breath, chest,
                  physique.chest_radius + 0.6 * pose.breath,
                  _head(physique, pose, neck, 21 * pose.turn[0], 14.5 * pose.turn[1] - 7), legs,
                  _swing_tail(carriage, np.array(physique.tail.swing), pose))


def walk(physique: Physique, pose: Pose) -> Stance:
    """A trot: each hind leg steps with the opposite foreleg."""
    frame = move((-7 * pose.facing, 0, 0)) @ turn(yaw=_WALK_YAW * pose.facing)
    height = physique.walking_height
    chest = vector(0, height - 20 * pose.crouch, physique.back_length / 2)
    hips = vector(1.5 * pose.sway, height + 1 - 10 * pose.crouch, -physique.back_length / 2)
    neck = chest + vector(-4 * pose.facing, physique.neck - 2 + 6 * pose.crouch, 12)
    legs = [*(_walking_hind_leg(physique, hips, side, _step(physique, pose, side, pose.foot(-side), hips[2] - 2))
              for side in SIDES),
            *(_walking_foreleg(physique, chest, side, _step(physique, pose, side, pose.foot(side), chest[2] + 5))
              for side in SIDES)]
    carriage = [hips + np.array(point) for point in physique.tail.walking]
    return Stance(frame, hips, 0.8 * physique.hip_radius, chest, physique.chest_radius,
                  _head(physique, pose, neck, (28 - _WALK_YAW) * pose.facing, -1 + 14 * pose.crouch), legs,
                  _swing_tail(carriage, vector(0, 0, 0.9 * hypot(*physique.tail.swing)), pose))


def _head(physique: Physique, pose: Pose, centre: Vector, yaw: float, pitch: float) -> Frame:
    pivot = vector(0, -20, -4)
    size = physique.head_scale
    return move(centre + pivot) @ turn(pitch, yaw, pose.tilt) @ move(-pivot) @ scale(size, size, size)


def seated_foreleg(physique: Physique, chest: Vector, side: int, paw: Paw | None) -> Leg:
    radius = physique.leg_radius
    shoulder = chest + physique.chest_radius * vector(0.56 * side, -0.36, 0.5)
    if paw is None:
        paw = Paw(vector(side * (0.42 * physique.chest_radius + 3), physique.paw_radii[1], physique.paw_depth))
        wrist = paw.centre + vector(0, 3, -2.5)
        elbow = joint(shoulder, wrist, 0.68 * physique.sitting_height - 4, (side, 0, -0.4))
    else:
        # The shoulder rides up with the paw; left low, the limb would read as a hind leg.
        shoulder = chest + physique.chest_radius * vector(0.64 * side, -0.1, 0.4)
        wrist = paw.centre + vector(0, 0, -1.5)
        elbow = joint(shoulder, wrist, max(30, 1.06 * hypot(*(wrist - shoulder))), (0.6 * side, -1, 0))
    return Leg(side, False, (shoulder, elbow, wrist), (1.28 * radius, 1.08 * radius, 0.96 * radius), paw)


def seated_hind_leg(physique: Physique, pose: Pose, side: int) -> Leg:
    size, radius = physique.hip_radius, physique.leg_radius
    hip, knee = size * vector(0.56 * side, 0.7, -0.25), vector(side * (0.5 * size + 11), 0.72 * size, 0.16 * size)
    paw = Paw(vector(side * (0.66 * size + 13), physique.paw_radii[1], 0.4 * size + 4))
    hock = paw.centre + vector(-3 * side, 0, -12)
    if pose.rise and pose.foot(side).pitch < -20:
        # At the top of a leap the feet fly up and show their pads.
        paw = Paw(paw.centre + vector(3 * side, 6, 12), -70, 24 * side)
        hock = paw.centre + vector(-4 * side, -3, -7)
    elif pose.rise:
        knee = size * vector(0.66 * side, 0.42, 0.1)
        paw = Paw(vector(side * (0.62 * size + 5), 1, 0.4 * size), 50)
        hock = paw.centre + vector(0, 8, -5)
    return Leg(side, True, (hip, knee, hock, paw.centre), (0.62 * size, 0.52 * size, 0.9 * radius, 0.85 * radius), paw)


def _step(physique: Physique, pose: Pose, side: int, foot: Foot, rest: float) -> Paw:
    _, height, length = physique.paw_radii
    pitch = 0.9 * foot.pitch
    sole = hypot(height * cos(radians(pitch)), length * sin(radians(pitch)))
    lift = 2.8 * physique.stride * foot.lift + _FAR_FOOT_RISE * (side == pose.facing)
    return Paw(vector(0.52 * side * physique.chest_radius, sole + lift, rest + physique.stride * foot.ahead), pitch)


def _walking_foreleg(physique: Physique, chest: Vector, side: int, paw: Paw) -> Leg:
    radius = physique.leg_radius
    shoulder = chest + physique.chest_radius * vector(0.54 * side, -0.25, 0.1)
    wrist = locate(move(paw.centre) @ turn(paw.pitch), (0, 2.5, -2.5))
    length = physique.walking_height - 0.25 * physique.chest_radius - radius
    return Leg(side, False, (shoulder, joint(shoulder, wrist, length, (0, 0, 1)), wrist),
               (1.4 * radius, 1.0 * radius, 0.9 * radius), paw)


def _walking_hind_leg(physique: Physique, hips: Vector, side: int, paw: Paw) -> Leg:
    radius, height = physique.leg_radius, physique.walking_height
    hip = hips + physique.hip_radius * vector(0.36 * side, -0.14, 0)
    hock = locate(move(paw.centre) @ turn(0.6 * paw.pitch), (0, 0.22 * height, -7))
    knee = joint(hip, hock, 0.68 * height, (0, 0, 1))
    return Leg(side, True, (hip, knee, hock, paw.centre),
               (0.56 * physique.hip_radius, 1.3 * radius, 0.86 * radius, 0.88 * radius), paw)


def _swing_tail(carriage: Sequence[Place], swing: Vector, pose: Pose) -> list[Vector]:
    """The middle follows the sway, and the tip trails behind it and behind the body's rise and fall."""
    return [between(np.array(point), np.array(point) + swing, along**1.5 * (pose.sway + 1.1 * along**2 * pose.sway_lag))
            - vector(0, 0.7 * along**2 * pose.lag[1] * (pose.droop <= 0.5), 0)
            for point, along in zip(carriage, np.linspace(0, 1, len(carriage)))]
