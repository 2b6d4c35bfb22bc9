"""The lines that decorations hang along, and the brushes that festivals share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from ...drawing.canvas import Material
from ...drawing.geometry import rotate, shift, stretch
from ...drawing.paths import Outline, Point, Points, sample
from ..colour import glowing
from ..elements import fence, house
from ..scene import Scene

CORD = "#7d6a66"


def swags(hooks: Sequence[Point], sag: float) -> Points:
    """A cord that droops between each hook and the next."""
    path = f"M{hooks[0][0]} {hooks[0][1]}"
    for (left, top), (right, bottom) in zip(hooks, hooks[1:]):
        path += f"Q{(left + right) / 2} {(top + bottom) / 2 + 2 * sag} {right} {bottom}"
    return sample(path)


def _fence_swags(*hooks: int) -> Points:
    return swags([(x, fence.ground_at(x) - 40) for x in hooks], 13)


GABLE = shift(house.EAVES, (0, 7))
WING_EAVES = swags([(456, 368), (506, 370), (556, 369), (606, 365)], 6)
OVER_DOOR = sample("M303 424C298 352 382 352 377 424")
# The gaps are for the house, the gate and the trunk.
FENCE = (_fence_swags(0, 60, 120, 180, 236), _fence_swags(596, 634, 672), _fence_swags(780, 840, 900, 960),
         _fence_swags(1030, 1092, 1154, 1216, 1278))
ROOF_TO_BOUGH = swags([(566, 266), (812, 276)], 42)
# Where a thread can be tied under the tree's two low boughs, clear of the swing.
BOUGH_HOOKS = ((822, 277), (928, 304), (1066, 288), (1112, 260))


def spaced(outline: Outline, gap: float) -> list[list[float]]:
    """Points about `gap` apart along the outline, starting half a gap from its end."""
    points = sample(outline)
    travelled = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    count = round(travelled[-1] / gap)
    stops = (np.arange(count) + 0.5) * travelled[-1] / count
    return [[float(np.interp(stop, travelled, axis)) for axis in points.T] for stop in stops]


@contextmanager
def placed(scene: Scene, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
    """Moves the block's origin. Unlike a warp, it also moves the dabs."""
    with scene.group(f'transform="translate({x:.1f} {y:.1f}) rotate({degrees:.1f}) scale({scale})"'):
        yield


def lit(scene: Scene, colour: str) -> str:
    """The colour of something that shines once the lamps are on."""
    return glowing(colour) if scene.time.lamps else colour


def halo(scene: Scene, x: float, y: float, radius: float, colour: str, strength: float = 0.55) -> None:
    if scene.time.lamps:
        scene.airbrush(x, y, radius, radius, glowing(colour), strength * scene.time.lamps)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> Points:
    return shift([rotate([(0, -radius * (waist if corner % 2 else 1))], corner * 180 / points)[0]
                  for corner in range(2 * points)], (x, y))


def bow(scene: Scene, x: float, y: float, scale: float, silk: Material) -> None:
    with placed(scene, x, y, scale):
        for half in ("M0 0Q7 6 9 15L5 13L3 17Q2 8 0 0", "M0 0C6 -9 13 -7 12 0C12 6 6 6 0 0"):
            for side in (-1, 1):
                scene.part(stretch(half, side), silk, line=0.4, shade=(1, 1.5))
        scene.dot(0, 0, 3, silk.line)
        scene.dot(-0.3, -0.3, 2.3, silk.base)
