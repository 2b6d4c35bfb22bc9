"""Leaves, each rising 100 from the origin."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import stretch, symmetric, taper, weld
from ...drawing.paths import Outline
from ..brush import LINE, SIDES

_VEIN = "#d6f2a4"


def draw_blade(canvas: Canvas, green: Material) -> None:
    _draw_veined(canvas, "M0 0C-22 -24 -18 -68 3 -100C14 -66 20 -26 0 0Z", green)


def draw_strap(canvas: Canvas, green: Material) -> None:
    _draw_veined(canvas, "M-3 0C-9 -40 -9 -84 2 -100C9 -80 8 -40 3 0Z", green)


def draw_heart(canvas: Canvas, green: Material) -> None:
    _draw_veined(canvas, symmetric("M0 0L2 0L2 -32C36 -18 42 -68 0 -100"), green, side_veins=True)


def draw_scalloped(canvas: Canvas, green: Material) -> None:
    outline = symmetric("M0 0L3 -20Q24 -26 20 -42Q32 -56 21 -66Q26 -84 12 -87Q8 -100 0 -100")
    _draw_veined(canvas, outline, green, side_veins=True)


def draw_toothed(canvas: Canvas, green: Material) -> None:
    outline = symmetric("M0 0L3 -18Q16 -22 23 -42L9 -39Q22 -50 24 -67L8 -60Q17 -72 16 -86L6 -79L0 -100")
    _draw_veined(canvas, outline, green)


def draw_feather(canvas: Canvas, green: Material) -> None:
    threads = [taper(stretch(f"M0 {-y}Q{0.7 * reach} {-y - 6} {reach} {-y - 24}", side), 5, (1, 1, 0.3))
               for y, reach in ((22, 24), (38, 26), (54, 21), (69, 13)) for side in SIDES]
    canvas.part(weld([taper("M0 0L0 -100", 5, (1, 1, 0.3)), *threads], (0, -40)), green, 0.9, None)


def _draw_veined(canvas: Canvas, outline: Outline, green: Material, side_veins: bool = False) -> None:
    with canvas.shape(outline, green, LINE, (6, 0)):
        canvas.ink("M0 -6Q-2 -50 1 -90", 2.6, _VEIN, opacity=0.55)
        if side_veins:
            for side in SIDES:
                for y, reach in ((-42, 19), (-60, 14)):
                    canvas.ink(stretch(f"M0 {y}L{reach} {y - 13}", side), 2.2, _VEIN, opacity=0.45)
