"""What both rigs share. An animal is drawn facing right, with the ground at y = 0."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, pi, sin

import numpy as np

from ..drawing.canvas import Warp
from ..drawing.geometry import rotate, shift, stretch
from ..drawing.paths import Point, Points
from .acting import Pose
from .lighting import LitCanvas


def placed(origin: Point, degrees: float = 0, scale: float = 1) -> Warp:
    return lambda points: shift(rotate(points * scale, degrees), origin)


def bent(degrees: float, length: float, tip_degrees: float | None = None) -> Warp:
    """Curves a part about its root at the origin. The tip may be given an angle of its own, to trail."""
    tip = degrees if tip_degrees is None else tip_degrees

    def warp(points: Points) -> Points:
        reach = np.linalg.norm(points, axis=1) / length
        angle = np.radians(np.interp(reach, (0, 0.55, 1), (0, 0.65 * degrees, tip)))
        x, y = points.T
        return np.column_stack([x * np.cos(angle) - y * np.sin(angle), x * np.sin(angle) + y * np.cos(angle)])

    return warp


def step(phase: float, planted: float) -> tuple[float, float]:
    """A foot's reach (-1 to 1) and lift (0 to 1). It is on the ground for the `planted` share of the cycle."""
    phase %= 1
    if phase < planted:
        return 1 - 2 * phase / planted, 0
    swing = pi * (phase - planted) / (1 - planted)
    return -cos(swing), sin(swing)


class Animal(ABC):
    def __init__(self, pose: Pose) -> None:
        self.pose = pose
        self.canvas = LitCanvas()
        self.canvas.warp = lambda points: stretch(shift(points, (0, -pose.hop)), pose.facing)

    @abstractmethod
    def draw(self) -> None:
        """Paints the whole animal."""

    @contextmanager
    def loose(self, root: Point, length: float, give: float = 1) -> Iterator[None]:
        """The space of a forelock, beard or comb, which trails the head."""
        # Any further, and a hop folds it into the head.
        degrees = max(-16, min(16, 2 * give * self.pose.lag))
        with self.canvas.nested(placed(root)), self.canvas.nested(bent(degrees, length)):
            yield

    @contextmanager
    def wagging(self, root: Point, length: float, swing: float, degrees: float = 0) -> Iterator[None]:
        """The space of a tail, whose tip follows half a frame late."""
        pose = self.pose
        curve = bent(swing * pose.tail, length, 0.6 * swing * (pose.tail + pose.last_tail) + 0.5 * pose.lag)
        with self.canvas.nested(placed(root, degrees)), self.canvas.nested(curve):
            yield
