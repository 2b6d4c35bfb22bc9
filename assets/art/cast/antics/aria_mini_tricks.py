"""Aria Mini sketches whoever is watching, and strums a ukulele."""

from dataclasses import replace

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, stretch, weld
from ..action_sheet import Clip
from ..parts.letters import PAPER
from ..parts.sketching import WOOD
from ..pose import LEFT, SIDES, Eyes, Foot, Mouth
from ..posture import Posture, Reach
from ..skeleton import Skeleton
from .resting import PERSON_SEATED
from .signs import draw_note
from .staging import FRONT, GRIP, FigureClip, in_cell

_COVER = Material("#4fa39b", "#3a827f", "#22494b")
_PENCIL = Material("#ffcf4d", "#e8a434", "#7a4a24")
_FRETBOARD = Material("#7d4e33", "#65402b", WOOD.line)
_GRAPHITE = "#5c566b"


def sketch() -> FigureClip:
    """It turns out to be a cat."""
    def drawing(x: float, height: float) -> Posture:
        return replace(PERSON_SEATED, lean=2, tilt=3, turn=(0.9, 0.6), look=(0.6, 0.9), mouth=Mouth.INTENT,
                       arms=(Reach((x, height), (-0.5, 1), layer=GRIP), Reach((33, 30), layer=GRIP)),
                       extra=_draw_sketchbook)

    strokes = [drawing(2, 30), drawing(4, 25)]
    glance = replace(strokes[0], tilt=-6, turn=(0, 0), look=(0, 0), mouth=Mouth.SMILE)
    showing = replace(PERSON_SEATED, tilt=-9, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, turn=(0, -0.2), extra=_draw_portrait,
                      arms=(Reach((-19, 27), (-1, 0), layer=GRIP), Reach((32, 33), layer=GRIP)))
    return Clip("sketch", [*strokes * 3, glance, *strokes * 3, showing, replace(showing, eyes=Eyes.OPEN, tilt=-6)],
                [170] * 6 + [700] + [150] * 6 + [900, 900], loops=False)


def strum() -> FigureClip:
    poses = [Posture(tilt=7 * way, lean=1.5 * way, turn=(0.4, 0.1), sway=way, lag=(-way, 0), phase=frame / 4,
                     eyes=Eyes.HAPPY if way > 0 else Eyes.SHUT, mouth=Mouth.LAUGH if way > 0 else Mouth.ROUND,
                     feet=(Foot(), Foot(0.14, 0, -26 * (frame % 2))), crouch=0.05 * (1 - frame % 2),
                     arms=(Reach((-11, 52 + 9 * (frame % 2)), (-1, 0), 0.2, layer=FRONT),
                           Reach((27, 65), (0.3, 1), layer=GRIP)), extra=_draw_ukulele)
             for frame, way in enumerate((-1, -0.4, 1, 0.4))]
    return Clip("strum", poses, [280, 200] * 2)


def _draw_sketchbook(canvas: Canvas, skeleton: Skeleton) -> None:
    """From behind, with the pencil at work."""
    with canvas.nested(lambda points: shift(rotate(points, -38), skeleton.arm(LEFT)[2])):
        canvas.part(limb([(0, -17), (0, 12)], [2, 2]), _PENCIL, 0.7, None)
        canvas.part(ellipse(0, -17, 2.1, 2.6), _PENCIL._replace(base="#ff93a8"), 0.6, None)
    with canvas.nested(lambda points: shift(rotate(points, 16), skeleton.place((22, 32)))):
        canvas.part(box(-14.5, -17, 24, 33), PAPER, 0.8, None)
        canvas.part(box(-11.5, -16, 24, 33), _COVER, 0.9, (2, 2))
        canvas.part(box(-5.5, -7, 12, 8), PAPER, 0.4, None)
        for x in range(-8, 11, 6):
            canvas.ink([(x, -19), (x, -13.5)], 1.4, _GRAPHITE, EVEN)


def _draw_portrait(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.nested(lambda points: shift(rotate(points, -5), skeleton.place((7.5, 32)))):
        canvas.part(box(-24, -19, 48, 38), _COVER, 0.9, None)
        canvas.part(box(-22, -17.5, 44, 35), PAPER, 0.4, None)
        cat = "M-12 -3L-12 -13L-4 -8Q0 -9 4 -8L12 -13L12 -3C17 15 -17 15 -12 -3Z"
        canvas.part(cat, Material("#fbc780", "#fbc780", _GRAPHITE), 0.8, None)
        for side in SIDES:
            canvas.fill(ellipse(5.4 * side, 0, 1.5, 1.9), _GRAPHITE)
            for stroke in ("M0 3Q2 7 4.4 4.4", "M10 3L17 2", "M10 5.4L16.5 7"):
                canvas.ink(stretch(stroke, side), 1, _GRAPHITE, EVEN)


def _draw_ukulele(canvas: Canvas, skeleton: Skeleton) -> None:
    pose = skeleton.pose
    with canvas.nested(lambda points: shift(rotate(points, -20), skeleton.place((-4, 56)))):
        canvas.part(weld([ellipse(-8, 0, 13, 13.5), ellipse(7, 0, 10, 10.5)], (0, 0)), WOOD, 1, (1.4, 2.4))
        canvas.part(box(10, -2.6, 32, 5.2), _FRETBOARD, 0.7, None)
        canvas.part(limb([(43, 0), (49, 0)], [3.6, 4.2]), WOOD, 0.8, (0, 1.4))
        canvas.fill(ellipse(4, 0, 4.4), _FRETBOARD.line)
        canvas.fill(box(-13, -5, 3, 10), _FRETBOARD.base)
        for y in (-1.4, 1.4):
            canvas.ink([(-11, y), (46, y)], 0.6, PAPER.base, EVEN)
    for side, delay in ((1, 0), (-1, 0.5)):
        risen = (pose.phase + delay) % 1
        draw_note(canvas, in_cell(side * (64 + 16 * risen), 62 + 52 * risen), 1.15 - 0.3 * risen, 30 * risen - 12)
