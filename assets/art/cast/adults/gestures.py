"""The clips in which an adult stands and reacts. Both people share them, each in their own manner."""

from dataclasses import replace

from ..action_sheet import Clip
from ..pose import LEFT, Eyes, Mouth
from ..skeleton import Build
from .acting import HAND_ON_HIP, Manner, at_ease
from .moving import FACING_RIGHT
from .posture import Place, Posture, Reach, Thing, in_cell
from .props import draw_huff
from .stance import Arm, Grip, Stance, Step


def standing(manner: Manner, settle: float = 1) -> Posture:
    return Posture(**vars(at_ease(Stance(), manner, settle)))


def blinking(posture: Posture) -> Posture:
    return replace(posture, eyes=Eyes.SHUT)


def gesture_clips(build: Build, manner: Manner) -> list[Clip[Posture]]:
    return [_stretch(manner), _eat(build, manner), _hold(build), _poked(manner), _sulk(manner)]


def _stretch(manner: Manner) -> Clip[Posture]:
    drowsy = replace(standing(manner, 0.4), eyes=Eyes.SHUT, mouth=Mouth.ROUND, droop=0.3)
    tall = replace(drowsy, breath=1, turn=(0, -0.6), tilt=0, gape=2.1, weight=0, hips=(0, -2), chest=(0, -1.5),
                   steps=(Step(-8, -0.5, 0, 22), Step(8, 0.5, 0, 22)),
                   arms=(Arm((15, -19), (19, -40), Grip.FIST, -20),) * 2)
    return Clip("stretch", [
        replace(drowsy, turn=(-0.1, 0.5), tilt=-8, mouth=Mouth.INTENT, chest=(0, 1.5),
                reaches=(Reach((-10, 154), -0.7, Grip.FIST, -20, True), None)),
        replace(drowsy, breath=0.6, turn=(0, -0.2), gape=1.5, arms=(Arm((21, 11), (17, -9), Grip.FIST),) * 2),
        tall,
        replace(tall, hips=(-3, -1), curl=19, tilt=15, lag=(-1.5, 0), gape=2.4,
                arms=(Arm((4, -24), (-1, -44), Grip.FIST, -20), Arm((22, -8), (21, -28), Grip.FIST, -20))),
        replace(drowsy, eyes=Eyes.HAPPY, mouth=Mouth.SMILE, droop=0, tilt=3, lag=(1.5, 0),
                arms=(Arm((21, 11), (41, 14), Grip.OPEN, 15),) * 2),
        replace(standing(manner, 0.8), eyes=Eyes.HAPPY, arms=(Arm((6, 23), (14, 43), flex=18),) * 2),
    ], (380, 200, 380, 620, 180, 260), loops=False)


def _eat(build: Build, manner: Manner) -> Clip[Posture]:
    def frame(x: float, height: float) -> Posture:
        return replace(standing(manner, 0.6), yaw=-0.2, turn=(-0.45, 0.2), look=(-0.7, 0.7),
                       reaches=(Reach((x, height), 0.75, Grip.FIST, 0, True), None))

    palms = ((-27, 130), (-13, 141), (-23, 132), (-23, 131))
    eyeing, biting, chewing, savouring = (frame(*palm) for palm in palms)
    chewing = replace(chewing, eyes=Eyes.HAPPY, mouth=Mouth.INTENT, turn=(-0.2, 0.15), flush=1.5)
    savouring = replace(savouring, eyes=Eyes.HAPPY, turn=(-0.2, -0.1), tilt=2, flush=1.5)
    order = (0, 1, 2, 3, 2, 3)
    poses = (eyeing, replace(biting, mouth=Mouth.ROUND, gape=1.7, eyes=Eyes.SHUT, tilt=-7), chewing, savouring)
    return Clip("eat", [poses[index] for index in order], (380, 320, 200, 200, 200, 360),
                hand=[in_cell(build, (palms[index][0], palms[index][1] + 3)) for index in order])


def _hold(build: Build) -> Clip[Posture]:
    palm = (33, 108)
    still = replace(FACING_RIGHT, yaw=0.55, pelvis=(-2, 88.6), knees=None, turn=(0.85, 0.15), look=(0.8, 0.3),
                    steps=(Step(-11, 0.55), Step(10, 0.9)), arms=(HAND_ON_HIP,) * 2,
                    reaches=(None, Reach(palm, -1, Grip.FIST)))
    return Clip("hold", [still, replace(still, breath=1, tilt=2, sway=0.4), still, blinking(still)],
                (1100, 1300, 900, 140), faces="right", hand=[in_cell(build, palm)])


def _poked(manner: Manner) -> Clip[Posture]:
    start = replace(standing(manner, 0), hips=(0, -2), breath=1, droop=-1, mouth=Mouth.ROUND, gape=1.4, tilt=2,
                    steps=(Step(-9, -0.5, 0, 24), Step(9, 0.5, 0, 24)), lag=(0, 3),
                    arms=(Arm((12, 20), (27, 6), Grip.OPEN, 20),) * 2)
    giggle = replace(standing(manner), eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, flush=1.6, curl=-7, tilt=-11, chest=(0, 2),
                     turn=(-0.2, 0.35), reaches=(Reach((-10, 136), -0.6, Grip.LOOSE, -25, True), None))
    return Clip("poked", [
        start,
        replace(start, pelvis=(2, 93), lean=4, tilt=7, lag=(-1, -5),
                steps=(Step(-11, -0.5, 4, 36), Step(10, 0.6, 7, 40)),
                arms=(Arm((17, 16), (31, 0), Grip.OPEN, 10),) * 2),
        giggle, replace(giggle, chest=(0, 0), tilt=-7, turn=(-0.2, 0)), giggle,
    ], (70, 170, 150, 130, 200), loops=False)


def folded_arms(facing: int) -> tuple[Arm, Arm]:
    near, far = Arm((0, 23), (-21, 19), flex=-20, in_front=True), Arm((4, 22), (-15, 24), Grip.POCKETED, in_front=True)
    return (far, near) if facing == LEFT else (near, far)


def _sulk(manner: Manner) -> Clip[Posture]:
    aloof = Posture(facing=LEFT, yaw=-0.65, hips=(1, 0.8), lean=2, curl=5, turn=(-1.55, -0.7), tilt=13, eyes=Eyes.SHUT,
                    mouth=Mouth.FROWN, flush=1.7, arms=folded_arms(LEFT),
                    steps=(Step(-9 - manner.footing, -1), Step(6, -0.7)))
    tapping = replace(aloof, steps=(replace(aloof.steps[0], pitch=-26), aloof.steps[1]))
    puff = Place((-22, 153), 10)
    return Clip("sulk", [
        replace(tapping, tilt=16, things=(Thing(draw_huff, puff),)),
        replace(aloof, things=(Thing(draw_huff, puff, 1),)), tapping, aloof, tapping, aloof,
        # A peek, to see whether it is working.
        replace(aloof, turn=(-0.6, -0.1), look=(1.2, 0), tilt=6, eyes=Eyes.OPEN, mouth=Mouth.INTENT),
    ], (240, 300, 240, 300, 240, 500, 750))
