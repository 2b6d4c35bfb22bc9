"""Chooses the scale and place at which an animal stands in its cells."""

from functools import cache
from typing import NamedTuple

import numpy as np

from .acting import ROWS, Pose
from .animal import Animal

WIDTH, HEIGHT = 192, 160
GROUND = 150
MARGIN = 3
# Room for the ink, which lies outside the outlines that are measured.
_INK = 2.5


class Subject(NamedTuple):
    animal: type[Animal]
    # The app has one scale for a species, so a young or shorn animal takes this one's, times the size.
    adult: type[Animal] | None = None
    size: float = 1


class Framing(NamedTuple):
    # The x that goes to the middle of a right-facing cell.
    middle: float
    scale: float


def drawn(animal: type[Animal], pose: Pose) -> Animal:
    figure = animal(pose)
    figure.draw()
    return figure


@cache
def _fill_cell(animal: type[Animal]) -> Framing:
    """Centres the first pose, at the largest scale at which every pose fits."""
    outlines = [np.vstack(drawn(animal, pose).canvas.outlines) * (pose.facing, 1) for row in ROWS for pose in row]
    middle = (outlines[0][:, 0].min() + outlines[0][:, 0].max()) / 2
    x, y = np.vstack(outlines).T
    return Framing(middle, min((WIDTH / 2 - MARGIN - _INK) / np.abs(x - middle).max(),
                               (GROUND - MARGIN - _INK) / -y.min()))


def frame(subject: Subject) -> Framing:
    middle, scale = _fill_cell(subject.adult or subject.animal)
    # A shorn sheep keeps its place too, or it would jump as the fleece came off.
    if subject.size == 1:
        return Framing(middle, scale)
    x = np.vstack(drawn(subject.animal, ROWS[0][0]).canvas.outlines)[:, 0]
    return Framing((x.min() + x.max()) / 2, scale * subject.size)
