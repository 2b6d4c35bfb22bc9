"""The cart horses in three coats, and their foals."""

import numpy as np

from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, ribbon, shift, stretch
from ..drawing.paths import sample, spline
from .face import draw_blush, draw_eyes, draw_mouth
from .quadruped import Build, Quadruped

WHITE = Material("#fff8ec", "#e9d8c4", "#54362c")
_SKULL = "M0 -27C18 -27 28 -16 30 0C32 10 43 16 43 28C43 39 32 43 21 41C10 39 6 31 -4 28C-20 25 -28 14 -28 0" \
         "C-28 -16 -17 -27 0 -27Z"
_TAIL = "M4 -3C-10 -14 -26 -4 -25 14C-24 26 -26 34 -32 40Q-25 42 -21 38Q-21 44 -24 48C-8 46 -5 30 -7 18Q-8 8 3 6Z"


class BayHorse(Quadruped):
    build = Build(length=44, depth=24, clearance=35, leg=6.6, neck=15, head=(42, -43), head_scale=0.95, chin=45,
                  stride=13)
    coat = Material("#c8864f", "#a86640", "#4a281e")
    mane = Material("#57403c", "#412e30", "#2e1f1f")
    muzzle = "#e6b896"
    socks = Material("#65473e", "#4d3532", coat.line)
    sock_height = 23
    hoof = Material("#a08a7a", "#806a60", coat.line)
    blaze = "M8 -14Q13 -8 12 -3Q8 4 7 -2Q4 -7 8 -14Z"
    tail_size = 1.0

    def draw_tail(self) -> None:
        canvas, build = self.canvas, self.build
        size = self.tail_size * (0.76 if self.pose.asleep else 1)
        with self.wagging((4 - build.length, -0.55 * build.depth), 50, 10, 8 * self.pose.asleep):
            with canvas.nested(lambda points: stretch(points, self.tail_size, size)), canvas.shape(_TAIL, self.mane):
                canvas.ink("M-6 -3C-20 -2 -17 18 -21 34", 1.3, self.mane.line, opacity=0.5)
                canvas.ink("M-12 -3Q-21 2 -21 14", 2.4, "#ffffff", opacity=0.25)

    def draw_over_body(self) -> None:
        build = self.build
        withers = self.on_body(sample([(0.12 * build.length, -0.88 * build.depth)]))[0]
        poll = self.on_head(sample([(-10, -20)]))[0]
        along = poll - withers
        outwards = np.array([along[1], -along[0]]) / np.linalg.norm(along)
        crest = spline([withers, withers + 0.5 * along + (4 + 0.4 * self.pose.lag) * outwards, poll], 24)
        place = np.linspace(0, 1, len(crest))
        locks = np.interp(place, (0, 0.3, 1), (3, 9, 11)) * (0.75 + 0.3 * np.abs(np.sin(4 * np.pi * place)))
        with self.canvas.shape(ribbon(crest, locks, round_ends=True), self.mane, 1.1, (2, 2)):
            self.canvas.ink(shift(crest, 3 * outwards), 2, "#ffffff", opacity=0.22)

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((16, -20), 1, 76, "#d9918a", 0.76, give=0.8)
        self.draw_ear((-15, -19), -1, 70, "#eba59c", 0.84, give=0.8)
        with canvas.shape(_SKULL, self.coat, 1.25, (2.6, 2.5), 0.6):
            canvas.sheen((0, 0), 28, 27)
            canvas.fill(ellipse(30, 33, 22, 17, -28), self.muzzle, blur=0.8)
            canvas.fill(self.blaze, WHITE.base)
            draw_blush(canvas, -13, 15)
            for x, y, radius in ((23, 25, 2.1), (37, 22, 1.6)):
                canvas.fill(ellipse(x, y, radius, 2.9, -15), self.coat.line, 0.8)
        draw_eyes(canvas, pose, (-7, 1), (21, -1), 0.86)
        draw_mouth(canvas, pose, (27, 33), self.coat.line, 0.85)
        with self.loose((0, -26), 20, 1.5):
            canvas.part("M-13 2C-10 -9 12 -10 18 0Q21 6 19 12Q15 8 12 7Q11 13 5 16Q5 10 1 8Q-4 12 -12 11Q-9 7 -13 2Z",
                        self.mane, 1, (1.5, 2))
        self.draw_mouthful((20, 34))


class GreyHorse(BayHorse):
    coat = Material("#d9d8e0", "#b3b2c6", "#4c465c")
    mane = Material("#8d8aa3", "#706d8a", coat.line)
    muzzle = "#bdb0bb"
    socks = Material("#a5a3b8", "#8987a0", coat.line)
    hoof = Material("#6f6775", "#585160", coat.line)

    def draw_markings(self) -> None:
        for x, y in ((-32, -8), (-22, -14), (-21, -3), (-30, 4), (-11, -9), (-10, 3), (-19, 8), (0, -2)):
            self.canvas.fill(ellipse(x, y, 3.3, 2.8) * self.build.length / BayHorse.build.length, "#fbfaff", 0.9)


class ChestnutHorse(BayHorse):
    coat = Material("#e08e4e", "#c46c3c", "#5d2e1e")
    mane = Material("#ffe6ae", "#eac083", "#7a4a24")
    muzzle = "#f8d3b8"
    socks = WHITE
    sock_height = 19
    blaze = "M4 -20L12 -20C11 0 20 12 33 22Q32 32 26 28C16 16 4 4 4 -20Z"


class BayFoal(BayHorse):
    build = Build(length=34, depth=20, clearance=37, leg=5.4, neck=12, head=(29, -39), head_scale=1.04, chin=45)
    tail_size = 0.68


class GreyFoal(BayFoal, GreyHorse):
    """A foal's build in the grey's coat."""


class ChestnutFoal(BayFoal, ChestnutHorse):
    """A foal's build in the chestnut's coat."""
