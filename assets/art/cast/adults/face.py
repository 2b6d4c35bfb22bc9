"""An adult's ears, skin, nose and mouth."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, shift, stretch, symmetric
from ..pose import SIDES, Mouth
from .eyes import draw_eyes, draw_tear
from .head_rig import HeadRig
from .looks import Looks

_HIGHLIGHT = "#fff3e8"
_CONTOUR = "#b4674c"
_INSIDE = Material("#8c3239", "#8c3239", "#8e3c40")


def draw_ears(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    for side in SIDES:
        with canvas.warped(rig.ear(side)):
            with canvas.shape(ellipse(80, 16, 11, 21, 12), looks.skin, rig.pick(3, 0.55), (3 * side, 3), 2):
                canvas.fill(ellipse(80, 16, 5, 11, 12), _CONTOUR, 0.4, blur=2)
                canvas.ink("M78 6Q88 -4 87 14Q86 22 82 27", 1.6, looks.skin.line, opacity=0.5, blur=0.4)


def draw_face(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    with canvas.warped(rig.rounded(27, radius=85)):
        with canvas.shape(symmetric(looks.outline), looks.skin, rig.pick(3, 0.55), (7, 2), rig.pick(3, 6)):
            canvas.ink(looks.hairline, 24, _CONTOUR, EVEN, 0.3, blur=5)
            _draw_cheeks(canvas, rig, looks)
            draw_eyes(canvas, rig, looks)
            with canvas.warped(rig.features(40)), canvas.nested(lambda points: stretch(points, looks.nose_width, 0.93)):
                _draw_nose(canvas, rig, looks)
            with canvas.warped(rig.features(33)), canvas.nested(lambda points: shift(points, (0, 65))):
                if rig.fine:
                    _draw_lips(canvas, looks)
                else:
                    _draw_mouth(canvas, rig.pose.mouth, rig.gape, looks)
    if rig.pose.crying and looks.lashes:
        draw_tear(canvas, rig)


def _draw_cheeks(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    with canvas.warped(rig.features(28)):
        for side in SIDES:
            canvas.fill(ellipse(47 * side, 38, 21, 13, -12 * side), "#f58a84",
                        looks.blush * rig.flush * rig.pick(1.25, 1), blur=8)
        if rig.fine:
            for glow in (ellipse(-40, 22, 18, 8, 12), ellipse(-2, 90, 9, 4), ellipse(-6, -30, 14, 12)):
                canvas.fill(glow, _HIGHLIGHT, 0.4, blur=6)


def _draw_nose(canvas: Canvas, rig: HeadRig, looks: Looks) -> None:
    if not rig.fine:
        side = -1 if rig.pose.turn[0] < -0.3 else 1
        canvas.ink(stretch("M3 24Q10 41 6 44Q2 47 -4 46", side), 5, _CONTOUR, (0.1, 0.6, 1, 0.6), 0.6)
        return
    canvas.ink("M15 -14C7 4 8 24 13 40", 7, _CONTOUR, opacity=0.26, blur=3.4)
    canvas.ink("M-14 -14C-8 -2 -8 10 -9 22", 5, _CONTOUR, opacity=0.12, blur=3.4)
    canvas.fill(ellipse(1, 47, 12, 5.5), _CONTOUR, 0.36, blur=2.4)
    canvas.fill(ellipse(0, 40, 8, 6), "#f5a08f", 0.3, blur=3)
    canvas.ink("M-1 8L-1.5 33", 4, _HIGHLIGHT, opacity=0.55, blur=1.6)
    canvas.fill(ellipse(-1.5, 38, 2.6, 2), "#ffffff", 0.6, blur=0.9)
    for side in SIDES:
        canvas.ink(stretch("M4 48.5Q7 45.5 10.5 47", side), 2.4, looks.skin.line, opacity=0.85, blur=0.5)
        canvas.ink(stretch("M12 38Q16 44 12 47.5", side), 1.2, _CONTOUR, opacity=0.5, blur=0.5)


def _draw_mouth(canvas: Canvas, mouth: Mouth, gape: float, looks: Looks) -> None:
    """A stroke and a tint, since full lips turn to a smear at this size."""
    lips = looks.lips
    if mouth is Mouth.LAUGH:
        with canvas.shape(symmetric("M0 0L21 -4C18 14 8 19 0 19"), _INSIDE, 1.4, None):
            canvas.fill(ellipse(0, 19, 13, 7), "#ee8c8a")
            canvas.fill(symmetric("M0 -4L20 -6L16 4L0 6.5"), "#ffffff")
    elif mouth is Mouth.ROUND:
        canvas.part(ellipse(0, 5, 6 * gape**0.8, 6.4 * gape), _INSIDE._replace(line=lips.base), 2.4, None)
    else:
        width, curve = {Mouth.SMILE: (20, 13), Mouth.INTENT: (14, 7), Mouth.FROWN: (14, -11)}[mouth]
        corner = 4 - curve / 2
        canvas.fill(ellipse(0, 8.5, 0.6 * width, 5 * looks.lip_fullness), lips.shadow, 0.9)
        canvas.ink(f"M{-width} {corner}Q0 {corner + curve} {width} {corner}", 4.8, lips.line, (0.6, 1, 0.6))


def _draw_lips(canvas: Canvas, looks: Looks) -> None:
    lips, full = looks.lips, looks.lip_fullness
    bottom, bow = 8 + 8.5 * full, 1 - 4.6 * full
    canvas.fill(ellipse(1, bottom + 4, 11, 3), _CONTOUR, 0.3, blur=2.2)
    canvas.fill(symmetric(f"M0 1L25 -4C19 {bottom - 7} 12 {bottom} 0 {bottom}"), lips.shadow, blur=0.7)
    canvas.fill(symmetric(f"M0 {bow + 2}Q3 {bow - 0.6} 7 {bow}C13 {bow + 1} 18 -2 25.5 -4.5C18 2 8 4 0 4"), lips.base,
                blur=0.5)
    parted = symmetric("M0 2.6Q14 2 24.5 -3.8C18 5 9 8.6 0 8.6")
    with canvas.shape(parted, Material("#fffaf5", "#d9bdb4", lips.line), 0.45, (0, -1.2), 0.8):
        for side in SIDES:
            canvas.fill(ellipse(23 * side, -1, 5), lips.line, 0.8, blur=2)
    canvas.fill(ellipse(-3, bottom - 4.4, 6.5, 1.3), "#ffffff", 0.45 * full, blur=1)
    for side in SIDES:
        canvas.ink(stretch("M23.5 -7Q27.5 -6 28.5 -2", side), 2.2, _CONTOUR, opacity=0.55, blur=0.9)
