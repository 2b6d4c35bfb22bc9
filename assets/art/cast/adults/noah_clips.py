"""How Noah rests and enjoys himself, and his tricks: he reads, and he juggles."""

from dataclasses import replace
from math import cos, pi, sin, tau

from ..action_sheet import Clip
from ..pose import RIGHT, Eyes, Mouth
from ..skeleton import Build
from .acting import HAND_ON_HIP, Manner
from .gestures import blinking, folded_arms, gesture_clips, standing
from .moving import FACING_RIGHT, moving_clips
from .posture import Place, Posture, Reach, Spot, Thing, in_cell
from .props import BALL_RADIUS, draw_ball, draw_book, draw_book_face_down, draw_book_pile
from .stance import Arm, Grip, Step


def noah_clips(build: Build, manner: Manner) -> list[Clip[Posture]]:
    return [_sit(), _perch(build), _lie(), _sleep(), _lean(build), *moving_clips(build), *gesture_clips(build, manner),
            _petted(manner), _dance(), _read(), _juggle(manner)]


def _sit() -> Clip[Posture]:
    still = replace(FACING_RIGHT, yaw=0.55, pelvis=(-19, 11), lean=-17, curl=20, turn=(0.35, 0), look=(-0.1, 0),
                    tilt=-3,
                    steps=(Step(52, 1, 0, -52), Step(21, 1)), knees=(0.5, 1),
                    reaches=(Reach((-45, 3), -0.5, flex=62), Reach((24, 46), -0.6, flex=-45, in_front=True)))
    gazing = replace(still, breath=1, turn=(0.9, -0.25), look=(0.7, -0.3), tilt=-5)
    return Clip("sit", [still, blinking(still), still, gazing], (1800, 140, 1300, 1900), faces="right")


def _perch(build: Build) -> Clip[Posture]:
    seat = 58

    def frame(swing: float) -> Posture:
        return replace(FACING_RIGHT, yaw=0.45, pelvis=(-6, seat + 10), lean=-2, curl=9, turn=(0.35, 0.15),
                       look=(0, 0.1),
                       tilt=1 + 1.5 * swing, knees=((12, seat + 1), (28, seat + 4)), sag=0.15,
                       steps=(Step(10 + 10 * swing, 0.7, 9 + 2 * swing, 16 - 20 * swing),
                              Step(27 - 10 * swing, 0.9, 12 - 2 * swing, 16 + 20 * swing)),
                       reaches=(Reach((-26, seat + 3), -0.5, flex=55), Reach((21, seat + 14), 0.5, in_front=True)))

    return Clip("perch", [frame(1), frame(0), frame(-1), frame(0), frame(1), frame(0), frame(-1), blinking(frame(0))],
                (760, 320, 760, 320, 760, 320, 760, 200), faces="right", anchor=[in_cell(build, (-6, seat))])


def _lie() -> Clip[Posture]:
    still = replace(FACING_RIGHT, yaw=0.68, pelvis=(-6, 11), lean=-72, curl=40, turn=(0.45, 0), look=(0, 0), tilt=-12,
                    steps=(Step(69, 1, 0, -58), Step(38, 1)), knees=(0.4, 1),
                    reaches=(Reach((-22, 4), -1), Reach((-3, 25), 0.6, in_front=True)))
    musing = replace(still, breath=1, turn=(0.8, -0.5), look=(0.5, -0.8), tilt=-18,
                     steps=(Step(69, 1, 0, -38), still.steps[1]))
    return Clip("lie", [still, blinking(still), still, musing], (1700, 140, 1200, 2000), faces="right")


def _sleep() -> Clip[Posture]:
    def frame(breath: float) -> Posture:
        return replace(FACING_RIGHT, pelvis=(8, 11), lean=-89 + breath, curl=20, breath=breath, turn=(0.15, 0.1),
                       tilt=-60 - breath, eyes=Eyes.SHUT, mouth=Mouth.ROUND, gape=0.7 + 0.4 * breath,
                       steps=(Step(72, 1, 0, -30), Step(54, 1)),
                       reaches=(Reach((0, 21 + breath), -0.8), Reach((-2, 14), 0.2)),
                       things=(Thing(draw_book_pile, Place((-60, 0)), behind=True),
                               Thing(draw_book_face_down, Place((-20, 27 + 1.6 * breath), 10))))

    return Clip("sleep", [frame(0), frame(1)], 1320, faces="left")


def _lean(build: Build) -> Clip[Posture]:
    wall = -25
    still = replace(FACING_RIGHT, yaw=0.6, pelvis=(0, 86), lean=-15, curl=20, turn=(0.55, 0), look=(0, 0), tilt=2,
                    steps=(Step(32, 0.9, 0, 58), Step(20, 1)), knees=(0.9, 0.3), arms=folded_arms(RIGHT))
    gazing = replace(still, breath=1, turn=(1, -0.3), look=(0.7, -0.5), tilt=-2)
    return Clip("lean", [still, blinking(still), still, gazing], (1700, 140, 1200, 2000), faces="right",
                anchor=[in_cell(build, (wall, 0))])


def _petted(manner: Manner) -> Clip[Posture]:
    def frame(rub: float) -> Posture:
        # Bashful, he rubs the back of his head.
        return replace(standing(manner), curl=-4 - 2 * rub, tilt=-7 - 4 * rub, turn=(-0.2, 0.3), eyes=Eyes.HAPPY,
                       mouth=Mouth.LAUGH if rub > 0 else Mouth.SMILE, flush=3.6, sway=rub,
                       arms=(Arm((20, -11 - 2 * rub), (3, -23 - 3 * rub)), manner.resting_arms[1]))

    return Clip("petted", [frame(-1), frame(0), frame(1), frame(0)], (320, 150, 320, 150))


def _dance() -> Clip[Posture]:
    def groove(side: int, dip: float) -> Posture:
        high, low = Arm((17, 15), (23, -5), Grip.FIST), Arm((11, 21), (-7, 17), Grip.FIST, in_front=True)
        if not dip:
            high, low = Arm((16, -18), (29, -35), Grip.OPEN), HAND_ON_HIP
        steps = (Step(14 * side, 0.7 * side), Step(-side * (20 - 6 * dip), -0.7 * side, 0, -24 * (1 - dip)))
        return Posture(hips=(side * (8 - 4 * dip), 2 + 7 * dip), chest=(side * (2 + 2 * dip), 0),
                       weight=side * (1 - dip),
                       yaw=0.3 * side, tilt=side * (9 * dip - 6), turn=(0.5 * side, 0.6 * dip - 0.3), eyes=Eyes.HAPPY,
                       mouth=Mouth.SMILE if dip else Mouth.LAUGH, lag=(-2 * side, 3 - 6 * dip), sway=-side,
                       arms=(low, high) if side == RIGHT else (high, low),
                       steps=(steps[1], steps[0]) if side == RIGHT else steps)

    clap = Posture(hips=(0, 2), tilt=0, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, steps=(Step(-13, -0.6), Step(13, 0.6)),
                   reaches=(Reach((-2, 126), -0.8, in_front=True), Reach((2, 126), 0.8, in_front=True)))
    return Clip("dance", [pose for side in (1, -1) for pose in (groove(side, 1), groove(side, 0), groove(side, 0.6),
                                                                clap)],
                (150, 280, 130, 190) * 2)


def _read() -> Clip[Posture]:
    def frame(across: float, page: float = 0) -> Posture:
        turning = Reach((3 + 15 * cos(pi * page), 48), 0.8) if page else Reach((17, 33), 0.8, in_front=True)
        return Posture(facing=RIGHT, yaw=0.12, pelvis=(0, 13), chest=(1, 2), turn=(0.1 + 0.14 * across, 0.7),
                       look=(0.55 * across, 1), tilt=3, mouth=Mouth.INTENT, knees=((-35, 15), (36, 16)), sag=0.3,
                       steps=(Step(6, 0.9, 0, 30), Step(-5, -0.9, 1, 30)),
                       reaches=(Reach((-12, 32), -0.8, in_front=True), turning),
                       things=(Thing(draw_book, Place((2.5, 37), 2), page),))

    struck = replace(frame(0), droop=-1, mouth=Mouth.ROUND, turn=(0.1, 0.3), tilt=-3, breath=1)
    return Clip("read", [frame(-1), frame(1), frame(-1), frame(1), frame(1, 0.3), frame(-1, 0.7), frame(-1), struck],
                (650, 650, 650, 650, 200, 200, 900, 1000))


def _juggle(manner: Manner) -> Clip[Posture]:
    # A shower: each ball is thrown high from the left hand, and passed back low from the right.
    beat = 4

    def palm(side: int, index: int) -> Spot:
        angle = tau * index / beat
        return side * (33 + 2 * sin(angle)), 113 - 4 * side * cos(angle)

    def ball(step: int) -> Spot:
        if step <= 9:
            flown = step / 9
            return -35 * cos(pi * flown), 117 + BALL_RADIUS + 292 * flown * (1 - flown)
        return ((14, 117), (-18, 116))[step - 10]

    def frame(index: int) -> Posture:
        balls = tuple(Thing(draw_ball, Place(ball(index + beat * which)), 0) for which in range(3))
        bob = cos(tau * index / beat)
        return replace(standing(manner, 0), hips=(0, 1.6 - 0.8 * bob), turn=(0.12 * sin(tau * index / beat), -0.6),
                       look=(0, -1), tilt=0, mouth=Mouth.LAUGH, things=balls, steps=(Step(-12, -0.5), Step(12, 0.5)),
                       reaches=(Reach(palm(-1, index), 0.6, Grip.OPEN, 10),
                                Reach(palm(1, index - 1), -0.6, Grip.OPEN, 10)))

    return Clip("juggle", [frame(index) for index in range(beat)], 100)
