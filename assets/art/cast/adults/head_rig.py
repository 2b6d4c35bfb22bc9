"""Turns and tilts a head. In head space the face is 155 units wide, the eyes are on y = 0 and the crown is at -130."""

from dataclasses import dataclass

import numpy as np

from ...drawing.canvas import Warp
from ...drawing.geometry import stretch
from ...drawing.paths import Points
from ..pose import Pose

CHIN = 100
# Narrowed any further, the far half of the face would fold over itself.
_NARROWEST_TURN = 1.1


@dataclass(frozen=True)
class HeadRig:
    # From head space to the picture.
    place: Warp
    pose: Pose
    # A portrait gets strands, lashes and lips, which would be mud in a sprite.
    fine: bool = False
    # These are as for `Posture`.
    hair: float = 0
    gape: float = 1
    flush: float = 1

    def pick(self, sprite: float, portrait: float) -> float:
        return portrait if self.fine else sprite

    def rounded(self, depth: float, radius: float = 108, side: int = 1) -> Warp:
        """A surface whose middle slides by `depth` in a full turn, while its rim stays on the silhouette."""
        right, down = self.pose.turn

        def warp(points: Points) -> Points:
            x, y = stretch(points, side).T
            bulge = np.clip(1 - (x / radius) ** 2, 0, 1)
            upright = np.clip(1 - (y / 138) ** 2, 0, 1)
            return self.place(np.column_stack([x * (1 - 0.05 * right**2) + right * depth * bulge * upright**0.35,
                                               y + 0.8 * down * depth * (0.25 + 0.75 * bulge) * upright]))

        return warp

    def features(self, depth: float, side: int = 1) -> Warp:
        """The front of the face, which is flat enough that only its far half narrows in a turn."""
        turn, down = self.pose.turn
        right = max(-_NARROWEST_TURN, min(_NARROWEST_TURN, turn))
        slide = 0.8 * depth * (turn - right)

        def warp(points: Points) -> Points:
            x, y = stretch(points, side).T
            far = np.clip(x * np.sign(right) / 84, 0, 1)
            across = x * (1 - 0.09 * right**2) + right * depth * (1 - far**2) * (1 - 0.2 * np.clip(y / CHIN, 0, 1))
            return self.place(np.column_stack([
                across + slide,
                y * (1 - 0.08 * down**2) + 0.68 * down * depth * (1 - (x / 210) ** 2 - (y / 150) ** 2)]))

        return warp

    def ear(self, side: int) -> Warp:
        """The far ear slips behind the cheek."""
        right = self.pose.turn[0]
        return lambda points: self.place(stretch(points, side * (1 - 0.11 * abs(right) - 0.04 * side * right)))

    def hanging(self, points: Points) -> Points:
        """Long hair falls straight however the head tilts, and its ends are left behind."""
        x, y = points.T
        loose = np.clip(y / 230, 0, 1.1) ** 1.6
        lag_x, lag_y = self.pose.lag
        plumb = np.radians(self.pose.tilt - self.hair) * np.clip(y - CHIN, 0, None)
        spread = 1 + 0.055 * max(0, -lag_y) * loose
        return np.column_stack([x * spread + plumb + loose * (7 * lag_x + 5 * self.pose.sway), y + 6 * lag_y * loose])
