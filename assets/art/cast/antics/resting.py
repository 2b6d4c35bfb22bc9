"""Sitting, perching, lying, sleeping and waking."""

from collections.abc import Callable
from dataclasses import replace

from ..action_sheet import Clip
from ..pose import LEFT, RIGHT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach, Touch
from ..skeleton import Build
from .staging import BEHIND, FRONT, GRIP, FigureClip, back_length, in_cell

# Like a teddy bear, with its soles to the viewer.
ANIMAL_SEATED = Posture(
    hips=(0, 12), crane=(0, 2), tail=(0, -8, -50, -95, -60),
    arms=(Reach((-9, 19), (-1, 0)), Reach((9, 19), (1, 0))),
    legs=(Reach((-28, 11), (0, -1), underside=True, pitch=18), Reach((28, 11), (0, -1), underside=True, pitch=18)))
# With the legs out to one side, propped on one hand.
PERSON_SEATED = Posture(
    facing=RIGHT, hips=(-6, 9), lean=-7, draped=True, turn=(0.3, 0), tilt=-5,
    arms=(Reach((-33, 10), (-1, 0)), Reach((17, 27), (1, 0), layer=BEHIND)),
    legs=(Bent(0, 6, 1.3, pitch=-68), Bent(-22, 20, 1.42, pitch=-40)))

_EDGE = 38
_SLEEP_MS = 1320


def _resting_loop(name: str, first: Posture, second: Posture) -> FigureClip:
    return Clip(name, [first, replace(first, eyes=Eyes.SHUT), first, second], [1300, 140, 700, 1100],
                faces="right" if first.facing else "front")


def animal_sit() -> FigureClip:
    left, right = ANIMAL_SEATED.legs
    assert left and right
    return _resting_loop("sit", ANIMAL_SEATED, replace(
        ANIMAL_SEATED, tilt=4, breath=1, droop=-0.4, tail=(0, -8, -40, -70, -115),
        legs=(replace(left, pitch=-4), replace(right, pitch=36))))


def person_sit() -> FigureClip:
    return _resting_loop("sit", PERSON_SEATED, replace(
        PERSON_SEATED, tilt=2, breath=1, turn=(0.9, -0.4), look=(0.5, -0.4), sway=0.6,
        legs=(Bent(0, 6, 1.3, pitch=-40), PERSON_SEATED.legs[1])))


def animal_perch() -> FigureClip:
    """From the front, kicking up one sole and then the other."""
    def leg(side: int, swing: float) -> Reach:
        if swing > 0:
            return Reach((22 * side, _EDGE - 4), (side, -1), underside=True, pitch=10)
        return Reach(((18 + 2 * swing) * side, _EDGE - 13 + 3 * swing), (side, -0.4), 0.2, pitch=8 - 10 * swing)

    return _swinging(lambda swing: Posture(
        hips=(0, _EDGE + 7), seat=_EDGE, tilt=-1 + 4 * swing, turn=(0, 0.2), look=(0, 0.2), crane=(0, 3),
        arms=(Reach((-36, _EDGE + 8), (-1, 0)), Reach((36, _EDGE + 8), (1, 0))),
        legs=(leg(LEFT, swing), leg(RIGHT, -swing)), tail=(-12, 0, 52 + 6 * swing, 75 + 18 * swing, 10 + 40 * swing)))


def person_perch() -> FigureClip:
    def swung(swing: float) -> Posture:
        near, far = 90 - 30 * swing, 82 + 30 * swing
        return Posture(
            facing=RIGHT, hips=(-7, _EDGE + 9), seat=_EDGE, lean=-4, draped=True, tilt=-2 + 3 * swing,
            turn=(0.4, 0.2), look=(0, 0.2), sway=0.5 * swing, crane=(0, 1),
            arms=(Reach((-30, _EDGE + 9), (-1, 0)), Reach((16, _EDGE + 22), (1, 0), layer=BEHIND)),
            legs=(Bent(10, near, 1.42, pitch=near - 80), Bent(4, far, 1.55, pitch=far - 80)))

    return _swinging(swung)


def _swinging(swung: Callable[[float], Posture]) -> FigureClip:
    ahead, between, back = swung(1), swung(0), swung(-1)
    return Clip("perch", [ahead, between, back, between, ahead, replace(between, eyes=Eyes.SHUT), back, between],
                [760, 280, 760, 280, 760, 200, 760, 280], faces="right" if ahead.facing else "front",
                anchor=[in_cell(0, _EDGE)])


def lie(build: Build, animal: bool) -> FigureClip:
    """On the tummy, propped on the elbows, with the heels in the air."""
    def kicked(kick: float) -> Posture:
        near, far = 268 + 14 * kick, 262 - 20 * kick
        thigh, length = (186, 1.5) if animal else (166, 1.2)
        return Posture(
            facing=RIGHT, side_on=True, hips=((-17 if animal else -11) - back_length(build), 17), lean=72, draped=True,
            crane=(20, 6) if animal else (11, 5), tilt=4 + 2 * kick, turn=(0.2, 0), sway=0.4 * kick,
            arms=(Reach((2, 7), (-1, 1), 0.16, layer=GRIP), Reach((27, 8), (0, 1), 0.04, layer=GRIP)),
            legs=(Bent(thigh, near, length, pitch=near - 50), Bent(thigh + 6, far, length, pitch=far - 50)),
            tail=(285, 285, 270 - 6 * kick, 240 - 12 * kick, 215 - 30 * kick))

    return _resting_loop("lie", kicked(1), kicked(-1))


def animal_sleep() -> FigureClip:
    """In a ball, with the head on the paws and the tail round the feet."""
    poses = [Posture(
        facing=LEFT, hips=(49, 25 + 1.2 * breath), lean=-88, breath=breath,
        crane=(-14, 14 - breath), tilt=-15 + 1.2 * breath, turn=(0, 0.2), eyes=Eyes.SHUT, mouth=Mouth.CLOSED,
        arms=(Reach((-36, 7), layer=GRIP), Reach((6, 7), (1, 1), layer=GRIP)),
        legs=(Bent(120, 170, 0.7), Bent(120, 170, 0.7)),
        tail=(5, 60, 125, 178, 205 + 10 * breath), tail_in_front=True) for breath in (0, 1.4)]
    return Clip("sleep", poses, _SLEEP_MS, faces="left")


def person_sleep() -> FigureClip:
    """On one side, with the knees drawn up and the hands under a cheek."""
    poses = [Posture(
        facing=LEFT, hips=(48, 18 + 0.5 * breath), lean=-80, breath=breath, draped=True,
        crane=(1, -1 - 0.6 * breath), tilt=-50 + breath, turn=(-0.3, 0.3), eyes=Eyes.SHUT,
        mouth=Mouth.ROUND if breath else Mouth.CLOSED,
        arms=(Reach((-14, 6)), Reach((-3, 7), (1, 1), layer=GRIP)),
        legs=(Bent(50, -8, pitch=-70), Bent(38, -12, pitch=-70))) for breath in (0, 1.4)]
    return Clip("sleep", poses, _SLEEP_MS, faces="left")


def stretch(animal: bool) -> FigureClip:
    """Rubs an eye, reaches up on tiptoe through a yawn, and shakes it off."""
    rubbing = Posture(crouch=0.12, tilt=-8, turn=(0, 0.5), eyes=Eyes.SHUT, mouth=Mouth.CLOSED,
                      arms=(Touch((-25, 25), (-1, 1), layer=FRONT), Bent(70, 85)))
    rising = Posture(eyes=Eyes.SHUT, mouth=Mouth.ROUND, turn=(0, -0.4), tilt=0, breath=0.6, sway=0.4,
                     arms=(Bent(165, 255, 1.25, layer=FRONT), Bent(15, -75, 1.25, layer=FRONT)))

    def reaching(side: int) -> Posture:
        return Posture(
            crouch=-0.2, lean=5 * side, tilt=9 * side, turn=(0, -1), breath=1.5, eyes=Eyes.SQUEEZED, mouth=Mouth.YAWN,
            feet=(Foot(0.12, 0, 14),) * 2, lag=(-2 * side, 0), tail=(0, -25, -45, -60 + 8 * side, -60 + 30 * side),
            arms=(Bent(205 + 5 * side, 230 + 8 * side, 1.75, layer=FRONT, underside=True),
                  Bent(-25 + 5 * side, -50 + 8 * side, 1.75, layer=FRONT, underside=True)))

    loosened = Posture(crouch=0.14, squash=0.02, tilt=2, eyes=Eyes.HAPPY, lag=(0, -4), sway=1,
                       arms=(Bent(135, 120), Bent(45, 60)))
    return Clip("stretch", [rubbing, replace(rubbing, tilt=-4, arms=(Touch((-20, 22), (-1, 1), layer=FRONT),
                                                                     Bent(70, 85))),
                            rubbing, rising, reaching(LEFT), reaching(RIGHT), loosened],
                [220, 180, 200, 180, 480, 480, 320], loops=False)
