"""Beetles, seen from above."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, rotate, stretch, symmetric
from ..brush import LINE, SIDES, WHITE, gloss, placed, solid, spots
from ..materials import CHARCOAL, RED
from .anatomy import face, feelers, gauze_wing, legs

_CHESTNUT = Material("#b06c4a", "#874a35", "#462423")
_ANTLER = Material("#d5854a", "#ad5d38", "#5c2d21")
_LANTERN = Material("#fbffa8", "#dcf05c", "#98a832")


def draw_ladybug(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (0, 2), 24):
        legs(canvas, ("M34 -18Q56 -22 62 -40", "M40 14Q62 8 72 18", "M34 40Q56 46 58 64"), CHARCOAL, beat, 7)
        feelers(canvas, "M10 -58Q14 -74 26 -76", CHARCOAL, 5)
        solid(canvas, ellipse(0, 16, 44, 50), CHARCOAL)
        solid(canvas, ellipse(0, -40, 34, 26), CHARCOAL)
        for side in SIDES:
            with placed(canvas, (0, -30), -side * (19 if beat else 0)):
                with canvas.shape(stretch("M0 2C30 -8 56 14 56 48C56 80 30 100 0 100Z", side), RED, LINE, (6, 6)):
                    spots(canvas, [(0, 12, 11), (33 * side, 30, 9.5), (19 * side, 54, 11), (38 * side, 72, 8)],
                          CHARCOAL.line)
                    if side < 0:
                        gloss(canvas, "M-47 40Q-44 14 -20 8", 6, 0.7)
        face(canvas, 15, -49, 8, WHITE)


def draw_stag_beetle(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (0, 1), 28, 0.96):
        legs(canvas, ("M22 -6L46 -12L56 -32", "M26 20L52 20L64 36", "M24 42L46 54L48 76"), _CHESTNUT, beat)
        jaw = "M8 -38Q22 -46 21 -54L11 -59L22 -63Q22 -70 18 -74L9 -74L15 -81L9 -92C40 -84 44 -52 23 -32Z"
        for side in SIDES:
            solid(canvas, stretch(rotate(jaw, 15 if beat else 0, (15, -36)), side), _ANTLER, (3, 2))
        with canvas.shape(symmetric("M0 8L27 8C42 30 36 82 0 84"), _CHESTNUT, LINE, (8, 5)):
            canvas.ink("M0 8L0 86", 2.6, _CHESTNUT.line)
            gloss(canvas, "M-20 18Q-27 40 -19 62", 6, 0.5)
        solid(canvas, symmetric("M0 -16L24 -16Q36 -2 26 10L0 12"), _CHESTNUT, (5, 4))
        solid(canvas, symmetric("M0 -42L22 -43Q38 -30 24 -14L0 -13"), _CHESTNUT, (4, 3))
        gloss(canvas, "M-22 2Q-22 -8 -10 -9", 4, 0.5)
        face(canvas, 14, -31, 7.5, _CHESTNUT.line)


def draw_firefly(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (0, -2), 24):
        canvas.fill(ellipse(0, 42, 40 if beat else 34), "#eaff6c", 0.85, blur=7)
        feelers(canvas, "M8 -58Q14 -78 32 -78", CHARCOAL, 3)
        legs(canvas, ("M16 -24Q34 -28 38 -44",), CHARCOAL, beat, 5)
        with canvas.shape(ellipse(0, 28, 27, 42), _LANTERN, LINE, (4, 4)):
            canvas.fill(ellipse(-2, 44, 14, 17), WHITE, blur=4)
            canvas.fill("M-30 -16L30 -16L30 14Q0 24 -30 14Z", CHARCOAL.base)
            canvas.ink("M-26 34Q0 44 26 34", 2, _LANTERN.line, opacity=0.5)
        for side in SIDES:
            with placed(canvas, (7 * side, -20), -side * (30 if beat else 52)):
                gauze_wing(canvas, ellipse(0, 40, 15, 38), "M0 6L0 70")
            with placed(canvas, (7 * side, -22), -side * (62 if beat else 84)):
                with canvas.shape(symmetric("M0 -2C18 4 18 50 0 64"), CHARCOAL, LINE, (3, 3)):
                    canvas.ink(stretch("M-8 6Q-15 32 -2 60", side), 3.4, "#f3cd7c")
        solid(canvas, ellipse(0, -24, 24, 18), RED._replace(base="#ff8558"))
        spots(canvas, [(0, -20, 6)], CHARCOAL.shadow)
        solid(canvas, ellipse(0, -47, 24, 18), CHARCOAL)
        face(canvas, 11.5, -49, 7, WHITE)
