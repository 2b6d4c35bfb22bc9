"""What a character does in one frame, in terms that fit any body.

Left and right are the screen's. Angles are in degrees, clockwise. Lengths are fractions of the limb they move.
"""

from dataclasses import dataclass
from enum import Enum, auto

LEFT = -1
RIGHT = 1
SIDES = (LEFT, RIGHT)


class Eyes(Enum):
    OPEN = auto()
    SHUT = auto()
    HAPPY = auto()
    WINK = auto()
    SQUEEZED = auto()
    TEARFUL = auto()


class Mouth(Enum):
    SMILE = auto()
    LAUGH = auto()
    ROUND = auto()
    FROWN = auto()
    INTENT = auto()
    YAWN = auto()
    # A smile with no tongue showing.
    CLOSED = auto()


class Prop(Enum):
    """The stage that a task has reached. What the task is depends on the character."""

    TASK = auto()
    SUCCESS = auto()
    MISHAP = auto()


class Emote(Enum):
    QUESTION = auto()
    CLOUD = auto()
    SPARKLES = auto()


@dataclass(frozen=True)
class Hand:
    """Where a hand is, in arm lengths from its shoulder."""

    out: float = 0.46
    down: float = 0.87
    # 1 measures `out` from the body's centre line instead, so that hands meet on shoulders of any width.
    centred: float = 0
    # Extra length, which bends the elbow of an arm that is reaching.
    slack: float = 0.04
    palm_shown: bool = False
    # Drawn over the head and the prop.
    in_front: bool = False


@dataclass(frozen=True)
class Foot:
    """Where a foot is, in leg lengths from its place at rest."""

    # The way the body faces; outwards when it faces the viewer.
    ahead: float = 0
    lift: float = 0
    # Positive points the toes down.
    pitch: float = 0


@dataclass(frozen=True)
class Pose:
    # LEFT or RIGHT for a three-quarter view, 0 to face the viewer.
    facing: int = 0
    lean: float = 0
    # How far the hips drop, in leg lengths.
    crouch: float = 0
    # The fraction of height lost to width. Negative stretches.
    squash: float = 0
    # Height off the ground, in cell pixels, since the cell is what limits it.
    rise: float = 0
    # 0 is breathed out and 1 is breathed in.
    breath: float = 0
    hands: tuple[Hand, Hand] = (Hand(), Hand())
    feet: tuple[Foot, Foot] = (Foot(), Foot())

    # Head and irises, as (right, down). 1 is a full glance.
    turn: tuple[float, float] = (0, 0)
    look: tuple[float, float] = (0, 0)
    tilt: float = -4
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE
    crying: bool = False
    # From -1 (perked up) to 1 (dejected): ears, brows, shoulders and tail.
    droop: float = 0

    # A tail's or a skirt's swing, from -1 to 1.
    sway: float = 0
    # How far the tips of ears and hair are left behind, in cell pixels, and how far a tail's tip is behind its sway.
    lag: tuple[float, float] = (0, 0)
    sway_lag: float = 0

    prop: Prop | None = None
    emote: Emote | None = None
    # The share of the row's time that has passed, for props and emotes that move by themselves.
    phase: float = 0

    def hand(self, side: int) -> Hand:
        return self.hands[side == RIGHT]

    def foot(self, side: int) -> Foot:
        return self.feet[side == RIGHT]
