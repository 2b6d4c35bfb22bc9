"""Insects that hover on clear wings."""

from ...drawing.canvas import Canvas
from ...drawing.geometry import EVEN, ellipse, limb, stretch
from ..brush import LINE, SIDES, blush, eye, gloss, placed, solid, stick
from ..materials import CHARCOAL, CREAM, RED, YELLOW
from .anatomy import face, fluff, gauze_wing


def draw_red_dragonfly(canvas: Canvas, beat: bool) -> None:
    with placed(canvas, (-6, 5), 40, 0.97):
        for side in SIDES:
            for y, degrees in ((-20, 30 if beat else 12), (-32, 4 if beat else -16)):
                with placed(canvas, (5 * side, y), degrees * side, 0.9 if beat else 1):
                    gauze_wing(canvas, stretch("M0 0C20 -15 66 -20 80 -5C84 16 36 22 0 3Z", side),
                               stretch("M2 1Q40 -3 76 -1", side))
                    canvas.fill(ellipse(12 * side, 1, 11, 4.5), "#ffa54c", 0.7, blur=1.5)
                    canvas.ink(stretch("M61 -8L70 -7", side), 5.5, RED.shadow, EVEN)
        with canvas.shape(limb([(0, -10), (0, 30), (0, 66), (0, 90)], (12, 10, 9.5, 6)), RED, LINE, (4, 0)):
            for y in range(8, 90, 13):
                canvas.ink(f"M-10 {y}Q0 {y + 5} 10 {y}", 2, RED.line, opacity=0.6)
        solid(canvas, ellipse(0, -22, 15, 21), RED)
        gloss(canvas, "M-7 -32Q-10 -22 -7 -12", 4)
        solid(canvas, ellipse(0, -52, 25, 19), RED)
        face(canvas, 12, -55, 8, RED.line)


def draw_bumblebee(canvas: Canvas, beat: bool) -> None:
    for x, degrees in ((8, -38 if beat else 8), (0, -68 if beat else -30)):
        with placed(canvas, (x, -20), degrees):
            gauze_wing(canvas, "M0 0C-30 -26 -22 -66 0 -66C22 -66 22 -26 0 0Z", "M0 -4Q-4 -30 0 -56")
    for x in (-26, 0, 24):
        stick(canvas, f"M{x} 44Q{x + 2} 62 {x - (14 if beat else 6)} 72", 6.5, CHARCOAL)
    with canvas.shape(fluff(-14, 14, 66, 48), YELLOW, LINE, (4, 8)):
        canvas.part(ellipse(-80, 16, 30, 50), CREAM, 0, (0, 14))
        for x, width in ((-40, 18), (2, 22)):
            canvas.ink(f"M{x} -40Q{x - 22} 14 {x} 68", width, CHARCOAL.shadow, (1, 0.85) * 7)
        gloss(canvas, "M-58 -8Q-40 -26 -12 -26", 6, 0.35)
    for feeler in ("M50 -10Q50 -34 62 -42", "M64 -8Q70 -28 84 -30"):
        stick(canvas, feeler, 4, CHARCOAL, (0.8, 0.8, 1.6))
    solid(canvas, fluff(54, 16, 32, 32), CHARCOAL)
    eye(canvas, 62, 9, 10)
    blush(canvas, 54, 28, 8)
    canvas.ink("M66 30Q73 34 79 26", 2.6, CREAM.base)
