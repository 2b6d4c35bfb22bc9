"""Signs that float beside the head. They are drawn in cell space, so they are the same size for everyone."""

from math import cos, sin, tau

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch, weld
from ...drawing.paths import sample
from ..pose import Emote
from ..skeleton import Skeleton
from .tears import DROP, WATER

_BUBBLE = Material("#fffdf6", "#f1e2cb", "#6b4530")
_CLOUD = Material("#b4bfd6", "#8f9bbd", "#4a5478")
_GOLD = Material("#ffe27a", "#f9bf45", "#b9741c")
_SPARKLE = "M0 -10Q1.6 -1.6 8 0Q1.6 1.6 0 10Q-1.6 1.6 -8 0Q-1.6 -1.6 0 -10Z"


def draw_emote(canvas: Canvas, skeleton: Skeleton) -> None:
    build, pose = skeleton.build, skeleton.pose
    beside_head = build.head_radii[0] * build.head_scale * build.scale + 20
    if pose.emote is Emote.QUESTION:
        _draw_question(canvas, beside_head, pose.phase)
    elif pose.emote is Emote.CLOUD:
        _draw_cloud(canvas, 12 - beside_head, pose.phase)
    elif pose.emote is Emote.SPARKLES:
        _draw_sparkles(canvas, beside_head, pose.phase)


def _draw_question(canvas: Canvas, x: float, phase: float) -> None:
    with canvas.warped(lambda points: shift(rotate(points, 8 + 6 * sin(tau * phase)), (x, 32 + 2 * cos(tau * phase)))):
        pointer = sample("M-11 8Q-10 17 -14 22Q-4 21 1 13Z")
        canvas.part(weld([ellipse(0, 0, 17, 17), pointer], (-4, 10)), _BUBBLE, 1.1, (1.5, 2))
        canvas.ink("M-5.6 -5C-5.6 -12.5 6.4 -12.5 6 -5C5.8 -1 0 -1.5 0 3", 4.4, "#ee7a3c", EVEN)
        canvas.fill(ellipse(0, 9.4, 2.6), "#ee7a3c")


def _draw_cloud(canvas: Canvas, x: float, phase: float) -> None:
    with canvas.warped(lambda points: shift(points, (x + 1.5 * sin(tau * phase), 25))):
        for across, delay in ((-15, 0), (-3, 0.6), (9, 0.3)):
            fallen = (2 * phase + delay) % 1
            size = 0.8 * min(1, 3 * (1.12 - fallen))
            canvas.part(shift(stretch(DROP, size, size), (across, 12 + 24 * fallen)), WATER, 0.6, (0.8, 0.8))
        puffs = [ellipse(-16, 3, 9, 8), ellipse(-5, -4, 11), ellipse(8, -1, 9.5), ellipse(17, 4, 8, 7),
                 ellipse(0, 5, 20, 7)]
        canvas.part(weld(puffs, (0, 2)), _CLOUD, 1.1, (1.5, 3.5))


def _draw_sparkles(canvas: Canvas, reach: float, phase: float) -> None:
    sparkles = ((-reach - 6, 32, 1.25, 0), (14 - reach, 17, 0.75, 0.4), (-reach - 12, 124, 0.8, 0.65),
                (reach, 44, 1.25, 0.5), (reach + 11, 80, 0.8, 0.15))
    for x, y, full_size, delay in sparkles:
        size = full_size * (0.72 + 0.33 * sin(tau * (phase + delay)))
        canvas.part(shift(stretch(_SPARKLE, size, size), (x, y)), _GOLD, 0.7, (1.2 * size, 1.2 * size))
