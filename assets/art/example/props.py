"""Pebble's things: the cairn that is its task, the bell, the dust, and signs of feeling."""

from math import cos, pi, sin

from ..cast import cell
from ..cast.pose import SIDES, Emote, Prop
from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from .posture import Posture, Spot

STONES = (Material("#8fc7c0", "#6aa8a6", "#35585e"), Material("#f3c98b", "#dda66a", "#7a5030"),
          Material("#f0a9ad", "#d88590", "#74394a"))
BRASS = Material("#ffd35c", "#e8a93c", "#7a4a24")
HANDLE = Material("#c9784a", "#a85c38", "#5c2f1e")
DUST = Material("#f7ead2", "#e6d0ac", "#b3966c")
RAIN = Material("#b4c2de", "#93a2c8", "#4d5880")
BUBBLE = Material("#ffffff", "#e9e4f2", "#4b4163")
CAIRN_X = -70


def draw_bell(canvas: Canvas, hand: Spot, swing: float) -> None:
    with canvas.warped(lambda points: shift(rotate(points, swing), hand)):
        canvas.part(limb([(0, -11), (0, 10)], (3.2, 2.2)), HANDLE, 1, (1, 0))
        canvas.part(ellipse(swing / 5, 31, 3.4), HANDLE, 1, None)
        with canvas.shape(symmetric("M0 8C8 8 9 16 9.6 21Q10.6 26 14 29Q7 31 0 31"), BRASS, 1, (3, 1)):
            canvas.ink("M-4 12Q-6 17 -6 23", 2.2, "#fff6d0")


def draw_surroundings(canvas: Canvas, posture: Posture) -> None:
    if posture.prop is not None:
        _draw_cairn(canvas, posture)
    if posture.dust:
        for side in SIDES:
            for x, y, radius in ((48, 7, 7), (60, 15, 5), (66, 5, 3.4)):
                size = radius * (0.6 + 0.5 * sin(pi * posture.dust))
                canvas.part(ellipse(side * (x + 14 * posture.dust), cell.GROUND - y - 12 * posture.dust, size), DUST,
                            0.7, (1, 1.4))
    beat = 2 * pi * posture.phase
    if posture.emote is Emote.QUESTION:
        with canvas.warped(lambda points: shift(points, (70, 26 + 2 * sin(beat)))):
            canvas.part(ellipse(0, 0, 15), BUBBLE, 1, (1.5, 1.5))
            canvas.ink("M-5 -4C-5 -11 6 -11 5.4 -4Q5 -1 0 1L0 3", 3.2, STONES[0].line, EVEN)
            canvas.fill(ellipse(0, 8.4, 2), STONES[0].line)
    elif posture.emote is Emote.CLOUD:
        for drop, x in enumerate((-13, 0, 13)):
            fallen = 42 + 18 * ((2 * posture.phase + drop * 0.37) % 1)
            canvas.fill(shift(symmetric("M0 -5Q5 3 0 3.4"), (x, fallen)), "#6db8e8")
        canvas.part(shift("M-18 0C-30 0 -29 -16 -16 -14C-14 -28 8 -29 11 -16C26 -20 31 0 18 0Z", (0, 38)), RAIN, 1)
    elif posture.emote is Emote.SPARKLES:
        for spark, place in enumerate(((-74, 128), (-78, 40), (76, 34))):
            size = 0.8 + 0.3 * cos(beat + 2 * spark)
            star = "M0 -9Q1.5 -1.5 9 0Q1.5 1.5 0 9Q-1.5 1.5 -9 0Q-1.5 -1.5 0 -9Z"
            canvas.part(shift(stretch(star, size, size), place), BRASS, 0.7, None)


def _draw_cairn(canvas: Canvas, posture: Posture) -> None:
    ground = cell.GROUND
    hand_x, hand_y = posture.hands[0]
    second, top = {
        Prop.TASK: ((CAIRN_X, ground - 22, 0), (hand_x - 11, hand_y + 6, -12)),
        Prop.SUCCESS: ((CAIRN_X, ground - 22, 0), (CAIRN_X, ground - 35, 4)),
        Prop.MISHAP: ((CAIRN_X + 20, ground - 12, 52), (CAIRN_X + 70, ground - 6, 0)),
    }[posture.prop or Prop.TASK]
    for (x, y, degrees), width, stone in zip(((CAIRN_X, ground - 8, 0), second, top), (17, 13, 9), STONES):
        canvas.part(ellipse(x, y, width, 3 + 0.3 * width, degrees), stone, 1, (2, 2))
