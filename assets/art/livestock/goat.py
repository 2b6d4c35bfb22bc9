"""A fawn goat with a beard, and her kid."""

from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, limb, shift
from .animal import placed
from .face import draw_blush, draw_eyes, draw_mouth, draw_nose
from .quadruped import Build, Quadruped

CREAM = Material("#fff6e4", "#efd9bb", "#5d3a28")
HORN = Material("#b9a08c", "#96796b", "#523a32")
NOSE = Material("#ee9193", "#ee9193", "#9a4c4c")
_SKULL = "M0 -28C19 -28 30 -16 31 2C32 9 38 13 37 21C36 31 24 34 12 33C-12 32 -31 22 -31 1C-31 -17 -18 -28 0 -28Z"


class Goat(Quadruped):
    build = Build(length=41, depth=24, clearance=28, leg=6, neck=14, head=(35, -38), chin=37)
    coat = Material("#e5b37c", "#cb9161", CREAM.line)
    socks = CREAM
    hoof = Material("#75584e", "#5b423d", CREAM.line)
    grown = True

    def draw_tail(self) -> None:
        with self.wagging((6 - self.build.length, -0.55 * self.build.depth), 22, 24):
            with self.canvas.shape("M5 0C0 -8 -6 -10 -10 -21C-18 -12 -14 4 -2 8Z", self.coat):
                self.canvas.fill(ellipse(-15, -12, 6, 13), CREAM.base)

    def draw_markings(self) -> None:
        length, depth = self.build.length, self.build.depth
        self.canvas.fill(ellipse(-0.08 * length, depth, 0.36 * length, 0.5 * depth), CREAM[:2])
        self.canvas.fill(ellipse(length, 0, 0.3 * length, 0.8 * depth), CREAM[:2])
        for x, y, radius in ((-0.55, -0.35, 5), (-0.28, -0.55, 3.2), (-0.3, -0.12, 2.6)):
            self.canvas.fill(ellipse(x * length, y * depth, 1.2 * radius, radius), CREAM.base)

    def draw_horn(self, x: float) -> None:
        if not self.grown:
            self.canvas.part(limb([(x, -24), (x - 1, -31)], [4.2, 2.6]), HORN, 1, (1, 1))
            return
        horn = limb([(0, -23), (-2, -35), (-10, -43), (-19, -43)], [5.5, 4.8, 3.2, 1.2])
        with self.canvas.shape(shift(horn, (x, 0)), HORN, 1, (1.5, 1.5)):
            for ridge in ("M-7 -30Q-1 -29 5 -33", "M-8 -35Q-3 -36 1 -41", "M-11 -38Q-8 -41 -8 -47"):
                self.canvas.ink(shift(ridge, (x, 0)), 1, HORN.line, opacity=0.6)

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((24, -14), 1, 4, "#eba49c", 0.85)
        self.draw_horn(14)
        self.draw_horn(-8)
        if self.grown:
            # The ground pushes the beard back under the chin.
            lowered = max(pose.graze, pose.asleep)
            with canvas.nested(placed((17 - 10 * lowered, 29 - 3 * lowered), 55 * lowered)), self.loose((0, 0), 18):
                canvas.part("M-8 0Q-9 9 -5 14L-3 11Q-2 16 1 18Q8 9 8 0Z", CREAM, 1, (2, 1))
        with canvas.shape(_SKULL, self.coat, 1.25, (2.8, 2.5), 0.6):
            canvas.sheen((0, 0), 31, 28)
            canvas.fill("M5 -30C-2 -18 7 -8 5 6C4 13 -4 16 -2 36L44 36L42 10C22 12 15 6 13 -4Q16 -20 5 -30Z",
                        (CREAM.base, CREAM.base, CREAM.base, CREAM.shadow))
            draw_blush(canvas, -16, 14)
        self.draw_ear((-25, -12), -1, -12, "#f7b3ab", 1.05)
        draw_eyes(canvas, pose, (-7, -1), (21, -2), 0.87)
        draw_mouth(canvas, pose, (21, 22.5), CREAM.line, 0.95, cleft=True)
        draw_nose(canvas, (22, 16), NOSE, 1.15)
        self.draw_mouthful((14, 24))


class Kid(Goat):
    build = Build(length=35, depth=21, clearance=26, leg=5.6, neck=13, head=(28, -37), head_scale=1.06)
    coat = Material("#f2cfa0", "#dcae7f", CREAM.line)
    grown = False
