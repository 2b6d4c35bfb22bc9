"""Builds a scene from lumps of clay."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from math import dist, hypot
from typing import NamedTuple, Self

import numpy as np

from ...drawing.paths import spline
from .space import Frame, Place, Vector, aim, between, locate, move, scale

# The narrowest blend, which leaves a crease.
SHARP = 0.05


# These are numbered as in march.cpp.
class Form(IntEnum):
    BALL = 0
    CONE = 1
    BOX = 2
    RING = 3


class Role(IntEnum):
    ADD = 0
    CARVE = 1
    PAINT = 2


class Shape(NamedTuple):
    form: Form
    frame: Frame
    size: Place
    # Spheres in its own space, as centre and radius, whose hull holds it.
    hull: Sequence[tuple[Place, float]]
    rounding: float = 0

    def placed(self, frame: Frame) -> "Shape":
        return self._replace(frame=frame @ self.frame)


def ball(centre: Place, radii: float | Place) -> Shape:
    size = np.ones(3) * radii
    return Shape(Form.BALL, move(centre), size, [((0, 0, 0), size.max())])


def cone(start: Place, end: Place, start_radius: float, end_radius: float, depth: float = 1) -> Shape:
    """Both ends are round. A depth below 1 flattens it from front to back."""
    length = dist(start, end)
    return Shape(Form.CONE, aim(start, end) @ scale(1, 1, depth), (length, start_radius, end_radius),
                 [((0, 0, 0), start_radius), ((0, length, 0), end_radius)])


def box(centre: Place, half_size: Place, rounding: float) -> Shape:
    return Shape(Form.BOX, move(centre), half_size, [((0, 0, 0), hypot(*half_size))], rounding)


def ring(centre: Place, radius: float, thickness: float) -> Shape:
    """It lies flat."""
    return Shape(Form.RING, move(centre), (radius, thickness, 0), [((0, 0, 0), radius + thickness)])


def tube(through: Sequence[Place], radii: float | Sequence[float], steps: int = 3) -> list[Shape]:
    curve = spline(np.column_stack([np.array(through), np.ones(len(through)) * radii]), steps)
    return [cone(start[:3], end[:3], start[3], end[3]) for start, end in zip(curve, curve[1:])]


def band(start: Vector, end: Vector, share: float, radius: float, width: float) -> Shape:
    """A disc across a limb, that far along it, for painting a stripe."""
    return ball((0, 0, 0), (radius, width / 2, radius)).placed(aim(between(start, end, share), 2 * end - start))


class Stroke(NamedTuple):
    shape: Shape
    role: Role
    blend: float
    colour: str


class Decal(NamedTuple):
    """SVG elements, projected onto a part along its z axis. Their y points down."""

    elements: str
    # How far it ignores the lighting, from 0 to 1.
    glow: float = 0
    # Covers only the far half.
    behind: bool = False


@dataclass
class Part:
    """One lump. Carving, paint and decals touch no other."""

    frame: Frame
    colour: str
    # The width of the fillet that joins it to the parts made before it.
    weld: float = SHARP
    gloss: float = 0
    strokes: list[Stroke] = field(default_factory=list)
    decals: list[Decal] = field(default_factory=list)

    def add(self, *shapes: Shape, blend: float = SHARP) -> Self:
        return self._apply(shapes, Role.ADD, blend, self.colour)

    def carve(self, *shapes: Shape, blend: float = 1) -> Self:
        return self._apply(shapes, Role.CARVE, blend, self.colour)

    def paint(self, colour: str, *shapes: Shape, blend: float = 0.8) -> Self:
        return self._apply(shapes, Role.PAINT, blend, colour)

    def bend(self, bending: Callable[[float], Frame]) -> None:
        """Moves clay and paint by the frame that `bending` gives for their height in the part's own space."""
        to_local = np.linalg.inv(self.frame)
        straight, self.strokes = self.strokes, []
        for shape, role, blend, colour in straight:
            local = shape.placed(to_local)
            if shape.form is Form.CONE:
                length, *radii = shape.size
                axis = [locate(local.frame, (0, along, 0)) for along in np.linspace(0, length, 5)]
                pieces = tube([locate(bending(point[1]), point) for point in axis],
                              [*np.linspace(radii[0], radii[1], 5)], steps=2)
            else:
                pieces = [local.placed(bending(local.frame[1, 3]))]
            self._apply(pieces, role, blend, colour)

    def bounds(self) -> tuple[Vector, float]:
        """The centre and radius of a sphere that holds it."""
        spheres = [(locate(shape.frame, centre), radius * np.linalg.norm(shape.frame[:3, :3], axis=0).max() + blend / 3)
                   for shape, role, blend, _ in self.strokes if role is Role.ADD for centre, radius in shape.hull]
        centres, radii = np.array([sphere[0] for sphere in spheres]), np.array([[sphere[1]] for sphere in spheres])
        middle = ((centres - radii).min(axis=0) + (centres + radii).max(axis=0)) / 2
        return middle, float((np.linalg.norm(centres - middle, axis=1, keepdims=True) + radii).max()) + 0.5

    def _apply(self, shapes: Sequence[Shape], role: Role, blend: float, colour: str) -> Self:
        self.strokes += [Stroke(shape.placed(self.frame), role, blend, colour) for shape in shapes]
        return self


class Scene:
    def __init__(self) -> None:
        self.parts: list[Part] = []

    def part(self, frame: Frame, colour: str, weld: float = SHARP, gloss: float = 0) -> Part:
        self.parts.append(Part(frame, colour, weld, gloss))
        return self.parts[-1]
