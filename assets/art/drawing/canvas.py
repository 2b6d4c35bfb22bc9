"""Collects warped, cel-shaded shapes as SVG elements."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

import numpy as np

from .geometry import POINTED, shift, taper
from .paths import Outline, Points, path_data, sample

Warp: TypeAlias = Callable[[Points], Points]
# One colour, or the evenly spaced stops of a gradient from top to bottom.
Fill: TypeAlias = str | Sequence[str]
Offset: TypeAlias = tuple[float, float]


class Material(NamedTuple):
    base: str
    shadow: str
    line: str


def unwarped(points: Points) -> Points:
    return points


class Canvas:
    """Every outline passes through `warp` on its way to `elements`."""

    def __init__(self) -> None:
        self.elements: list[str] = []
        self.warp: Warp = unwarped
        self._ids_issued = 0

    def svg(self) -> str:
        return "".join(self.elements)

    def new_id(self) -> str:
        self._ids_issued += 1
        return f"i{self._ids_issued}"

    def paint(self, fill: Fill) -> str:
        """The value of a `fill` attribute; defines the gradient if one is needed."""
        if isinstance(fill, str):
            return fill
        name = self.new_id()
        stops = "".join(f'<stop offset="{k / (len(fill) - 1)}" stop-color="{stop}"/>' for k, stop in enumerate(fill))
        self.elements.append(f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>')
        return f"url(#{name})"

    @contextmanager
    def warped(self, warp: Warp) -> Iterator[None]:
        """Replaces the warp for the length of the block."""
        outer, self.warp = self.warp, warp
        try:
            yield
        finally:
            self.warp = outer

    @contextmanager
    def nested(self, warp: Warp) -> Iterator[None]:
        """Applies this warp first and the current one after it, for the length of the block."""
        outer = self.warp
        with self.warped(lambda points: outer(warp(points))):
            yield

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self.elements.append(f"<g {attributes}>")
        try:
            yield
        finally:
            self.elements.append("</g>")

    @contextmanager
    def clip(self, outline: Outline) -> Iterator[None]:
        """Keeps the block's drawing inside the outline."""
        name = self.new_id()
        self.elements.append(f'<clipPath id="{name}"><path d="{path_data(self.warp(sample(outline)))}"/></clipPath>')
        with self.group(f'clip-path="url(#{name})"'):
            yield

    def fill(self, outline: Outline, fill: Fill, opacity: float = 1, blur: float = 0) -> None:
        points = self.warp(sample(outline))
        paint = self.paint(fill)
        effect = f' filter="{self._blur_filter(points, blur * self._warp_scale())}"' if blur else ""
        self.elements.append(f'<path d="{path_data(points)}" fill="{paint}" fill-opacity="{opacity}"{effect}/>')

    def ink(self, stroke: Outline, width: float, fill: Fill, profile: Sequence[float] = POINTED,
            opacity: float = 1, blur: float = 0) -> None:
        """A brush stroke whose width follows the profile."""
        self.fill(taper(stroke, width, profile), fill, opacity, blur)

    @contextmanager
    def shape(self, outline: Outline, material: Material, line: float = 1.1, shade: Offset | None = (2.5, 2.5),
              softness: float = 0) -> Iterator[None]:
        """An outlined shape with a crescent of shadow `shade` wide. The block paints inside it."""
        points = sample(outline)
        if line:
            self._outline(self.warp(points), material.line, line * self._warp_scale())
        self.fill(points, material.shadow if shade else material.base)
        with self.clip(points):
            if shade:
                self.fill(shift(points, (-shade[0], -shade[1])), material.base, blur=softness)
            yield

    def part(self, outline: Outline, material: Material, line: float = 1.1, shade: Offset | None = (2.5, 2.5),
             softness: float = 0) -> None:
        """A `shape` with nothing painted inside."""
        with self.shape(outline, material, line, shade, softness):
            pass

    def _warp_scale(self) -> float:
        top, bottom = self.warp(sample([(0, 0), (0, 1)]))
        return float(np.linalg.norm(bottom - top))

    def _outline(self, points: Points, colour: str, width: float) -> None:
        # The second, offset pass swells the line on the side away from the light.
        for swell in (0, 0.25 * width):
            self.elements.append(
                f'<path d="{path_data(shift(points, (0.6 * swell, swell)))}" fill="{colour}" stroke="{colour}" '
                f'stroke-width="{1.8 * width:.3f}" stroke-linejoin="round"/>')

    def _blur_filter(self, points: Points, deviation: float) -> str:
        name = self.new_id()
        left, top = points.min(axis=0) - 3 * deviation
        width, height = np.ptp(points, axis=0) + 6 * deviation
        self.elements.append(
            f'<filter id="{name}" color-interpolation-filters="sRGB" filterUnits="userSpaceOnUse" '
            f'x="{left}" y="{top}" width="{width}" height="{height}">'
            f'<feGaussianBlur stdDeviation="{deviation}"/></filter>')
        return f"url(#{name})"
