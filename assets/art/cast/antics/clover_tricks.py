"""Clover washes her face, and wishes on a dandelion."""

from dataclasses import replace

from ...drawing.canvas import Canvas, unwarped
from ...drawing.geometry import EVEN, ellipse, rotate, shift, taper
from ...drawing.paths import Point
from ..action_sheet import Clip
from ..parts.gardening import LEAF
from ..parts.woollens import fluff
from ..pose import RIGHT, Eyes, Foot, Mouth
from ..posture import Bent, Posture, Reach, Touch
from ..skeleton import Skeleton
from .resting import ANIMAL_SEATED
from .signs import PUFF
from .staging import FRONT, FigureClip

# Where each seed drifts to, from the dandelion's head.
_DRIFTS = ((18, -62), (24, -34), (4, -88), (22, -8), (20, -98), (12, -44))


def wash() -> FigureClip:
    def washing(paw: tuple[float, float], tilt: float, mouth: Mouth, tail_tip: float) -> Posture:
        return replace(ANIMAL_SEATED, tilt=tilt, turn=(-0.6, 0.5), eyes=Eyes.SHUT, mouth=mouth, crane=(2, 0),
                       arms=(Touch(paw, (-1, 1), 0.14, layer=FRONT), ANIMAL_SEATED.arms[1]),
                       tail=(0, -8, -50, -85, tail_tip))

    lick, licked = washing((-7, 34), -5, Mouth.LAUGH, -60), washing((-12, 29), -9, Mouth.INTENT, -75)
    brow, cheek = washing((-37, 3), -17, Mouth.CLOSED, -115), washing((-32, 21), -12, Mouth.CLOSED, -95)
    return Clip("wash", [lick, licked, lick, licked, cheek, brow, cheek, brow, cheek],
                [200, 200, 200, 240, 140, 260, 200, 260, 200])


def wish() -> FigureClip:
    admiring = Posture(facing=RIGHT, yaw=0.55, look=(0.9, 0.2), tilt=-3, feet=(Foot(-0.25), Foot(0.3)),
                       arms=(Bent(115, 70), Reach((42, 58), layer=FRONT)), extra=_draw_dandelion)
    wishing = replace(admiring, eyes=Eyes.SHUT, mouth=Mouth.CLOSED, lean=-5, tilt=-9, breath=1.5, sway=0.6)
    blowing = replace(admiring, eyes=Eyes.SHUT, mouth=Mouth.ROUND, lean=2, tilt=2, yaw=0.8, lag=(-2, 0), phase=0.25)
    watching = replace(admiring, turn=(0, -0.9), look=(0.7, -0.9), tilt=-9, mouth=Mouth.LAUGH, droop=-0.6, phase=0.75)
    return Clip("wish", [admiring, wishing, blowing, replace(blowing, phase=0.5, sway=0.5), watching,
                         replace(watching, eyes=Eyes.HAPPY, phase=1, sway=1)],
                [700, 900, 260, 260, 420, 800], loops=False, faces="right")


def _draw_dandelion(canvas: Canvas, skeleton: Skeleton) -> None:
    blown = skeleton.pose.phase
    x, y = skeleton.to_cell(skeleton.arm(RIGHT))[2]
    head = (x + 19, y - 31)
    with canvas.warped(unwarped):
        canvas.part(taper(f"M{x - 2} {y + 11}Q{x + 12} {y - 8} {head[0]} {head[1]}", 2, EVEN), LEAF, 0.7, None)
        if blown < 0.5:
            radius = 13 - 16 * blown
            with canvas.shape(fluff(*head, radius, radius, 12, 0.14), PUFF, 0.7, (1.4, 1.8)):
                for degrees in range(0, 360, 30):
                    canvas.ink(shift(rotate([(3, 0), (10, 0)], degrees), head), 0.7, PUFF.line, EVEN, 0.6)
        canvas.part(ellipse(*head, 2.6), LEAF._replace(base="#d9d28a"), 0.6, None)
        for index, (across, up) in enumerate(_DRIFTS if blown else ()):
            _draw_seed(canvas, (head[0] + across * blown**0.4, head[1] + up * blown), 25 * (index % 3 - 0.5))


def _draw_seed(canvas: Canvas, place: Point, degrees: float) -> None:
    with canvas.nested(lambda points: shift(rotate(points, degrees), place)):
        canvas.ink([(0, 0), (0, 6)], 1.1, "#a58a62", (0.6, 1.4))
        canvas.part("M0 1L-4.4 -2Q0 -6 4.4 -2Z", PUFF, 0.55, None)
