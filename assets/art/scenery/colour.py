"""Arithmetic on '#rrggbb' colours, and the materials that several elements share."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..drawing.canvas import Material
from ..drawing.paths import vector

# Colours from darkest to lightest.
Ramp: TypeAlias = Sequence[str]

WHITE = "#ffffff"
WOOD = Material("#d3a271", "#b27f58", "#86593f")
TEAL = Material("#68b5a9", "#4a948f", "#3b6f70")
SNOW = Material(WHITE, "#cfdcf1", "#b4c4e2")
IRON = "#6b5350"


def channels(colour: str) -> NDArray[np.float64]:
    """Red, green and blue, from 0 to 255."""
    return vector(*bytes.fromhex(colour[1:]))


def from_channels(values: NDArray[np.float64]) -> str:
    return "#" + bytes(int(value) for value in values.clip(0, 255)).hex()


def mix(start: str, end: str, amount: float) -> str:
    return from_channels(channels(start) * (1 - amount) + channels(end) * amount)


def tone(ramp: Ramp, lightness: float) -> str:
    """The ramp's colour at a lightness from 0 to 1."""
    place = min(0.999, max(0, lightness)) * (len(ramp) - 1)
    return mix(ramp[int(place)], ramp[int(place) + 1], place % 1)


def glowing(colour: str) -> str:
    """A colour that gives off light. It is spelt rgb(...), which `light.graded` leaves alone."""
    return "rgb({},{},{})".format(*bytes.fromhex(colour[1:]))
