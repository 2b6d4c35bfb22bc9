"""Places and frames in three dimensions. Angles are in degrees."""

from collections.abc import Sequence
from math import cos, hypot, radians, sin, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vector: TypeAlias = NDArray[np.float64]
Place: TypeAlias = Sequence[float] | Vector
# A 4 by 4 matrix from a thing's own space to its parent's. Frames compose with @.
Frame: TypeAlias = NDArray[np.float64]


def move(place: Place) -> Frame:
    frame = np.eye(4)
    frame[:3, 3] = place
    return frame


def scale(x: float, y: float, z: float) -> Frame:
    return np.diag([x, y, z, 1.0])


def turn(pitch: float = 0, yaw: float = 0, roll: float = 0) -> Frame:
    """For something facing the viewer: pitch nods down, yaw turns to the right and roll tilts clockwise."""
    frame = np.eye(4)
    for degrees, start, end in ((yaw, 2, 0), (pitch, 1, 2), (roll, 1, 0)):
        step = np.eye(4)
        step[start, start] = step[end, end] = cos(radians(degrees))
        step[end, start], step[start, end] = sin(radians(degrees)), -sin(radians(degrees))
        frame = frame @ step
    return frame


def aim(start: Place, end: Place) -> Frame:
    """A frame at the start whose y axis points to the end, and whose x axis stays as near the parent's as it can."""
    along = unit(np.subtract(end, start))
    across = np.eye(3)[0 if abs(along[0]) < 0.999 else 1]
    x, y, z = across = unit(across - along * (across @ along))
    frame = move(start)
    frame[:3, 0], frame[:3, 1] = across, along
    frame[:3, 2] = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]) @ along
    return frame


def locate(frame: Frame, place: Place) -> Vector:
    return frame[:3, :3] @ np.asarray(place, dtype=np.float64) + frame[:3, 3]


def unit(direction: Vector) -> Vector:
    return direction / hypot(*direction)


def between(start: Vector, end: Vector, share: float) -> Vector:
    return start + (end - start) * share


def joint(start: Vector, end: Vector, length: float, towards: Place) -> Vector:
    """The middle joint of a limb of that length, which bends one way when its ends are nearer than that."""
    span = end - start
    bend = np.asarray(towards, dtype=np.float64)
    bend = unit(bend - unit(span) * (bend @ unit(span)))
    return between(start, end, 0.5) + bend * sqrt(max(0, length**2 - hypot(*span) ** 2)) / 2
