"""The tricks, of which each cat knows two."""

from dataclasses import replace
from functools import partial


from ....drawing.paths import vector
from ...action_sheet import Clip
from ...pose import LEFT, RIGHT, SIDES, Mouth, Pose
from ..body import Body, on_all_fours, seated, view
from ..face import Grimace
from ..posture import Posture, grounded
from ..sculpt import Scene, ball, box
from ..space import Frame, Place, move, turn
from ..stance import Paw, Physique
from .faces import CALM, CONTENT, DELIGHTED, SHUT


def pounce(physique: Physique) -> Clip[Posture]:
    """A wiggle of the rump, a fox's leap, and a look at what has been caught."""
    frame = view(68, x=0)
    intent = Pose(mouth=Mouth.INTENT, look=(0.8, 0.5), droop=-0.7)

    def crouch(wiggle: float, ahead: float, face: Pose) -> Posture:
        body = on_all_fours(physique, frame, 0.8 + 0.12 * wiggle, 0.1, 0.9, -2, ahead)
        body = replace(body, hips=body.hips + vector(7 * wiggle, 0, 0))
        legs = [*(body.hind_leg(side, body.paw(side, ahead - 22 + 3 * side)) for side in SIDES),
                *(body.foreleg(side, body.paw(side, ahead + 52, out=-2), (0, -1, -1)) for side in SIDES)]
        tail = body.tail(135, 110 + 8 * wiggle, 90, 90 - 25 * wiggle, 100 - 60 * wiggle)
        return body.posture(body.head((-4, 29, 16), 6, 28, 2 * wiggle), legs, tail, face)

    def leap(rump: float, shoulders: float, ahead: float, hind: Place, fore: Place) -> Posture:
        body = on_all_fours(physique, frame, rump, shoulders, 0.85, 7, ahead)
        legs = [*(body.hind_leg(side, body.paw(side, hind[0] + 4 * side, *hind[1:]), heel=4) for side in SIDES),
                *(body.foreleg(side, body.paw(side, fore[0] + 3 * side, *fore[1:])) for side in SIDES)]
        tail = body.tail(*(heading + 9 * (shoulders - rump) for heading in (150, 135, 110, 80)))
        head = body.head((-4, 33, 14), 12, 28, 6 * (rump - shoulders))
        return replace(body.posture(head, legs, tail, replace(intent, mouth=Mouth.LAUGH)), claws=True)

    postures = grounded(physique, [
        crouch(-1, -8, intent), crouch(1, -8, intent), leap(0.9, 2, -4, (-38, 0, 50), (52, 58, -20)),
        leap(2.3, 2.2, 2, (-48, 48, 110), (56, 46, 10)), leap(2, 0.9, 6, (-42, 52, 130), (54, 4, 20)),
        crouch(0, 4, Pose(mouth=Mouth.ROUND, look=(0.5, 1))), crouch(0.6, 4, DELIGHTED)])
    return Clip("pounce", [postures[index] for index in (0, 1, 0, 1, 0, 1, 2, 3, 4, 5, 6)],
                [420, 130, 130, 130, 130, 320, 90, 150, 90, 520, 700], loops=False, faces="right")


def spin(physique: Physique) -> Clip[Posture]:
    """After the tail, which is always just ahead."""
    def frame(index: int) -> Posture:
        yaw, stride = 60 * index - 10, (-1) ** index
        body = on_all_fours(physique, view(yaw, 12), 0.9, 0.8 + 0.08 * stride, 0.85)
        body = replace(body, arch=(-13, 3, 0))
        legs = [*(body.hind_leg(side, body.paw(side, -22 + 7 * side * stride, 8 * (side == stride))) for side in SIDES),
                *(body.foreleg(side, body.paw(side, 26 - 8 * side * stride, 11 * (side != stride),
                                              40 * (side != stride))) for side in SIDES)]
        tail = body.tail_through([(16, 62, -52), (40, 66, -50), (58, 70, -34), (64, 78, -12)], root=(0.4, 0.4, -1))
        head = body.head((14, 34, 6), 6, yaw + 70, 0)
        return body.posture(head, legs, tail, Pose(mouth=Mouth.LAUGH, look=(0.9, 0.2), droop=-0.5))

    return Clip("spin", grounded(physique, [*map(frame, range(6))]), 110)


def wash(physique: Physique) -> Clip[Posture]:
    """Three licks of a paw, which then goes over the ear."""
    def frame(paw: Paw, nod: float, tilt: float, face: Pose, grimace: Grimace | None = None) -> Posture:
        body = seated(physique, view(14, 8), lean=0.2 * tilt, slump=2)
        raised = body.foreleg(LEFT, paw._replace(centre=body.chest + paw.centre), (-0.6, -1, 0.5), 46)
        head = body.head((0.25 * tilt, physique.neck - 0.2 * nod, 7), nod, -10, tilt)
        tail = body.tail(0, 20, 70, 100, 130 + 2 * tilt, root=(1, -0.3, -0.6))
        posture = body.posture(head, [*body.haunches(), body.seated_foreleg(RIGHT), raised], tail, face)
        return replace(posture, grimace=grimace, ears=(max(0, -2 * tilt - 12), 0))

    low, high, cheek, brow, ear = grounded(physique, [
        frame(Paw(vector(-26, 3, 46), -50, 35), 12, -6, SHUT, Grimace.LICK),
        frame(Paw(vector(-26, 8, 47), -65, 35), 0, -3, SHUT, Grimace.LICK),
        frame(Paw(vector(-42, 20, 36), -70, 20, 120), 6, -10, CONTENT),
        frame(Paw(vector(-48, 35, 30), -70, 10, 130), 10, -17, CONTENT),
        frame(Paw(vector(-49, 47, 24), -60, 0, 130), 14, -23, CONTENT)])
    return Clip("wash", [low, high, low, high, low, high, cheek, brow, ear, brow, cheek, brow, ear, brow, cheek],
                [190] * 6 + [110, 110, 240, 110, 160, 110, 240, 110, 130])


def knead(physique: Physique) -> Clip[Posture]:
    """Treading a cushion, paw after paw."""
    def frame(press: float) -> Posture:
        body = on_all_fours(physique, view(46, 8, x=-4), 0.85, 1.05, 0.85)
        body = replace(body, chest=body.chest + vector(2.5 * press, 0, 0))
        legs = [*(body.hind_leg(side, body.paw(side, -20, out=3)) for side in SIDES),
                *(body.foreleg(side, body.paw(side, 44, 21 - 7 * side * press, 18 - 26 * side * press, 2))
                  for side in SIDES)]
        tail = body.tail(150, 120, 95 + 6 * press, 80 + 12 * press, 30 + 20 * press)
        posture = body.posture(body.head((0, 41, 6), 6, 14, 6 * press), legs, tail, replace(CONTENT, sway_lag=press))
        return replace(posture.shifted(0, 6.5), ears=(10, 10), sculpt_prop=partial(_sculpt_cushion, press))

    postures = [frame(press) for press in (-1, -0.35, 0.35, 1)]
    return Clip("knead", [postures[index] for index in (0, 1, 2, 3, 2, 1)], [300, 100, 100] * 2, faces="right")


def loaf(physique: Physique) -> Clip[Posture]:
    """Every paw is put away, and the head sinks into the loaf until it wakes itself."""
    def frame(doze: float, face: Pose) -> Posture:
        body = replace(on_all_fours(physique, view(52, 8, x=2), 0.1, 0, 0.85, 2), girth=0.88, breath=doze)
        front = body.chest[2] + 0.72 * body.chest_radius
        legs = [body.foreleg(side, Paw(vector(9 * side, physique.paw_radii[1], front), yaw=-70 * side), (side, -1, 0))
                for side in SIDES]
        head = body.head((-3, 34 - 9 * doze, 10 + 2 * doze), 9 * doze, 14, -3 + 8 * doze)
        return replace(body.posture(head, legs, body.tail(160 + 30 * doze, 120), face), ears=(14 * doze, 14 * doze))

    awake, drowsy, sinking, sunk = grounded(physique, [frame(0, CALM), frame(0.15, SHUT), frame(0.55, SHUT),
                                                       frame(1, SHUT)])
    return Clip("loaf", [awake, drowsy, awake, drowsy, sinking, sunk, drowsy], [1100, 300, 600, 500, 400, 1900, 100])


def roll(physique: Physique) -> Clip[Posture]:
    """Belly up, rocking from side to side with the paws in the air."""
    def frame(rock: float) -> Posture:
        # On her back, with her head to the right.
        on_back = view(90, 22, x=-8) @ turn(roll=180 + 32 + 24 * rock)
        body = Body(physique, on_back, vector(0, 0, -24), vector(0, 0, 14), girth=0.9)
        size = body.chest_radius
        legs = [*(body.hind_leg(side, Paw(vector(side * (0.6 * size + 4), -size - 18 - 4 * side * rock, -44), 0,
                                          -20 * side, 160), heel=5) for side in SIDES),
                *(body.foreleg(side, Paw(vector(side * 0.6 * size, -size - 17 + 4 * side * rock, 0), 20, 0, 170),
                               (0, -0.4, 1)) for side in SIDES)]
        head = body.head((0, -6, 36), -4 + 8 * rock, -12, 48 + 12 * rock)
        face = DELIGHTED if rock > 0.5 else CALM if rock < -0.5 else CONTENT
        posture = body.posture(head, legs, body.tail(190 - 25 * rock, 150, root=(0, 0.3, -1)), face)
        # As she rocks over, an ear holds her up.
        return grounded(physique, [posture])[0].shifted(0, min(7.5, 7.5 * (rock + 1)))

    postures = [frame(rock) for rock in (-1, -0.35, 0.35, 1)]
    return Clip("roll", [postures[index] for index in (0, 1, 2, 3, 2, 1)], [520, 120, 120] * 2, faces="right")


def _sculpt_cushion(press: float, scene: Scene, ground: Frame) -> None:
    frame = ground @ move((0, 9, 44))
    cushion = scene.part(frame, "#5f9fd8").add(ball((0, 0, 0), (30, 10, 22)), box((0, 0, 0), (29, 3, 21), 3), blend=6)
    cushion.carve(ball((12 * press, 13, 0), (11, 6, 11)), blend=4)
    tassels = (ball((30 * side, 0, 22 * end), 3.6) for side in SIDES for end in SIDES)
    scene.part(frame, "#ffcd48").add(*tassels)
