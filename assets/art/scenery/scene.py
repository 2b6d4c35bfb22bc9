"""The canvas that the elements paint on: its season, its time of day, its dice and its basic brushes."""

import math
import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

import numpy as np

from ..drawing.canvas import Canvas
from ..drawing.paths import Outline, Points, path_data, sample, spline
from .light import TimeOfDay
from .seasons import WINTER, Season

WIDTH, HEIGHT = 1280, 960

_GLOW_FALLOFF = ((0, 1), (0.25, 0.8), (0.5, 0.42), (0.75, 0.12), (1, 0))


def nearness(y: float) -> float:
    """The scale of something that stands on the lawn at this height."""
    return (y - 330) / 400


def _clockwise(outline: Points) -> Points:
    x, y = outline.T
    return outline if x @ np.roll(y, -1) > y @ np.roll(x, -1) else outline[::-1]


class Scene(Canvas):
    """The brushes added here write compact SVG, as there are tens of thousands of dabs, and ignore the warp."""

    def __init__(self, season: Season, time: TimeOfDay) -> None:
        super().__init__()
        self.season = season
        self.time = time
        self.snowy = season is WINTER
        # Each element seeds the dice afresh, so that editing one leaves the others as they were.
        self.dice = random.Random(0)

    def between(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high)

    def near(self, centre: float, spread: float) -> float:
        return self.dice.gauss(centre, spread)

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def blob(self, x: float, y: float, x_radius: float, y_radius: float, wobble: float = 0.1, lobes: int = 9) -> Points:
        """The outline of an irregular ellipse."""
        rim = []
        for lobe in range(lobes):
            angle, reach = math.tau * lobe / lobes, 1 + self.between(-wobble, wobble)
            rim.append((x + x_radius * reach * math.cos(angle), y + y_radius * reach * math.sin(angle)))
        # The spline overlaps itself by a span at each end, so that the join is smooth.
        steps = 8
        return spline(rim[-1:] + rim + rim[:2], steps)[steps:-steps]

    @contextmanager
    def clip_to_all(self, outlines: Iterable[Outline], opacity: float = 1) -> Iterator[None]:
        """Keeps the block's drawing inside the union of the outlines."""
        name = self.new_id()
        # librsvg merges a clip's paths into one, in which outlines that run opposite ways would cancel out.
        paths = "".join(f'<path d="{path_data(_clockwise(sample(outline)))}"/>' for outline in outlines)
        self.elements.append(f'<clipPath id="{name}">{paths}</clipPath>')
        with self.group(f'opacity="{opacity}" clip-path="url(#{name})"'):
            yield

    def oval(self, x: float, y: float, x_radius: float, y_radius: float, colour: str, opacity: float = 1,
             degrees: float = 0) -> None:
        self._dab(f'ellipse rx="{x_radius:.1f}" ry="{y_radius:.1f}"', x, y, degrees, colour, opacity)

    def dot(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        self.oval(x, y, radius, radius, colour, opacity)

    def airbrush(self, x: float, y: float, x_radius: float, y_radius: float, colour: str, opacity: float) -> None:
        """An oval that fades to nothing at its rim; far cheaper to render than a blur."""
        name = self.new_id()
        stops = "".join(f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{strength}"/>'
                        for offset, strength in _GLOW_FALLOFF)
        self.elements.append(f'<radialGradient id="{name}">{stops}</radialGradient>')
        self.oval(x, y, x_radius, y_radius, f"url(#{name})", opacity)

    def ground_shadow(self, x: float, y: float, x_radius: float, y_radius: float, opacity: float) -> None:
        self.airbrush(x, y, x_radius, y_radius, self.season.shade, opacity)

    def leaf(self, x: float, y: float, length: float, degrees: float, colour: str, plumpness: float = 0.36,
             opacity: float = 1) -> None:
        """A pointed dab that grows from (x, y): also a petal, a blade of grass or a fin."""
        heel, toe, bulge = length * 0.2, length * 0.75, length * plumpness
        outline = (f"M0 0C{heel:.1f} {-bulge:.1f} {toe:.1f} {-bulge:.1f} {length:.1f} 0"
                   f"C{toe:.1f} {bulge:.1f} {heel:.1f} {bulge:.1f} 0 0")
        self._dab(f'path d="{outline}"', x, y, degrees, colour, opacity)

    def line(self, stroke: Outline, width: float, colour: str, opacity: float = 1) -> None:
        self.elements.append(
            f'<path d="{path_data(sample(stroke), closed=False)}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>')

    def _dab(self, shape: str, x: float, y: float, degrees: float, colour: str, opacity: float) -> None:
        self.elements.append(f'<{shape} transform="translate({x:.1f} {y:.1f}) rotate({degrees:.0f})" '
                             f'fill="{colour}" fill-opacity="{opacity:.2f}"/>')


Painter: TypeAlias = Callable[[Scene], None]
