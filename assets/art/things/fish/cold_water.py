"""The streamlined hunters of cold water."""

from random import Random

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ..brush import spots
from .anatomy import body, face, fin, pectoral_fin, scales


def draw_rainbow_trout(canvas: Canvas) -> None:
    olive = Material("#aac796", "#5f9478", "#35564a")
    fins = Material("#b5bf94", "#909e7a", "#48583e")
    fin(canvas, "M-60 -8Q-74 -24 -92 -27Q-84 0 -92 27Q-74 24 -60 8Z", fins, (-54, 0))
    fin(canvas, "M22 -26Q12 -52 0 -49Q-8 -38 -12 -22Z", fins, (6, -16))
    fin(canvas, "M-34 -16Q-44 -32 -49 -22L-46 -10Z", fins, (-40, -10))
    fin(canvas, "M-26 18Q-32 40 -44 36L-46 10Z", fins, (-34, 10))
    fin(canvas, "M8 24Q2 44 -10 42L-8 22Z", fins, (0, 18))
    with body(canvas, "M90 2C80 -20 48 -31 18 -31C-16 -31 -42 -14 -66 -9L-66 9C-42 14 -16 30 18 30C50 30 82 20 90 2Z",
              olive, "#fffaf0"):
        canvas.ink("M-72 0Q0 0 66 5", 17, "#fa7f9c", blur=2.2)
        random = Random(3)
        spots(canvas, [(x + random.uniform(-3, 3), y + random.uniform(-3, 3), random.uniform(1.2, 2.1))
                       for x in range(-58, 46, 10) for y in (-23, -14, -5)], olive.line, 0.85)
    face(canvas, (66, -6), 8, "M89 5Q80 13 69 10", olive, "M52 -18Q40 2 52 22")
    pectoral_fin(canvas, (44, 16), fins, 0.9)


def draw_pike(canvas: Canvas) -> None:
    green = Material("#74a854", "#42784a", "#27482e")
    fins = Material("#d09a54", "#ac7342", "#634024")
    fin(canvas, "M-70 -6Q-84 -26 -101 -26Q-98 -8 -90 0Q-98 10 -100 26Q-84 25 -70 7Z", fins, (-66, 0))
    fin(canvas, "M-32 -16C-42 -46 -66 -38 -62 -8Z", fins, (-44, -6))
    fin(canvas, "M-34 16C-44 44 -66 36 -62 8Z", fins, (-46, 6))
    fin(canvas, "M4 18Q-2 38 -16 36L-12 16Z", fins, (-4, 12))
    with body(canvas, "M103 0Q100 -6 86 -8C70 -12 62 -23 34 -23C-10 -25 -46 -20 -76 -8L-76 8C-46 20 -10 24 34 23"
                      "Q72 22 102 10Q108 5 103 0Z", green, "#f5f2bc"):
        for row, y in enumerate((-13, -4, 5)):
            for x in range(-60 + row % 2 * 8, 34, 16):
                canvas.fill(ellipse(x, y, 4.6, 2.3), "#eef0a0", 0.9)
    for x in (78, 86, 94):
        canvas.fill(f"M{x - 2.6} {15 - x / 9}L{x} {21 - x / 9}L{x + 2.6} {14.5 - x / 9}Z", "#ffffff")
    face(canvas, (59, -9), 7.5, "M105 3Q82 10 66 5", green, "M45 -16Q35 2 46 19")
    pectoral_fin(canvas, (38, 15), fins, 0.85, -25)


def draw_grayling(canvas: Canvas) -> None:
    silver = Material("#b9c1de", "#7f88b6", "#434872")
    sail = Material("#a472d2", "#8556b8", "#4d2f7c")
    sail_outline = "M42 -14C40 -52 14 -68 -14 -64C-38 -62 -54 -44 -50 -30Q-30 -24 -22 -6Z"
    fin(canvas, "M-60 2Q-72 -18 -92 -20Q-86 -2 -77 8Q-86 18 -90 34Q-72 32 -60 14Z", silver, (-54, 8))
    fin(canvas, sail_outline, sail, (12, 0))
    with canvas.clip(sail_outline):
        canvas.ink("M38 -36C28 -58 8 -67 -14 -64C-38 -62 -54 -44 -50 -30", 10, "#ff7f96")
        spots(canvas, [(x, y + x * x / 130, 2.4) for y in (-51, -40, -29) for x in range(-32, 30, 11)], "#9df0ea")
    fin(canvas, "M-28 22Q-34 42 -46 38L-46 16Z", sail, (-36, 16))
    fin(canvas, "M12 28Q4 52 -10 50L-6 26Z", sail, (4, 22))
    with body(canvas, "M88 10C74 -8 50 -20 20 -20C-14 -20 -42 -4 -66 1L-66 15C-42 20 -14 34 20 34C52 34 78 24 88 10Z",
              silver, "#fdf8f4"):
        scales(canvas, -50, 44, 30, 9, silver.line, 0.22)
        spots(canvas, [(36, 0, 1.9), (27, 6, 1.9), (22, -4, 1.9), (12, 3, 1.9)], silver.line)
    face(canvas, (64, 2), 8, "M86 13Q80 18 73 17", silver, "M51 -8Q41 10 51 27")
    pectoral_fin(canvas, (43, 22), silver, 0.85)
