"""The pose table: every cell of a sheet, for every character."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin

from .pose import LEFT, RIGHT, Emote, Eyes, Foot, Hand, Mouth, Pose, Prop


@dataclass(frozen=True)
class Animation:
    name: str
    poses: tuple[Pose, ...]
    milliseconds: tuple[int, ...]


NEUTRAL = Pose()


def _idle() -> list[Pose]:
    # The blink takes one of the two short frames, so that it is over before it can look like dozing.
    breaths = (0, 0.45, 0.85, 1, 0.7, 0.2)
    sways = (-0.45, -0.1, 0.3, 0.55, 0.4, -0.1)
    return [
        Pose(breath=breath, sway=sway, tilt=-4 + breath, droop=-0.15 * breath,
             hands=(Hand(0.46 + 0.05 * breath, 0.87 - 0.03 * breath),) * 2,
             eyes=Eyes.SHUT if frame == 2 else Eyes.OPEN)
        for frame, (breath, sway) in enumerate(zip(breaths, sways))
    ]


def _walk(facing: int) -> list[Pose]:
    # One foot's cycle. The heel strikes in the long last frame, which is thus held with both feet down.
    step = (Foot(0.38), Foot(0.04), Foot(-0.32, 0, 10), Foot(-0.68, 0, 36),
            Foot(-0.66, 0.16, 58), Foot(-0.24, 0.17, 44), Foot(0.54, 0.17, -8), Foot(0.7, 0, -22))
    crouches = (0.06, -0.06, -0.11, 0.01)
    poses = []
    for frame in range(8):
        near_foot, far_foot = step[frame], step[(frame + 4) % 8]
        if frame == 1:
            # At the moment of passing, the near leg would hide the far foot.
            far_foot = Foot(0.24, 0.17, 14)
        swing = cos(radians(45 * (frame + 1)))
        near_hand = Hand(0.16 + 0.58 * swing, 0.92 - 0.2 * swing**2)
        far_hand = Hand(0.25 + 0.55 * swing, 0.84 - 0.15 * swing - 0.12 * swing**2)
        poses.append(Pose(
            facing=facing, lean=4 * facing, crouch=crouches[frame % 4],
            hands=(near_hand, far_hand) if facing == RIGHT else (far_hand, near_hand),
            feet=(near_foot, far_foot) if facing == RIGHT else (far_foot, near_foot),
            turn=(1.5 * facing, 0), look=(0.6 * facing, 0), tilt=facing * (1.5 * swing - 1), mouth=Mouth.LAUGH,
            sway=0.6 * sin(radians(45 * frame)), lag=(-2.5 * facing, 0)))
    return poses


def _wave() -> list[Pose]:
    reaches = ((1.22, -0.85), (1.46, -0.22), (1.22, -0.85), (1.42, -0.45))
    return [
        Pose(hands=(Hand(out, down, palm_shown=True, in_front=True, slack=0.1), Hand(0.55, 0.8)),
             lean=lean, tilt=5 + lean, turn=(0.15, -0.15), breath=breath,
             eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, droop=-0.4, sway=sway)
        for (out, down), lean, breath, sway
        in zip(reaches, (3.5, 1.5, 3.5, 2), (1, 0.3, 1, 0.5), (0, 0.4, 0.8, 0.4))
    ]


def _jump() -> list[Pose]:
    def both(out: float, down: float) -> tuple[Hand, Hand]:
        return (Hand(out, down, palm_shown=down < 0, in_front=down < 0),) * 2

    return [
        Pose(crouch=0.3, squash=0.08, hands=both(0.7, 0.62), feet=(Foot(0.08),) * 2, turn=(0, 0.5), tilt=0,
             eyes=Eyes.SQUEEZED, sway=0.9),
        Pose(rise=8, squash=-0.035, crouch=-0.06, hands=both(0.8, 0.62), feet=(Foot(-0.08, 0, 16),) * 2,
             turn=(0, -0.8), look=(0, -0.6), tilt=-2, mouth=Mouth.LAUGH, sway=0.7),
        Pose(rise=24, hands=both(1.38, -0.55), feet=(Foot(0.36, 0.22, -34), Foot(0.3, 0.14, -26)),
             turn=(0, -0.5), tilt=4, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, droop=-0.5, sway=0.6),
        Pose(rise=11, squash=-0.01, hands=both(1.3, -0.25), feet=(Foot(0.1, 0, -8), Foot(0.1, 0.08, -10)),
             turn=(0, 0.2), look=(0, 0.4), tilt=2, mouth=Mouth.LAUGH, sway=1.2),
        Pose(crouch=0.18, squash=0.04, hands=both(0.8, 0.56), feet=(Foot(0.08),) * 2, tilt=-2,
             eyes=Eyes.HAPPY, sway=1.1),
    ]


def _fail() -> list[Pose]:
    # A look at the mishap, a sniff, a sob with a shake of the head, and back.
    breaths = (0, 0.5, 1, -0.2, -0.7, -0.6, -0.4, -0.15)
    turns = ((-0.6, 0.65), (-0.5, 0.5), (-0.3, 0.3), (0.1, 0.8), (0.4, 1), (0, 1.05), (-0.45, 0.95), (-0.6, 0.75))
    return [
        Pose(crouch=0.08, squash=0.02, lean=-1.5, breath=breath, turn=turn, look=(-0.45, 0.25), tilt=-3 + 5 * turn[0],
             hands=(Hand(0.26, 0.95),) * 2, feet=(Foot(-0.04),) * 2, mouth=Mouth.FROWN, crying=True,
             eyes=Eyes.SHUT if 3 <= frame <= 6 else Eyes.TEARFUL, droop=0.9 - 0.12 * breath,
             sway=0.2 * turn[0], prop=Prop.MISHAP, emote=Emote.CLOUD)
        for frame, (breath, turn) in enumerate(zip(breaths, turns))
    ]


def _wait() -> list[Pose]:
    # Hands together and a foot tapping, with the eyes on the viewer, whose move it is.
    taps = (0.6, 1, 0, 0.7, 1, 0)
    tilts = (-8, -9.5, -11, -11.5, -10.5, -8.5)
    sways = (-0.3, 0.2, 0.6, 0.5, 0, -0.45)
    return [
        Pose(hands=(Hand(0.25, 0.76 - 0.04 * tap, centred=1),) * 2, lean=-2, tilt=tilt, sway=sway,
             feet=(Foot(), Foot(0.12 + 0.06 * tap, 0.06 * tap, -30 * tap)), breath=0.4 * tap,
             turn=(-0.1, -0.2), look=(0.1, -0.1), mouth=Mouth.ROUND, droop=-0.5, emote=Emote.QUESTION)
        for tap, tilt, sway in zip(taps, tilts, sways)
    ]


def _work() -> list[Pose]:
    dips = (0.15, 0.6, 1, 0.9, 0.45, 0)
    sways = (-0.4, -0.1, 0.35, 0.6, 0.3, -0.2)
    return [
        Pose(hands=(Hand(0.86, 0.3 - 0.22 * dip, in_front=True),
                    Hand(0.46 + 0.12 * dip, 0.86 - 0.1 * dip)),
             lean=1 - 3 * dip, crouch=0.05 * dip, turn=(-1.15, 0.55 + 0.2 * dip), look=(-0.75, 0.6),
             tilt=-1 - 3 * dip, mouth=Mouth.INTENT, sway=sway, prop=Prop.TASK)
        for dip, sway in zip(dips, sways)
    ]


def _review() -> list[Pose]:
    # "Ta-da": one hand presents the result, with a proud bounce.
    bounces = (0, 0.65, 1, 0.7, 0.15, 0.3)
    sways = (0.5, 0.8, 1.2, 1.3, 1, 0.6)
    return [
        Pose(hands=(Hand(0.92, 0.55 - 0.2 * bounce, palm_shown=True),
                    Hand(1.3, -0.45 - 0.3 * bounce, palm_shown=True, in_front=True, slack=0.08)),
             crouch=0.08 - 0.16 * bounce, squash=0.012 - 0.03 * bounce, breath=bounce, lean=-1 - 1.5 * bounce,
             turn=(-0.1, -0.1 - 0.3 * bounce), tilt=-6 - 3 * bounce, eyes=Eyes.WINK, mouth=Mouth.LAUGH, droop=-0.7,
             sway=sway, prop=Prop.SUCCESS, emote=Emote.SPARKLES)
        for bounce, sway in zip(bounces, sways)
    ]


def _gaze(degrees: float) -> Pose:
    right, down = sin(radians(degrees)), -cos(radians(degrees))
    return Pose(turn=(1.55 * right, 1.35 * down + 0.08), look=(right, down), lean=3 * right,
                tilt=9 * right * down, breath=-0.6 * down)


def _head_position(pose: Pose) -> tuple[float, float]:
    """Roughly where the crown is, in cell pixels: near enough to tell how it moves between frames."""
    return (2 * pose.lean + pose.tilt + 5 * pose.turn[0],
            22 * pose.crouch + 150 * pose.squash - pose.rise - 2 * pose.breath + 2 * pose.turn[1])


def _animation(name: str, poses: Sequence[Pose], milliseconds: Sequence[int]) -> Animation:
    """Adds follow-through: whatever is loose stays partly where the loop's previous frame left it."""
    finished = []
    for frame, (pose, _) in enumerate(zip(poses, milliseconds, strict=True)):
        previous = poses[frame - 1]
        lag_x, lag_y = (
            steady + max(-7, min(7, 0.8 * (before - now)))
            for steady, before, now in zip(pose.lag, _head_position(previous), _head_position(pose)))
        finished.append(replace(pose, lag=(lag_x, lag_y), sway_lag=previous.sway - pose.sway,
                                phase=sum(milliseconds[:frame]) / sum(milliseconds)))
    return Animation(name, tuple(finished), tuple(milliseconds))


# The sheet format fixes the order, the names and the timings.
ANIMATIONS = (
    _animation("idle", _idle(), [280, 110, 110, 140, 140, 320]),
    _animation("running-right", _walk(RIGHT), [120] * 7 + [220]),
    _animation("running-left", _walk(LEFT), [120] * 7 + [220]),
    _animation("waving", _wave(), [140] * 3 + [280]),
    _animation("jumping", _jump(), [140] * 4 + [280]),
    _animation("failed", _fail(), [140] * 7 + [240]),
    _animation("waiting", _wait(), [150] * 5 + [260]),
    _animation("running", _work(), [120] * 5 + [220]),
    _animation("review", _review(), [150] * 5 + [280]),
)
GAZES = tuple(_gaze(22.5 * step) for step in range(16))

SHEET_ROWS = (
    (*ANIMATIONS[0].poses, NEUTRAL),
    *(animation.poses for animation in ANIMATIONS[1:]),
    GAZES[:8],
    GAZES[8:],
)
