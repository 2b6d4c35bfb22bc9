"""A cat with a snack, a tool, a toy or good news."""

from dataclasses import replace
from math import cos, sin, tau

from ....drawing.paths import vector
from ...action_sheet import Clip
from ...pose import LEFT, RIGHT, SIDES, Mouth, Pose
from ..body import Body, on_all_fours, seated, view
from ..face import Grimace
from ..posture import Posture, grounded
from ..stance import Paw, Physique
from .faces import CALM, CONTENT, DELIGHTED, SHUT


def eat(physique: Physique) -> Clip[Posture]:
    """Sat back with the feet out, nibbling from both paws."""
    def frame(bite: float, chew: float, face: Pose, grimace: Grimace | None = None) -> Posture:
        body = seated(physique, view(0, 6), slump=4)
        size = physique.hip_radius
        feet = (Paw(vector(side * (0.6 * size + 11), 13, 0.6 * size + 18), -72, side * (20 + 8 * chew))
                for side in SIDES)
        paws = (Paw(body.chest + vector(13 * side, -12 + 8 * bite, 0.5 * body.chest_radius + 28), -20, 0, -45 * side)
                for side in SIDES)
        legs = [*(body.hind_leg(side, foot, (side, 0.5, 0), heel=0) for side, foot in zip(SIDES, feet)),
                *map(body.seated_foreleg, SIDES, paws)]
        head = body.head((0, physique.neck - 4 * bite, 6), 2 + 8 * bite, 0, 5 * chew)
        tail = body.tail(0, 25, 70, 90 + 10 * chew, 60 + 25 * chew, root=(1, -0.3, -0.6))
        return replace(body.posture(head, legs, tail, face), grimace=grimace)

    gape, bite, left, right = grounded(physique, [
        frame(0.4, 0, Pose(mouth=Mouth.LAUGH, look=(0, 0.9))), frame(1, 0, SHUT),
        frame(0, -1, replace(CONTENT, mouth=Mouth.ROUND)), frame(0.1, 1, CONTENT)])
    postures = [gape, bite, left, right, left, right]
    return Clip("eat", postures, [280, 220, 190, 190, 190, 300],
                hand=[posture.in_cell((posture.stance.legs[2].paw.centre + posture.stance.legs[3].paw.centre) / 2)
                      for posture in postures])


def hold(physique: Physique) -> Clip[Posture]:
    """Sitting, with the grip held out clear of the whiskers."""
    def frame(flick: float, face: Pose) -> Posture:
        body = seated(physique, view(42, 8, x=-8))
        grip = Paw(vector(18, physique.sitting_height - 4, 0.5 * body.chest_radius + 48), -25, -50)
        legs = [*body.haunches(), body.seated_foreleg(LEFT), body.seated_foreleg(RIGHT, grip)]
        tail = body.tail(185, 160, 105, 85 + 10 * flick, 120 - 60 * flick, root=(-0.45, -0.35, -1))
        return body.posture(body.head((0, physique.neck, 3), 0, 22, -4), legs, tail, face)

    watching = Pose(look=(0.8, 0))
    still, flicked, blink = grounded(physique, [frame(0, watching), frame(1, watching), frame(0, SHUT)])
    return Clip("hold", [still, flicked, still, blink], [1300, 600, 1300, 150], faces="right",
                hand=[still.in_cell(still.stance.legs[-1].paw.centre)])


def play(physique: Physique) -> Clip[Posture]:
    """A crouch, a raised paw and a swat."""
    def frame(shoulders: float, ahead: float, swat: Paw | None, face: Pose) -> Posture:
        body = on_all_fours(physique, view(68, x=-8), 0.95 - 0.4 * shoulders, shoulders, 0.85, 2, ahead)
        legs = [*(body.hind_leg(side, body.paw(side, -24 + 4 * side)) for side in SIDES),
                body.foreleg(RIGHT, body.paw(RIGHT, 24)),
                body.foreleg(LEFT, swat or body.paw(LEFT, 30), (-0.3, -1, -0.3))]
        tail = body.tail(145, 115, 90 + ahead, 90 + 4 * ahead, 100 + 8 * ahead)
        return body.posture(body.head((2, 38, 9), 12, 30, ahead), legs, tail, face)

    intent = Pose(mouth=Mouth.INTENT, look=(0.8, 0.8), droop=-0.6)
    near = -physique.chest_radius
    postures = [frame(0.3, -3, None, intent),
                frame(1.2, -7, Paw(vector(near - 14, 62, 52), -80, 15, -40), intent),
                frame(0.55, 6, Paw(vector(-10, 13, 64), 10), replace(intent, mouth=Mouth.LAUGH)),
                frame(0.7, 7, Paw(vector(-10, 32, 78), -45), DELIGHTED),
                frame(0.65, 0, None, replace(CALM, look=(0.9, 0)))]
    return Clip("play", grounded(physique, postures), [130, 170, 90, 150, 160], loops=False, faces="right")


def dance(physique: Physique) -> Clip[Posture]:
    """Up on the hind legs, stepping from one to the other with the paws in the air."""
    def frame(cycle: float) -> Posture:
        sway, size = cos(cycle), physique.chest_radius
        bob = 5 * abs(sway) - 3
        body = Body(physique, view(-12 * sway, 4), vector(-5 * sway, 30 + 0.4 * physique.hip_radius + bob, 0),
                    vector(3 * sway, 79 + bob, 2), girth=0.86, upright=True)
        legs = []
        for side in SIDES:
            kick = max(0, side * sway) ** 2
            foot = body.paw(side, 8 + 12 * kick, 13 * kick, -70 * kick, 5 + 13 * kick)
            legs.append(body.hind_leg(side, foot._replace(roll=25 * side * kick), (0.5 * side, 0, 1), heel=5))
        for side in SIDES:
            high = (1 - side * sway) / 2
            paw = body.chest + vector(side * (0.5 * size + 24 + 16 * high), -8 + 30 * high, 28)
            legs.append(body.seated_foreleg(side, Paw(paw, -90, side * (55 - 35 * high))))
        tail = body.tail(-15, 10, 50 + 12 * sin(cycle), 80 + 25 * sin(cycle - 1), 70 + 40 * sin(cycle - 2),
                         root=(0.8, -0.4, -0.8))
        head = body.head((3 * sway, physique.neck - 2, 4), -6, 6 * sway, 10 * cos(cycle - 0.4))
        return body.posture(head, legs, tail, replace(DELIGHTED, lag=(4 * sin(cycle), 0), sway_lag=sin(cycle)))

    return Clip("dance", grounded(physique, [frame(tau * index / 6) for index in range(6)]), [200, 110, 110] * 2)
