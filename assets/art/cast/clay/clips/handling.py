"""What a cat does when it is picked up, dropped, stroked and poked."""

from dataclasses import replace
from math import cos, sin, tau

from ....drawing.paths import vector
from ... import cell
from ...action_sheet import Clip
from ...pose import LEFT, RIGHT, SIDES, Eyes, Mouth, Pose
from ..body import Body, on_all_fours, seated, view
from ..face import Grimace
from ..posture import Posture, grounded
from ..stance import Paw, Physique
from .faces import CALM, CONTENT, SHUT, STARTLED, WINCING

_SCRUFF_HEIGHT = 176


def carried(physique: Physique) -> Clip[Posture]:
    """Limp by the scruff, and resigned to it."""
    def frame(swing: float, face: Pose) -> Posture:
        body = Body(physique, view(24, 0), vector(1.5 * swing, 40 + 0.4 * physique.hip_radius, -2),
                    vector(0, 98, -6), (0, 0, -4), girth=0.86, upright=True)
        size, belly = body.chest_radius, body.hip_radius
        legs = [*(body.hind_leg(side, Paw(vector(side * (0.5 * belly + 3) + 3 * swing, 15 + 2 * side * swing, 12),
                                          62, -8 * side), (0.3 * side, 0, 1), heel=2) for side in SIDES),
                *(body.foreleg(side, Paw(vector(side * (0.4 * size + 3) + swing, 68, size + 9), 80), (0, 1, 1), 30)
                  for side in SIDES)]
        tail = body.tail(235, 225 + 6 * swing, 165 + 12 * swing, 110 + 20 * swing, 70 + 30 * swing,
                         root=(-0.5, -0.6, -0.8))
        posture = body.posture(body.head((-2, 32, 16), 12, 6, 3 - swing), legs, tail, face)
        return replace(posture, ears=(16, 16), scruff=vector(2, _SCRUFF_HEIGHT - 4, -5))

    gazing = Pose(look=(0, -0.8))
    still, left, right, blink = frame(0, gazing), frame(-1, gazing), frame(1, gazing), frame(0, SHUT)
    return Clip("carried", [still, left, still, right, still, left, blink, right], [200, 320] * 4,
                anchor=[(0, cell.GROUND - _SCRUFF_HEIGHT)])


def fall(physique: Physique) -> Clip[Posture]:
    """Right way up already, with the legs spread and scrabbling."""
    def frame(cycle: float) -> Posture:
        body = on_all_fours(physique, view(44, -6, y=14), 1.5, 1.1, 0.9, 9)
        size = body.chest_radius
        legs = [*(body.hind_leg(side, Paw(vector(side * (size + 14), 26 + 7 * side * sin(cycle),
                                                 -40 + 6 * side * cos(cycle)), 30, yaw=50 * side), heel=4)
                  for side in SIDES),
                *(body.foreleg(side, Paw(vector(side * (size + 15), 30 - 8 * side * sin(cycle), 48 - 7 * side),
                                         -65, 35 * side, -30), (side, 1, 0)) for side in SIDES)]
        tail = body.tail(135, 110, 95 + 14 * sin(cycle), 90 + 30 * sin(cycle - 1.5))
        face = replace(STARTLED, look=(0, 0.9), lag=(2 * sin(cycle), -5))
        return replace(body.posture(body.head((0, 36, 12), 8, 10, 3 * cos(cycle)), legs, tail, face), bristle=1.5)

    return Clip("fall", [frame(tau * index / 3) for index in range(3)], 100)


def land(physique: Physique) -> Clip[Posture]:
    """On all four feet, of course."""
    def frame(height: float, face: Pose) -> Posture:
        body = on_all_fours(physique, view(44), 0.25 + 0.7 * height, height, 0.9, 8 * height)
        legs = [*(body.hind_leg(side, body.paw(side, -24, out=17), (side, 0.6, 0.6), heel=4) for side in SIDES),
                *(body.foreleg(side, body.paw(side, 42, out=17), (side, 0.6, -0.4)) for side in SIDES)]
        tail = body.tail(150, 130, 100 + 30 * height, 70 + 90 * height)
        head = body.head((0, 30 + 10 * height, 14), 6 - 10 * height, 10, 0)
        return replace(body.posture(head, legs, tail, face), ears=(34 - 40 * height, 34 - 40 * height))

    postures = grounded(physique, [frame(0.05, WINCING), frame(0.35, WINCING), frame(0.9, STARTLED)])
    return Clip("land", [*postures, _composed(physique)], [140, 80, 130, 150], loops=False)


def petted(physique: Physique) -> Clip[Posture]:
    """Pushing one cheek and then the other up into the hand, with a paw curled in bliss."""
    def frame(push: float) -> Posture:
        body = seated(physique, view(10, 8), lean=6 * push, breath=1 + abs(push))
        size = body.chest_radius
        curled = Paw(body.chest + vector(-0.5 * size, -15 + 4 * push, size + 12), 60)
        legs = [*body.haunches(), body.seated_foreleg(LEFT, curled), body.seated_foreleg(RIGHT)]
        tail = body.tail(5, 35, 80 - 6 * push, 85 - 12 * push, 60 + 50 * push, root=(1, -0.3, -0.6))
        head = body.head((6 * push, physique.neck, 5), -14, 10 * push, 16 * push)
        return replace(body.posture(head, legs, tail, replace(CONTENT, sway_lag=-push)),
                       ears=(20 - 10 * push, 20 + 10 * push))

    postures = grounded(physique, [frame(push) for push in (-1, -0.45, 0.45, 1)])
    return Clip("petted", [postures[index] for index in (0, 1, 2, 3, 2, 1)], [380, 130, 130] * 2)


def poked(physique: Physique) -> Clip[Posture]:
    """Straight up with an arched back and a bottle-brush tail, and then nothing happened."""
    def frame(fright: float, lift: float, face: Pose) -> Posture:
        body = on_all_fours(physique, view(62, x=-2), 0.5 + 0.7 * fright, 0.4 + 0.6 * fright, 0.95, 4 + 17 * fright)
        legs = [*(body.hind_leg(side, body.paw(side, -27 - 0.4 * lift + 3 * side, pitch=2 * lift), heel=10)
                  for side in SIDES),
                *(body.foreleg(side, body.paw(side, 30 + 0.4 * lift + 3 * side, pitch=2 * lift)) for side in SIDES)]
        tail = body.tail(150, 150 - 45 * fright, 95, 90)
        posture = body.posture(body.head((-12, 26, 22), 0, 2, 8 * fright), legs, tail, face)
        return replace(posture, bristle=4 * fright, ears=(25 - 25 * fright, 25 - 25 * fright))

    flinch, leap, arched = grounded(physique, [frame(0, 0, WINCING), frame(1, 22, STARTLED), frame(0.85, 0, STARTLED)])
    return Clip("poked", [flinch, leap.shifted(0, 22), arched, _composed(physique)], [80, 210, 260, 150], loops=False)


def sulk(physique: Physique) -> Clip[Posture]:
    """The back is turned and the tail thumps. A glance over the shoulder checks that this has been noticed."""
    def frame(lash: float, yaw: float, face: Pose, grimace: Grimace | None = None) -> Posture:
        body = seated(physique, view(166, 8), slump=5)
        tail = body.tail(-25 + 15 * lash, 0, 5 + 40 * lash, 10 + 80 * lash, 40 + 90 * lash,
                         root=(0.1, -0.45, -1), nearer=0.15)
        head = body.head((0, physique.neck - 3, 2), -6, yaw, 0)
        posture = body.posture(head, [*body.haunches(), *map(body.seated_foreleg, SIDES)], tail, face)
        return replace(posture, ears=(34, 34), grimace=grimace)

    huffy = Pose(eyes=Eyes.SHUT, mouth=Mouth.FROWN)
    down, up, turning, glance = grounded(physique, [
        frame(0, 160, huffy), frame(1, 160, huffy), frame(0.5, 85, huffy),
        frame(0.2, 42, Pose(mouth=Mouth.FROWN, look=(-1.2, 0.5)), Grimace.GLARE)])
    return Clip("sulk", [down, up, down, up, down, turning, glance, turning], [420, 240, 260, 240, 520, 110, 1000, 240])


def _composed(physique: Physique) -> Posture:
    """Halfway back to sitting, which leads into the idle row."""
    body = seated(physique, view(20, 8), slump=6)
    legs = [*body.haunches(), *map(body.seated_foreleg, SIDES)]
    head = body.head((0, physique.neck - 2, 7), 0, 4, -6)
    return grounded(physique, [body.posture(head, legs, body.tail(60, 40, 70, 100, root=(1, -0.3, -1)), CALM)])[0]
