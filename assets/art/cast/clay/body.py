"""Poses a cat freely: a trunk first, then the legs, the tail and the head that go on it.

Places are in the cat's own space, where it faces along z and its LEFT side is the near one when it faces right.
The head's turn and the tail's curl are given as the viewer sees them, since they make the picture.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin

import numpy as np

from ...drawing.paths import spline, vector
from ..pose import SIDES, Pose
from .posture import Posture
from .space import Frame, Place, Vector, aim, joint, locate, move, scale, turn, unit
from .stance import Leg, Paw, Physique, Stance, seated_foreleg, seated_hind_leg

# On all fours the haunches are slimmer than when they are sat on.
SLIM = 0.8


def view(yaw: float, above: float = 6, x: float = 0, y: float = 0) -> Frame:
    """Turns the cat to the right by `yaw`, and looks down on it."""
    return move((x, y, 0)) @ turn(pitch=above) @ turn(yaw=yaw)


@dataclass(frozen=True, eq=False)
class Body:
    physique: Physique
    frame: Frame
    hips: Vector
    chest: Vector
    arch: Place = (0, 0, 0)
    girth: float = SLIM
    breath: float = 0
    upright: bool = False

    @property
    def hip_radius(self) -> float:
        return self.girth * self.physique.hip_radius + self.breath

    @property
    def chest_radius(self) -> float:
        return self.physique.chest_radius + self.breath

    def paw(self, side: int, ahead: float, lift: float = 0, pitch: float = 0, out: float = 0) -> Paw:
        """On the ground, or that far above it."""
        _, height, length = self.physique.paw_radii
        sole = np.hypot(height * cos(radians(pitch)), length * sin(radians(pitch)))
        return Paw(vector(side * (0.52 * self.physique.chest_radius + out), sole + lift, ahead), pitch)

    def foreleg(self, side: int, paw: Paw, elbow: Place = (0, -0.3, -1), length: float = 36) -> Leg:
        """The elbow points that way when the paw is near enough for the leg to bend."""
        radius = self.physique.leg_radius
        shoulder = self.chest + self._along_spine(self.chest_radius * vector(0.58 * side, 0.05, 0.3))
        wrist = locate(paw.frame, (0, 1.5, -2.5))
        return Leg(side, False, (shoulder, joint(shoulder, wrist, length, elbow), wrist),
                   (1.36 * radius, 1.06 * radius, 0.94 * radius), paw)

    def hind_leg(self, side: int, paw: Paw, knee: Place = (0, 0.2, 1), heel: float = 9) -> Leg:
        """`heel` is how far the hock is raised off the sole."""
        radius = self.physique.leg_radius
        hip = self.hips + self._along_spine(self.hip_radius * vector(0.45 * side, 0, 0.17))
        hock = locate(paw.frame, (0, heel, 0.5 * heel - 12))
        return Leg(side, True, (hip, joint(hip, hock, 0.64 * self.physique.walking_height, knee), hock, paw.centre),
                   (0.7 * self.hip_radius, 1.4 * radius, 0.9 * radius, 0.88 * radius), paw)

    def haunches(self) -> list[Leg]:
        """The hind legs of a seated cat."""
        return [seated_hind_leg(self.physique, Pose(), side) for side in SIDES]

    def seated_foreleg(self, side: int, paw: Paw | None = None) -> Leg:
        return seated_foreleg(self.physique, self.chest, side, paw)

    def tail(self, *headings: float, root: Place = (0, 0.45, -1), nearer: float = 0) -> list[Vector]:
        """Headings run from root to tip, anticlockwise from the right. `root` is its direction from the hips."""
        angles = np.radians(np.interp(np.linspace(0, 1, 12), np.linspace(0, 1, len(headings)), headings))
        steps = 8 * np.column_stack([np.cos(angles), np.sin(angles), np.full(12, nearer)]) @ self.frame[:3, :3]
        return self.tail_through(self._rump(root) + steps.cumsum(axis=0), root)

    def tail_through(self, places: Sequence[Place] | Vector, root: Place) -> list[Vector]:
        """It follows them for as long as it lasts, so a bobtail only sets out."""
        path = spline(np.array([self._rump(root), *places]), 4)
        travelled = np.append(0, np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum())
        tail = self.physique.tail
        length = np.linalg.norm(np.diff(np.array(tail.walking), axis=0), axis=1).sum()
        stops = np.linspace(0, min(length, travelled[-1]), len(tail.radii))
        return [vector(*(float(np.interp(stop, travelled, axis)) for axis in path.T)) for stop in stops]

    def head(self, neck: Place, pitch: float = 0, yaw: float = 0, tilt: float = 0) -> Frame:
        """`neck` runs from the chest to the head's centre."""
        size = self.physique.head_scale
        unturned = np.eye(4)
        unturned[:3, :3] = self.frame[:3, :3].T
        return move(self.chest + neck) @ unturned @ turn(roll=tilt) @ turn(pitch, yaw) @ scale(size, size, size)

    def posture(self, head: Frame, legs: Sequence[Leg], tail: Sequence[Vector], face: Pose = Pose()) -> Posture:
        stance = Stance(self.frame, self.hips, self.hip_radius, self.chest, self.chest_radius, head, legs, tail,
                        self.arch)
        facing = 0 if self.upright else 1 if self.frame[2, 0] <= 0 else -1
        return Posture(stance, replace(face, facing=facing), chest_out=self.upright)

    def _rump(self, direction: Place) -> Vector:
        return self.hips + (self.hip_radius - 3) * unit(vector(*direction))

    def _along_spine(self, offset: Vector) -> Vector:
        """From a space where y runs up the spine and z out of the belly."""
        return aim(self.hips, self.chest)[:3, :3] @ offset


def seated(physique: Physique, frame: Frame, lean: float = 0, slump: float = 0, breath: float = 0) -> Body:
    return Body(physique, frame, vector(0.2 * lean, 0.9 * physique.hip_radius + 3, -6),
                vector(lean, physique.sitting_height - slump + breath, 4 + 0.4 * slump), girth=1, breath=0.6 * breath,
                upright=True)


def on_all_fours(physique: Physique, frame: Frame, rump: float, shoulders: float, length: float = 1,
                 arch: float = 0, ahead: float = 0) -> Body:
    """`rump` and `shoulders` are 0 on the ground and 1 at walking height. `length` is in backs."""
    half, height = length * physique.back_length / 2, physique.walking_height
    hip_radius, chest_radius = SLIM * physique.hip_radius, physique.chest_radius
    return Body(physique, frame, vector(0, hip_radius + rump * (height - hip_radius), ahead - half),
                vector(0, chest_radius + shoulders * (height - chest_radius), ahead + half), (0, arch, 0))
