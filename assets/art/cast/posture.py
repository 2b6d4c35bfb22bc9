"""A pose that is free of the standing frame: the hips go anywhere, and each limb is placed by itself.

Places are in cell pixels, as (right of the centre line, height above the ground). A heading of 0 is right and 90 is
down.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from ..drawing.canvas import Canvas
from .pose import RIGHT, Pose

if TYPE_CHECKING:
    from .skeleton import Skeleton


class Layer(Enum):
    BEHIND_BODY = auto()
    OVER_BODY = auto()
    # The arm is over the body, and only the hand is over the head and the prop.
    GRIPPING = auto()
    OVER_HEAD = auto()


@dataclass(frozen=True, kw_only=True)
class Limb:
    # For an arm.
    layer: Layer = Layer.OVER_BODY
    # The palm or the sole faces the viewer.
    underside: bool = False
    # For a leg. Positive points the toes down.
    pitch: float = 0


@dataclass(frozen=True)
class Bent(Limb):
    """A limb given by the headings of its two halves."""

    upper: float
    lower: float
    length: float = 1


@dataclass(frozen=True)
class Reach(Limb):
    """A limb that ends at a place, and stretches if it must."""

    to: tuple[float, float]
    # The way that the elbow or the knee points, as (right, down).
    bend: tuple[float, float] = (0, 1)
    slack: float = 0.05


@dataclass(frozen=True)
class Touch(Reach):
    """An arm that ends at a point in head space."""


@dataclass(frozen=True)
class Posture(Pose):
    # With a place for the hips, `lean` turns about them, and whatever would sink into the ground lies on it.
    hips: tuple[float, float] | None = None
    # The height of what is sat on, which clothes spread over.
    seat: float = 0
    # The height of a ceiling, and the place of a wall on the left. Hats and hair give way to them.
    ceiling: float | None = None
    wall: float | None = None
    # Seen from the side, not from three quarters.
    side_on: bool = False
    # Each replaces the pose's hand or foot on that side.
    arms: tuple[Limb | None, Limb | None] = (None, None)
    legs: tuple[Limb | None, Limb | None] = (None, None)
    # A skirt or a coat follows the thighs.
    draped: bool = False
    # Where the back of the collar is pulled up to.
    scruff: tuple[float, float] | None = None

    # The head's distance from the top of the neck, as (right, down).
    crane: tuple[float, float] = (0, 0)
    # Turns the face further than `turn` can: -1 and 1 are near profiles.
    yaw: float = 0
    cross: bool = False
    # From 0 to 1: how far wind from below lifts ears and hair.
    updraught: float = 0

    # Headings from root to tip.
    tail: tuple[float, float, float, float, float] | None = None
    tail_in_front: bool = False

    # Draws a trick's prop or a sign, over the head and under the hands, or else behind everything.
    extra: Callable[[Canvas, "Skeleton"], None] | None = None
    extra_behind: bool = False

    @staticmethod
    def of(pose: Pose) -> "Posture":
        return pose if isinstance(pose, Posture) else Posture(**{name: vars(pose)[name] for name in vars(Pose())})

    def arm(self, side: int) -> Limb | None:
        return self.arms[side == RIGHT]

    def leg(self, side: int) -> Limb | None:
        return self.legs[side == RIGHT]

    def shows_palm(self, side: int) -> bool:
        arm = self.arm(side)
        return arm.underside if arm else self.hand(side).palm_shown
