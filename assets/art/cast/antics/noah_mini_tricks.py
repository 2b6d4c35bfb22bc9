"""Noah Mini reads, and sips a drink that fogs his glasses."""

from dataclasses import replace

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch, taper
from ..action_sheet import Clip
from ..parts.letters import PAPER
from ..pose import RIGHT, SIDES, Eyes, Mouth
from ..posture import Posture, Reach, Touch
from ..skeleton import Skeleton
from .resting import PERSON_SEATED
from .signs import PUFF
from .staging import FRONT, GRIP, FigureClip

_BINDING = Material("#d4604c", "#b04640", "#58231a")
_MUG = Material("#f5c653", "#dca03a", "#6b4517")


def read() -> FigureClip:
    left_page = replace(PERSON_SEATED, lean=0, tilt=3, turn=(0.3, 0.8), look=(0, 1), extra=_draw_book,
                        arms=(Reach((-17, 29), (-1, 0), layer=GRIP), Reach((28, 31), layer=GRIP)))
    right_page = replace(left_page, tilt=6, turn=(0.9, 0.8), look=(0.7, 1))
    turning = [replace(right_page, phase=0.3, arms=(left_page.arms[0], Reach((25, 44), layer=GRIP))),
               replace(left_page, phase=0.7, eyes=Eyes.SHUT)]
    amused = replace(left_page, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, tilt=-5, turn=(0.3, 0), sway=1)
    return Clip("read", [left_page, right_page, *turning, left_page, amused], [1100, 1100, 170, 170, 1100, 900])


def sip() -> FigureClip:
    holding = Posture(turn=(0.1, 0.5), look=(0, 0.8), mouth=Mouth.ROUND, extra=_draw_mug,
                      arms=(Reach((-11, 57), (-1, 1), layer=FRONT), Reach((12, 58), (1, 1), layer=FRONT)))
    sipping = replace(holding, eyes=Eyes.SHUT, turn=(0, -0.1), tilt=0, phase=0.5,
                      arms=(Touch((-12, 41), (-1, 1), layer=FRONT), Touch((13, 41), (1, 1), layer=FRONT)))
    fogged = replace(holding, turn=(0, 0), tilt=0, droop=-1, extra=_draw_mug_and_fog)
    wiping = replace(fogged, mouth=Mouth.INTENT, look=(0, 0), droop=0, tilt=-5, phase=0.5,
                     arms=(Touch((-27, 24), (-1, 1), layer=FRONT), holding.arms[1]))
    content = replace(holding, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, turn=(0, -0.2), tilt=5, sway=1, phase=1)
    return Clip("sip", [holding, replace(holding, phase=1, breath=1), sipping, fogged, wiping, content],
                [450, 450, 1000, 900, 550, 800], loops=False)


def _draw_book(canvas: Canvas, skeleton: Skeleton) -> None:
    """From behind. `phase` turns a page."""
    phase = skeleton.pose.phase
    with canvas.nested(lambda points: shift(points, skeleton.place((6, 32)))):
        for side in SIDES:
            canvas.part(stretch("M0 -10Q8 -19 21 -18L21 8L0 12Z", side), PAPER, 0.7, None)
        if phase:
            x = 50 * (0.5 - phase)
            canvas.part(f"M0 -9Q{0.2 * x} -22 {x} -27L{1.4 * x} -14L0 8Z", PAPER, 0.7, (1.4, 0))
        for side in SIDES:
            cover = _BINDING if side < 0 else _BINDING._replace(base=_BINDING.shadow)
            canvas.part(stretch("M0 -9L24 -14.5L24 11L0 16Z", side), cover, 0.9, None)
        canvas.part(taper("M0 -8L0 15", 3.6, EVEN), _BINDING, 0.6, None)
        for line in ("M-18 -6L-7 -3.6", "M-16 -1L-9 0.6"):
            canvas.ink(line, 1.8, _MUG.base, EVEN)


def _draw_mug(canvas: Canvas, skeleton: Skeleton) -> None:
    curl = 4 - 8 * skeleton.pose.phase or 2
    with canvas.nested(lambda points: shift(points, skeleton.arm(RIGHT)[2] + (-13, -2))):
        canvas.part(taper("M8 -6C19 -8 19 6 8 5", 3, EVEN), _MUG, 0.8, None)
        with canvas.shape("M-10 -10L10 -10L9 7Q8.6 10 5 10L-5 10Q-8.6 10 -9 7Z", _MUG, 1, (2.6, 0)):
            canvas.ink("M-11 0Q0 3 11 0", 3, PAPER.base, EVEN)
        canvas.part(ellipse(0, -10, 9.6, 2.4), Material("#7a4a30", "#7a4a30", _MUG.line), 0.8, None)
        for x in (-7, 7):
            wisp = f"M{x} -14C{x + curl} -19 {x - curl} -22 {1.3 * x} -28"
            canvas.ink(wisp, 2.8, "#ffffff", opacity=0.85)


def _draw_mug_and_fog(canvas: Canvas, skeleton: Skeleton) -> None:
    """Past the start of its `phase`, one lens has been wiped."""
    for side in (RIGHT,) if skeleton.pose.phase else SIDES:
        with canvas.warped(skeleton.head(9.6, side)):
            canvas.fill(ellipse(18.8, 12, 13.2, 12.8), ("#ffffff", "#dfe9f0"), 0.96)
            for x in (-3, 3):
                canvas.ink(shift(rotate([(x, -5), (x, 0), (x, 5)], 35 * side), (18.8, 12)), 1.3, PUFF.line, opacity=0.4)
    _draw_mug(canvas, skeleton)
