"""How Aria rests and enjoys herself, and her tricks: she reads, and she strums a ukulele."""

from dataclasses import replace
from math import cos, sin, tau

from ..action_sheet import Clip
from ..pose import LEFT, RIGHT, Eyes, Mouth
from ..skeleton import Build
from .acting import Manner
from .gestures import blinking, gesture_clips, standing
from .moving import FACING_RIGHT, moving_clips
from .posture import Place, Posture, Reach, Thing, in_cell
from .props import draw_book, draw_note, draw_ukulele
from .stance import Arm, Grip, Step


def aria_clips(build: Build, manner: Manner) -> list[Clip[Posture]]:
    return [_sit(), _perch(build), _lie(), _sleep(), _lean(build), *moving_clips(build), *gesture_clips(build, manner),
            _petted(manner), _dance(), _read(), _strum(manner)]


def _sit() -> Clip[Posture]:
    still = replace(FACING_RIGHT, yaw=0.5, pelvis=(-18, 10), lean=-17, curl=16, turn=(0.3, 0), look=(-0.1, 0), tilt=-6,
                    steps=(Step(48, 1, 0, 4), Step(38, 1, 0, 10)), bag=Place((-57, 14), 5),
                    reaches=(Reach((-43, 3), -0.5, flex=62), Reach((13, 38), -0.8, flex=-20, in_front=True)))
    gazing = replace(still, breath=1, turn=(0.8, -0.2), look=(0.7, -0.3), tilt=-3, sway=0.5)
    return Clip("sit", [still, blinking(still), still, gazing], (1700, 140, 1200, 1900), faces="right")


def _perch(build: Build) -> Clip[Posture]:
    seat = 58

    def frame(swing: float) -> Posture:
        return replace(FACING_RIGHT, yaw=0.45, pelvis=(-6, seat + 9), lean=-3, curl=5, turn=(0.3, 0.1), look=(0, 0.1),
                       tilt=-5 + 2 * swing, sway=0.4 * swing, knees=((16, seat + 2), (23, seat + 4)), sag=0.15,
                       steps=(Step(14 + 11 * swing, 0.8, 9 + 2 * swing, 28 - 20 * swing),
                              Step(21 - 11 * swing, 0.8, 11 - 2 * swing, 28 + 20 * swing)),
                       reaches=(Reach((-25, seat + 3), -0.5, flex=55), Reach((13, seat + 14), 0.4, in_front=True)),
                       bag=Place((-45, seat + 14), 4))

    return Clip("perch", [frame(1), frame(0), frame(-1), frame(0), frame(1), frame(0), frame(-1), blinking(frame(0))],
                (720, 320, 720, 320, 720, 320, 720, 200), faces="right", anchor=[in_cell(build, (-6, seat))])


def _lie() -> Clip[Posture]:
    def frame(swing: float) -> Posture:
        return replace(FACING_RIGHT, yaw=0.72, pelvis=(-12, 11), lean=90, curl=-62, turn=(0.35, 0), look=(-0.1, 0),
                       tilt=7 + 1.5 * swing, hair=20, knees=((-51, 6), (-48, 7)), bag=Place((70, 14), -5),
                       steps=(Step(-53 + 15 * swing, 1, 39, 228 + 22 * swing),
                              Step(-53 - 15 * swing, 1, 38, 222 - 22 * swing)),
                       reaches=(Reach((32, 33), -1, flex=20, in_front=True), Reach((54, 4), -1)))

    return Clip("lie", [frame(1), frame(0.2), frame(-1), frame(0.2), frame(1), frame(0.2), frame(-1),
                        blinking(frame(0.2))], (900, 320, 900, 320, 900, 320, 900, 200), faces="right")


def _sleep() -> Clip[Posture]:
    def frame(breath: float) -> Posture:
        return Posture(facing=LEFT, yaw=-0.4, pelvis=(14, 14), lean=-87 + 1.5 * breath, curl=16, breath=breath,
                       turn=(-0.15, 0.2), tilt=-66 + breath, hair=-80, eyes=Eyes.SHUT, mouth=Mouth.INTENT, flush=1.3,
                       knees=((44, 7), (43, 12)), steps=(Step(75, -0.8, 0, 100), Step(70, -0.8, 7, 110)), sag=0.2,
                       reaches=(Reach((-48, 5), 0.6), Reach((-44, 10), 0.8, in_front=True)),
                       bag=Place((-62, 8), 90), hat=Place((16, 30), 6))

    return Clip("sleep", [frame(0), frame(1)], 1320, faces="left")


def _lean(build: Build) -> Clip[Posture]:
    wall = -24
    still = replace(FACING_RIGHT, yaw=0.6, pelvis=(-3, 86.5), lean=-13, curl=20, turn=(0.5, 0), look=(0, 0), tilt=3,
                    steps=(Step(wall + 11, 1, 24, 86), Step(16, 1)), sag=0.5,
                    reaches=(Reach((7, 89), -0.7, in_front=True), Reach((11, 90), 0.5)))
    gazing = replace(still, breath=1, turn=(1, -0.35), look=(0.7, -0.5), tilt=-1)
    return Clip("lean", [still, blinking(still), still, gazing], (1600, 140, 1100, 2100), faces="right",
                anchor=[in_cell(build, (wall, 0))])


def _petted(manner: Manner) -> Clip[Posture]:
    def frame(sway: float) -> Posture:
        return replace(standing(manner, 0.7 - 0.3 * sway), curl=5 * sway, tilt=10 * sway, turn=(0.2 * sway, 0.15),
                       eyes=Eyes.HAPPY, flush=2, sway=-0.6 * sway,
                       reaches=(Reach((-2 + 2 * sway, 130), -0.75, Grip.FIST, 0, True),
                                Reach((2 + 2 * sway, 131), 0.75, Grip.LOOSE, 0, True)))

    return Clip("petted", [frame(-1), frame(0), frame(1), frame(0)], (380, 170, 380, 170))


def _dance() -> Clip[Posture]:
    def frame(index: int) -> Posture:
        side, rising = cos(tau * index / 8), sin(tau * index / 8)
        arms = [Arm((20 - 4 * up**2, 1 - 17 * up), (37 - 19 * max(0, up) ** 2 + 3 * min(0, up), -3 - 33 * up),
                    flex=-28 * up) for up in (side, -side)]
        steps = [Step(foot * (7 + 17 * max(0, free)) + 3 * side, 0.6 * foot, 2 * max(0, free), 8 + 42 * max(0, free))
                 for foot, free in ((LEFT, side), (RIGHT, -side))]
        return Posture(hips=(7 * side, 2.4 * abs(rising)), chest=(4 * side, 0), curl=9 * side, weight=side,
                       yaw=-0.3 * rising, tilt=9 * side, turn=(0.35 * side, -0.15), eyes=Eyes.HAPPY,
                       mouth=Mouth.LAUGH if abs(side) > 0.5 else Mouth.SMILE, arms=(arms[0], arms[1]),
                       steps=(steps[0], steps[1]), flare=3 + 6 * abs(rising), lag=(3.5 * rising, -1), sway=2 * rising)

    return Clip("dance", [frame(index) for index in range(8)], (210, 130, 110, 130) * 2)


def _read() -> Clip[Posture]:
    def frame(across: float, page: float = 0) -> Posture:
        turning = Reach((8 + 15 * cos(tau * page / 2), 51), -0.8) if page else Reach((23, 36), -0.7, in_front=True)
        return replace(FACING_RIGHT, yaw=0.42, pelvis=(-9, 17), lean=2, curl=9, turn=(0.45 + 0.12 * across, 0.65),
                       look=(0.3 + 0.5 * across, 1), tilt=6, mouth=Mouth.INTENT, bag=Place((48, 14), -5),
                       knees=((22, 7), (28, 8)), steps=(Step(-16, 1, 0, 152), Step(-10, 1, 1, 150)),
                       reaches=(Reach((-5, 34), -0.9, in_front=True), turning),
                       things=(Thing(draw_book, Place((9, 40), 4), page),))

    amused = replace(frame(0), eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, turn=(0.35, 0.1), tilt=-4, flush=1.5)
    return Clip("read", [frame(-1), frame(1), frame(-1), frame(1), frame(1, 0.3), frame(-1, 0.7), frame(-1), amused],
                (650, 650, 650, 650, 200, 200, 900, 1000), faces="right")


def _strum(manner: Manner) -> Clip[Posture]:
    def frame(index: int) -> Posture:
        sway, ages = sin(tau * index / 6), [(index + 0.5) / 12 + lead for lead in (0, 0.5)]
        notes = (Thing(draw_note, Place((42 + 16 * age + 3 * sin(tau * age), 134 + 48 * age), 14 * sin(tau * age)), age)
                 for age in ages)
        return replace(standing(manner, 0.6 + 0.4 * sway), tilt=3 + 6 * sway, turn=(0.3, 0.1), eyes=Eyes.HAPPY,
                       mouth=Mouth.LAUGH if index < 3 else Mouth.SMILE, sway=sway, bag=Place((-42, 14), 5),
                       reaches=(Reach((-3, 106 + 7 * (index % 2)), -1, flex=10 - 25 * (index % 2), in_front=True),
                                Reach((26 - 2 * (index // 3), 119 - index // 3), -0.55, Grip.FIST, 0, True)),
                       things=(Thing(draw_ukulele, Place((1, 110), -22)), *notes))

    return Clip("strum", [frame(index) for index in range(6)], 190)
