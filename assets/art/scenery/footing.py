"""Turns what an element covers into the ground that a friend's feet must keep off."""

from collections.abc import Iterable
from typing import TypeAlias

from ..drawing.paths import Outline, sample

Corner: TypeAlias = tuple[int, int]

# Where feet may not be, measured from a painted point: half a friend's width to each side, and a step behind and ahead.
_CLEARANCE = ((-45, 0), (-30, -6), (30, -6), (45, 0), (30, 8), (-30, 8))


def obstacle_around(*painted: Outline) -> list[Corner]:
    """A convex polygon. Pass tall things whole: friends are drawn over them, so cannot stand behind them."""
    points = sorted({(round(x + across), round(y + down))
                     for outline in painted for x, y in sample(outline).tolist() for across, down in _CLEARANCE})
    return _half_hull(points) + _half_hull(reversed(points))


def _half_hull(points: Iterable[Corner]) -> list[Corner]:
    chain: list[Corner] = []
    for point in points:
        while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]


def _turn(start: Corner, via: Corner, end: Corner) -> int:
    return (via[0] - start[0]) * (end[1] - start[1]) - (via[1] - start[1]) * (end[0] - start[0])
