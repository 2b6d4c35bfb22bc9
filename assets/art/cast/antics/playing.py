"""Eating, holding a prop, kicking a toy and dancing."""

from dataclasses import replace

from ..action_sheet import Clip
from ..pose import LEFT, RIGHT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach
from ..skeleton import Build
from .staging import ANKLE, BEHIND, FRONT, FigureClip, back_length, hand_in_cell, hip_height, in_cell


def eat(build: Build) -> FigureClip:
    """The snack is held in both hands: a look at it, a bite, and a good chew."""
    chest = hip_height(build) + back_length(build) - 14

    def holding(lift: float) -> Posture:
        return Posture(arms=(Reach((-9, chest + lift), (-1, 1), layer=FRONT),
                             Reach((9, chest + lift), (1, 1), layer=FRONT)))

    lifts = (3, 15, 0, -1)
    eager, bite, chew, other_cheek = map(holding, lifts)
    poses = [replace(eager, turn=(0, 0.4), look=(0, 0.9), mouth=Mouth.LAUGH, droop=-0.6, tilt=0),
             replace(bite, turn=(0, 0.8), crane=(0, 2), eyes=Eyes.SQUEEZED, mouth=Mouth.CLOSED, tilt=0, sway=0.5),
             replace(chew, eyes=Eyes.HAPPY, mouth=Mouth.CLOSED, tilt=-6, turn=(-0.2, -0.2), sway=1),
             replace(other_cheek, eyes=Eyes.HAPPY, mouth=Mouth.ROUND, tilt=-2, turn=(0.1, 0.15), crouch=0.05)]
    order = (0, 1, 2, 3, 2, 3)
    return Clip("eat", [poses[index] for index in order], [300, 260, 190, 190, 190, 190],
                hand=[in_cell(0, chest + lifts[index] + 2) for index in order])


def hold(build: Build) -> FigureClip:
    """The hand is well out, so that a rod clears the face."""
    chest = hip_height(build) + back_length(build) - 8
    steady = Posture(facing=RIGHT, lean=-2, tilt=-5, turn=(1.3, 0.2), look=(0.8, 0.3), feet=(Foot(-0.3), Foot(0.36)),
                     arms=(Bent(125, 60), Reach((39, chest), layer=FRONT)))
    easing = replace(steady, breath=1, sway=0.7, tilt=-3, arms=(Bent(125, 60), Reach((39, chest + 2), layer=FRONT)))
    poses = [steady, replace(steady, eyes=Eyes.SHUT), steady, easing]
    return Clip("hold", poses, [1100, 140, 600, 1200], faces="right",
                hand=[hand_in_cell(build, pose, RIGHT) for pose in poses])


def play(build: Build) -> FigureClip:
    """A kick whose toe meets the toy as the third frame begins."""
    hips = hip_height(build)
    eyeing = Posture(facing=RIGHT, hips=(0, hips - 3), lean=9, tilt=6, yaw=0.6, turn=(0, 0.7), look=(0.7, 0.8),
                     mouth=Mouth.INTENT, legs=(Reach((-12, ANKLE + 3), (1, 0), pitch=25), Reach((6, ANKLE), (1, 0))),
                     arms=(Bent(120, 80), Bent(60, 30, layer=BEHIND)), tail=(175, 185, 220, 265, 240))
    wound = replace(eyeing, hips=(2, hips - 2), lean=12, legs=(Bent(135, 200, pitch=110), eyeing.legs[1]),
                    arms=(Bent(50, 0, 1.1), Bent(140, 120, layer=BEHIND)), lag=(-3, 0), tail=(195, 215, 240, 270, 290))
    contact = replace(eyeing, hips=(13, hips - 4), lean=-13, tilt=-3, mouth=Mouth.LAUGH, lag=(4, 0), draped=True,
                      legs=(Reach((39, 15), (0, -1), 0, pitch=-35), eyeing.legs[1]),
                      arms=(Bent(160, 150, 1.15), Bent(10, -20, 1.2, layer=BEHIND)), tail=(170, 175, 190, 215, 240))
    through = replace(contact, hips=(12, hips - 1), lean=-19, tilt=-10, turn=(0, -0.4), eyes=Eyes.HAPPY,
                      legs=(Bent(0, -14, 1.2, pitch=-80), eyeing.legs[1]), lag=(3, -3), updraught=0.2,
                      arms=(Bent(175, 195, 1.25, underside=True), Bent(-5, -30, 1.35, layer=BEHIND)))
    pleased = Posture(facing=RIGHT, yaw=0.5, look=(0.8, 0), mouth=Mouth.LAUGH, crouch=0.06, tilt=-2,
                      feet=(Foot(0.3), Foot(-0.1)), arms=(Bent(120, 85), Bent(50, 20, layer=BEHIND)))
    return Clip("play", [eyeing, wound, contact, through, pleased], [130, 170, 80, 190, 140], loops=False,
                faces="right")


def dance(build: Build) -> FigureClip:
    """To each side in turn: a dip, a hop with one arm to the sky, and a heel put out."""
    hips = hip_height(build)

    def to(side: int) -> list[Posture]:
        def arm(upper: float, lower: float, length: float, which: int) -> Bent:
            # Headings are written for a right arm.
            mirrored = which == LEFT
            return Bent(180 - upper if mirrored else upper, 180 - lower if mirrored else lower, length, layer=FRONT,
                        underside=length > 1.3)

        def pair(leading: Bent | Reach, other: Bent | Reach) -> tuple[Bent | Reach, Bent | Reach]:
            return (other, leading) if side == RIGHT else (leading, other)

        dip = Posture(hips=(0, hips - 7), tilt=-3 * side, eyes=Eyes.HAPPY, lag=(-2 * side, -3), sway=-0.5 * side,
                      legs=pair(Reach((14 * side, ANKLE), (side, 0)), Reach((-14 * side, ANKLE), (-side, 0))),
                      arms=pair(arm(55, -50, 1.1, side), arm(55, -50, 1.1, -side)))
        hop = Posture(hips=(6 * side, hips + 7), lean=-7 * side, tilt=-9 * side, turn=(0.6 * side, -0.5),
                      eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, lag=(-3 * side, 4), sway=1.2 * side,
                      legs=pair(Reach((29 * side, ANKLE + 17), (0, -1), pitch=-35),
                                Reach((-4 * side, ANKLE + 6), (-side, 0), pitch=18)),
                      arms=pair(arm(-15, -42, 1.7, side), arm(35, 20, 1.2, -side)))
        heel = replace(hop, hips=(5 * side, hips - 3), lean=-10 * side, tilt=-13 * side, eyes=Eyes.WINK,
                       turn=(0.3 * side, -0.2), lag=(2 * side, -3), sway=0.7 * side,
                       legs=pair(Reach((30 * side, ANKLE + 2), (0, -1), pitch=-40),
                                 Reach((-6 * side, ANKLE), (-side, 0))),
                       arms=pair(arm(-12, -35, 1.7, side), arm(35, 135, 1.1, -side)))
        return [dip, hop, heel]

    return Clip("dance", to(RIGHT) + to(LEFT), [130, 140, 230] * 2)
