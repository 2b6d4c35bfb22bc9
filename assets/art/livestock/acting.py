"""The pose table: seven loops of six frames, in units that fit any animal."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

from ..cast.pose import LEFT, RIGHT, Eyes

FRAMES = 6


@dataclass(frozen=True)
class Pose:
    facing: int = RIGHT
    # How far through the walk cycle, from 0 to 1; None when standing.
    stride: float | None = None
    # Height of the feet above the ground, and how far the body sinks towards them.
    hop: float = 0
    crouch: float = 0
    breath: float = 0
    # Degrees, nose down.
    pitch: float = 0
    tilt: float = 0
    nod: float = 0
    # An eater's head: 1 is on the ground, and 0 is at rest.
    graze: float = 0
    # A bird's, which comes up between pecks.
    peck: float = 0
    asleep: bool = False
    eyes: Eyes = Eyes.OPEN
    mouth: float = 0
    # From -1 to 1, and positive upwards. Only the near ear takes the flick.
    ears: float = 0
    flick: float = 0
    tail: float = 0
    wings: float = 0
    # How far the head fell since the last frame, and where the tail was then. Loose things trail by these.
    lag: float = 0
    last_tail: float = 0


def _idle(frame: int) -> Pose:
    turn = tau * frame / FRAMES
    return Pose(breath=sin(turn), nod=-1.1 * sin(turn - 0.8), tilt=-3 + 1.3 * cos(turn), tail=0.6 * sin(turn),
                flick=(0, 1, -0.4, 0, 0, 0)[frame], eyes=Eyes.SHUT if frame == 4 else Eyes.OPEN)


def _walk(frame: int) -> Pose:
    # The cycle starts on the last frame, so that the frame that is held has every foot down.
    stride = (frame + 1) % FRAMES / FRAMES
    turn = tau * stride
    return Pose(stride=stride, crouch=1 + 1.3 * cos(2 * turn), nod=1.6 * cos(2 * turn - 1),
                pitch=1.3 * sin(turn), tilt=2.5 * sin(turn - 1), tail=0.7 * cos(turn), wings=0.08 + 0.08 * sin(turn))


def _eat(frame: int) -> Pose:
    return Pose(graze=(0.97, 1, 0.98, 0.89, 0.86, 0.9)[frame], peck=(0.72, 1, 0.84, 1, 0.62, 0.5)[frame],
                tilt=(0, 3, 1, -4, -2, -3)[frame], mouth=(0.7, 0, 0.6, 0, 0.5, 0)[frame], ears=-0.2,
                tail=0.7 * sin(tau * frame / FRAMES), eyes=Eyes.HAPPY if frame in (3, 4) else Eyes.OPEN)


def _happy(frame: int) -> Pose:
    return Pose(hop=(0, 5, 10, 7, 0, 0)[frame], crouch=(6, -2, 0, -1, 4, 1)[frame],
                pitch=(3, -6, -3, 4, 3, 0)[frame], tilt=(2, -6, -10, -6, 3, -2)[frame],
                mouth=(0.5, 0.9, 1, 1, 0.7, 0.6)[frame], tail=(-0.8, 1, 0.2, 1, -0.6, 0.7)[frame],
                wings=(0.1, 1, 0.45, 1, 0.3, 0.1)[frame], ears=0.25, eyes=Eyes.HAPPY)


def _sleep(frame: int) -> Pose:
    turn = tau * frame / FRAMES
    return Pose(asleep=True, eyes=Eyes.SHUT, breath=1.6 * sin(turn), nod=-sin(turn - 0.8), tilt=7 + cos(turn),
                ears=-0.7, tail=0.2 * sin(turn))


def _follow_through(loop: list[Pose], facing: int) -> list[Pose]:
    def depth(pose: Pose) -> float:
        return pose.crouch + pose.nod - pose.hop + 30 * pose.graze

    return [replace(pose, facing=facing, lag=depth(pose) - depth(before), last_tail=before.tail)
            for before, pose in zip(loop[-1:] + loop, loop)]


ROWS = [_follow_through([act(frame) for frame in range(FRAMES)], facing) for act, facing in (
    (_idle, RIGHT), (_walk, RIGHT), (_walk, LEFT), (_eat, RIGHT), (_happy, RIGHT), (_sleep, RIGHT), (_idle, LEFT))]
