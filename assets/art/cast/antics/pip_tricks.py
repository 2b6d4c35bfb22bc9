"""Pip digs up a bone, and howls a song."""

from dataclasses import replace

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import ellipse, limb, rotate, shift, weld
from ..action_sheet import Clip
from ..parts.woollens import FLEECE, fluff
from ..pose import RIGHT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach
from ..skeleton import Skeleton
from .resting import ANIMAL_SEATED
from .signs import draw_note
from .staging import ANKLE, BEHIND, FRONT, FigureClip, in_cell

_EARTH = Material("#b58458", "#93643f", "#553620")


def dig() -> FigureClip:
    paws = ((24, 15), (14, 7), (-4, 10))
    digging = [Posture(
        facing=RIGHT, side_on=True, hips=(-36, 37), lean=72, crane=(9, 4 + frame % 2), tilt=20 + 2 * frame, yaw=0.5,
        turn=(0, 0.7), look=(0.2, 1), mouth=Mouth.INTENT, updraught=0.12 * frame, phase=frame / 3, extra=_draw_earth,
        arms=(Reach(paws[frame], (-1, 0), layer=FRONT), Reach(paws[(frame + 2) % 3], (-1, 0), layer=BEHIND)),
        legs=(Reach((-46, ANKLE), (1, 0)), Reach((-31, ANKLE), (1, 0))),
        tail=(235, 245, 245 + 12 * frame, 240 + 25 * frame, 235 + 40 * frame)) for frame in range(3)]
    proud = Posture(tilt=-8, lean=-3, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, droop=-0.6, feet=(Foot(0.1),) * 2, sway=-0.6,
                    arms=(Bent(140, 50), Bent(14, -10, 1.7, layer=FRONT)), extra=_draw_bone)
    wagging = replace(proud, sway=0.9, crouch=0.07, tilt=-5, lag=(0, -2))
    return Clip("dig", digging * 6 + [proud, wagging] * 4, [100] * 18 + [180] * 8, loops=False, faces="right")


def howl() -> FigureClip:
    breath = replace(ANIMAL_SEATED, eyes=Eyes.SHUT, mouth=Mouth.CLOSED, turn=(0.3, 0.4), tilt=3, crane=(0, 4))
    singing = [replace(ANIMAL_SEATED, eyes=Eyes.SHUT, mouth=Mouth.YAWN if frame else Mouth.ROUND, yaw=0.85,
                       turn=(0, -1), tilt=-24 - 4 * frame, lean=-3, breath=1.5, crane=(4, 1), phase=frame / 3,
                       tail=(0, -8, -35, -55 - 12 * frame, -50 - 25 * frame), extra=_draw_song) for frame in range(3)]
    return Clip("howl", [breath, *singing, *singing[1:]], [500, 260, 340, 340, 340, 620])


def _draw_earth(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.warped(unwarped):
        canvas.part(shift("M-22 0Q-19 -8 -11 -7Q-5 -14 4 -10Q13 -12 16 -5Q22 -5 23 0Z", in_cell(26, 0)), _EARTH, 0.9,
                    (2, 1))
        for clod in range(4):
            flown = (clod + skeleton.pose.phase * 1.5) % 4 / 4
            x, y = in_cell(-52 - 36 * flown, 8 + 95 * flown - 70 * flown**2 + 7 * (clod % 2))
            canvas.part(fluff(x, y, 3.8 - clod % 2, 3.4 - clod % 2, 5, 0.2), _EARTH, 0.7, (0.8, 0.8))


def _draw_bone(canvas: Canvas, skeleton: Skeleton) -> None:
    paw = skeleton.arm(RIGHT)[2]
    knobs = [ellipse(x, y, 5) for x in (-3.8, 3.8) for y in (-24, 14)]
    bone = weld([limb([(0, -24), (0, 14)], [3.8, 3.8]), *knobs], (0, 0))
    canvas.part(shift(rotate(bone, 30 + 6 * skeleton.pose.sway), paw + (3, -2)), FLEECE, 1.1, (1.6, 1.4))


def _draw_song(canvas: Canvas, skeleton: Skeleton) -> None:
    for note in range(1 + round(3 * skeleton.pose.phase)):
        risen = note + skeleton.pose.phase
        draw_note(canvas, in_cell(52 + 11 * risen - 8 * (note % 2), 112 + 22 * risen), 0.9 + 0.12 * risen,
                  14 - 24 * (note % 2))
