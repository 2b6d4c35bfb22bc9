"""What Pebble does in one frame. Points are in cell space, and angles in degrees, clockwise."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from ..cast import cell
from ..cast.pose import Emote, Eyes, Mouth, Pose, Prop

Spot: TypeAlias = tuple[float, float]
# A foot's middle, and the way that its toes point: 0 is right and 90 is down.
Footing: TypeAlias = tuple[float, float, float]

BODY_RADII = (45, 40)
HEAD_RADII = (49, 40)
# The height of the middle of a foot or a hand that lies on the ground.
SOLE = cell.GROUND - 6


@dataclass(frozen=True)
class Posture:
    """A pair is the screen's left and right, or in a side view far and near."""

    body: Spot = (0, 160)
    # The body's width and height, as shares of the usual.
    girth: Spot = (1, 1)
    lean: float = 0
    # The side that the belly is on, before leaning. 0 is towards the viewer.
    facing: int = 0
    is_turned_away: bool = False

    head: Spot = (0, 106)
    tilt: float = 0
    # As a `Pose`'s.
    turn: Spot = (0, 0)
    look: Spot = (0, 0)
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE
    is_cross: bool = False
    # How far each ear leans outwards from its usual angle.
    ears: Spot = (0, 0)

    hands: tuple[Spot, Spot] = ((-16, 164), (16, 164))
    feet: tuple[Footing, Footing] = ((-22, SOLE, 180), (22, SOLE, 0))
    shows_soles: bool = False
    # The way that the tail leaves the body, and how far it curls along its length.
    tail: Spot = (-8, -115)
    is_tail_in_front: bool = False

    # The angle of the bell in the right hand.
    bell: float | None = None
    # How far the puffs of dust at its feet have spread, from 0 to 1.
    dust: float = 0
    prop: Prop | None = None
    emote: Emote | None = None
    phase: float = 0


def posture_of(pose: Pose) -> Posture:
    """Stages a pose of the shared table for a round body with short limbs."""
    facing = pose.facing
    squash = pose.squash + 0.3 * pose.crouch - 0.015 * pose.breath
    body_y = 160 + BODY_RADII[1] * squash - pose.rise - 6 * abs(facing)
    head = (1.1 * pose.lean + 5 * facing,
            106 + 95 * squash - pose.rise - 6 * abs(facing) + 3 * max(pose.droop, 0))

    def hand(side: int) -> Spot:
        held = pose.hand(side)
        if facing:
            return (facing * (22 + 14 * side * facing * (0.3 - held.out)) - 7 * side * facing**2, body_y + 4)
        # At rest the paws are held up before the chest.
        if held.out < 0.6:
            return (side * (16 - 9 * held.centred), body_y - 13 + 20 * held.down)
        return (side * (24 + 29 * held.out) + pose.lean, body_y - 10 + 26 * held.down)

    def foot(side: int) -> Footing:
        step, ahead = pose.foot(side), facing or side
        x = 25 * facing * step.ahead if facing else side * (22 + 14 * step.ahead)
        y = SOLE - pose.rise - 24 * step.lift - 10 * abs(step.pitch) / 90
        return (x, y, (0 if ahead > 0 else 180) + ahead * 0.7 * step.pitch)

    # In a side view the table's near limb is on the side that the figure comes from.
    first, second = (facing, -facing) if facing else (-1, 1)
    flop = 46 * max(pose.droop, 0) + 10 * min(pose.droop, 0) - 1.6 * pose.lag[1]
    posture = Posture(
        body=(0.3 * pose.lean, body_y), girth=(1 + 0.7 * squash, 1 - squash), lean=pose.lean, facing=facing,
        head=head, tilt=0.8 * pose.tilt, turn=pose.turn, look=pose.look, eyes=pose.eyes, mouth=pose.mouth,
        ears=(flop - 2 * pose.lag[0], flop + 2 * pose.lag[0]), hands=(hand(first), hand(second)),
        feet=(foot(first), foot(second)), prop=pose.prop, emote=pose.emote, phase=pose.phase,
        tail=(-10 - 8 * pose.sway + 14 * max(pose.droop, 0), -120 - 16 * pose.sway_lag))
    return replace(posture, tail=(180 - posture.tail[0], -posture.tail[1])) if facing > 0 else posture
