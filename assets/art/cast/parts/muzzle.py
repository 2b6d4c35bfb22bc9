"""An animal's nose and mouth, drawn about the tip of the nose."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, stretch
from ..pose import SIDES, Mouth

_TONGUE = "#f9a3a0"


def draw_muzzle(canvas: Canvas, mouth: Mouth, nose: Material, line: str) -> None:
    inside = Material("#9a3a40", "#9a3a40", line)
    lip = "M0 0L0 3C1 7.5 6.5 8 8.5 4"
    if mouth is Mouth.LAUGH:
        with canvas.shape("M-6 6.5Q-2 7 0 4Q2 7 6 6.5C5.6 18 -5.6 18 -6 6.5", inside, 0.7, None):
            canvas.fill(ellipse(0, 14, 4.8, 3.8), _TONGUE)
    elif mouth is Mouth.ROUND:
        lip = "M0 0L0 3C1 6 4.5 6.6 6.5 5"
        with canvas.shape(ellipse(0, 8.6, 2.8, 3.4), inside, 0.7, None):
            canvas.fill(ellipse(0, 11.4, 2.6, 2), _TONGUE)
    elif mouth is Mouth.YAWN:
        lip = "M0 0L0 2.4C1 5 5 5.6 7.5 4"
        with canvas.shape("M-6 5Q0 2 6 5C10.5 22 -10.5 22 -6 5Z", inside, 0.7, None):
            canvas.fill(ellipse(0, 16, 5.6, 4.6), _TONGUE)
    elif mouth is Mouth.INTENT:
        canvas.part("M0.6 5.5Q3 7.4 6.4 6.4C8 13 0.6 13.6 0.6 5.5Z", Material(_TONGUE, "#ee858c", line), 0.6, (1, 0))
    elif mouth is Mouth.FROWN:
        lip = "M0 0L0 5Q4.4 5.2 6.6 9.6"
    for side in SIDES:
        canvas.ink(stretch(lip, side), 1.5, line, (1, 1, 1, 0.5))
    with canvas.shape("M-3.5 -2Q0 -3.5 3.5 -2Q2.8 1 0 1.6Q-2.8 1 -3.5 -2Z", nose, 0.45, None):
        canvas.fill(ellipse(-0.9, -1.6, 1.3, 0.6), "#ffffff", 0.7)
