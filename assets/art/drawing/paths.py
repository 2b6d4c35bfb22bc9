"""Turns path data and control points into arrays of points."""

import re
from collections.abc import Sequence
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

# One (x, y) row per point, with y pointing down.
Points: TypeAlias = NDArray[np.float64]
Point: TypeAlias = Sequence[float] | NDArray[np.float64]
# SVG path data (absolute M, L, Q, C and Z; one subpath), or the points themselves.
Outline: TypeAlias = str | Points | Sequence[Point]

_CURVE_DEGREE = {"L": 1, "Q": 2, "C": 3}
_COMMAND = re.compile(r"([MLQC])([^MLQCZ]*)")
_NUMBER = re.compile(r"-?\d*\.?\d+(?:e[-+]?\d+)?")


def vector(*components: float) -> NDArray[np.float64]:
    return np.array(components, dtype=np.float64)


def sample(outline: Outline, steps: int = 16) -> Points:
    """Returns the outline's points. Straight segments are subdivided too, so that a warp can bend them."""
    if not isinstance(outline, str):
        return np.array(outline, dtype=np.float64)
    along = np.linspace(0, 1, steps + 1)[1:, None]
    runs: list[Points] = []
    for command, arguments in _COMMAND.findall(outline):
        given = np.array(_NUMBER.findall(arguments), dtype=np.float64).reshape(-1, 2)
        if command == "M":
            runs.append(given[:1])
            continue
        degree = _CURVE_DEGREE[command]
        for segment in given.reshape(-1, degree, 2):
            controls = np.vstack([runs[-1][-1], segment])
            weights = [comb(degree, k) * along**k * (1 - along) ** (degree - k) for k in range(degree + 1)]
            runs.append(np.hstack(weights) @ controls)
    return np.vstack(runs)


def spline(controls: Outline, steps: int = 8) -> Points:
    """A Catmull-Rom curve through the controls, which may have more than two columns."""
    through = sample(controls)
    padded = np.vstack([2 * through[0] - through[1], through, 2 * through[-1] - through[-2]])
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    runs = [
        b + 0.5 * ((c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * b - a - 3 * c + d) * t**3)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:])
    ]
    return np.vstack([*runs, through[-1]])


def path_data(points: Points, closed: bool = True) -> str:
    """The points as the `d` attribute of an SVG path."""
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points.tolist()) + ("Z" if closed else "")
