"""Noah Mini's tousled hair, his cowlick and his round glasses."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch, symmetric
from ...drawing.paths import sample
from ..pose import SIDES
from ..skeleton import Skeleton
from .face import FRINGE_DEPTH

HAIR = Material("#434359", "#39384a", "#1d1b2b")
_NAPE = Material("#2f2e3f", "#2f2e3f", HAIR.line)
_SHINE = "#767ca3"
_RIM = Material("#ffdf7e", "#b57a1c", "#664012")

_CROWN = ("M-42.5 3Q-46 5 -50 4.4Q-46.6 -2 -46.5 -10Q-50 -9 -54 -11Q-47.6 -17 -45 -26Q-48 -26.6 -51 -29"
          "Q-44 -32 -39 -38C-29 -50 -12 -53 2 -51C14 -53 26 -50 33 -44Q39 -39 47 -38Q45 -34.6 42 -33.6"
          "Q45.6 -30 47 -25Q49 -20 53.6 -17Q50.5 -14 46.5 -14Q46.5 -4 49.6 3Q46 4.6 42.5 3")
FRINGE = (_CROWN + "Q41 10 36.6 15Q36.6 2 33 -8Q32 -6 29.6 -4.6Q28 -17 19 -27Q18 -16 8 -9Q10 -15 8.6 -20"
          "Q3 -8 -9 -5Q-4.6 -12 -5.6 -19Q-13 -10 -25 -9Q-22 -13 -22 -17Q-27 -10 -33.6 -7Q-36.6 4 -36.6 15"
          "Q-41 10 -42.5 3Z")
_STRANDS = ("M19 -27Q17 -36 11 -43", "M8.6 -20Q8 -29 5 -35", "M-5.6 -19Q-5 -27 -3 -33", "M-22 -17Q-20 -25 -16 -31",
            "M33 -8Q34 -18 31 -26")
_SHINES = ("M-38 -24Q-28 -42 -6 -43L-9 -35L-13 -38L-18 -30L-21 -34L-29 -25L-30 -29Z",
           "M17 -42Q30 -39 37 -25L31 -29L29 -26L24 -34L22 -32Z")


def draw_nape(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.warped(skeleton.head(-1.5)):
        canvas.part(symmetric("M0 -44C28 -44 43 -24 42 2Q42 20 32 29L0 28"), _NAPE, 1.1, None)


def draw_tousled_hair(canvas: Canvas, skeleton: Skeleton) -> None:
    with canvas.warped(skeleton.head(FRINGE_DEPTH)), canvas.nested(skeleton.trailing((0, -34), 52, give=0.3)):
        with canvas.shape(FRINGE, HAIR, 1.15, (3, 4)):
            # A rim of light holds the dark hair off a dark desktop.
            canvas.ink(_CROWN, 2.6, _SHINE, (0.5, 1, 1, 0.8, 0.5), 0.75)
            for shine in _SHINES:
                canvas.fill(shine, _SHINE, 0.85)
            for strand in _STRANDS:
                canvas.ink(strand, 1.3, HAIR.line, (0.9, 0.7, 0.1), 0.8)


def draw_cowlick(canvas: Canvas, skeleton: Skeleton) -> None:
    """It goes under the hair, and wilts when he does."""
    pose = skeleton.pose
    swing = 3.5 * pose.lag[0] + 2.5 * pose.lag[1] + 7 * pose.sway + (42 if pose.droop > 0 else 10) * pose.droop
    with canvas.warped(skeleton.head(FRINGE_DEPTH)):
        with canvas.nested(lambda points: shift(rotate(points, swing), (3, -49))):
            canvas.part("M-1 3Q-3 -8 -11 -9Q-7 -5 -7 4Z", HAIR._replace(base=_SHINE), 1, (1.4, 1.4))
            with canvas.shape("M-3 4C-5 -10 6 -18 17 -13C9 -12 4 -7 5 4Z", HAIR, 1.1, None):
                canvas.ink("M-3 0C-3 -11 6 -17 16 -13.4", 3, _SHINE)


def draw_glasses(canvas: Canvas, skeleton: Skeleton) -> None:
    """They slide down his nose when he is dejected, and bounce a little when he does."""
    pose = skeleton.pose
    slip = 2.6 * max(0, pose.droop) + 0.2 * pose.lag[1]
    lens = ellipse(18.8, 12 + slip, 14.2, 13.8)
    bridge, hinge = sample(f"M0 {8.4 + slip}Q3 {8.4 + slip} 4.8 {10 + slip}"), sample(f"M33 {9.6 + slip}L36 8.4")
    # Bright gold all round would vanish against his skin, so it only glints.
    for width, colour in ((2.1, _RIM.line), (0.9, _RIM.shadow)):
        for side in SIDES:
            with canvas.warped(skeleton.head(9.6, side)):
                for wire in (lens, bridge, hinge):
                    canvas.ink(wire, width, colour, EVEN)
    for side in SIDES:
        with canvas.warped(skeleton.head(9.6, side)):
            for glint in (lens[20:30], lens[1:8]):
                canvas.ink(stretch(glint, side, 1, (18.8, 0)), 1.5, _RIM.base)
