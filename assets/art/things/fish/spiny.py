"""Fish with spines on their backs."""

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ..brush import solid
from ..materials import CREAM, RED
from .anatomy import body, face, fin, pectoral_fin


def draw_perch(canvas: Canvas) -> None:
    green = Material("#b3c95c", "#678f48", "#35502c")
    spines = Material("#a9b88c", "#83976e", "#40523a")
    red_fins = RED._replace(base="#ff7e4c", shadow="#e85a40")
    fin(canvas, "M-54 -6Q-68 -28 -86 -27Q-84 -10 -77 0Q-84 12 -84 27Q-66 26 -54 7Z", red_fins, (-50, 0))
    fin(canvas, "M40 -28L36 -56L27 -49L21 -64L13 -53L4 -63L-1 -50L-11 -56L-14 -28Z", spines, (14, -14))
    fin(canvas, "M-16 -26Q-24 -48 -40 -36L-44 -12Z", spines, (-26, -12))
    fin(canvas, "M-18 22Q-24 44 -38 40L-40 12Z", red_fins, (-26, 12))
    fin(canvas, "M28 28Q22 54 4 52Q4 38 10 26Z", red_fins, (20, 22))
    with body(canvas, "M85 4C72 -16 50 -38 20 -38C-14 -38 -36 -14 -60 -8L-60 8C-36 12 -18 33 18 33C48 33 76 22 85 4Z",
              green, "#fff3c2"):
        for x, depth in ((30, 8), (12, 18), (-7, 18), (-25, 13), (-43, 6)):
            canvas.ink(f"M{x + 2} -42Q{x - 4} -12 {x} {depth}", 11, "#3f6640", (1, 1, 0.8, 0.1), 0.85)
    face(canvas, (60, -6), 8.5, "M84 7Q76 14 67 11", green, "M48 -20Q34 4 48 24")
    pectoral_fin(canvas, (39, 13), red_fins, 0.8)


def draw_bluegill(canvas: Canvas) -> None:
    teal = Material("#6db5ac", "#437f8c", "#274b5c")
    fins = Material("#7fa6b4", "#5c8398", "#2d4a60")
    fin(canvas, "M-48 -8Q-64 -30 -80 -27Q-87 -14 -77 0Q-87 14 -80 27Q-64 30 -48 9Z", fins, (-44, 0))
    fin(canvas, "M40 -38L32 -58L25 -54L18 -66L11 -59L2 -69L-4 -61C-36 -74 -56 -44 -38 -18Z", fins, (0, -16))
    fin(canvas, "M4 44C-20 70 -54 48 -38 18Z", fins, (-12, 16))
    fin(canvas, "M34 42Q28 64 12 68L14 42Z", fins, (24, 36))
    with body(canvas, "M78 4C68 -28 44 -51 12 -51C-20 -51 -34 -18 -54 -10L-54 10C-34 18 -20 51 12 51C44 51 72 32 78 4Z",
              teal, "#f5dd86"):
        canvas.fill(ellipse(40, 38, 32, 20), "#ff9438", blur=5)
        canvas.fill(ellipse(60, 16, 20, 9), "#5cb4f5", blur=2.5)
        for x in (-36, -22, -8, 6, 20):
            canvas.ink(f"M{x + 3} -50Q{x - 6} -10 {x} 28", 7, teal.line, opacity=0.3)
    canvas.fill("M42 -10Q22 -11 23 -3Q25 4 39 5Q37 -3 42 -10Z", "#33446f")
    face(canvas, (55, -10), 9, "M77 7Q72 13 65 11", teal, "M45 -22Q30 6 48 28")
    pectoral_fin(canvas, (31, 15), fins._replace(base="#e5dc9c", shadow="#c8bc7c"), 1.1, 0)


def draw_stickleback(canvas: Canvas) -> None:
    blue = Material("#86c6bd", "#4f9394", "#2a5058")
    fins = Material("#d5eadf", "#a9ccc4", "#4a7273")
    fin(canvas, "M-62 -2L-84 -20Q-92 0 -84 20L-62 3Z", fins, (-58, 0))
    fin(canvas, "M-14 -18L-24 -36L-48 -4Z", fins, (-24, -8))
    fin(canvas, "M-14 18L-26 34L-46 4Z", fins, (-24, 8))
    for spine in ("M40 -24Q38 -44 28 -58Q28 -40 23 -24Z", "M18 -26Q14 -48 3 -61Q4 -42 0 -24Z",
                  "M-2 -22Q-6 -36 -15 -45L-14 -18Z", "M22 24Q14 42 2 50L8 22Z"):
        solid(canvas, spine, CREAM._replace(line=blue.line), (3, 0))
    with body(canvas, "M86 0C70 -16 50 -29 22 -29C-12 -29 -34 -6 -66 -4L-66 4C-34 6 -12 29 22 29C52 29 74 16 86 0Z",
              blue, "#f3efd4"):
        canvas.fill("M90 2Q56 4 30 8Q4 12 -6 34L90 40Z", "#f75a48", blur=3)
        for x in range(-36, 34, 10):
            canvas.ink(f"M{x} {-15 - x / 5}Q{x - 5} -2 {x} {10 + x / 8}", 2.2, blue.line, opacity=0.4)
    face(canvas, (56, -6), 9.5, "M85 2Q79 9 72 7", blue, "M42 -16Q33 2 42 20")
    pectoral_fin(canvas, (32, 5), fins, 0.8, 10)
