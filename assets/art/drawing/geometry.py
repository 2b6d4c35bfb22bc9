"""Builds and moves outlines. Angles are in degrees, clockwise on screen."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from .paths import Outline, Point, Points, sample, spline

# A profile is a stroke's relative width at evenly spaced places along it.
POINTED = (0.1, 0.85, 1.0, 0.85, 0.1)
EVEN = (1.0, 1.0)


def rotate(outline: Outline, degrees: float, centre: Point = (0, 0)) -> Points:
    cosine, sine = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    pivot = np.asarray(centre, dtype=np.float64)
    turned: Points = (sample(outline) - pivot) @ np.array([[cosine, sine], [-sine, cosine]]) + pivot
    return turned


def shift(outline: Outline, offset: Point) -> Points:
    return sample(outline) + np.asarray(offset, dtype=np.float64)


def stretch(outline: Outline, x_factor: float, y_factor: float = 1, centre: Point = (0, 0)) -> Points:
    """Scales about the centre. An x factor of -1 mirrors."""
    pivot = np.asarray(centre, dtype=np.float64)
    return (sample(outline) - pivot) * np.array([x_factor, y_factor], dtype=np.float64) + pivot


def symmetric(half: Outline) -> Points:
    """Completes an outline from its right half, which starts and ends on x = 0."""
    return np.vstack([sample(half), stretch(half, -1)[::-1]])


def ellipse(x: float, y: float, x_radius: float, y_radius: float | None = None, degrees: float = 0) -> Points:
    around = np.linspace(0, 2 * np.pi, 40)
    unit_circle = np.column_stack([np.cos(around), np.sin(around)])
    return shift(rotate(stretch(unit_circle, x_radius, x_radius if y_radius is None else y_radius), degrees), (x, y))


def box(x: float, y: float, width: float, height: float) -> Points:
    return sample([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def ribbon(spine: Points, radii: NDArray[np.float64], round_ends: bool = False) -> Points:
    """The outline of a band that follows the spine, with one radius per point."""
    tangents = np.gradient(spine, axis=0)
    tangents /= np.linalg.norm(tangents, axis=1)[:, None] + 1e-9
    ahead = tangents * radii[:, None]
    aside = stretch(ahead[:, ::-1], -1)
    one_edge, other_edge = spine + aside, (spine - aside)[::-1]
    if not round_ends:
        return np.vstack([one_edge, other_edge])
    arc = np.linspace(0, np.pi, 10)[1:-1, None]
    end_cap = spine[-1] + aside[-1] * np.cos(arc) + ahead[-1] * np.sin(arc)
    start_cap = spine[0] - aside[0] * np.cos(arc) - ahead[0] * np.sin(arc)
    return np.vstack([one_edge, end_cap, other_edge, start_cap])


def limb(joints: Outline, radii: Sequence[float], round_ends: bool = True) -> Points:
    """A smooth tube through the joints, with one radius per joint."""
    curve = spline(np.column_stack([sample(joints), radii]))
    return ribbon(curve[:, :2], curve[:, 2], round_ends)


def taper(stroke: Outline, width: float, profile: Sequence[float] = POINTED) -> Points:
    """The outline of a brush stroke."""
    spine = sample(stroke)
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(spine, axis=0), axis=1))])
    widths = np.interp(travelled / travelled[-1], np.linspace(0, 1, len(profile)), profile) * width
    return ribbon(spine, widths / 2, round_ends=True)


def weld(outlines: Sequence[Points], hub: Point) -> Points:
    """Joins overlapping outlines into one, so that they share a line and a shadow. The hub is a point inside them."""
    centre = np.asarray(hub, dtype=np.float64)
    runs: list[Points] = []
    for outline in outlines:
        # Under the nonzero fill rule, loops that wind the same way add up, and the bridges to the hub have no area.
        x, y = outline.T
        loop = outline if np.sum(x * np.roll(y, -1) - y * np.roll(x, -1)) > 0 else outline[::-1]
        loop = np.roll(loop, -int(np.argmin(np.linalg.norm(loop - centre, axis=1))), axis=0)
        runs += [centre, loop, loop[0]]
    return np.vstack(runs)


def heading(start: Point, end: Point) -> float:
    """The direction from start to end: 0 is right and 90 is down."""
    return float(np.degrees(np.arctan2(end[1] - start[1], end[0] - start[0])))
