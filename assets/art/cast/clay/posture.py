"""One frame of a cat's clip: a stance that is posed limb by limb, and what the face and the fur do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...drawing.paths import Point
from .. import cell
from ..pose import Pose
from .face import Grimace
from .sculpt import Scene
from .space import Frame, Place, Vector, locate, move, unit
from .stance import Physique, Stance


@dataclass(frozen=True, eq=False)
class Posture:
    """Frames share a cell only if they are the same object."""

    stance: Stance
    # The eyes, the mouth, the ears' mood, and the side that the cat shows.
    expression: Pose
    # Whether the cat is upright, so that its bib stands out from its chest.
    chest_out: bool
    grimace: Grimace | None = None
    # How far each ear is turned outwards.
    ears: tuple[float, float] = (0, 0)
    # What raised fur adds to the tail's radius.
    bristle: float = 0
    claws: bool = False
    # Where the skin of the neck is pulled to.
    scruff: Vector | None = None
    # Is given the stance's frame.
    sculpt_prop: Callable[[Scene, Frame], None] | None = None

    @property
    def collar(self) -> Frame:
        """Lies flat round the neck, with z under the chin."""
        head = self.stance.head
        up = unit(unit(head[:3, 3] - self.stance.chest) + 1.2 * head[:3, 1] + 0.35 * head[:3, 2])
        across = unit(np.cross(up, head[:3, 2] - 0.5 * head[:3, 1]))
        frame = move(head[:3, 3] - 34 * up + 3 * head[:3, 2])
        frame[:3, :3] = np.column_stack([across, up, np.cross(across, up)])
        return self.stance.frame @ frame

    def in_cell(self, place: Place) -> Point:
        x, y, _ = locate(self.stance.frame, place)
        return x, cell.GROUND - y

    def shifted(self, x: float, y: float) -> "Posture":
        return replace(self, stance=replace(self.stance, frame=move((x, y, 0)) @ self.stance.frame))


def grounded(physique: Physique, postures: Sequence[Posture]) -> list[Posture]:
    """Moves them together, until the lowest stands on the ground line."""
    lowest = min(_lowest(physique, posture) for posture in postures)
    return [posture.shifted(0, -lowest) for posture in postures]


def _lowest(physique: Physique, posture: Posture) -> float:
    stance = posture.stance
    balls = [(stance.hips, stance.hip_radius), (stance.chest, stance.chest_radius),
             *zip(stance.tail, physique.tail.radii),
             *(ball for leg in stance.legs for ball in zip(leg.joints, leg.radii))]
    lumps = [*((move(centre), np.full(3, radius + 0.3)) for centre, radius in balls),
             *((leg.paw.frame, physique.paw_radii) for leg in stance.legs),
             (stance.head @ move((0, -11, 3)), np.array([47, 25, 32])),
             (stance.head, np.array([45, 36, 36]))]
    heights = ((stance.frame @ frame)[1] for frame, _ in lumps)
    return min(float(row[3] - np.linalg.norm(row[:3] * radii)) for row, (_, radii) in zip(heights, lumps))
