"""The farm's cat: a grey tabby, so as not to be taken for Clover."""

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, ellipse, limb, shift
from .face import draw_blush, draw_eyes, draw_mouth, draw_nose
from .goat import NOSE
from .quadruped import POINTED_EAR, Build, Quadruped

BIB = Material("#fff8ec", "#ead9c8", "#453a4a")
_STRIPE = "#7f7c94"
_SKULL = ("M0 -29C21 -29 35 -18 37 1Q38 7 41 10L38 13L40 17C32 28 18 31 2 31C-14 31 -28 28 -35 20Q-40 20 -44 17"
          "L-40 12L-44 8Q-39 5 -38 0C-35 -19 -21 -29 0 -29Z")


class Cat(Quadruped):
    build = Build(length=39, depth=22, clearance=21, leg=7, neck=17, head=(30, -32), head_scale=1.08, chin=35)
    coat = Material("#b7b5c6", "#9694ad", BIB.line)
    socks = BIB
    sock_height = 14

    def draw_tail(self) -> None:
        canvas = self.canvas
        with self.wagging((-33, -7), 55, 13, -22 * self.pose.asleep):
            spine = [(0, 0), (-15, -9), (-19, -27), (-15, -42), (-20, -52)]
            if self.pose.asleep:
                spine = [(0, 10), (-15, 9), (-22, -2), (-16, -15), (-6, -19)]
            with canvas.shape(limb(spine, [5.5, 6, 6.5, 6.5, 6]), self.coat, 1.1, (2, 1)):
                for x, y in spine[1:4]:
                    canvas.ink([(x - 9, y + 2), (x, y), (x + 9, y - 2)], 5, _STRIPE, EVEN)
                canvas.fill(ellipse(*spine[-1], 9, 7), BIB.base)

    def draw_markings(self) -> None:
        for x in (-27, -14, -1):
            self.canvas.ink(shift("M1 -26Q-3 -14 1 -2", (x, 0)), 7, _STRIPE, (1, 0.85, 0.1))
        self.canvas.fill(ellipse(34, 3, 14, 19), BIB[:2])

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((21, -19), 1, 66, "#ee9a9e", 0.98, POINTED_EAR, give=0.7)
        self.draw_ear((-21, -18), -1, 60, "#f9aaa9", 1.08, POINTED_EAR, give=0.7)
        with canvas.shape(_SKULL, self.coat, 1.25, (2.6, 2.2), 0.6):
            canvas.sheen((0, 0), 38, 29)
            canvas.fill("M8 -5C5 4 2 14 -8 15Q-24 16 -34 26L-20 40L46 36L46 12C24 17 13 12 8 -5Z",
                        (BIB.base, BIB.base, BIB.base, BIB.shadow))
            for stripe in ("M-5 -30L-3 -18", "M5 -31L6 -14", "M15 -29L14 -18", "M-40 1L-28 4", "M-41 10L-30 10"):
                canvas.ink(stripe, 4.4, _STRIPE, (1, 0.8, 0.1))
            draw_blush(canvas, -19, 16)
        draw_eyes(canvas, pose, (-10, 2), (24, 1), 0.96, ("#2c2018", "#8a6420", "#ffd75e"))
        draw_mouth(canvas, pose, (10, 18), BIB.line, 0.85, cleft=True)
        self.draw_lapping_tongue((10, 21))
        draw_nose(canvas, (10, 12.5), NOSE, 0.85)
        for whisker in ("M31 16Q40 14 47 15", "M30 20Q38 20 45 23"):
            canvas.ink(whisker, 0.9, BIB.line, opacity=0.8)
