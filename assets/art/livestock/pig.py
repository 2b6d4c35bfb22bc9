"""A pink pig, and a spotted piglet."""

from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, limb
from .face import draw_blush, draw_eyes, draw_mouth
from .quadruped import Build, Quadruped

SNOUT = Material("#fba3a6", "#ea838f", "#8f434c")
_SKULL = "M0 -30C22 -30 34 -16 36 3C39 23 24 33 2 33C-22 33 -37 23 -36 4C-35 -17 -22 -30 0 -30Z"
_EAR = "M-4 -11C8 -15 20 -10 26 2Q28 7 24 8C16 12 6 13 -4 11Z"


class Pig(Quadruped):
    build = Build(length=49, depth=34, clearance=16, leg=8, neck=24, head=(35, -22), head_scale=1.06, stride=10)
    coat = Material("#ffcdc3", "#f3a8a6", "#7d3f43")
    hoof = Material("#b9787a", "#9c5d64", coat.line)
    spots = "#efa9a3"

    def draw_tail(self) -> None:
        with self.wagging((2 - self.build.length, -10), 22, 22):
            curl = [(2, 2), (-9, -1), (-15, -10), (-10, -18), (-4, -12), (-10, -6), (-21, -8)]
            self.canvas.part(limb(curl[:5], [2.8, 2.6, 2.4, 2.3, 2.2]), self.coat, 1, (0.8, 1))
            self.canvas.part(limb(curl[4:], [2.2, 2, 1.3]), self.coat, 1, (0.8, 1))

    def draw_markings(self) -> None:
        for x, y, radius in ((-0.5, -0.45, 0.3), (-0.12, -0.1, 0.15), (-0.68, 0.14, 0.12)):
            size = radius * self.build.depth
            self.canvas.fill(ellipse(x * self.build.length, y * self.build.depth, 1.25 * size, size, -20), self.spots)

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        self.draw_ear((20, -21), 1, 52, SNOUT.shadow, 0.9, _EAR)
        self.draw_ear((-20, -20), -1, 50, SNOUT.base, 1.02, _EAR)
        with canvas.shape(_SKULL, self.coat, 1.25, (2.8, 2.8), 0.6):
            canvas.sheen((0, 0), 36, 30, 0.5)
            draw_blush(canvas, -20, 13, 8)
        draw_eyes(canvas, pose, (-9, -2), (22, -4), 0.88)
        draw_mouth(canvas, pose, (9, 23.5), self.coat.line, 0.8)
        # The snout works as she roots.
        y = 11.5 + (3 - 4 * pose.mouth) * pose.graze - 0.3 * pose.breath
        with canvas.shape(ellipse(17, y, 14, 10, -4), SNOUT, 1.1, (1.5, 2)):
            canvas.fill(ellipse(15, y - 6, 6, 1.5, -6), "#ffffff", 0.55)
            for x, radius in ((13.5, 2.2), (23.5, 1.9)):
                canvas.fill(ellipse(x, y, radius, 3.4), "#a34d59")


class Piglet(Pig):
    build = Build(length=38, depth=27, clearance=15, leg=6.6, neck=19, head=(28, -25), head_scale=1.06, stride=8)
    coat = Material("#ffdbd2", "#f7b9b3", Pig.coat.line)
    spots = "#c9a09c"
