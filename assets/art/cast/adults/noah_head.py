"""Noah's face, tousled hair, glasses and hats."""

from ...drawing.canvas import Canvas, Material, unwarped
from ...drawing.geometry import EVEN, box, ellipse, rotate, symmetric
from ...drawing.paths import Points, sample
from ..pose import SIDES
from .eyes import EYE_DEPTH
from .face import draw_ears, draw_face
from .hair import HairColour, Lock, draw_lock
from .head_rig import HeadRig
from .looks import Looks

SKIN = Material("#eebf98", "#d99c76", "#85492f")
_RIM = Material("#e2b556", "#b3832f", "#7d561c")
_CANVAS = Material("#f8eed6", "#dcc8a2", "#7d6444")
_KNIT = Material("#c8613f", "#a04630", "#57241a")

_LOOKS = Looks(
    skin=SKIN, outline="M0 -100C45 -100 77 -70 78 -20C78 10 74 38 68 58C62 72 38 96 21 102Q11 105 0 105",
    hairline="M-82 10C-70 -50 -30 -44 10 -56C50 -60 74 -40 82 10", blush=0.17,
    iris=("#24302a", "#58735f", "#a5bd9a"), eye_opening=0.93, lashes=False, brow="#34303f", brow_width=7.4,
    nose_width=1.12, lips=Material("#c98570", "#dd9c84", "#8f4a3c"), lip_fullness=0.66)

_BLUE_BLACK = HairColour(Material("#4d4e66", "#3d3d52", "#2a2a3c"), sheen="#868bb4", glint="#a9aed2")
_NAPE = symmetric("M0 -66L84 -66Q92 -50 91 -30C88 0 72 26 40 46L0 46")
_CAP = ("M-76 12C-84 -4 -94 -14 -97 -38Q-103 -36 -108 -38Q-100 -52 -100 -70Q-106 -72 -110 -78Q-92 -86 -82 -106"
        "C-60 -134 -20 -140 14 -134C50 -138 82 -120 92 -94Q98 -78 99 -64Q100 -48 106 -42Q100 -38 95 -40"
        "C93 -16 85 -4 76 12Q72 -20 62 -52Q30 -84 -10 -70Q-50 -66 -64 -44Q-72 -16 -76 12Z")
_COWLICK = Lock("M16 -124C10 -150 32 -162 56 -154", "M36 -122C30 -138 40 -150 56 -154", (0.5,), 6)
_LOCKS = (
    Lock("M-60 -100C-92 -92 -94 -56 -108 -38", "M-50 -80C-66 -54 -84 -36 -108 -38", (0.45,), 10),
    Lock("M-30 -124C-78 -124 -88 -90 -110 -78", "M-30 -104C-60 -84 -86 -70 -110 -78", (0.5,), 10),
    Lock("M70 -104C100 -88 94 -58 106 -42", "M60 -84C72 -60 84 -40 106 -42", (0.45,), 10),
    Lock("M28 -118C0 -148 -50 -142 -90 -114", "M22 -106C-10 -116 -50 -104 -90 -114", (0.45,)),
    Lock("M28 -122C58 -138 88 -116 101 -70", "M30 -106C56 -100 76 -84 101 -70", (0.4,)),
    Lock("M24 -120C-40 -132 -92 -96 -90 -24", "M20 -100C-20 -92 -62 -72 -90 -24", (0.42,)),
    Lock("M30 -118C72 -118 94 -76 84 -22", "M32 -100C48 -74 72 -62 84 -22", (0.4,)),
    Lock("M26 -118C-30 -116 -62 -82 -62 -36", "M28 -100C8 -74 -32 -62 -62 -36", (0.4,)),
    Lock("M32 -112C60 -98 68 -70 58 -44", "M30 -106C30 -80 48 -64 58 -44", (0.35,), 10),
    Lock("M30 -114C12 -94 6 -70 14 -46", "M36 -110C48 -84 26 -66 14 -46", (0.35,), 10),
    Lock("M28 -118C-10 -106 -32 -74 -22 -36", "M34 -110C28 -74 -2 -66 -22 -36", (0.38,), 14),
)


def draw_nape(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(-16)):
        canvas.part(_NAPE, _BLUE_BLACK.material, rig.pick(3.4, 0.6), (0, 40), 12)


def draw_head(canvas: Canvas, rig: HeadRig, hatted: bool = False) -> None:
    draw_ears(canvas, rig, _LOOKS)
    draw_face(canvas, rig, _LOOKS)
    _draw_glasses(canvas, rig)

    def ruffled(points: Points) -> Points:
        tips = ((points[:, 1:] + 110) / 60).clip(-1, 1) ** 2 * (points[:, 1:] < -20)
        moved: Points = points + tips * (0.9 * rig.pose.lag[0], 0.8 * rig.pose.lag[1])
        return moved

    uncovered = box(-97, -76, 194, 200) if hatted else box(-130, -190, 260, 260)
    with canvas.warped(rig.rounded(24, radius=100)), canvas.clip(uncovered):
        canvas.part(_CAP, _BLUE_BLACK.material, rig.pick(3.4, 0.5), (6, 10), 6)
        with canvas.nested(lambda points: rotate(points, 4 * rig.pose.lag[0] + 8 * rig.pose.sway, (26, -122))):
            draw_lock(canvas, _COWLICK, _BLUE_BLACK, rig.fine)
        with canvas.nested(ruffled):
            for lock in _LOCKS:
                draw_lock(canvas, lock, _BLUE_BLACK, rig.fine)


def draw_bucket_hat(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(22, radius=135)), canvas.nested(lambda points: rotate(points, -4)):
        with canvas.shape("M-96 -78L-82 -132Q0 -160 82 -132L96 -78Z", _CANVAS, 4, (16, 0), 6):
            canvas.ink("M-98 -90Q0 -116 98 -90", 16, "#6aa6cf", EVEN)
        with canvas.shape("M-97 -82Q0 -108 97 -82L128 -36Q112 -34 92 -46Q0 -80 -92 -46Q-112 -34 -128 -36Z", _CANVAS, 4,
                          (8, 5), 3):
            canvas.ink("M-110 -56Q0 -100 110 -56", 2.6, _CANVAS.shadow, EVEN)


def draw_beanie(canvas: Canvas, rig: HeadRig) -> None:
    with canvas.warped(rig.rounded(22, radius=115)), canvas.nested(lambda points: rotate(points, -4)):
        with canvas.shape("M-98 -70C-100 -180 100 -180 98 -70Z", _KNIT, 4, (16, 0), 6):
            for x in range(-60, 61, 30):
                canvas.ink(f"M{1.15 * x} -90Q{x} -130 {0.35 * x} -150", 4, _KNIT.shadow)
        cuff = "M-102 -76Q0 -122 102 -76Q110 -56 101 -38Q0 -86 -101 -38Q-110 -56 -102 -76Z"
        with canvas.shape(cuff, _KNIT._replace(base="#d8744f"), 4, (10, 4), 4):
            for x in range(-90, 91, 18):
                canvas.ink(f"M{x} -110L{x} -30", 4, _KNIT.shadow, EVEN, 0.6)


def _draw_glasses(canvas: Canvas, rig: HeadRig) -> None:
    lens = ellipse(39, rig.pick(6, 4), rig.pick(34, 30), rig.pick(33, 27.5))
    for side in SIDES:
        with canvas.warped(rig.features(EYE_DEPTH + 3, side)):
            hinge = canvas.warp(sample([(70, -2)]))
            if rig.fine:
                canvas.fill(lens, "#ffffff", 0.12)
                canvas.ink(lens + (1.5 * side, 4), 2.4, SKIN.line, EVEN, 0.22, blur=1.6)
            for wire in (lens, sample("M0 -3Q5 -3 9.5 1")):
                canvas.ink(wire, rig.pick(4.4, 3.2), _RIM.line, EVEN)
                canvas.ink(wire + (-0.3 * side, -0.4), 2, _RIM.base, EVEN)
        if side * rig.pose.turn[0] < 0.3:
            with canvas.warped(unwarped):
                temple = [hinge[0], rig.ear(side)(sample([(80, -4)]))[0]]
                canvas.ink(temple, rig.pick(0.8, 2.8), _RIM.shadow, EVEN)
