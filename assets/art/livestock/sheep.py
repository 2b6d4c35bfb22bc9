"""A sheep in full fleece, the same sheep shorn, and a lamb."""

from ..cast.parts.woollens import fluff
from ..drawing.canvas import Material
from ..drawing.geometry import shift
from .face import draw_blush, draw_eyes, draw_mouth, draw_nose
from .goat import NOSE
from .quadruped import Build, Quadruped

WOOL = Material("#fffaee", "#ead9c6", "#755646")
SKIN = Material("#f3cfa9", "#dfae88", "#63402f")
_SKULL = "M0 -27C20 -27 31 -14 32 3C38 16 32 31 9 31C-14 31 -31 22 -31 2C-31 -16 -19 -27 0 -27Z"
_CURL = "M-4 -2C-5 4 4 5 4.5 0Q4 -3 1 -2"
_CURLS = ((-0.65, -0.2), (-0.3, -0.58), (-0.22, 0.05), (-0.52, 0.45), (0.1, 0.52), (0.5, 0.5), (0.1, -0.3))


class Sheep(Quadruped):
    build = Build(length=40, depth=25, clearance=25, leg=6, neck=15, head=(39, -28), chin=32)
    coat = SKIN
    hoof = Material("#85655a", "#694c46", SKIN.line)
    # How far the fleece stands off the body.
    fleece = 12.0

    def draw_tail(self) -> None:
        with self.wagging((4 - self.build.length - self.fleece, -9), 16, 26):
            self.canvas.part(fluff(-7, 0, 11, 9, 6, 0.2), WOOL)

    def draw_over_body(self) -> None:
        canvas, build = self.canvas, self.build
        length, depth = build.length + self.fleece, build.depth + 1.1 * self.fleece
        # Lying down pushes the fleece up, and shows the hooves.
        y = -1.1 * self.fleece - 2 if self.pose.asleep else -5 - 0.25 * self.pose.lag
        with canvas.nested(self.on_body), canvas.shape(fluff(0, y, length, depth, 15, 0.11), WOOL, 1.2, (4, 6), 0.8):
            for across, down in _CURLS:
                canvas.ink(shift(_CURL, (across * length, y + down * depth)), 1.6, "#d9c0a8")

    def draw_head(self) -> None:
        canvas, pose = self.canvas, self.pose
        if self.fleece:
            canvas.part(fluff(-3, -1, 29 + 0.8 * self.fleece, 26 + 0.7 * self.fleece, 12, 0.13), WOOL, 1.1, (2, 4))
        self.draw_ear((25, -9), 1, -6, "#ee9f9b", 0.82, material=SKIN)
        with canvas.shape(_SKULL, SKIN, 1.2, (2.6, 2.5), 0.6):
            canvas.fill(fluff(16, 20, 17, 12, 1, 0), "#fdebd3", blur=2.5)
            draw_blush(canvas, -16, 15)
        self.draw_ear((-26, -8), -1, -16, "#f8aeaa", 0.98, material=SKIN)
        with self.loose((0, -24), 24, 0.4):
            canvas.part(fluff(0, -1, 19 + 0.7 * self.fleece, 10 + 0.25 * self.fleece, 9, 0.2), WOOL, 1.1, (1.5, 3))
        draw_eyes(canvas, pose, (-7, 2), (21, 1), 0.87)
        draw_mouth(canvas, pose, (15, 21), SKIN.line, 0.9, cleft=True)
        draw_nose(canvas, (15.5, 15), NOSE)
        self.draw_mouthful((8, 23))


class ShornSheep(Sheep):
    coat = Material("#fde6d6", "#efc4b2", SKIN.line)
    socks = SKIN
    fleece = 0

    def draw_over_body(self) -> None:
        """There is no fleece."""

    def draw_markings(self) -> None:
        for across, down in _CURLS:
            self.canvas.ink(shift("M-3 0Q0 3 3 0", (across * self.build.length, down * self.build.depth)), 1.3,
                            "#dfb19d")


class Lamb(Sheep):
    build = Build(length=34, depth=22, clearance=25, leg=5.5, neck=13, head=(31, -31), head_scale=1.05, chin=32)
    fleece = 9
