"""A stance for the action sheet, in which an adult may leave their feet."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...drawing.canvas import Canvas
from .. import cell
from ..skeleton import Build
from .stance import Grip, Stance

# Right of the centre line and height above the ground, in figure units.
Spot: TypeAlias = tuple[float, float]

HIP_HEIGHT = 89.6


@dataclass(frozen=True)
class Reach:
    """An arm that is posed by what its palm touches."""

    palm: Spot
    # 1 puts the elbow of a hanging arm to the right, and -1 to the left. Less turns it to the viewer.
    bend: float
    grip: Grip = Grip.LOOSE
    # These are as for `Arm`.
    flex: float = 0
    in_front: bool = False


@dataclass(frozen=True)
class Place:
    spot: Spot
    degrees: float = 0


@dataclass(frozen=True)
class Thing:
    """A prop. It is drawn about its own origin, given how far it is through its motion."""

    draw: Callable[[Canvas, float], None]
    place: Place
    phase: float = 0
    behind: bool = False


@dataclass(frozen=True)
class Posture(Stance):
    """The torso is posed as for standing, then tipped by `lean`, curled, and carried to `pelvis`."""

    pelvis: Spot = (0, HIP_HEIGHT)
    # How many degrees more than the pelvis the neck is tipped.
    curl: float = 0
    # Each replaces that side's arm.
    reaches: tuple[Reach | None, Reach | None] = (None, None)
    # Each is a bend, as for `Reach`, or the knee's place. With them, a skirt lies on the thighs.
    knees: tuple[float | Spot, float | Spot] | None = None
    # How freely such a skirt falls from the thighs: 0 where it is sat on.
    sag: float = 1
    # How much wider a twirl throws a hem.
    flare: float = 0
    # Where long hair falls, in degrees from straight down, when it lies on something.
    hair: float = 0
    # Factors for a round mouth's size and for the colour of the cheeks.
    gape: float = 1
    flush: float = 1

    things: tuple[Thing, ...] = ()
    # Where a bag and a wide hat were put down.
    bag: Place | None = None
    hat: Place | None = None


def in_cell(build: Build, spot: Spot) -> tuple[float, float]:
    return spot[0] * build.scale, cell.GROUND - spot[1] * build.scale
