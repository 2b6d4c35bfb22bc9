"""A cat on its way: along the floor, up a wall and under a ceiling. A planted paw moves at the app's speed."""

from dataclasses import replace
from math import cos, radians, sin, tau

from ....drawing.paths import vector
from ... import cell
from ...action_sheet import Clip
from ...pose import LEFT, RIGHT, SIDES, Mouth, Pose
from ..body import SLIM, Body, on_all_fours, view
from ..posture import Posture, grounded
from ..space import move, turn
from ..stance import Paw, Physique

_RUN_SPEED, _RUN_MILLISECONDS, _RUN_YAW = 175, 75, 74
_CLIMB_SPEED, _CLIMB_MILLISECONDS = 50, 140
_FRAMES = 6
_WALL = -52
_CEILING = 192


def run(physique: Physique) -> Clip[Posture]:
    """A gallop: the hind legs push, the cat flies at full stretch, lands on its forepaws and gathers."""
    step = _RUN_SPEED * _RUN_MILLISECONDS / 1000 / sin(radians(_RUN_YAW))
    # The rump, the shoulders, the back's length and its arch.
    trunks = ((0.75, 1.25, 1, 0), (1.25, 1.4, 1.12, -4), (1.45, 0.95, 1.05, -1), (1.3, 0.7, 0.88, 6),
              (1.1, 1.05, 0.72, 11), (0.7, 1.05, 0.82, 6))
    # Ahead, lift and pitch.
    fore = ((54, 30, 30), (70, 32, -15), (44, 0, 0), (44 - step, 0, 10), (12, 12, 85), (34, 20, 70))
    hind = ((-22 - step, 0, 35), (-68, 26, 130), (-58, 38, 140), (-22, 22, 70), (-6, 9, 0), (-22, 0, 0))

    def frame(index: int) -> Posture:
        cycle = tau * index / _FRAMES
        body = on_all_fours(physique, view(_RUN_YAW, 4, x=2), *trunks[index])
        legs = [make(side, body.paw(side, ahead + 5 * side, lift, pitch))
                for make, (ahead, lift, pitch) in ((body.hind_leg, hind[index]), (body.foreleg, fore[index]))
                for side in SIDES]
        tail = body.tail(*(heading + 20 * sin(cycle - delay) for heading, delay in
                           ((140, 3.5), (122, 4.5), (108, 5.5), (118, 6.5))))
        head = body.head((-4, 32 + 2 * sin(cycle - 1), 14), 2 + 3 * sin(cycle - 1), 34, -3)
        return body.posture(head, legs, tail,
                            Pose(mouth=Mouth.LAUGH, look=(0.7, 0), lag=(-7, 4 * cos(cycle)), sway_lag=sin(cycle)))

    return Clip("run", grounded(physique, [*map(frame, range(_FRAMES))]), _RUN_MILLISECONDS, faces="right")


def climb(physique: Physique) -> Clip[Posture]:
    """Up by the claws, each forepaw with the opposite hind one."""
    def frame(index: int) -> Posture:
        cycle = tau * index / _FRAMES
        heave = 1.5 * sin(2 * cycle)
        body = Body(physique, view(-90, 0, x=_WALL), vector(0, 54 + heave, -SLIM * physique.hip_radius - 17),
                    vector(0, 96 + heave, -physique.chest_radius - 17), (0, 0, -4))

        def paw(side: int, height: float, delay: int) -> Paw:
            along, off = _grip(index + delay)
            return Paw(vector(side * (0.6 * body.chest_radius + 4), height + along, -physique.paw_radii[1] - off),
                       -82 + 4 * off, -25 * side)

        legs = [*(body.hind_leg(side, paw(side, 46, 3 * (side == RIGHT)), (0.3 * side, 1, 0.2), heel=4)
                  for side in SIDES),
                *(body.foreleg(side, paw(side, 103, 3 * (side == LEFT)), (0.3 * side, -1, 0)) for side in SIDES)]
        head = body.head((2, 38, body.chest_radius - 38), -14, -34, 12 + 2 * sin(cycle))
        tail = body.tail(-65, -25, 20 + 10 * sin(cycle), 75 + 20 * sin(cycle - 1), 60 + 35 * sin(cycle - 2),
                         root=(0, -0.8, -0.8))
        return replace(body.posture(head, legs, tail, Pose(mouth=Mouth.INTENT, look=(-0.4, -0.8))), claws=True)

    return Clip("climb", [*map(frame, range(_FRAMES))], _CLIMB_MILLISECONDS, faces="left",
                anchor=[(_WALL, cell.GROUND - 84)])


def hang(physique: Physique) -> Clip[Posture]:
    """Paw over paw like a sloth, with the back sagging and the tail for a pendulum."""
    def frame(index: int) -> Posture:
        cycle = tau * index / _FRAMES
        # The ceiling is the cat's ground, so its y points down.
        upside_down = move((24, _CEILING, 0)) @ turn(roll=180) @ turn(yaw=90)
        sag = 1.5 * sin(2 * cycle)
        body = Body(physique, upside_down, vector(0, SLIM * physique.hip_radius + 31 + sag, -22),
                    vector(0, physique.chest_radius + 35 + sag, 18), (0, 9, 0))

        def paw(side: int, ahead: float, delay: int) -> Paw:
            along, off = _grip(index + delay)
            return body.paw(side, ahead + along, off, 4 * off, out=3)

        legs = [*(body.hind_leg(side, paw(side, -27, 3 * (side == RIGHT)), heel=7) for side in SIDES),
                *(body.foreleg(side, paw(side, 17, 3 * (side == LEFT))) for side in SIDES)]
        head = body.head((-8, 44 - physique.chest_radius, 36), -4, -18, -14 + 3 * sin(cycle))
        tail = body.tail(-45, -85 + 8 * sin(cycle), -100 + 16 * sin(cycle - 1), -110 + 25 * sin(cycle - 2),
                         -180 + 30 * sin(cycle - 3), root=(0, 1, -0.8))
        return replace(body.posture(head, legs, tail, Pose(mouth=Mouth.INTENT, look=(-0.7, -0.3))), claws=True)

    return Clip("hang", [*map(frame, range(_FRAMES))], _CLIMB_MILLISECONDS, faces="left",
                anchor=[(8, cell.GROUND + 1 - _CEILING)])


def _grip(index: int) -> tuple[float, float]:
    """How far along the surface a paw is, and how far off it. It holds for four frames and reaches for two."""
    step = _CLIMB_SPEED * _CLIMB_MILLISECONDS / 1000
    along, off = ((1.5, 0), (0.5, 0), (-0.5, 0), (-1.5, 0), (-0.6, 7), (1.5, 6))[index % _FRAMES]
    return step * along, off
