"""Aria's face, long hair and hats."""

from ...drawing.canvas import Canvas, Material, Warp
from ...drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, taper
from ..pose import LEFT, RIGHT, SIDES
from .face import draw_ears, draw_face
from .hair import HairColour, Lock, draw_lock
from .head_rig import HeadRig
from .looks import Looks

SKIN = Material("#fbdcc6", "#eab399", "#965642")
GOLD = Material("#f8d680", "#d19f48", "#8a5f24")
_PEARL = Material("#fff6e6", "#d9bd95", "#a8824a")
_STRAW = Material("#f6dfa0", "#dcb56c", "#85592b")
_RIBBON = Material("#6a9bd0", "#4a76ab", "#28436b")
_FELT = Material("#fbf1dc", "#e0cbaa", "#85684a")

_LOOKS = Looks(
    skin=SKIN, outline="M0 -100C45 -100 76 -70 77 -20C78 10 76 33 66 52C56 72 30 93 14 97.5Q7 99.5 0 99.5",
    hairline="M-84 30C-70 -20 -40 -40 -18 -84C10 -40 64 -30 82 30", blush=0.36,
    iris=("#2a1712", "#6b4022", "#c8914a"), eye_opening=1, lashes=True, brow="#5f3a2a", brow_width=4.8,
    nose_width=0.93, lips=Material("#d4686a", "#ec918a", "#a8474b"), lip_fullness=1)

_CHESTNUT = HairColour(Material("#8a553c", "#5c3427", "#3d211a"), sheen="#c99166", glint="#e0ad80")
_UNDERSIDE = HairColour(Material("#663b2a", "#4f2d23", "#3d211a"), sheen="#94613f", glint="#b9825a")
_BACK = ("M0 -122C70 -130 104 -80 104 -10C106 50 128 90 122 150C118 200 100 236 70 240L-70 240"
         "C-110 230 -124 190 -122 145C-124 90 -104 50 -104 -10C-104 -80 -70 -124 0 -122")
_BACK_LOCK = Lock("M84 -70C116 -10 102 30 120 80C138 130 130 180 104 226",
                  "M70 -60C84 0 76 50 92 100C106 150 112 190 104 226", (0.45,))
_SIDE_LOCKS = {
    LEFT: Lock("M-20 -124C-76 -130 -108 -76 -106 -10C-106 40 -92 70 -102 116C-112 160 -100 196 -74 222",
               "M-20 -90C-56 -84 -78 -40 -79 0C-92 40 -70 80 -68 116C-68 150 -90 186 -74 222", (0.17, 0.62), 22),
    RIGHT: Lock("M-22 -124C50 -148 108 -90 107 -14C106 40 98 66 106 110C114 160 96 200 66 232",
                "M-22 -90C30 -90 76 -50 79 0C90 40 68 80 68 116C70 156 86 190 66 232", (0.22, 0.66), 24),
}
_FRINGE = (
    Lock("M-20 -116C-66 -112 -92 -62 -88 -12C-86 14 -80 34 -90 56",
         "M-19 -84C-40 -76 -50 -50 -65 -26C-78 -2 -74 30 -90 56"),
    Lock("M-22 -118C38 -126 86 -70 89 -20C90 4 88 26 98 46", "M-21 -86C-4 -60 22 -48 48 -35C76 -22 76 24 98 46",
         (0.33,), 24),
    Lock("M-21 -98C6 -88 10 -56 50 -32", "M-21 -88C-16 -64 8 -42 50 -32", (0.35,), 8),
)


def draw_hair_behind(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(-10)), canvas.nested(rig.hanging):
        canvas.part(_BACK, _UNDERSIDE.material._replace(base=_UNDERSIDE.material.shadow), rig.pick(4, 0.8), None)
    for side in SIDES:
        with canvas.warped(rig.rounded(-6)), canvas.nested(lambda points: rig.hanging(stretch(points, side))):
            draw_lock(canvas, _BACK_LOCK, _UNDERSIDE, rig.fine)
    if rig.pose.facing:
        _draw_side_lock(canvas, rig, rig.pose.facing)


def draw_head(canvas: Canvas, rig: HeadRig) -> None:
    draw_ears(canvas, rig, _LOOKS)
    for side in SIDES:
        if side != rig.pose.facing:
            _draw_side_lock(canvas, rig, side)
        with canvas.warped(rig.ear(side)):
            canvas.part(ellipse(76, 44, rig.pick(6, 4.4)), _PEARL, 0.5, (side, 1), 0.8)
    draw_face(canvas, rig, _LOOKS)
    with canvas.warped(rig.rounded(25, radius=98)):
        for lock in _FRINGE:
            draw_lock(canvas, lock, _CHESTNUT, rig.fine)
        for clip in ("M-91 -44L-67 -58", "M-93 -30L-70 -43"):
            canvas.part(taper(clip, rig.pick(7, 4), EVEN), GOLD, 0.5, (0.5, 1))


def draw_sun_hat_behind(canvas: Canvas, rig: HeadRig) -> None:
    flutter = 7 * rig.pose.lag[0] + 8 * rig.pose.sway
    side = -rig.pose.facing or RIGHT
    with canvas.warped(rig.rounded(-8, radius=180)), canvas.nested(lambda points: rotate(points, 6)):
        for x, length in ((128, 64), (146, 40)):
            spine = [(112 * side, -40), (x * side, 0), ((x + 6) * side + flutter, length)]
            canvas.part(limb(spine, [8, 10, 12], round_ends=False), _RIBBON, 3.4, (5, 0))
        with canvas.shape(ellipse(0, -52, 172, 60), _STRAW, 4, None):
            canvas.fill(ellipse(4, -44, 146, 52), _STRAW.shadow, blur=8)


def draw_sun_hat(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(22, radius=180)), canvas.nested(lambda points: rotate(points, 6)):
        with canvas.shape("M-172 -54C-160 -140 160 -140 172 -54C120 -88 -120 -88 -172 -54Z", _STRAW, 4, (0, 6), 3):
            canvas.ink("M-150 -72C-100 -104 100 -104 150 -72", 3, _STRAW.shadow)
        _draw_crown(canvas, "M-92 -96C-92 -180 92 -180 92 -96Q0 -114 -92 -96Z", "M-96 -104Q0 -124 96 -104")


def draw_sun_hat_put_down(canvas: Canvas, place: Warp, scale: float) -> None:
    """`place` takes the middle of the brim, at that scale, to the picture."""
    with canvas.warped(lambda points: place(stretch(shift(points, (0, 72)), scale, scale))):
        canvas.part(ellipse(0, -72, 172, 36), _STRAW, 4, (0, 8), 3)
        _draw_crown(canvas, "M-92 -84C-92 -184 92 -184 92 -84Q0 -58 -92 -84Z", "M-96 -96Q0 -70 96 -96")


def draw_beret(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(18, radius=130)), canvas.nested(lambda points: rotate(points, 11)):
        canvas.part(limb([(-4, -146), (1, -159)], [6, 5]), _FELT, 3.4, None)
        outline = "M-96 -70C-132 -84 -110 -150 0 -150C110 -150 150 -84 102 -64Q0 -104 -96 -70Z"
        with canvas.shape(outline, _FELT, 4, (12, 12), 6):
            canvas.ink("M-98 -80Q0 -116 106 -74", 4, _FELT.line, opacity=0.45)


def _draw_crown(canvas: Canvas, outline: str, ribbon: str) -> None:
    with canvas.shape(outline, _STRAW, 4, (16, 0), 6):
        canvas.ink(ribbon, 22, _RIBBON.base, EVEN)
    for degrees in (-50, 30):
        canvas.part(rotate(ellipse(110, -102, 20, 11), degrees, (90, -102)), _RIBBON, 3.4, (2, 4))


def _draw_side_lock(canvas: Canvas, rig: HeadRig, side: int) -> None:
    with canvas.warped(rig.rounded(16)), canvas.nested(rig.hanging):
        draw_lock(canvas, _SIDE_LOCKS[side], _CHESTNUT, rig.fine)
