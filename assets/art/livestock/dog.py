"""The farm's dog: a golden sheepdog with a white ruff, so as not to be taken for Pip."""

from ..cast.parts.woollens import fluff
from ..drawing.canvas import Material
from ..drawing.geometry import ellipse
from .face import draw_blush, draw_eyes, draw_mouth, draw_nose
from .quadruped import Build, Quadruped

RUFF = Material("#fff8ea", "#efdabd", "#5a3226")
EAR = Material("#c2763c", "#a35a31", RUFF.line)
NOSE = Material("#4d3635", "#4d3635", "#332220")
_SKULL = ("M0 -30C21 -30 33 -17 34 2C42 10 41 22 32 28Q20 34 2 32C-14 32 -25 28 -31 22L-38 20L-35 15L-39 10"
          "Q-35 6 -35 0C-33 -19 -21 -30 0 -30Z")
_EAR = "M0 -8C8 -13 22 -13 31 -4C37 4 30 11 20 10C12 10 5 8 0 6C-6 3 -6 -4 0 -8Z"


class Dog(Quadruped):
    build = Build(length=41, depth=24, clearance=22, leg=7.6, neck=18, head=(32, -35), head_scale=1.08, chin=38)
    coat = Material("#f0b264", "#d98f4b", RUFF.line)
    socks = RUFF

    def draw_tail(self) -> None:
        with self.wagging((-35, -9), 42, 22, -32 * self.pose.asleep):
            plume = "M4 -4C-8 -8 -6 -24 -9 -41C-20 -37 -26 -28 -25 -19L-28 -20Q-27 -10 -20 -4L-23 -3Q-12 8 3 7Z"
            with self.canvas.shape(plume, self.coat):
                self.canvas.fill(fluff(-14, -37, 16, 14, 8, 0.25), RUFF.base)

    def draw_markings(self) -> None:
        self.canvas.fill(fluff(-10, -22, 25, 18, 9, 0.12), EAR.base, 0.8)
        self.canvas.fill(fluff(32, -4, 21, 26, 11, 0.18), RUFF[:2])

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((22, -23), 1, -32, None, 0.85, _EAR, EAR)
        with canvas.shape(_SKULL, self.coat, 1.25, (2.6, 2.4), 0.6):
            canvas.sheen((0, 0), 35, 30)
            canvas.fill("M4 -32Q1 -16 4 0C4 10 -8 12 -8 36L46 36L46 7C24 12 14 6 12 -4Q12 -20 13 -32Z",
                        (RUFF.base, RUFF.base, RUFF.base, RUFF.shadow))
            for x, width in ((-8, 4), (22, 3)):
                canvas.fill(ellipse(x, -16.5, width, 2.3), RUFF.base)
            draw_blush(canvas, -18, 14)
        self.draw_ear((-22, -23), -1, -50, None, 1.05, _EAR, EAR)
        draw_eyes(canvas, pose, (-8, -1), (22, -2), 0.9, lashes=False)
        draw_mouth(canvas, pose, (18, 20), RUFF.line, 1.15, cleft=True)
        self.draw_lapping_tongue((18, 24))
        draw_nose(canvas, (19.5, 12), NOSE, 1.55)
