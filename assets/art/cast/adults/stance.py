"""A pose with the detail that long limbs show. Lengths are in figure units, of which an adult has about 180."""

from dataclasses import dataclass
from enum import Enum, auto

from ..pose import Pose


class Grip(Enum):
    LOOSE = auto()
    OPEN = auto()
    FIST = auto()
    POCKETED = auto()


@dataclass(frozen=True)
class Arm:
    """Elbow and wrist as (outwards, down) from the shoulder. A bone drawn short points at the viewer."""

    elbow: tuple[float, float]
    wrist: tuple[float, float]
    grip: Grip = Grip.LOOSE
    # How far the wrist bends outwards, in degrees.
    flex: float = 0
    # The forearm is drawn over the body, the head and the prop.
    in_front: bool = False


@dataclass(frozen=True)
class Step:
    x: float
    # The way the toes point, from -1 (left) through 0 (at the viewer) to 1.
    toes: float
    lift: float = 0
    # Positive points the toes down.
    pitch: float = 0


@dataclass(frozen=True)
class Stance(Pose):
    """Replaces the pose's hands, feet, lean and crouch. Its `turn` of 1 is a three-quarter view of the head."""

    # The body's turn to the right, where 1 would be a profile.
    yaw: float = 0
    # As (right, down) from standing straight. The chest also drops with the hips.
    hips: tuple[float, float] = (0, 0)
    chest: tuple[float, float] = (0, 0)
    # How far the head is carried from its place on the neck.
    crane: tuple[float, float] = (0, 0)
    # 1 stands on the right leg, which lifts that hip and drops that shoulder.
    weight: float = 0
    arms: tuple[Arm, Arm] = (Arm((4, 24), (6, 45)),) * 2
    steps: tuple[Step, Step] = (Step(-7, -0.3), Step(7, 0.3))
