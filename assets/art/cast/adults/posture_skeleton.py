"""Fits a posture to an adult body."""

from dataclasses import replace
from math import dist

import numpy as np

from ...drawing.canvas import Warp
from ...drawing.geometry import shift, stretch
from ...drawing.paths import Points, sample, spline, vector
from .. import cell
from ..pose import RIGHT, SIDES
from ..skeleton import Build, resting_on
from .head_rig import HeadRig
from .posture import Posture
from .skeleton import WAIST_Y, AdultSkeleton
from .stance import Arm

_UPPER_ARM = 24
# The forearm, and from the wrist to the middle of the palm.
_FOREARM, _PALM = 21, 5
_KNEE_RADIUS = 6.4


class PostureSkeleton(AdultSkeleton):
    def __init__(self, build: Build, posture: Posture) -> None:
        super().__init__(build, posture)
        self.posture = posture

    def to_cell(self, points: Points) -> Points:
        # Cloth and hair that would sink into the ground lie on it.
        return resting_on(super().to_cell(points), cell.GROUND + 0.5, 1.5)

    def bend(self, points: Points, depth: float = 0) -> Points:
        posture, hip_y = self.posture, self.build.hip[1]
        across, y = super().bend(points, depth).T
        # The spine is an arc from the pelvis to the neck, and runs straight on beyond both.
        length = hip_y - self.build.neck_y
        curved = np.clip(hip_y - y, 0, length)
        straight = hip_y - y - curved
        turned = np.radians(posture.curl) * curved / length
        chord = curved * np.sinc(turned / (2 * np.pi))
        midway, angle = np.radians(posture.lean) + turned / 2, np.radians(posture.lean) + turned
        return shift(np.column_stack([
            chord * np.sin(midway) + straight * np.sin(angle) + across * np.cos(angle),
            -chord * np.cos(midway) - straight * np.cos(angle) + across * np.sin(angle)]), self.at(posture.pelvis))

    def head_rig(self) -> HeadRig:
        rig, posture = super().head_rig(), self.posture
        return replace(rig, place=lambda points: _above(rig.place(points), cell.GROUND - 0.5),
                       hair=posture.hair, gape=posture.gape, flush=posture.flush)

    def gesture(self, side: int) -> Arm:
        reach = self.posture.reaches[side == RIGHT]
        if reach is None:
            return super().gesture(side)
        palm = self.at(reach.palm) - self.shoulder(side)
        elbow = _middle_joint(palm, _UPPER_ARM, _FOREARM + _PALM, reach.bend)
        wrist = palm + (elbow - palm) * _PALM / dist(elbow, palm)
        return Arm((side * elbow[0], elbow[1]), (side * wrist[0], wrist[1]), reach.grip, reach.flex, reach.in_front)

    def leg(self, side: int, shoe: Points) -> tuple[Points, Warp]:
        (hip, _, ankle), place = standing = super().leg(side, shoe)
        if self.posture.knees is None:
            return standing
        knee, bone = self.posture.knees[side == RIGHT], self.build.leg_length / 2
        joint = self.at(knee) if isinstance(knee, tuple) else hip + _middle_joint(ankle - hip, bone, bone, knee)
        return np.vstack([hip, joint, ankle]), place

    def drape(self, waist: float, hem: float, length: float) -> Warp:
        if self.posture.knees is None:
            return super().drape(waist, hem + self.posture.flare, length - 0.4 * self.posture.flare)
        left, right = (self._edge_of_skirt(side, waist, hem, length) for side in SIDES)
        span = right[-1] - left[-1]
        outwards = vector(-span[1], span[0]) / np.linalg.norm(span)

        def warp(points: Points) -> Points:
            across, down = points[:, :1], points[:, 1]
            one, other = _along(left, down), _along(right, down)
            rounded = 3 * outwards * (1 - across**2) * down[:, None] ** 2
            return _above(one + (other - one) * (across + 1) / 2 + rounded, self.build.sole_y - 0.4)

        return warp

    def _edge_of_skirt(self, side: int, waist: float, hem: float, length: float) -> Points:
        """From the waist to the hem. It clings to a thigh that it lies on, and falls from one that it is under."""
        posture, legs = self.posture, [self.joints_of_leg(leg) for leg in SIDES]
        aside = _aside(sum(knee - hip for hip, knee, _ in legs), side)
        hip, knee, ankle = max(legs, key=lambda joints: float(joints[1] @ aside))
        aside = _aside(knee - hip, side)
        lying, hanging = np.clip(-2.2 * aside[1], 0, 1), max(0, aside[1])
        share = min(1, (WAIST_Y + length - self.build.hip[1]) / 40)

        top, flank, pelvis = self.bend(sample([(side * waist, WAIST_Y), (side * (waist + 3), 111), (0, 113)]))
        thigh = hip + 0.3 * (knee - hip) + aside * (11 - 2.6 * lying)
        if (knee - hip) @ (flank - pelvis) > 0.45 * dist(knee, hip) * dist(flank, pelvis):
            # The lap: the thigh rises over the flank.
            edge = [top, hip + 0.5 * (knee - hip) + aside * 8.4]
        else:
            seat = (flank + thigh) / 2 - pelvis
            edge = [top, flank, pelvis + seat * max(1, 12 / float(np.linalg.norm(seat))), thigh]
            edge = edge if dist(flank, thigh) > 14 else [top, (flank + thigh) / 2]

        loose = (1 - lying) * (1 - hanging)
        end = hip + share * (knee - hip) + aside * (_KNEE_RADIUS + 2.6 * (1 - share) + loose * (hem - 17))
        end += vector(1.2 * (1 - lying) * posture.lag[0], hanging * posture.sag * share * 0.7 * hem)
        edge.append(end)
        if share == 1 and lying > 0.5:
            shin = _aside(ankle - knee, side)
            cap = (aside + shin) / np.linalg.norm(aside + shin)
            edge += [knee + cap * _KNEE_RADIUS + 0.03 * (ankle - knee),
                     knee + 0.2 * (ankle - knee) + shin * _KNEE_RADIUS]
        return spline(edge)


def _middle_joint(tip: Points, first: float, second: float, bend: float) -> Points:
    """Of two bones from the origin to the tip. Bones that cannot reach stretch."""
    span = float(np.linalg.norm(tip))
    along = span * first / (first + second) if span > first + second else (span**2 + first**2 - second**2) / (2 * span)
    joint: Points = tip * along / span + _aside(tip, RIGHT) * bend * np.sqrt(max(0, first**2 - along**2))
    return joint


def _aside(direction: Points, side: int) -> Points:
    """The unit normal that is on that side when the direction is down."""
    return stretch([direction[::-1]], side, -side).ravel() / float(np.linalg.norm(direction))


def _along(curve: Points, shares: Points) -> Points:
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(curve, axis=0), axis=1))])
    return np.column_stack([np.interp(shares * travelled[-1], travelled, axis) for axis in curve.T])


def _above(points: Points, floor: float) -> Points:
    """Hair and cloth pool on the ground."""
    return np.column_stack([points[:, 0], np.minimum(points[:, 1], floor)])
