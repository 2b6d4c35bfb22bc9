"""Running, climbing, crossing a ceiling, being carried, falling and landing."""

from dataclasses import replace
from math import cos, sin, tau

from ..action_sheet import Clip
from ..pose import LEFT, RIGHT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach
from ..skeleton import Build
from .signs import draw_dust
from .staging import ANKLE, BEHIND, FRONT, GRIP, FigureClip, back_length, hip_height, in_cell

# In pixels a second, as the app moves them. Whatever is planted goes back at this speed.
_RUN_SPEED = 175
_CLIMB_SPEED = 50

_RUN_MS = 80
_CLIMB_MS = 120
_WALL = -52
_CEILING = 176


def run(build: Build) -> FigureClip:
    step = _RUN_SPEED * _RUN_MS / 1000
    hips, leg = hip_height(build), build.leg_length * build.scale
    # One foot's cycle: it lands, pushes off, trails, folds, drives forward and reaches.
    cycle = (Reach((2, ANKLE), (1, 0)), Reach((4 - step, ANKLE + 4), (1, 0), pitch=32),
             Reach((-0.95 * leg, 0.72 * hips), (0.4, 1), pitch=95),
             Reach((-0.55 * leg, 0.62 * hips), (1, 1), pitch=80), Reach((0.42 * leg, 0.6 * hips), (1, -1), pitch=20),
             Reach((1.0 * leg, 0.68 * hips), (0, -1), pitch=-35))
    poses = []
    for frame in range(6):
        swing, bounce = cos(tau * (frame - 2) / 6), (-4, 0, 5)[frame % 3]
        poses.append(Posture(
            facing=RIGHT, hips=(0, hips + bounce), lean=15, tilt=3 - 0.4 * bounce, yaw=0.7, look=(0.6, 0),
            mouth=Mouth.LAUGH, legs=(cycle[frame], cycle[(frame + 3) % 6]),
            arms=(Bent(100 - 62 * swing, 35 - 75 * swing, 1.15),
                  Bent(80 + 62 * swing, 15 + 70 * swing, 1.15, layer=BEHIND)),
            lag=(-7, 0.7 * bounce), updraught=0.25 - 0.03 * bounce, sway=-1,
            tail=(185, 195, 205 - 2 * bounce, 215 - 4 * bounce, 200 - 6 * bounce)))
    return Clip("run", poses, _RUN_MS, faces="right")


def _grip(frame: int) -> tuple[float, float]:
    """How far ahead a climbing hand or foot is, and how far off the surface. It holds on for four frames of six."""
    step = _CLIMB_SPEED * _CLIMB_MS / 1000
    return ((1.5 * step, 0), (0.5 * step, 0), (-0.5 * step, 0), (-1.5 * step, 0), (-0.7 * step, 5),
            (1.2 * step, 5))[frame % 6]


def climb(build: Build) -> FigureClip:
    hips = 56
    shoulders = hips + back_length(build)

    def hand(frame: int, far: bool) -> Reach:
        up, off = _grip(frame)
        return Reach((_WALL + 7 + off, shoulders + (10 if far else 0) + up), (0.3, 1),
                     layer=BEHIND if far else FRONT)

    def foot(frame: int) -> Reach:
        up, off = _grip(frame)
        return Reach((_WALL + ANKLE + off, hips - 0.55 * build.leg_length + up), (-0.4, -1), 0.1, pitch=-84 + 5 * off)

    poses = []
    for frame in range(6):
        heave, wag = cos(tau * frame / 3), sin(tau * frame / 6)
        poses.append(Posture(
            facing=LEFT, side_on=True, hips=(_WALL + 41 + heave, hips - heave), lean=-7,
            wall=_WALL, crane=(7, 4), tilt=20 + 2 * wag, yaw=-1, turn=(0, -0.5), look=(-0.5, -0.8),
            mouth=Mouth.INTENT,
            arms=(hand(frame + 3, far=True), hand(frame, far=False)), legs=(foot(frame), foot(frame + 3)),
            lag=(0, 1.5 * heave), sway=0.6 * wag, tail=(45, 40 + 5 * wag, 10 + 12 * wag, -40 + 18 * wag, -80)))
    return Clip("climb", poses, _CLIMB_MS, faces="left", anchor=[in_cell(_WALL, 90)])


def hang(build: Build, animal: bool) -> FigureClip:
    """Like a sloth: no arm of theirs would reach past the head."""
    shoulders = 22
    hips = shoulders + back_length(build)

    def hand(frame: int, far: bool) -> Reach:
        ahead, off = _grip(frame)
        return Reach((shoulders + (13 if far else 2) - ahead, _CEILING - 7 - off), (1, 0), 0.03,
                     layer=BEHIND if far else GRIP)

    def foot(frame: int) -> Reach:
        ahead, off = _grip(frame)
        return Reach((hips + 12 - ahead, _CEILING - ANKLE - off), (-1, 0), 0.04, pitch=-178 + 4 * off)

    poses = []
    for frame in range(6):
        heave, wag = cos(tau * frame / 3), sin(tau * frame / 6)
        poses.append(Posture(
            facing=RIGHT, side_on=True, hips=(hips, _CEILING - 43 + heave), lean=-94, draped=True,
            ceiling=_CEILING, crane=(-2, 27) if animal else (2, 10), tilt=(-72 if animal else -98) + 3 * wag,
            turn=(0.2, -0.5), look=(-0.2, -0.6), mouth=Mouth.LAUGH,
            arms=(hand(frame, far=False), hand(frame + 3, far=True)), legs=(foot(frame + 3), foot(frame)),
            sway=0.6 * wag, tail=(60, 80 + 4 * wag, 95 + 10 * wag, 120 + 16 * wag, 190 + 20 * wag)))
    return Clip("hang", poses, _CLIMB_MS, faces="left", anchor=[in_cell(0, _CEILING)])


def carried(build: Build) -> FigureClip:
    """Limp, by the back of the collar, and paddling a little."""
    scruff = (-38, 98 + 0.7 * back_length(build))

    def dangling(kick: float) -> Posture:
        return Posture(
            facing=RIGHT, hips=(-22 - 0.5 * back_length(build), 62), lean=36, scruff=scruff, crane=(13, 10),
            tilt=20 + kick, yaw=0.3, turn=(0.2, 0.2),
            look=(-0.5, -0.5), mouth=Mouth.ROUND, draped=True, sway=0.6 * kick,
            arms=(Bent(66 + 7 * kick, 92 + 12 * kick, 1.1), Bent(68 - 7 * kick, 88 - 12 * kick, 1.2, layer=BEHIND)),
            legs=(Bent(92 - 7 * kick, 108 - 10 * kick, 1.15, pitch=58 - 12 * kick),
                  Bent(54 + 7 * kick, 80 + 10 * kick, 1.15, pitch=50 + 12 * kick)),
            tail=(170, 125, 95 + 4 * kick, 85 + 8 * kick, 110 + 30 * kick))

    ahead, between, back = dangling(1), dangling(0), dangling(-1)
    return Clip("carried", [ahead, between, back, between, ahead, replace(between, eyes=Eyes.SHUT), back, between],
                [280, 150] * 4, faces="right", anchor=[in_cell(*scruff)])


def fall() -> FigureClip:
    poses = []
    for frame in range(3):
        flap, kick = sin(tau * frame / 3), cos(tau * frame / 3)
        poses.append(Posture(
            hips=(0, 38), lean=3 * flap, tilt=-3 * flap, turn=(0, 0.5), look=(0, 0.9), mouth=Mouth.ROUND, droop=-0.8,
            updraught=0.9 + 0.1 * kick, lag=(2 * flap, 0), sway=flap,
            arms=(Bent(185 + 16 * flap, 215 + 24 * flap, 1.55, layer=FRONT, underside=True),
                  Bent(-5 + 16 * kick, -35 + 24 * kick, 1.55, layer=FRONT, underside=True)),
            legs=(Bent(125 + 16 * kick, 105 + 14 * kick, pitch=-14), Bent(55 + 16 * kick, 75 + 14 * kick, pitch=-14)),
            tail=(10, -10, -35, -60 + 10 * flap, -75 + 25 * flap)))
    return Clip("fall", poses, 90)


def land(build: Build) -> FigureClip:
    """Down on all fours, and up with the arms out like a gymnast."""
    wide = (Reach((-24, ANKLE), (-1, -0.5)), Reach((24, ANKLE), (1, -0.5)))
    bump = Posture(hips=(0, 17), legs=wide, crane=(0, 12), tilt=0, turn=(0, 0.9), eyes=Eyes.SQUEEZED,
                   mouth=Mouth.CLOSED, squash=0.07, updraught=0.5, tail=(0, -10, -25, -40, -70), extra=draw_dust,
                   arms=(Reach((-40, 10), (-1, -0.4)), Reach((40, 10), (1, -0.4))))
    rising = replace(bump, hips=(0, 0.7 * hip_height(build)), crane=(0, 4), turn=(0, 0.4), squash=0.02, updraught=0,
                     lag=(0, 5), eyes=Eyes.SHUT, mouth=Mouth.ROUND, phase=1, tail=(15, 5, -15, -35, -20),
                     legs=(Reach((-19, ANKLE), (-0.2, 0)), Reach((19, ANKLE), (0.2, 0))),
                     arms=(Bent(150, 135, 1.1), Bent(30, 45, 1.1)))
    upright = Posture(feet=(Foot(0.1),) * 2, crouch=-0.03, tilt=3, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, lag=(0, -2),
                      arms=(Bent(160, 175, 1.2, underside=True), Bent(20, 5, 1.2, underside=True)))
    return Clip("land", [bump, rising, upright], [170, 130, 220], loops=False)
