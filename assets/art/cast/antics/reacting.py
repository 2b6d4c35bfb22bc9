"""Answers to the pointer: a stroke, a poke, and a poke too many."""

from dataclasses import replace

from ..action_sheet import Clip
from ..pose import LEFT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach, Touch
from ..skeleton import Build
from .signs import draw_huff, draw_start
from .staging import FRONT, FigureClip, back_length, hip_height


def petted(animal: bool) -> FigureClip:
    """Leans into the hand one way and the other, with paws to the cheeks and a heel off the ground."""
    across, down = (37, 27) if animal else (25, 36)

    def nuzzling(way: float) -> Posture:
        return Posture(
            lean=4 * way, tilt=12 * way, turn=(0.4 * way, -0.5), crouch=0.12 - 0.12 * abs(way), eyes=Eyes.HAPPY,
            mouth=Mouth.LAUGH if abs(way) == 1 else Mouth.SMILE, lag=(-2 * way, 2), sway=way, sway_lag=-0.5 * way,
            feet=(Foot(0.1 * max(0, way), 0.12 * max(0, way), 25 * max(0, way)),
                  Foot(0.1 * max(0, -way), 0.12 * max(0, -way), 25 * max(0, -way))),
            arms=(Touch((-across, down), (-0.6, 1), layer=FRONT), Touch((across, down), (0.6, 1), layer=FRONT)))

    return Clip("petted", [nuzzling(way) for way in (-1, -0.4, 0.4, 1, 0.4, -0.4)], [340, 120, 120] * 2)


def poked(build: Build) -> FigureClip:
    """Jumps out of its skin, then doubles up giggling."""
    start = Posture(rise=9, tilt=0, turn=(0, -0.3), mouth=Mouth.ROUND, droop=-1, updraught=0.6, extra=draw_start,
                    feet=(Foot(0.3, 0.06, -20),) * 2, tail=(0, -25, -50, -62, -62),
                    arms=(Bent(165, 200, 1.35, layer=FRONT, underside=True),
                          Bent(15, -20, 1.35, layer=FRONT, underside=True)))
    tummy = hip_height(build) + 0.15 * back_length(build)
    giggles = [Posture(crouch=0.16 + 0.07 * shake, lean=3 * shake, tilt=7 * shake, crane=(0, 3), turn=(0, 0.3),
                       eyes=Eyes.SQUEEZED, mouth=Mouth.LAUGH, sway=shake, lag=(-2 * shake, 0),
                       arms=(Reach((-9, tummy - 3), (-1, 0), 0.2), Reach((9, tummy - 1), (1, 0), 0.2)))
               for shake in (1, -0.6)]
    return Clip("poked", [start, *giggles, *giggles], [220, 110, 110, 110, 170], loops=False)


def sulk(build: Build) -> FigureClip:
    """Arms folded, nose in the air and a foot tapping. Now and then it checks that you have noticed."""
    chest = hip_height(build) + back_length(build) - 14
    huffy = Posture(facing=LEFT, lean=5, tilt=13, yaw=-0.9, turn=(0, -0.6), eyes=Eyes.SHUT, mouth=Mouth.FROWN,
                    cross=True, feet=(Foot(0.42), Foot(-0.2)), tail=(15, 5, -10, -40, -100), extra=draw_huff,
                    arms=(Reach((10, chest + 2), (-1, 1), 0.45), Reach((-12, chest), (1, 1), 0.25)))
    tapping = replace(huffy, feet=(Foot(0.42, 0, -32), Foot(-0.2)), tail=(15, 5, -25, -65, -30), phase=1)
    peeking = replace(huffy, yaw=-0.6, tilt=8, turn=(0, -0.1), eyes=Eyes.OPEN, look=(1, 0), extra=None)
    return Clip("sulk", [huffy, tapping, huffy, tapping, huffy, peeking], [300, 260, 300, 260, 500, 800], faces="left")
