"""The signs that float beside a head, and tears, in clay."""

from math import cos, sin, tau

from ..pose import SIDES, Emote, Pose
from .sculpt import Scene, ball, cone, tube
from .space import Frame, move, scale, turn

WATER = "#7cc8f2"


def sculpt_emote(scene: Scene, pose: Pose, height: float) -> None:
    """They stand well behind the cat, so that they cast no shadow on it."""
    cycle = tau * pose.phase
    if pose.emote is Emote.QUESTION:
        frame = move((73, height - 2 * cos(cycle), -70)) @ turn(roll=10 + 7 * sin(cycle))
        hook = [(-8, 8, 0), (-4.5, 14, 0), (3.5, 14.5, 0), (8, 8, 0), (2, 1, 0), (0, -4, 0)]
        scene.part(frame, "#ff9445", gloss=0.6).add(*tube(hook, 3.7), ball((0, -14.5, 0), 4.2))
    elif pose.emote is Emote.CLOUD:
        _sculpt_cloud(scene, move((1.5 * sin(cycle) - 62, height + 4, -70)), pose.phase)
    elif pose.emote is Emote.SPARKLES:
        for x, drop, full_size, delay in ((-72, 6, 1.15, 0), (-52, -16, 0.75, 0.4), (-80, 52, 0.8, 0.65),
                                          (74, 2, 1.15, 0.5), (83, 32, 0.7, 0.15)):
            size = full_size * (0.8 + 0.25 * sin(cycle + tau * delay))
            rays = (cone((0, 0, 0), (*tip, 0), 3.6, 0.9) for tip in ((0, 11), (8.5, 0), (0, -11), (-8.5, 0)))
            frame = move((x, height - drop, -70)) @ scale(size, size, size)
            scene.part(frame, "#ffd348", gloss=0.6).add(*rays, blend=1.2)


def sculpt_tears(scene: Scene, head: Frame, eye_centre: tuple[float, float], phase: float) -> None:
    size = min(1.1, 0.6 + 1.5 * phase, 4 * (1.05 - phase))
    fallen = 20 * max(0, phase - 0.25)
    for side in SIDES:
        place = (side * (eye_centre[0] + 7), -eye_centre[1] - 11.5 - fallen, 30 - 0.25 * fallen)
        sculpt_drop(scene, head @ move(place), size)


def sculpt_drop(scene: Scene, frame: Frame, size: float) -> None:
    scene.part(frame, WATER, gloss=1).add(cone((0, 0, 0), (0, 6 * size, 0), 3.4 * size, 0.6 * size))


def _sculpt_cloud(scene: Scene, frame: Frame, phase: float) -> None:
    scene.part(frame, "#a3b0cf").add(ball((0, -4, 0), (21, 7, 10)), ball((-15, -2, 2), 8.5), ball((-5, 5, 0), 11),
                                     ball((8, 2, 2), 9.5), ball((17, -3, 1), 7.5), blend=1.5)
    for across, delay in ((-16, 0), (-5, 0.6), (6, 0.3)):
        fallen = (2 * phase + delay) % 1
        sculpt_drop(scene, frame @ move((across, -15 - 22 * fallen, 0)), 0.85 * min(1, 3 * (1.15 - fallen)))
