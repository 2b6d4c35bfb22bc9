"""Locks of hair, each the area between two guide curves that run from root to tip."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN
from ...drawing.paths import Points, sample

_STEPS = 48


@dataclass(frozen=True)
class HairColour:
    material: Material
    sheen: str
    glint: str


@dataclass(frozen=True)
class Lock:
    outer: str
    inner: str
    # Where the light catches it, from 0 at the root to 1 at the tip.
    sheens: Sequence[float] = (0.3,)
    strands: int = 18


def draw_lock(canvas: Canvas, lock: Lock, colour: HairColour, fine: bool) -> None:
    outer, inner = _evenly_spaced(lock.outer), _evenly_spaced(lock.inner)
    # Seeded by the shape, so that every frame has the same strands.
    random = np.random.default_rng(list(lock.outer.encode()))
    shadow = colour.material.shadow

    def strand(across: float, start: float, end: float) -> Points:
        first = min(_STEPS - 3, max(0, int(start * _STEPS)))
        return (outer + (inner - outer) * across)[first:max(first + 3, int(end * _STEPS))]

    with canvas.shape(np.vstack([outer, inner[::-1]]), colour.material, 0.4 if fine else 1.8, None):
        canvas.ink(inner, 16, shadow, EVEN, 0.8, blur=4)
        for along in lock.sheens:
            width = 0.7 * float(np.linalg.norm((outer - inner)[int(along * _STEPS)]))
            canvas.ink(strand(0.42, along - 0.13, along + 0.15), width, colour.sheen, (0.2, 1, 0.2), 0.75, blur=5)
        count = lock.strands if fine else 2
        for index in range(count):
            start = random.uniform(0, 0.45)
            canvas.ink(strand((index + random.random()) / count, start, start + random.uniform(0.4, 0.8)),
                       random.uniform(0.5, 2.2) if fine else 4, shadow, opacity=random.uniform(0.3, 0.7))
        for along in lock.sheens if fine else ():
            for _ in range(lock.strands):
                middle, reach = random.normal(along, 0.02), random.uniform(0.04, 0.13)
                canvas.ink(strand(random.uniform(0.08, 0.85), middle - reach, middle + reach), random.uniform(0.5, 1.7),
                           colour.glint, (0, 1, 0), random.uniform(0.25, 0.6))


def _evenly_spaced(guide: str) -> Points:
    points = sample(guide)
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    stops = np.linspace(0, travelled[-1], _STEPS)
    return np.column_stack([np.interp(stops, travelled, axis) for axis in points.T])
