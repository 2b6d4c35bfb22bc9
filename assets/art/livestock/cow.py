"""A pied cow, and her calf."""

from ..cast.parts.woollens import fluff
from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, limb, shift, stretch
from .face import draw_blush, draw_eyes, draw_mouth
from .quadruped import Build, Quadruped

MUZZLE = Material("#ffc6bb", "#f3a39f", "#8a4a45")
HORN = Material("#ffe7ae", "#e8c07e", "#7a5230")
_SKULL = "M0 -30C21 -30 32 -18 33 2C35 22 24 32 4 32C-20 32 -35 24 -34 4C-33 -18 -21 -30 0 -30Z"
_PATCHES = ("M-0.75 -1.3C-1 -0.3 -0.6 0.1 -0.35 -0.1C-0.15 -0.3 0.05 -0.1 0.12 -0.5Q0.2 -0.9 0 -1.3Z",
            "M-0.15 0.5C-0.15 0.15 0.1 0.25 0.2 0.1C0.5 0 0.5 0.6 0.25 0.7Q-0.1 0.9 -0.15 0.5Z",
            "M-1.2 0Q-0.85 -0.05 -0.75 0.25Q-0.6 0.7 -1.2 0.75Z")


class Cow(Quadruped):
    build = Build(length=50, depth=31, clearance=24, leg=8.5, neck=21, head=(39, -33), head_scale=1.05, chin=38,
                  stride=12)
    coat = Material("#fffaf0", "#ead8c6", "#54362f")
    patch = Material("#75605e", "#5d4a4d", "#3c2a2a")
    hoof = Material("#7d6058", "#624844", coat.line)
    grown = True

    def draw_tail(self) -> None:
        with self.wagging((4 - self.build.length, -0.55 * self.build.depth), 40, 15, 14 * self.pose.asleep):
            self.canvas.part(limb([(2, 0), (-9, 6), (-13, 24)], [3, 2.6, 2.4]), self.coat, 1, (1, 1))
            self.canvas.part("M-13 19C-23 24 -21 34 -15 40Q-14 37 -13 35L-10 38C-5 30 -6 23 -13 19Z", self.patch)

    def draw_markings(self) -> None:
        for patch in _PATCHES:
            self.canvas.fill(stretch(patch, self.build.length, self.build.depth), self.patch[:2])

    def draw_under_body(self) -> None:
        if self.grown:
            for x in (-13, -4):
                self.canvas.part(limb([(x, 35), (x, 41)], [2.2, 2]), MUZZLE, 0.8, None)
            self.canvas.part(ellipse(-10, 28, 14, 10), MUZZLE, 1)

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((25, -15), 1, 14, MUZZLE.shadow, 0.82, material=self.patch)
        if self.grown:
            for x, side in ((-16, -1), (17, 1)):
                horn = limb([(0, 0), (6, -7), (6, -15)], [5.5, 4.4, 1.8])
                canvas.part(shift(stretch(horn, side), (x, -24)), HORN, 1, (1.5, 1))
        self.draw_ear((-28, -13), -1, 6, MUZZLE.base, 1, material=self.patch)
        with canvas.shape(_SKULL, self.coat, 1.25, (2.8, 2.5), 0.6):
            canvas.fill("M-6 -34C-4 -18 -16 -17 -21 -11C-25 -4 -26 3 -38 4L-38 -34Z", self.patch.base)
            canvas.fill(ellipse(32, -20, 12, 11), self.patch.base)
            draw_blush(canvas, -21, 14)
        with self.loose((2, -28), 12):
            canvas.part(fluff(0, 0, 12, 7.5, 6, 0.28), self.patch, 0.9, (1, 1.5))
        draw_eyes(canvas, pose, (-8, -1), (21, -2))
        with canvas.shape(ellipse(12, 23, 25, 14.5 + pose.mouth, -3), MUZZLE, 1.1, (2, 2.5), 0.6):
            canvas.fill(ellipse(10, 13.5, 10, 2), "#ffffff", 0.5, blur=1)
            for x, radius in ((5, 2.4), (25, 2)):
                canvas.fill(ellipse(x, 19, radius, 3), "#b8625f")
            draw_mouth(canvas, pose, (14, 26.5), MUZZLE.line)
        self.draw_mouthful((7, 28))


class Calf(Cow):
    build = Build(length=40, depth=25, clearance=24, leg=7, neck=16, head=(31, -33), head_scale=1.06, chin=38)
    patch = Material("#cf9260", "#b4744c", "#5d3626")
    grown = False
