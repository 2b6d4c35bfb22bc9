"""Restages the shared pose table for adults. Faces, timings and follow-through are kept; the bodies are new."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import cos, radians, sin, tau

from ..acting import ANIMATIONS, GAZES, NEUTRAL
from ..pose import RIGHT, Eyes, Mouth, Pose
from .stance import Arm, Grip, Stance, Step

HAND_ON_HIP = Arm((15, 19), (3, 33), Grip.FIST, flex=-10, in_front=True)


@dataclass(frozen=True)
class Manner:
    """What one person does differently from another."""

    # The leg that takes the weight at rest.
    weight: int
    # How far the hips swing out over it, and how far apart the feet are.
    slouch: float
    footing: float
    resting_arms: tuple[Arm, Arm]
    dismayed_arm: Arm
    # By the share of the loop that has passed.
    working_arms: Callable[[float], tuple[Arm, Arm]]


def stage(manner: Manner) -> dict[Pose, Stance]:
    """A stance for every pose of the sheet."""
    rows = (_idle, _walk, _walk, _wave, _jump, _fail, _wait, _work, _review)
    stances = {pose: act(Stance(**vars(pose)), frame, manner)
               for animation, act in zip(ANIMATIONS, rows, strict=True) for frame, pose in enumerate(animation.poses)}
    stances[NEUTRAL] = at_ease(Stance(), manner)
    stances.update({pose: _gaze(Stance(**vars(pose)), manner) for pose in GAZES})
    return stances


def at_ease(stance: Stance, manner: Manner, settle: float = 1) -> Stance:
    side = manner.weight
    standing = Step(side * manner.footing, 0.25 * side)
    free = Step(-side * (manner.footing + 7), -0.55 * side, pitch=9)
    return replace(stance, hips=(side * manner.slouch * settle, 0.6), chest=(-0.3 * side * settle, 0),
                   weight=side * settle, arms=manner.resting_arms,
                   steps=(free, standing) if side == RIGHT else (standing, free))


def _idle(stance: Stance, frame: int, manner: Manner) -> Stance:
    return replace(at_ease(stance, manner, 1 + 0.3 * stance.sway), tilt=-4 + 2 * stance.breath)


def _swung_arm(degrees: float, side: int, facing: int) -> Arm:
    """The elbow bends more as the arm comes forward."""
    upper, lower, outwards = radians(degrees - 7), radians(1.4 * degrees + 17), side * facing
    elbow = (24 * sin(upper) * outwards, 24 * cos(upper))
    return Arm(elbow, (elbow[0] + 21 * sin(lower) * outwards, elbow[1] + 21 * cos(lower)))


def _walk(stance: Stance, frame: int, manner: Manner) -> Stance:
    # One foot's distance ahead, lift and pitch. Its heel strikes in the long last frame.
    cycle = ((14, 0, -3), (3, 0, 0), (-10, 0, 7), (-23, 0, 32), (-24, 4, 58), (-12, 8, 42), (12, 4, 2), (22, 0, -20))
    facing, swing = stance.facing, 25 * cos(radians(45 * (frame + 1)))
    near_step, far_step = (Step(facing * (ahead + nudge), facing, lift, pitch)
                           for (ahead, lift, pitch), nudge in ((cycle[frame], -1.5), (cycle[(frame + 4) % 8], 1.5)))
    near_arm, far_arm = _swung_arm(-swing, -facing, facing), _swung_arm(swing, facing, facing)
    return replace(stance, yaw=facing * (0.8 + swing / -300), hips=(0, (2.6, 0.2, -0.4, 2)[frame % 4]),
                   chest=(2.4 * facing, 0), turn=(1.05 * facing, 0), look=(0.55 * facing, 0), mouth=Mouth.SMILE,
                   lag=(stance.lag[0] - 1.5 * facing, 1.6 * cos(tau * (frame - 1.5) / 4)),
                   arms=(near_arm, far_arm) if facing == RIGHT else (far_arm, near_arm),
                   steps=(near_step, far_step) if facing == RIGHT else (far_step, near_step))


def _wave(stance: Stance, frame: int, manner: Manner) -> Stance:
    degrees = (2, 38, 2, 24)[frame]
    elbow = (20 + degrees / 20, 7 + degrees / 12)
    wrist = (elbow[0] + 21 * sin(radians(degrees)), elbow[1] - 21 * cos(radians(degrees)))
    waving = Arm(elbow, wrist, Grip.OPEN, flex=14 - 0.7 * degrees)
    return replace(at_ease(stance, manner), chest=(0.7 * stance.lean, 0), weight=0.9,
                   eyes=Eyes.OPEN if frame == 3 else Eyes.HAPPY, arms=(waving, manner.resting_arms[1]))


def _jump(stance: Stance, frame: int, manner: Manner) -> Stance:
    # There is little room overhead, so most of the height comes from tucking the legs.
    def feet(lift: float, pitch: float, back: float = 0) -> tuple[Step, Step]:
        return Step(-9 - 1.5 * back, 0.7, 1.3 * lift, 1.3 * pitch), Step(9 - 0.5 * back, 0.8, lift, pitch)

    rise, hips, chest, arms, steps = (
        (0, (-6, 17), (5, 5), (Arm((14, 18), (26, 34), Grip.FIST), Arm((9, 20), (20, 36), Grip.FIST)), feet(0, 0)),
        (7, (1, 0), (1, 0), (Arm((15, 17), (27, 1), Grip.FIST),) * 2, feet(0, 36)),
        (10, (1, 0), (-1, 0), (Arm((18, -14), (29, -32), Grip.OPEN),) * 2, feet(19, 58, 13)),
        (7, (0, 0), (0, 0), (Arm((23, 3), (42, -6), Grip.OPEN, 15),) * 2, feet(5, 26, 3)),
        (0, (-3, 9), (2, 2), (Arm((11, 21), (25, 36), flex=20),) * 2, feet(0, 0)),
    )[frame]
    return replace(stance, yaw=0.35, rise=rise, squash=0, hips=hips, chest=chest, arms=arms, steps=steps,
                   turn=(0.25, 0.7 * stance.turn[1]), eyes=Eyes.OPEN if frame == 0 else stance.eyes,
                   lag=(0, (-2, 4, -2, -7, 2)[frame]))


def _fail(stance: Stance, frame: int, manner: Manner) -> Stance:
    slump = 2.4 - 1.3 * stance.breath
    return replace(at_ease(stance, manner, 0.5), yaw=-0.2, squash=0, chest=(-2, slump),
                   turn=(0.8 * stance.turn[0] - 0.15, 0.7 * stance.turn[1]), look=(-0.7, 0.4), tilt=stance.tilt - 2,
                   arms=(Arm((1, 24), (2, 45)), manner.dismayed_arm))


def _wait(stance: Stance, frame: int, manner: Manner) -> Stance:
    tap = stance.breath / 0.4
    asking = Arm((6, 23), (24, 15 - 2.5 * tap), Grip.OPEN, flex=-22)
    return replace(stance, hips=(-manner.slouch - 1, 0.8), chest=(0.5, 0), weight=-1.2, arms=(HAND_ON_HIP, asking),
                   steps=(Step(-manner.footing - 1, -0.25), Step(manner.footing + 8, 0.85, 0, -28 * tap)))


def _work(stance: Stance, frame: int, manner: Manner) -> Stance:
    nod = sin(tau * stance.phase)
    return replace(stance, facing=-1, yaw=-0.62, hips=(1.5, 0.8), chest=(-3 - 0.7 * nod, 0.6),
                   turn=(-0.95, 0.45 + 0.12 * nod), look=(-0.8, 0.55), tilt=-5 - 1.5 * nod,
                   arms=manner.working_arms(frame / 6), steps=(Step(-11, -0.9), Step(10, -0.55)))


def _review(stance: Stance, frame: int, manner: Manner) -> Stance:
    bounce = stance.breath
    presenting = Arm((7, 23), (21, 32 - 4 * bounce), Grip.OPEN, flex=25, in_front=True)
    cheering = Arm((17, 13 - 6 * bounce), (21, -7 - 7 * bounce), Grip.FIST)
    return replace(stance, squash=0, hips=(manner.slouch + 2, 2.4 - 2.4 * bounce), chest=(2.5 - bounce, 0), weight=-0.4,
                   arms=(presenting, cheering), steps=(Step(-manner.footing - 4, -0.6), Step(manner.footing + 3, 0.4)))


def _gaze(stance: Stance, manner: Manner) -> Stance:
    # An adult's face is a few pixels wide at half size, so the whole silhouette has to point.
    right, down = stance.look
    bow, stretch = max(0, down), max(0, -down)
    eased = at_ease(stance, manner, 0.5)
    return replace(eased, yaw=0.6 * right, hips=(eased.hips[0] + right * (4 - 4 * down), 0.6 + 1.5 * bow),
                   chest=(right * (12 + 2 * down), 6 * bow - 2.5 * stretch), crane=(2 * right, 2.5 * bow - stretch),
                   turn=(1.55 * right, 1.75 * down), tilt=right * (2 + 36 * down), lag=(-1.2 * right, 0),
                   weight=eased.weight + 0.8 * right * (1 + down - stretch))
