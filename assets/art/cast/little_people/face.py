"""A little person's ears, skull and features. Hair goes behind the ears, and again over the skull."""

from dataclasses import dataclass

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, shift, symmetric
from ...drawing.paths import Outline
from ..parts.eyes import EyeStyle, draw_eyes
from ..parts.tears import draw_tears
from ..pose import SIDES, Mouth
from ..skeleton import Skeleton

SKULL = symmetric("M0 -36C26 -36 39 -18 39 4C39 14 39.5 22 34.5 29C27 38 11 41 0 41")
# For `Skeleton.head`.
SKULL_DEPTH = 3
FRINGE_DEPTH = 5

_INSIDE = Material("#a83f47", "#a83f47", "#7c3130")
_TONGUE = "#fb9c9c"


def little_eyes(iris: tuple[str, ...], lash_flick: bool = True) -> EyeStyle:
    """Eyes that fit this face. The iris's colours run from top to bottom."""
    return EyeStyle(centre=(18.8, 11.6), iris=iris, size=(0.9, 0.97), lash_flick=lash_flick, depth=9)


@dataclass(frozen=True)
class Face:
    skin: Material
    eyes: EyeStyle
    brow: str
    brow_width: float = 1.7
    blush: str = "#ff8f8a"
    blush_opacity: float = 0.55
    lip: str = "#93403c"
    lip_width: float = 1.7


def draw_ears(canvas: Canvas, skeleton: Skeleton, face: Face) -> None:
    for side in SIDES:
        with canvas.warped(skeleton.head(-0.5, side, roundness=0)):
            with canvas.shape(ellipse(39.5, 15, 6.6, 8, 14), face.skin, 1, (side, 1.4)):
                canvas.ink("M39 13Q43 10 43 14.5Q42.6 18 39.6 19", 1.3, face.skin.line, opacity=0.5)


def draw_skull(canvas: Canvas, skeleton: Skeleton, face: Face, fringe: Outline | None = None) -> None:
    """The bare face with its blush. `fringe` is the outline of the hair that casts a shadow on it."""
    with canvas.warped(skeleton.head(SKULL_DEPTH)), canvas.shape(SKULL, face.skin, 1.1, (2, 1.5)):
        if fringe is not None:
            with canvas.warped(skeleton.head(FRINGE_DEPTH)):
                canvas.fill(shift(fringe, (0.8, 4.8)), face.skin.shadow)
        for side in SIDES:
            with canvas.warped(skeleton.head(face.eyes.depth, side)):
                canvas.fill(ellipse(26, 26, 7, 4), face.blush, face.blush_opacity, blur=1.3)


def draw_features(canvas: Canvas, skeleton: Skeleton, face: Face) -> None:
    """Brows, eyes, tears, nose and mouth."""
    pose = skeleton.pose
    worry, lift = max(0, pose.droop), 3 * min(0, pose.droop)
    brow = f"M11 {-5 - 3.6 * worry}Q18 {-8.5 + 5 * worry} 25.5 {-5 + 2.4 * worry}"
    if pose.cross:
        brow = "M9 1Q17 -2 26 -6.5"
    for side in SIDES:
        with canvas.warped(skeleton.head(face.eyes.depth, side)):
            canvas.ink(shift(brow, (0, lift)), face.brow_width, face.brow, (0.6, 1, 0.9, 0.3))
    draw_eyes(canvas, skeleton, face.eyes)
    draw_tears(canvas, skeleton, face.eyes)
    with canvas.warped(skeleton.head(11.5)):
        canvas.fill(ellipse(0, 22, 1.4, 1), face.skin.line, 0.42)
    with canvas.warped(skeleton.head(10)), canvas.nested(lambda points: shift(points, (0, 28))):
        _draw_mouth(canvas, pose.mouth, face)


def _draw_mouth(canvas: Canvas, mouth: Mouth, face: Face) -> None:
    if mouth is Mouth.LAUGH:
        with canvas.shape("M-5.6 -1Q0 0.4 5.6 -1C5.2 9.4 -5.2 9.4 -5.6 -1", _INSIDE, 0.6, None):
            canvas.fill(ellipse(0, 6.4, 4.2, 3.2), _TONGUE)
    elif mouth is Mouth.ROUND:
        with canvas.shape(ellipse(0, 2, 2.5, 2.9), _INSIDE, 0.6, None):
            canvas.fill(ellipse(0, 4.4, 2.4, 1.8), _TONGUE)
    elif mouth is Mouth.YAWN:
        with canvas.shape(ellipse(0, 3, 5, 6.4), _INSIDE, 0.6, None):
            canvas.fill(ellipse(0, 8, 4.4, 3.2), _TONGUE)
    elif mouth is Mouth.FROWN:
        canvas.ink("M-4.6 3.4Q0 -1.6 4.6 3.4", face.lip_width, face.lip, (0.6, 1, 0.6))
    elif mouth is Mouth.INTENT:
        tongue = Material(_TONGUE, "#ee858c", face.lip)
        canvas.part("M0.4 1.8L4.2 0.6C6.6 5.4 1 6.8 0.4 1.8Z", tongue, 0.5, (0.8, 0))
        canvas.ink("M-3.8 0.6Q0.4 3 4.8 0", face.lip_width - 0.1, face.lip, (0.6, 1, 0.7))
    else:
        canvas.ink("M-5.2 -0.2Q0 4.8 5.2 -0.2", face.lip_width, face.lip, (0.6, 1, 0.6))
