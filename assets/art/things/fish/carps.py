"""The carp and its relatives."""

from ...drawing.canvas import Canvas, Material
from ..brush import gloss, spots
from ..materials import CHARCOAL, CREAM, ORANGE, RED
from .anatomy import barbels, body, face, fin, pectoral_fin, scales


def draw_carp(canvas: Canvas) -> None:
    bronze = Material("#d3a552", "#97733c", "#5c4022")
    fins = Material("#c58654", "#a06442", "#5c3822")
    fin(canvas, "M-50 -8Q-66 -32 -86 -32Q-86 -12 -74 0Q-86 14 -84 32Q-64 30 -50 9Z", fins, (-46, 0))
    fin(canvas, "M24 -36Q18 -56 8 -60Q0 -44 -38 -34L-40 -16Z", fins, (0, -10))
    fin(canvas, "M-20 24Q-26 44 -38 44Q-44 30 -38 16Z", fins, (-26, 14))
    fin(canvas, "M16 32Q10 52 -4 52Q-6 40 0 30Z", fins, (10, 26))
    with body(canvas, "M84 6C74 -22 44 -44 10 -42C-20 -40 -38 -14 -58 -11Q-62 0 -58 11C-38 14 -22 38 14 38"
                      "C50 38 78 26 84 6Z", bronze, "#fbe6a8"):
        scales(canvas, -42, 40, 42, 13, bronze.line)
    face(canvas, (60, -6), 8.5, "M83 10Q76 16 68 13", bronze, "M46 -24Q32 2 46 28")
    barbels(canvas, bronze, 3, "M74 15Q76 26 68 31")
    pectoral_fin(canvas, (38, 20), fins)


def draw_goldfish(canvas: Canvas) -> None:
    veil = Material("#ffc48a", "#ff9f62", "#b1542a")
    fin(canvas, "M-14 -4C-26 -44 -56 -62 -80 -50C-70 -36 -84 -22 -62 -6Q-44 8 -14 8Z", veil, (-10, 2))
    fin(canvas, "M-14 -2C-44 -10 -78 0 -86 24C-70 24 -76 48 -54 54C-34 48 -24 30 -14 10Z", veil, (-10, 2))
    fin(canvas, "M44 -32C36 -62 12 -70 -6 -62Q0 -48 -12 -32L0 -16Z", veil, (22, -16))
    fin(canvas, "M24 36Q18 62 -4 64Q-4 46 4 30Z", veil, (16, 28))
    with body(canvas, "M82 6C80 -22 56 -40 30 -40C4 -40 -10 -18 -22 -7Q-25 2 -22 10C-10 22 2 44 32 44"
                      "C58 44 80 30 82 6Z", ORANGE, "#ffe3a6"):
        scales(canvas, -2, 36, 30, 12, "#fff0c4", 0.6)
        gloss(canvas, "M8 -22Q24 -35 44 -31", 5)
    face(canvas, (59, -4), 10.5, "M81 12Q76 19 69 16", ORANGE, "M43 -16Q33 6 43 28")
    pectoral_fin(canvas, (36, 20), veil)


def draw_koi(canvas: Canvas) -> None:
    fin(canvas, "M-52 6Q-72 -10 -94 0Q-86 14 -76 20Q-82 34 -74 50Q-54 42 -46 18Z", CREAM, (-46, 10))
    fin(canvas, "M24 -30Q14 -52 2 -50Q-14 -40 -34 -24L-26 -10Z", CREAM, (0, -14))
    fin(canvas, "M2 16Q-2 38 -18 42Q-20 28 -14 14Z", CREAM, (-4, 12))
    with body(canvas, "M88 4C82 -18 54 -34 20 -34C-16 -34 -38 -10 -58 4Q-58 16 -50 22C-30 14 -12 22 20 25"
                      "C52 28 84 22 88 4Z", CREAM, "#fffdf6"):
        for patch in ("M46 -34Q40 -16 54 -15Q70 -22 82 -10L84 -34Z",
                      "M-8 -40C-20 -16 -4 -14 0 -2C8 10 20 0 26 -6C40 -10 30 -24 36 -40Z",
                      "M-24 -28C-14 -10 -22 10 -34 8Q-42 14 -52 -4Z"):
            canvas.fill(patch, ("#ee4638", "#ff7346"))
        spots(canvas, [(-12, 2, 4.5), (-8, 6, 3), (34, -22, 4), (-44, 12, 3)], CHARCOAL.shadow)
        scales(canvas, -36, 42, 34, 11, RED.line, 0.14)
    face(canvas, (66, -3), 8, "M87 8Q81 14 74 12", CREAM, "M52 -12Q42 4 51 21")
    barbels(canvas, CREAM, 2.6, "M80 13Q84 24 76 30")
    pectoral_fin(canvas, (44, 16), CREAM, 1.25, -35)


def draw_minnow(canvas: Canvas) -> None:
    silver = Material("#b7cfc4", "#71998f", "#3a5a5a")
    fins = Material("#e5e6c4", "#c2c8a4", "#62704f")
    fin(canvas, "M-52 -4Q-66 -22 -84 -24Q-80 -8 -70 0Q-80 10 -84 24Q-66 22 -52 5Z", fins, (-48, 0))
    fin(canvas, "M8 -20Q0 -44 -12 -42Q-18 -30 -18 -14Z", fins, (-2, -12))
    fin(canvas, "M-14 14Q-20 34 -32 32L-32 8Z", fins, (-20, 8))
    with body(canvas, "M82 2C76 -20 48 -26 24 -25C-8 -24 -34 -9 -58 -6L-58 6C-34 10 -8 25 26 25C52 25 78 18 82 2Z",
              silver, "#fffaf0"):
        canvas.ink("M-58 -5Q-6 -10 42 -8", 4, "#f5d878")
        spots(canvas, [(x, -0.5, 4.6 + x / 40) for x in range(-52, 36, 10)], "#4d6c6c", 0.85)
    face(canvas, (58, -4), 10, "M81 6Q76 12 70 10", silver, "M43 -14Q35 2 43 18")
    pectoral_fin(canvas, (36, 14), fins, 0.85)


def draw_loach(canvas: Canvas) -> None:
    sand = Material("#dcb46c", "#aa824c", "#62452a")
    fin(canvas, "M-62 -14C-74 -38 -98 -32 -96 -12C-94 8 -72 10 -60 2Z", sand, (-56, -4))
    fin(canvas, "M4 -4C-2 -30 -26 -22 -22 8Z", sand, (-8, 12))
    with body(canvas, "M86 -4C80 -26 52 -32 30 -22C8 -12 -4 2 -24 0C-42 -2 -50 -14 -66 -16Q-72 -6 -68 6"
                      "C-54 10 -44 28 -20 29C8 30 22 14 44 11C62 10 84 12 86 -4Z", sand, "#f8e2a8"):
        spots(canvas, [(-60, -6, 3.6), (-50, 2, 3), (-42, 6, 4.4), (-30, 13, 3.6), (-20, 9, 3), (-10, 14, 4.6),
                       (0, 4, 3), (9, 6, 4), (16, -6, 3.4), (26, -5, 4.2), (34, -15, 3), (-20, 20, 2)], "#77552f", 0.8)
    face(canvas, (63, -11), 7.5, "M85 0Q79 5 72 3", sand, "M50 -20Q42 -6 49 7")
    barbels(canvas, sand, 2.6, "M84 -8Q92 -12 94 -20", "M85 -1Q94 0 97 7", "M81 5Q86 12 84 20", "M74 7Q75 15 70 21")
    pectoral_fin(canvas, (44, 5), sand, 0.75, -30)
