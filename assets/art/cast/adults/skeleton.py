"""Fits a stance to an adult body."""

from math import dist

import numpy as np

from ...drawing.canvas import Warp
from ...drawing.geometry import rotate, shift, stretch
from ...drawing.paths import Points, sample, vector
from ..pose import RIGHT, SIDES
from ..skeleton import Build, Skeleton
from .head_rig import CHIN, HeadRig
from .posture import Place, Spot
from .stance import Arm, Stance, Step

WAIST_Y = 96

# About the ankle. The two have the same segments, so that any view between them is a blend.
_SHOE_FROM_FRONT = sample("M-3.2 -2L3.2 -2Q3.4 2 4.6 5Q6 8 5 9.6Q3 10.4 0 10.4Q-3 10.4 -4.4 9.6Q-5 5 -3.2 -2")
_SHOE_FROM_SIDE = sample("M-3.4 -2L3.4 -2Q4 3 10 5Q15.5 6.5 14.5 9.8Q10 10.4 2 10.4Q-2 10.4 -4.8 10.2Q-5.6 4 -3.4 -2")


def adult_build(scale: float, shoulder: float, head_scale: float) -> Build:
    """Adults share their heights of waist, hip and knee, so that they can share the cut of their clothes."""
    return Build(scale=scale, sole_y=202.6, hip=(7, 113), shoulder=(shoulder, 70.5), neck_y=57.5, head_y=40.5,
                 arm_length=45, leg_length=79, torso_half_width=shoulder + 3.5, head_radii=(105, 125),
                 head_scale=head_scale)


class AdultSkeleton(Skeleton):
    def __init__(self, build: Build, stance: Stance) -> None:
        super().__init__(build, stance)
        self.stance = stance

    def at(self, spot: Spot) -> Points:
        """In posed figure space."""
        return vector(spot[0], self.build.sole_y - spot[1])

    def placed(self, place: Place) -> Warp:
        return lambda points: self.to_cell(rotate(points, place.degrees) + self.at(place.spot))

    def bend(self, points: Points, depth: float = 0) -> Points:
        build, stance = self.build, self.stance
        x, y = points.T
        upness = np.clip((build.hip[1] - y) / (build.hip[1] - build.shoulder[1]), 0, 1)
        eased = upness**2 * (3 - 2 * upness)
        roundness = np.clip(1 - (x / build.torso_half_width) ** 2, 0, 1)
        across = x * (1 - 0.33 * stance.yaw**2) * (1 + 0.025 * stance.breath * eased) + stance.yaw * depth * roundness
        slope = stance.weight * (0.15 * eased - 0.085)
        return np.column_stack([
            across + stance.hips[0] * (1 - eased) + stance.chest[0] * eased,
            y + stance.hips[1] + (stance.chest[1] - 1.1 * stance.breath) * upness + slope * across])

    def head_rig(self) -> HeadRig:
        stance, scale = self.stance, self.build.head_scale
        neck = self._joint((0, self.build.neck_y)) + vector(1.2 * stance.turn[0], 0.9 * max(0, stance.turn[1]))
        neck += stance.crane

        def place(points: Points) -> Points:
            return self.to_cell(rotate(stretch(shift(points, (0, -CHIN)), scale, scale), stance.tilt) + neck)

        return HeadRig(place, stance)

    def gesture(self, side: int) -> Arm:
        return self.stance.arms[side == RIGHT]

    def step(self, side: int) -> Step:
        return self.stance.steps[side == RIGHT]

    def shoulder(self, side: int) -> Points:
        across, height = self.build.shoulder
        return self._joint((side * across * (1 - 0.7 * self.stance.yaw**2), height))

    def arm(self, side: int) -> Points:
        """Shoulder, elbow and wrist in posed figure space."""
        arm = self.gesture(side)
        return shift(stretch([(0, 0), arm.elbow, arm.wrist], side), self.shoulder(side))

    def shoe(self, side: int) -> Points:
        """Its outline about the ankle, with the toes to the right."""
        turned = abs(self.step(side).toes)
        return _SHOE_FROM_FRONT * (1 - turned) + _SHOE_FROM_SIDE * turned

    def leg(self, side: int, shoe: Points) -> tuple[Points, Warp]:
        build, step = self.build, self.step(side)
        hip = self._joint((side * build.hip[0] * (1 - 1.1 * self.stance.yaw**2), build.hip[1]))
        ankle = vector(step.x, build.sole_y - step.lift - rotate(shoe, step.pitch)[:, 1].max())
        length = dist(hip, ankle)
        slack = np.sqrt(max(0, build.leg_length**2 - length**2)) / 2
        # A knee bends the way the body faces; seen from the front it only drifts inwards.
        bend = np.clip(1.7 * self.stance.yaw, -1, 1) if self.stance.facing or self.stance.hips[1] > 3 or step.lift \
            else 0.5 * self.stance.yaw - 0.22 * side
        knee = (hip + ankle) / 2 + vector(ankle[1] - hip[1], hip[0] - ankle[0]) / length * slack * bend
        toes = 1 if step.toes > 0 else -1
        return np.vstack([hip, knee, ankle]), lambda points: stretch(rotate(points, step.pitch), toes) + ankle

    def joints_of_leg(self, side: int) -> Points:
        return self.leg(side, self.shoe(side))[0]

    def drape(self, waist: float, hem: float, length: float) -> Warp:
        """The warp for a skirt, whose x runs from -1 to 1 and y from 0 at the waist to 1 at the hem.

        `waist` and `hem` are half widths. The knees push the hem out, and a fall lifts it.
        """
        stance = self.stance
        reach = min(1, (WAIST_Y + length - self.build.hip[1]) / 40)
        thighs = np.array([hip + reach * (knee - hip) for hip, knee, _ in map(self.joints_of_leg, SIDES)])
        billow = max(0, -stance.lag[1] - 1.6) if stance.rise else 0
        half = hem * (1 - 0.2 * stance.yaw**2) + 1.2 * billow
        middle = 0.5 * stance.hips[0] + 1.5 * stance.sway + 0.4 * stance.lag[0]
        left, right = min(middle - half, thighs[:, 0].min() - 13), max(middle + half, thighs[:, 0].max() + 13)
        bottom = thighs[:, 1].mean() + max(0, WAIST_Y + length - 153) - 1.2 * billow

        def warp(points: Points) -> Points:
            across, down = points.T
            top = self.bend(np.column_stack([across * waist, np.full_like(across, WAIST_Y)]))
            hem_x = left + (right - left) * (across + 1) / 2
            hem_y = bottom + 3 * (1 - across**2) + across * (0.8 * stance.sway - 1.2 * stance.weight)
            flare = np.clip(down, 0, None) * (1.55 - 0.55 * down)
            return np.column_stack([top[:, 0] + (hem_x - top[:, 0]) * flare, top[:, 1] + (hem_y - top[:, 1]) * down])

        return warp
