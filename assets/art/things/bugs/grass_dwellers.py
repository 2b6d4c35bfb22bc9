"""Creatures of the long grass, seen from the side."""

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, limb, rotate
from ..brush import LINE, blush, eye, gloss, solid, stick

_CRICKET = Material("#b98450", "#925f3c", "#523222")
_CRICKET_WING = Material("#845a44", "#654234", "#40281f")
_CRICKET_LEG = Material("#dcab64", "#b58248", "#5c3a22")
_FOOT = Material("#f7e2b8", "#dfbc92", "#86603f")
_SHELL = Material("#eba357", "#c9773f", "#743f24")


def draw_cricket(canvas: Canvas, beat: bool) -> None:
    for feeler in ("M56 -14C56 -56 28 -78 -8 -76", "M66 -12C84 -40 80 -66 58 -82"):
        stick(canvas, rotate(feeler, -7 if beat else 0, (60, -12)), 3.6, _CRICKET_LEG, (1, 0.5))
    stick(canvas, "M-62 24L-86 14", 4.5, _CRICKET_LEG, (1, 0.4))
    with canvas.shape(ellipse(-16, 22, 54, 25), _CRICKET, LINE, (2, 7)):
        for x in range(-54, 20, 13):
            canvas.ink(f"M{x} 8Q{x - 5} 28 {x + 2} 48", 2, _CRICKET.line, opacity=0.5)
    wing = rotate("M24 -4C-6 -14 -46 -8 -68 10C-40 22 0 22 24 16Z", 24 if beat else 0, (24, 4))
    solid(canvas, wing, _CRICKET_WING)
    for leg in ("M36 32L50 50L52 66L62 68", "M18 34L22 52L12 66L22 68"):
        stick(canvas, leg, 6, _CRICKET_LEG)
    solid(canvas, ellipse(28, 14, 20, 24), _CRICKET_WING)
    knee = (-50, -14) if beat else (-40, -30)
    stick(canvas, f"M{knee[0]} {knee[1]}L-62 64L-46 68", 6.5, _CRICKET_LEG)
    solid(canvas, limb([(0, 28), (0.45 * knee[0], 16 + 0.45 * knee[1]), knee], (12, 13, 5)), _CRICKET_LEG)
    solid(canvas, ellipse(60, 10, 26, 28), _CRICKET)
    gloss(canvas, "M42 2Q45 -10 56 -13", 4, 0.5)
    eye(canvas, 66, 4, 10)
    blush(canvas, 57, 22, 7)
    canvas.ink("M67 25Q74 29 80 21", 2.4, _CRICKET.line)


def draw_snail(canvas: Canvas, beat: bool) -> None:
    reach = 7 if beat else 0
    tips = ((44 + 2 * reach, -50), (72 + reach, -46 + reach))
    for root, (x, y) in zip((52, 64), tips):
        stick(canvas, f"M{root + reach} -6Q{root + reach} -30 {x} {y}", 7, _FOOT)
        solid(canvas, ellipse(x, y, 6.5), _FOOT, (1, 2))
    solid(canvas, f"M{reach - 88} 62Q-60 40 -20 38L28 30C{30 + reach} -30 {84 + reach} -30 {82 + reach} 12"
                  f"C80 44 70 66 40 66Q20 {62 - reach} 0 66Q-20 {62 + reach} -40 66Q-70 68 {reach - 88} 62Z", _FOOT)
    with canvas.shape(ellipse(-18, 0 - reach / 3, 54, 52), _SHELL, LINE, (7, 7)):
        turn = np.linspace(0, 4.7 * np.pi, 90)
        spiral = np.column_stack([np.cos(turn), np.sin(turn)]) * (2 + 3.45 * turn)[:, None] + (-16, -reach / 3)
        canvas.ink((spiral + (16, 0)) * 0.8 - (16, 0), 8, "#ffdc9c", (0.1, 0.7, 1), 0.8)
        canvas.ink(spiral, 4, _SHELL.line, (0.6, 1, 1))
        gloss(canvas, "M-62 -12Q-54 -38 -30 -44", 6)
    eye(canvas, 64 + reach, 4, 8)
    blush(canvas, 56 + reach, 20, 7)
    canvas.ink(f"M{65 + reach} 22Q{72 + reach} 27 {78 + reach} 19", 2.4, _FOOT.line)
