"""The big fish that come out at night."""

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ribbon, shift
from ...drawing.paths import spline
from ..brush import LINE, gloss, put, solid, spots
from ..materials import CREAM
from .anatomy import barbels, body, face, fin, pectoral_fin


def draw_catfish(canvas: Canvas) -> None:
    slate = Material("#93a7c4", "#6879a2", "#333c5e")
    fins = Material("#8494ba", "#6876a0", "#333c5e")
    barbels(canvas, slate, 4, "M70 -8C84 -18 88 -36 76 -50")
    fin(canvas, "M-56 -8C-70 -34 -92 -28 -88 -4C-90 22 -70 26 -56 6Z", fins, (-50, 0))
    fin(canvas, "M24 -28Q20 -54 8 -52Q0 -40 0 -24Z", fins, (12, -20))
    fin(canvas, "M6 26Q-10 46 -34 34Q-54 26 -56 4Z", fins, (-18, 0))
    with body(canvas, "M82 6C84 -20 58 -33 32 -33C-4 -33 -30 -14 -62 -9L-62 7C-30 14 -6 34 34 34C60 34 80 26 82 6Z",
              slate, "#f6f0e4"):
        spots(canvas, [(-40, -6, 3), (-24, -10, 4), (-10, -4, 3), (-2, -18, 4.4), (12, -9, 3), (20, -22, 3)],
              slate.line, 0.3)
    face(canvas, (54, -10), 8, "M82 7Q68 22 54 11", slate, "M36 -16Q25 4 35 26")
    barbels(canvas, slate._replace(base="#b7c4da"), 4, "M52 14C36 18 46 48 24 58", "M81 8C94 18 86 42 74 52",
            "M64 29Q64 40 57 48")
    pectoral_fin(canvas, (27, 17), fins, 1.1)


def draw_eel(canvas: Canvas) -> None:
    olive = Material("#7d9684", "#58736c", "#2f4442")
    fins = Material("#d5d69c", "#b4ba80", "#566240")
    spine = spline([(-78, 44), (-50, 48), (-30, 26), (-27, -8), (-6, -32), (24, -29), (48, -22), (68, -22)])
    # The one long fin, which rounds the tail like a paddle, is what tells an eel from a snake.
    fringed = spine[:41]
    fringe = ribbon(fringed, np.interp(range(41), (0, 8, 26, 34, 40), (11, 17, 22, 22, 13)), round_ends=True)
    with canvas.shape(fringe, fins, LINE, (1, 3)):
        edges = ribbon(fringed, np.full(41, 29.0))
        for one_side, other_side in zip(edges[:41:2], edges[::-2]):
            canvas.ink([one_side, other_side], 1.4, fins.line, EVEN, 0.3)
    trunk = ribbon(spine, np.interp(range(len(spine)), (0, 8, 20, 48, 56), (2, 8, 12, 19, 17)), round_ends=True)
    with canvas.shape(trunk, olive, LINE, (2, 3)):
        canvas.ink(shift([*spine, (88, -24)], (6, 13)), 14, "#f6ebb4", (0.1, 0.7, 1, 1.1, 1.3), blur=1.5)
        gloss(canvas, "M-38 -6Q-30 -42 8 -45", 4.5, 0.45)
    face(canvas, (61, -27), 8, "M85 -19Q78 -11 69 -13", olive, "M44 -33Q37 -22 42 -11")
    pectoral_fin(canvas, (36, -14), fins, 0.95, -40)


def draw_sturgeon(canvas: Canvas) -> None:
    grey = Material("#aeaec2", "#7f80a2", "#3e3e5a")
    plates = CREAM._replace(line=grey.line)
    fin(canvas, "M-64 -6Q-84 -14 -100 -40Q-102 -14 -86 4Q-88 14 -90 24Q-74 20 -64 7Z", grey, (-60, 0))
    fin(canvas, "M-38 -12Q-48 -34 -60 -32L-60 -4Z", grey, (-48, -4))
    fin(canvas, "M-30 12Q-38 32 -52 30L-50 6Z", grey, (-40, 6))
    for x, y in ((40, -21), (23, -24), (6, -23), (-11, -20), (-27, -16)):
        solid(canvas, put("M8 4Q4 -6 -5 -11L-8 4Z", (x, y)), plates, (2, 0))
    barbels(canvas, plates, 2.4, "M88 4Q90 14 86 21", "M81 8Q83 18 78 25", "M74 10Q75 20 70 27")
    with body(canvas, "M106 -9Q88 -6 72 -14C56 -24 36 -25 20 -24C-14 -22 -44 -11 -70 -6L-70 7C-40 13 -10 24 24 24"
                      "C62 24 96 8 106 -9Z", grey, "#f8f2e8"):
        for x in range(-58, 36, 13):
            canvas.part(put("M-6 0L0 -5.5L6 0L0 5.5Z", (x, 0), 0, 0.95 + x / 220), plates, 0.6, None)
    face(canvas, (59, -5), 7, "M75 9Q69 16 61 14", grey, "M46 -15Q37 2 46 19")
    pectoral_fin(canvas, (40, 16), grey, 1.15, -28)
