"""The times of day, and how their light changes a colour.

Colours are graded one by one before rasterising, because a tint laid over the finished picture turns it grey.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..drawing.paths import vector
from .colour import channels, from_channels

# Red, green and blue, from 0 to 1.
Rgb: TypeAlias = NDArray[np.float64]
Light: TypeAlias = Callable[[Rgb], Rgb]


def daylight(colour: Rgb) -> Rgb:
    return colour


def sunset(colour: Rgb) -> Rgb:
    """Violet shadows and golden highlights."""
    luma = _luma(colour)
    lit = colour * (vector(0.62, 0.64, 0.92) * (1 - luma) + vector(1.05, 0.94, 0.8) * luma) + vector(0.03, 0.01, 0.05)
    return lit + _blueness(colour) * vector(0.15, -0.25, 0.6)


def moonlight(colour: Rgb) -> Rgb:
    """Blue, but leaves keep their red and grass leans to teal, or autumn would turn to mud."""
    lit = (colour * 0.8 + _luma(colour) * 0.2) ** 1.3 * vector(0.37, 0.54, 0.66) + vector(0.04, 0.05, 0.185)
    red, green, blue = colour.tolist()
    redness: float = min(1, max(0, red - green - 0.02) * 10)
    warmth: float = max(0, red - blue) * _luma(colour)
    return lit + warmth * (redness * vector(0.54, 0.03, -0.1) + (1 - redness) * vector(-0.32, 0.04, 0.06))


def lamplight(colour: Rgb) -> Rgb:
    return colour * vector(1.04, 0.86, 0.58) + vector(0.05, 0.02, 0.04) + _blueness(colour) * vector(1.3, 0, 0.9)


def graded(svg: str, light: Light) -> str:
    """The drawing with every '#rrggbb' colour seen under this light."""
    return re.sub(r"#[0-9a-f]{6}\b", lambda match: from_channels(light(channels(match[0]) / 255) * 255), svg)


def _blueness(colour: Rgb) -> float:
    """Warm light cancels the blue of snow and haze to grey, so it steers them towards rose and violet by this much."""
    return max(0, float(colour[2] - colour[1]))


def _luma(colour: Rgb) -> float:
    return float(colour @ vector(0.3, 0.55, 0.15))


@dataclass(frozen=True)
class TimeOfDay:
    name: str
    light: Light
    sky: tuple[str, ...]
    cloud_top: str
    cloud_base: str
    # How strongly the lamps show, from 0 (off) to 1.
    lamps: float
    # What the app multiplies sprites by. It is milder than the light, so that faces stay readable.
    sprite_tint: str | None = None


DAY = TimeOfDay("day", daylight, ("#74bbea", "#a3d7f2", "#d5eef2", "#fdf5da"), "#ffffff", "#cfe0f4", lamps=0)
EVENING = TimeOfDay("evening", sunset, ("#7774b8", "#c690bc", "#f9ad98", "#ffdf9e"), "#ffdcc0", "#d595b0", lamps=0.5,
                    sprite_tint="#ffe6d6")
NIGHT = TimeOfDay("night", moonlight, ("#151c48", "#222f68", "#39508c", "#6577a8"), "#6676ae", "#3a4b88", lamps=1,
                  sprite_tint="#bcc0e8")
TIMES_OF_DAY = (DAY, EVENING, NIGHT)
