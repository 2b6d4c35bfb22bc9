"""The clips in which an adult travels or is moved. Both people share them."""

from dataclasses import replace
from math import cos, radians, sin, tau

from ..action_sheet import Clip
from ..pose import LEFT, RIGHT, Eyes, Mouth
from ..skeleton import Build
from .acting import HAND_ON_HIP
from .posture import Place, Posture, Reach, Thing, in_cell
from .props import STRAP_LENGTH, draw_strap
from .stance import Arm, Grip, Step

FACING_RIGHT = Posture(facing=RIGHT, yaw=0.7, turn=(0.95, 0), look=(0.5, 0), tilt=0, knees=(1, 1))


def moving_clips(build: Build) -> list[Clip[Posture]]:
    return [_run(), _climb(build), _carried(build), _fall(), _land(), _play()]


def _pumping_arm(degrees: float, side: int) -> Arm:
    upper, lower = radians(degrees - 14), radians(1.15 * degrees + 76)
    elbow = (24 * sin(upper) * side, 24 * cos(upper))
    return Arm(elbow, (elbow[0] + 20 * sin(lower) * side, elbow[1] + 20 * cos(lower)), Grip.FIST)


def _run() -> Clip[Posture]:
    # One foot's distance ahead, lift and pitch. On the ground it goes back 14 px a frame, which is 175 px/s.
    cycle = ((16, 0, -6), (2, 0, 2), (-9, 0, 32), (-36, 9, 72), (-42, 25, 104), (-24, 27, 92), (6, 19, 42), (30, 9, -6))

    def frame(index: int) -> Posture:
        near, far = (Step(x, 1, lift, pitch) for x, lift, pitch in (cycle[index], cycle[(index + 4) % 8]))
        swing = 42 * cos(tau * (index + 0.7) / 8)
        return replace(FACING_RIGHT, yaw=0.8 + swing / 500, pelvis=(0, (85, 82.5, 88, 91)[index % 4]), lean=12, curl=-4,
                       turn=(1.1, 0), tilt=2, steps=(near, far), phase=index / 8, sag=0.4, hair=16,
                       arms=(_pumping_arm(-swing, LEFT), _pumping_arm(swing, RIGHT)),
                       lag=(-5, -1.5 + 2.5 * cos(tau * (index - 2.5) / 4)))

    return Clip("run", [frame(index) for index in range(8)], 80, faces="right")


def _climb(build: Build) -> Clip[Posture]:
    wall, milliseconds = -34, 120
    # A limb holds on for five frames, sinking as fast as the app lifts the body, and then reaches up in three.
    sink = 0.05 * milliseconds / build.scale
    cycle = [(0.0, (5 - held) * sink) for held in range(6)] + [(6, 1.5 * sink), (6, 4.2 * sink)]

    def hand(index: int) -> Reach:
        off, height = cycle[index % 8]
        return Reach((wall + 3 + off, 125 + height), 1, Grip.LOOSE if off else Grip.FIST)

    def foot(index: int) -> Step:
        off, height = cycle[index % 8]
        return Step(wall + 14.5 + off, -1, 9 + height, 4 * off + 12 - 0.6 * height)

    def frame(index: int) -> Posture:
        pull = sin(tau * index / 4)
        return Posture(facing=LEFT, yaw=-0.85, pelvis=(10 + pull, 89), lean=-13 - pull, curl=12, turn=(-1.4, -0.5),
                       look=(-0.7, -0.8), tilt=9, mouth=Mouth.INTENT, weight=0.5 * cos(tau * index / 8), sag=0.7,
                       reaches=(hand(index + 4), hand(index)), steps=(foot(index), foot(index + 4)), knees=(-1, -1),
                       lag=(1, pull), phase=index / 8)

    return Clip("climb", [frame(index) for index in range(8)], milliseconds, faces="left",
                anchor=[in_cell(build, (wall, 100))])


def _carried(build: Build) -> Clip[Posture]:
    ring = (8, 183)

    def frame(index: int) -> Posture:
        swing, late = sin(tau * index / 4), -cos(tau * index / 4)
        return Posture(yaw=0.3, pelvis=(1 + swing, 91), lean=-13, curl=-8, weight=-0.3, tilt=-11 + late,
                       turn=(0.15, 0.1), look=(0, 0.3), eyes=Eyes.HAPPY if index == 2 else Eyes.OPEN,
                       arms=(Arm((11, 21), (25, 37), flex=24),) * 2,
                       reaches=(None, Reach(ring, -1, Grip.FIST, 0, True)),
                       steps=(Step(5 + 4 * late, 0.7, 2, 52), Step(-9 - 5 * late, 0.8, 13 + 2 * late, 80)),
                       knees=(0.8, 0.9),
                       lag=(1.5 * late, 0), sway=0.5 * late, things=(Thing(draw_strap, Place(ring)),))

    return Clip("carried", [frame(index) for index in range(4)], 320,
                anchor=[in_cell(build, (ring[0], ring[1] + STRAP_LENGTH - 1))])


def _fall() -> Clip[Posture]:
    def frame(index: int) -> Posture:
        flap, late = cos(tau * index / 3), sin(tau * index / 3)
        return Posture(yaw=0.4, pelvis=(-2, 91), lean=-3, curl=6, turn=(0.2, 0.55), look=(0.1, 1), tilt=3, droop=-0.7,
                       mouth=Mouth.ROUND, gape=1.4, lag=(late, -9 - 1.5 * flap), knees=(0.9, 1), sag=0.3,
                       arms=(Arm((22, -7 - 2 * flap), (37, -21 - 4 * flap), Grip.OPEN, -10 * late),
                             Arm((23, -2 + 2 * flap), (40, -14 + 5 * flap), Grip.OPEN, 10 * late)),
                       steps=(Step(-9 + 3 * late, 0.7, 3, 48), Step(4 - 4 * late, 0.8, 19 + 2 * flap, 56)))

    return Clip("fall", [frame(index) for index in range(3)], 110)


def _land() -> Clip[Posture]:
    down = replace(FACING_RIGHT, yaw=0.55, turn=(0.5, 0.5), look=(0.2, 0.7), mouth=Mouth.INTENT,
                   steps=(Step(-10, 0.8), Step(10, 0.9)))
    return Clip("land", [
        replace(down, pelvis=(-8, 70), lean=14, lag=(0, -7), mouth=Mouth.ROUND,
                arms=(Arm((22, 6), (42, 2), Grip.OPEN),) * 2),
        replace(down, pelvis=(-15, 42), lean=30, curl=6, tilt=10, eyes=Eyes.SHUT, lag=(0, 4),
                steps=(Step(-10, 0.8, 0, 24), Step(10, 0.9)),
                arms=(Arm((20, 12), (40, 16), flex=20), Arm((15, 18), (33, 28), flex=20))),
        replace(down, pelvis=(-8, 72), lean=16, curl=-6, turn=(0.4, 0.1), look=(0, 0), lag=(0, 2),
                arms=(Arm((13, 20), (26, 36), flex=20),) * 2),
        replace(down, facing=0, yaw=0.25, pelvis=(0, 88.5), knees=None, turn=(0.1, 0), look=(0, 0), tilt=-4,
                eyes=Eyes.HAPPY, mouth=Mouth.SMILE, steps=(Step(-10, 0.4), Step(10, 0.6)),
                arms=(Arm((8, 23), (18, 41), flex=28),) * 2),
    ], (70, 170, 110, 170), loops=False)


def _play() -> Clip[Posture]:
    watching = replace(FACING_RIGHT, turn=(0.95, 0.6), look=(0.7, 0.9), tilt=7, mouth=Mouth.INTENT, sag=0.6)
    planted = Step(6, 1)
    return Clip("play", [
        replace(watching, pelvis=(1, 87), lean=5, steps=(Step(-20, 1, 2, 42), planted),
                arms=(Arm((3, 24), (-8, 42)), Arm((5, 23), (16, 41)))),
        replace(watching, pelvis=(3, 86), lean=11, steps=(Step(-38, 1, 22, 100), planted), lag=(1.5, 0),
                arms=(Arm((-6, 23), (-25, 30)), Arm((-14, 19), (-24, 37)))),
        replace(watching, pelvis=(8, 85), lean=-7, curl=8, steps=(Step(42, 1, 4, -14), planted), lag=(-2.5, 0),
                arms=(Arm((18, 16), (33, 30), flex=20), Arm((17, 16), (37, 12)))),
        replace(watching, pelvis=(9, 88), lean=-12, curl=6, steps=(Step(58, 1, 21, -26), planted), lag=(-1, -2),
                turn=(1, 0), look=(0.8, 0), tilt=-4, mouth=Mouth.LAUGH,
                arms=(Arm((21, 11), (39, 21), flex=20), Arm((20, 12), (38, 1), Grip.OPEN))),
        replace(watching, pelvis=(3, 88), steps=(Step(-6, 0.9), planted), turn=(0.8, 0), tilt=-3, lag=(1.5, 0),
                eyes=Eyes.HAPPY, mouth=Mouth.SMILE, arms=(HAND_ON_HIP, Arm((7, 23), (22, 9), Grip.FIST))),
    ], (130, 170, 80, 150, 200), loops=False, faces="right")
