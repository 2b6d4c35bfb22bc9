"""Butterflies and moths, seen from above."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse
from ..brush import LINE, SIDES, placed, solid, spots
from ..materials import BAMBOO, CHARCOAL, CREAM, RED
from .anatomy import face, feelers, fluff, plumes, spread

_SULPHUR = Material("#ffe772", "#f7c94e", "#43334f")
_LIME = Material("#c2f2b0", "#92d9a2", "#44855f")
_COCOA = Material("#ab8474", "#866264", "#432e3a")


def draw_swallowtail(canvas: Canvas, beat: bool) -> None:
    border = CHARCOAL.shadow
    with placed(canvas, (0, 0), 8):
        for side in SIDES:
            with spread(canvas, side, beat):
                hind = "M3 -4L56 0Q70 18 60 30Q60 42 50 46L58 76Q52 82 48 74L38 52Q16 56 3 16Z"
                with canvas.shape(hind, _SULPHUR, LINE, (0, 3)):
                    canvas.ink("M66 4Q62 42 20 54", 24, border, EVEN)
                    canvas.ink("M44 48L54 80", 14, border, EVEN)
                    spots(canvas, [(56, 20, 4.4), (49, 32, 4.4), (38, 41, 4.4)], "#72b6ff")
                    spots(canvas, [(23, 42, 6)], RED.base)
                with canvas.shape("M3 -18C20 -50 56 -68 82 -62C84 -40 72 -16 62 2L3 2Z", _SULPHUR, LINE, (0, 4)):
                    canvas.ink("M84 -66Q80 -30 62 4", 26, border, EVEN)
                    for stripe in ("M20 -42L26 -22", "M36 -56L42 -32", "M54 -64L56 -44"):
                        canvas.ink(stripe, 9, border, (1, 0.9, 0.3))
                    for vein in ("M4 -8L66 -36", "M4 -6L60 -16"):
                        canvas.ink(vein, 2, border)
                    spots(canvas, [(76, -52, 3), (74, -39, 3), (70, -26, 3), (64, -13, 3)], _SULPHUR.base)
        feelers(canvas, "M4 -40Q8 -60 18 -68", CHARCOAL, 3.6)
        solid(canvas, ellipse(0, 8, 9, 34), CHARCOAL)
        solid(canvas, ellipse(0, -30, 18, 15), CHARCOAL)
        face(canvas, 8.5, -32, 5.4, CREAM.base)


def draw_luna_moth(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (0, -2), -7):
        for side in SIDES:
            with spread(canvas, side, beat):
                solid(canvas, "M3 -16L54 -8C64 16 42 30 36 48C32 64 48 74 40 86C22 84 22 60 18 44Q6 22 3 -16Z", _LIME)
                with canvas.shape("M3 -34C30 -54 64 -62 84 -50C84 -30 66 -16 58 0Q26 4 3 -12Z", _LIME, LINE, (2, 5)):
                    canvas.ink("M3 -34C30 -54 64 -62 86 -50", 12, "#a85f8e", (1, 1, 0.5))
                for x, y in ((44, -30), (34, 15)):
                    canvas.part(ellipse(x, y, 6, 7.5), Material("#ffe58a", "#f0a868", "#8f4f78"), 1.5, (2, 2))
        plumes(canvas, -46, BAMBOO)
        solid(canvas, fluff(0, -4, 13, 32), CREAM)
        solid(canvas, fluff(0, -36, 19, 16), CREAM)
        face(canvas, 9, -38, 5.6, CREAM.line)


def draw_december_moth(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (0, 0), 9):
        for side in SIDES:
            with spread(canvas, side, beat):
                solid(canvas, "M3 0L52 24C56 56 24 68 4 44Z", _COCOA._replace(base="#d3bbab", shadow="#b29a94"))
                with canvas.shape("M6 -26C40 -32 78 -12 86 14C80 38 58 46 42 42Q14 26 6 -4Z", _COCOA, LINE, (2, 5)):
                    canvas.fill(ellipse(12, -12, 22), "#c07c50")
                    canvas.ink("M34 -28Q38 -6 22 20", 4.6, "#ffedc4", EVEN)
                    canvas.ink("M66 -14Q58 -4 63 4Q52 10 55 20Q44 26 44 42", 4.6, "#ffedc4", EVEN)
                    canvas.ink("M87 14C80 38 58 46 42 42", 8, "#e5d0b8", (1, 0.4) * 5)
        plumes(canvas, -48, BAMBOO)
        solid(canvas, fluff(0, 22, 17, 34), _COCOA)
        solid(canvas, fluff(0, -14, 29, 22), CREAM)
        solid(canvas, fluff(0, -35, 24, 20), _COCOA)
        face(canvas, 11, -37, 6.6, _COCOA.line)
