"""A cat at rest, and waking from it."""

from dataclasses import replace

from ....drawing.paths import vector
from ... import cell
from ...action_sheet import Clip
from ...pose import LEFT, RIGHT, SIDES, Eyes, Pose
from ..body import Body, on_all_fours, seated, view
from ..face import Grimace
from ..posture import Posture, grounded
from ..stance import Paw, Physique
from .faces import CALM, CONTENT, SHUT

# Of the frames still, half flicked, flicked and blinking.
_FIDGET = ((0, 1700), (1, 130), (2, 320), (1, 150), (0, 1900), (3, 150))
# How high the edge is in the cell, which leaves room for a tail below it.
_EDGE = 62


def fidgeting(name: str, postures: list[Posture]) -> Clip[Posture]:
    return Clip(name, [postures[frame] for frame, _ in _FIDGET], [time for _, time in _FIDGET])


def sit(physique: Physique) -> Clip[Posture]:
    """Side on and neat, with the tail round the toes."""
    def frame(flick: float, face: Pose) -> Posture:
        body = seated(physique, view(48, 9, x=2))
        size = physique.hip_radius
        tail = body.tail_through([(-0.8 * size - 12, 12 + 4 * flick, -0.8 * size - 10), (-size - 19, 10, -4),
                                  (-size - 15, 10 + 5 * flick, 20), (-size - 2 - 8 * flick, 11 + 22 * flick, 38)],
                                 root=(-0.45, -0.35, -1))
        legs = [*body.haunches(), *map(body.seated_foreleg, SIDES)]
        return replace(body.posture(body.head((0, physique.neck - 1, 5), 0, 12, -5), legs, tail, face),
                       ears=(0, 12 * flick))

    return fidgeting("sit", grounded(physique, [frame(0, CALM), frame(0.5, CALM), frame(1, CALM), frame(0, SHUT)]))


def lie(physique: Physique) -> Clip[Posture]:
    """Lounging on one hip, with the forepaws crossed."""
    def frame(flick: float, face: Pose) -> Posture:
        body = replace(on_all_fours(physique, view(66, 12, x=2), 0.06, 0.15), girth=0.88, arch=(5, 0, 0))
        front, flank, sole = body.chest[2] + body.chest_radius, -body.hip_radius, physique.paw_radii[1]
        legs = [body.hind_leg(RIGHT, Paw(vector(flank - 8, sole, body.hips[2] + 30), yaw=-40), heel=0),
                body.hind_leg(LEFT, Paw(vector(flank - 22, sole + 3, body.hips[2] + 16), -35, yaw=-60), (-0.4, 0.4, 1),
                              heel=0),
                body.foreleg(RIGHT, Paw(vector(-14, sole, front + 17), yaw=-30), (0.5, -1, 0)),
                body.foreleg(LEFT, Paw(vector(-4, sole + 9, front + 20), 12, yaw=10), (-0.5, -1, 0), 44)]
        tail = body.tail(205, 185, 130 - 10 * flick, 85 - 10 * flick, 110 - 70 * flick, root=(-0.2, -0.1, -1))
        return replace(body.posture(body.head((-3, 39, 8), 0, 8, -7), legs, tail, face), ears=(12 * flick, 0))

    return fidgeting("lie", grounded(physique, [frame(0, CALM), frame(0.5, CALM), frame(1, CALM), frame(0, SHUT)]))


def perch(physique: Physique) -> Clip[Posture]:
    """Draped along the edge, with two legs and the tail hanging over it."""
    def frame(swing: float, face: Pose) -> Posture:
        body = replace(on_all_fours(physique, view(76, 0, y=_EDGE), 0, 0), girth=0.86)
        (_, _, back), (_, _, front) = body.hips, body.chest
        size, sole = body.chest_radius, physique.paw_radii[1]
        legs = [body.foreleg(RIGHT, Paw(vector(-6, sole, front + size + 14), yaw=-40), (0, -1, 0)),
                body.hind_leg(LEFT, Paw(vector(-body.hip_radius - 6, -21, back + 6 - 6 * swing), 55 + 14 * swing, 0,
                                        -30), (-0.6, 0, 1), heel=3),
                body.foreleg(LEFT, Paw(vector(-size - 6, -21, front + 5 + 7 * swing), 65 - 16 * swing, 0, -50),
                             (-1, 0.4, 0))]
        tail = body.tail(200, 255 + 5 * swing, 270 + 14 * swing, 250 + 35 * swing, 150 + 60 * swing,
                         root=(-0.3, 0.1, -1), nearer=0.25)
        return body.posture(body.head((-6, 40 - 0.2 * size, 9), 5, 6, 6), legs, tail, face)

    still, ahead, behind, blink = frame(0, CALM), frame(1, CALM), frame(-1, CALM), frame(0, SHUT)
    return Clip("perch", [still, ahead, still, behind, still, ahead, still, blink],
                [1400, 420, 200, 420, 200, 420, 1300, 150], anchor=[(0, cell.GROUND + 1 - _EDGE)])


def sleep(physique: Physique) -> Clip[Posture]:
    """Curled into a ring, with the tail brought round to the nose."""
    def frame(breath: float) -> Posture:
        size = physique.hip_radius
        body = Body(physique, view(90, 26), vector(0, size + 2, 0.3 * size - 42), vector(16, 26, 24),
                    (26, 12 + 2 * breath, 0), girth=0.6 + 12 / size, breath=1.6 * breath)
        sole, flank = physique.paw_radii[1], -body.hip_radius
        legs = [body.hind_leg(LEFT, Paw(vector(flank - 8, sole + 2, -12), yaw=-20), (-1, 0.6, 0.6), heel=0),
                *(body.foreleg(side, Paw(vector(-50, sole + 2, ahead), yaw=-90 - 25 * side), (0, -1, 0))
                  for side, ahead in ((LEFT, 22), (RIGHT, 46)))]
        tail = body.tail_through([(-24, 13, -62), (-45, 11, -48), (-56, 11, -22), (-58, 11, 8)], root=(-0.3, -0.4, -1))
        head = body.head((-38, 10 + 0.7 * breath, 3), 12, -14, 14 - breath)
        return replace(body.posture(head, legs, tail, SHUT), ears=(8, 8))

    out, half, full = grounded(physique, [frame(0), frame(0.5), frame(1)])
    return Clip("sleep", [out, half, full, half], 1320)


def stretch(physique: Physique) -> Clip[Posture]:
    """The forepaws walk out and the chest sinks for a yawn. Then the weight goes forward, off one hind leg."""
    def bow(depth: float, face: Pose, grimace: Grimace | None = None) -> Posture:
        body = on_all_fours(physique, view(72, x=-6), 0.6 + 0.65 * depth, 0.45 - 0.4 * depth, 0.9, -6 * depth,
                            -8 * depth)
        reach = 36 + 42 * depth
        legs = [*(body.hind_leg(side, body.paw(side, -27 + 4 * side)) for side in SIDES),
                *(body.foreleg(side, body.paw(side, reach + 2 * side, pitch=-12 * depth), (0, -1, -0.3))
                  for side in SIDES)]
        head = body.head((-4, 37, 15), 8 - 26 * depth**2, 26, -9 * depth)
        tail = body.tail(150 - 35 * depth, 125 - 25 * depth, 95, 110 - 60 * depth, 150 - 150 * depth)
        return replace(body.posture(head, legs, tail, face), grimace=grimace, ears=(20 * depth, 20 * depth),
                       claws=depth > 0.9)

    def lunge(depth: float, face: Pose) -> Posture:
        body = on_all_fours(physique, view(72, x=-6), 0.95 - 0.3 * depth, 1, 1, -4 * depth, 4 + 8 * depth)
        legs = [body.hind_leg(RIGHT, body.paw(RIGHT, -23)),
                body.hind_leg(LEFT, body.paw(LEFT, -31 - 42 * depth, 16 * depth, 140 * depth), heel=9 - 9 * depth),
                *(body.foreleg(side, body.paw(side, 36 + 2 * side)) for side in SIDES)]
        return body.posture(body.head((-4, 40, 8), -12 * depth, 22, -4), legs,
                            body.tail(140, 110, 90, 100, 140 - 70 * depth), face)

    squeezed = Pose(eyes=Eyes.SQUEEZED)
    postures = [bow(0, SHUT), bow(0.45, SHUT), bow(0.85, SHUT, Grimace.YAWN), bow(1, squeezed, Grimace.YAWN)]
    postures = grounded(physique, [*postures, lunge(1, CONTENT), lunge(0, CALM)])
    return Clip("stretch", [postures[index] for index in (0, 1, 2, 3, 1, 4, 5)], [200, 150, 180, 680, 140, 480, 240],
                loops=False, faces="right")
