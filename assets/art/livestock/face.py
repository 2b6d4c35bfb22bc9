"""Eyes, cheeks and mouths, seen from three quarters and in the cast's manner."""

from ..cast.pose import Eyes
from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, shift, stretch
from ..drawing.paths import Point
from .acting import Pose
from .animal import placed

BROWN_EYES = ("#2c1c16", "#6b3f1e", "#e0a24e")
TONGUE = Material("#fb8f9a", "#ea6f80", "#9c3d4b")
_LASH = "#3d221c"
_LID = "M-9.7 2C-9.8 -14 9.5 -15 10.2 1"
_WHITE = _LID + "C10 7 6 10.3 0 10.3C-6 10.3 -9.4 7 -9.7 2Z"


def draw_eyes(canvas: Canvas, pose: Pose, near: Point, far: Point, size: float = 0.9,
              iris: tuple[str, ...] = BROWN_EYES, lashes: bool = True) -> None:
    for centre, side, width in ((near, -1, 0.96), (far, 1, 0.78)):
        with canvas.nested(lambda points: shift(stretch(points, side * width * size, size), centre)):
            if pose.eyes is Eyes.HAPPY:
                canvas.ink("M-9 3C-6 -7 6 -7 9.5 3", 3.5, _LASH, (0.5, 1, 1, 0.5))
            elif pose.eyes is Eyes.SHUT:
                canvas.ink("M-9.5 1C-5 7.5 5 7.5 10 0", 3.4, _LASH, (0.4, 1, 1, 0.6))
            else:
                _draw_open_eye(canvas, pose, side, iris, lashes and side < 0)


def _draw_open_eye(canvas: Canvas, pose: Pose, side: int, iris: tuple[str, ...], lashes: bool) -> None:
    canvas.fill(_WHITE, "#ffffff")
    # Undoing both mirrors keeps the highlights on the side of the light.
    with canvas.clip(_WHITE), canvas.nested(lambda points: shift(stretch(points, side * pose.facing),
                                                                 (1.2 * side, pose.graze))):
        canvas.fill(ellipse(0, 0, 8.6, 10.2), "#33231c")
        canvas.fill(ellipse(0, 0, 7.6, 9.2), iris)
        canvas.fill(ellipse(0, -1.1, 5.1, 6.1), "#2a1a15")
        canvas.fill(ellipse(-2.9, -3.8, 3.1), "#ffffff")
        canvas.fill(ellipse(3.5, 3.4, 1.5), "#ffffff")
    canvas.ink(_LID, 3, _LASH, (0.2, 0.8, 1, 1.1, 0.3))
    if lashes:
        canvas.ink("M7 -6.5Q11 -4.5 14 -6.5", 2.4, _LASH, (1, 0.8, 0.1))


def draw_blush(canvas: Canvas, x: float, y: float, width: float = 7) -> None:
    canvas.fill(ellipse(x, y, width, 4), "#ff8585", 0.55, blur=1.4)


def draw_mouth(canvas: Canvas, pose: Pose, centre: Point, line: str, size: float = 1, cleft: bool = False) -> None:
    """A smile that opens. A cleft one hangs from the nose, as a cat's does."""
    with canvas.nested(placed(centre, 0, size)):
        if pose.mouth:
            depth = 3 + 9 * pose.mouth
            gape = f"M-6 0.5Q0 1.5 5.5 0C5 {depth} -5 {depth} -6 0.5Z"
            with canvas.shape(gape, Material("#8c3340", "#8c3340", line), 0.6, None):
                canvas.fill(ellipse(0, 0.75 * depth, 4.6, 0.36 * depth), TONGUE.base)
        if cleft:
            canvas.ink("M0 -4L0 -1C-1 3 -7 3 -9 -1", 1.4, line, EVEN)
            canvas.ink("M0 -1C1 3 5.5 2.6 7 -1.4", 1.4, line, EVEN)
        else:
            canvas.ink(f"M-8 -1Q0 {2 if pose.mouth else 5} 7 -1.4", 1.6, line, (0.6, 1, 1, 0.6))


def draw_nose(canvas: Canvas, centre: Point, material: Material, size: float = 1) -> None:
    with canvas.nested(placed(centre, 0, size)):
        with canvas.shape("M-4 -2Q0 -3.6 4 -2Q4.4 1 0 3Q-4.4 1 -4 -2Z", material, 0.6, None):
            canvas.fill(ellipse(-0.5, -1.3, 1.8, 0.7), "#ffffff", 0.6)
