"""A cat's painted eyes and mouth, in head space with y pointing down."""

from dataclasses import dataclass
from enum import Enum, auto

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, rotate, shift, stretch
from ..parts.muzzle import draw_muzzle
from ..pose import RIGHT, SIDES, Eyes, Pose

NOSE_HEIGHT = 11.5

_LINER = "#33201c"
_PUPIL = "#21140f"
_TONGUE = Material("#f98f96", "#e8747f", "#a04a4a")
_THROAT = Material("#8c3038", "#8c3038", "#5c332b")


class Grimace(Enum):
    """What a cat's face does beyond the shared eyes and mouths."""

    YAWN = auto()
    LICK = auto()
    GLARE = auto()


@dataclass(frozen=True)
class Face:
    # The right eye's centre, and its outline about that centre.
    eye_centre: tuple[float, float]
    eye_outline: str
    # From top to bottom.
    iris: tuple[str, ...]
    pupil: tuple[float, float]
    nose: str
    brow: str
    eye_scale: float = 1
    # The flick of liner at the outer corner.
    wing: str | None = None


def paint_face(face: Face, pose: Pose, grimace: Grimace | None = None) -> str:
    """Returns SVG elements."""
    canvas = Canvas()
    for side in SIDES:
        size = face.eye_scale
        with canvas.warped(lambda points: stretch(shift(stretch(points, size, size), face.eye_centre), side)):
            if pose.droop > 0.5:
                canvas.ink("M-8 -19Q-2 -14 7 -14", 2.4, face.brow, (0.7, 1, 0.3))
            if grimace is Grimace.GLARE:
                with canvas.clip("M-16 0L16 -5L16 16L-16 16Z"):
                    _paint_open_eye(canvas, face, pose, side)
                canvas.ink("M-11 -0.8L13 -4.6", 3.2, _LINER, (0.7, 1, 1, 0.5))
            else:
                _paint_eye(canvas, face, pose, side)
    with canvas.warped(lambda points: shift(points, (0, NOSE_HEIGHT + 2))):
        with canvas.nested(lambda points: stretch(points, 1, 0.92)):
            if grimace is Grimace.YAWN:
                _paint_yawn(canvas)
            elif grimace is Grimace.LICK:
                canvas.part("M-4.2 6Q0 4 4.2 6C6 19 -6 19 -4.2 6Z", _TONGUE, 0.6, (1, 0))
            # The nose is sculpted, and covers the painted one.
            draw_muzzle(canvas, pose.mouth, Material(face.nose, face.nose, face.nose), "#5c332b")
    return canvas.svg()


def _paint_yawn(canvas: Canvas) -> None:
    with canvas.shape("M-8.5 5Q-3 8 0 3.5Q3 8 8.5 5C12 25 -12 25 -8.5 5Z", _THROAT, 0.7, None):
        canvas.fill(ellipse(0, 17.5, 6, 5), _TONGUE.base)
        for side in SIDES:
            canvas.fill(stretch("M3.6 5L7.8 5L5.9 11Z", side), "#ffffff")


def _paint_eye(canvas: Canvas, face: Face, pose: Pose, side: int) -> None:
    if pose.eyes is Eyes.HAPPY or (pose.eyes is Eyes.WINK and side == RIGHT):
        canvas.ink("M-9 2.5C-6 -7.5 6 -7.5 9 2.5", 3.3, _LINER, (0.55, 1, 1, 0.55))
    elif pose.eyes is Eyes.SQUEEZED:
        for crease in ("M8 -6L-7 1", "M8.5 5.5L-7 1"):
            canvas.ink(crease, 3.2, _LINER, (0.7, 1))
    elif pose.eyes is Eyes.SHUT:
        canvas.ink(rotate("M-9.5 0C-5.5 7 5.5 7 10 -0.5", 14 * max(0, pose.droop)), 3.2, _LINER, (0.45, 1, 1, 0.55))
    else:
        _paint_open_eye(canvas, face, pose, side)


def _paint_open_eye(canvas: Canvas, face: Face, pose: Pose, side: int) -> None:
    tearful = pose.eyes is Eyes.TEARFUL
    canvas.fill(shift(stretch(face.eye_outline, 1.09, 1.11), (0.15, -0.7)), _LINER)
    if face.wing:
        canvas.ink(rotate(face.wing, 22 * tearful), 2.8, _LINER, (1, 0.85, 0.1))
    canvas.fill(face.eye_outline, "#fffaf0")
    right, down = pose.look
    # Undoing the mirror keeps both highlights on the side of the light.
    with canvas.clip(face.eye_outline), canvas.nested(lambda points: shift(stretch(points, side), (-0.5, 0))):
        with canvas.nested(lambda points: shift(points, (2.6 * right, 2.6 * down))):
            canvas.fill(ellipse(0, 0, 10.3, 11.2), _LINER)
            canvas.fill(ellipse(0, 0, 9.5, 10.5), face.iris)
            width, height = face.pupil
            canvas.fill(ellipse(0.9 * right, 0.9 * down - 0.9, width + tearful, height), _PUPIL, blur=0.3)
        if tearful:
            canvas.fill("M-12 4Q-5 8 0 6.5Q6 5 12 4L12 13L-12 13Z", "#b4e4f8", 0.85)
            canvas.fill(ellipse(3.2, -2.6, 1.4), "#ffffff")
        canvas.fill(ellipse(1.6 * right - 3.1, 1.6 * down - 4.2, 3.1), "#ffffff")
        canvas.fill(ellipse(1.6 * right + 3.7, 1.6 * down + 3.4, 1.45), "#ffffff", 0.92)
