"""A russet hen, and her chick."""

from ..cast.parts.woollens import fluff
from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, limb, rotate
from ..drawing.paths import Points, sample
from .animal import placed
from .bird import SHANK, Bird, Build

COMB = Material("#f4605a", "#d4434c", "#7a2428")
BEAK = Material("#ffd052", "#f2a735", SHANK.line)
DOWN = Material("#ffe777", "#f7c54e", "#8a5a22")
_HACKLE = "#fbcb84"


class Hen(Bird):
    build = Build(length=42, depth=32, clearance=17, head=(24, -42), head_scale=1, neck=20, wing_scale=0.95)
    plumage = Material("#eea159", "#d67f43", "#63321f")
    wing = Material("#d67c42", "#b85f36", plumage.line)

    def body_outline(self) -> Points:
        return sample("M0 -26C26 -36 44 -20 43 0C42 22 22 32 0 32C-28 32 -46 14 -46 -12C-46 -30 -28 -19 0 -26Z")

    def draw_tail(self) -> None:
        with self.wagging((-33, -8), 40, 10):
            for degrees, length, material in ((14, 36, self.wing), (-42, 33, self.wing), (-14, 40, self.plumage)):
                feather = limb([(0, 0), (-3, -0.55 * length), (-9, 7 - length)], [5, 9, 6.5])
                self.canvas.part(rotate(feather, degrees), material, 1.1, (2, 2))

    def draw_markings(self) -> None:
        canvas = self.canvas
        with canvas.nested(self.on_body):
            for x, y in ((22, 10), (32, 5), (15, 20), (27, 18)):
                canvas.ink(f"M{x - 3.5} {y}Q{x} {y + 5} {x + 3.5} {y}", 1.5, self.wing.shadow)
        with canvas.nested(self.on_head):
            canvas.fill(fluff(0, 2, 39, 39, 15, 0.15), (_HACKLE, _HACKLE, "#f8bb70"))

    def draw_crest(self) -> None:
        with self.loose((3, -22), 20, 1.3):
            self.canvas.part("M-15 2C-26 -8 -16 -19 -9 -11C-11 -25 6 -25 5 -12C12 -22 24 -11 14 2Z", COMB)

    def draw_beak(self) -> None:
        with self.loose((14, 15), 14, 2):
            self.canvas.part("M-2 0C-9 9 -4 16 1 12C6 16 10 8 3 0Z", COMB, 0.9, (1.2, 1.5))
        self.draw_pointed_beak(BEAK, 1.1)

    def draw_pointed_beak(self, material: Material, size: float) -> None:
        canvas = self.canvas
        with canvas.nested(placed((13, 10), 4, size)):
            gape = 7 * self.pose.mouth
            with canvas.shape(f"M-5 0L12 0L11 {2 + gape}Q2 {8 + gape} -5 2Z", material, 0.9, (0, 1.5)):
                canvas.fill(f"M-4 0L14 0L12 {gape}Q2 {1 + gape} -4 1Z", "#a53c45")
            with canvas.shape("M-6 1Q-4 -7 3 -6Q12 -5 18 2Q6 4 -6 1Z", material, 0.9, (0, 1.4)):
                canvas.fill(ellipse(2, -3, 3, 1.1), "#ffffff", 0.6)


class Chick(Hen):
    build = Build(length=36, depth=30, clearance=12, head=(12, -39), head_scale=1.3, neck=24, wing_scale=0.62)
    plumage = DOWN
    wing = Material("#ffd95e", "#f3b845", DOWN.line)

    def body_outline(self) -> Points:
        return fluff(0, 0, 37, 31, 13, 0.05)

    def draw_tail(self) -> None:
        with self.wagging((-30, -4), 20, 16):
            self.canvas.part("M4 -8Q-6 -10 -12 -19Q-16 -12 -12 -7L-19 -8Q-18 6 2 12Z", DOWN)

    def draw_markings(self) -> None:
        with self.canvas.nested(self.on_body):
            self.canvas.fill(ellipse(17, 7, 15, 15), "#fff7c4", 0.9, blur=3)

    def draw_crest(self) -> None:
        with self.loose((1, -25), 12, 2):
            self.canvas.part("M-6 2Q-7 -4 -12 -6Q-6 -8 -2 -4Q-3 -10 1 -13Q5 -8 3 -4Q6 -8 10 -7Q7 -3 6 2Z", DOWN, 1.1,
                             None)

    def draw_beak(self) -> None:
        self.draw_pointed_beak(SHANK, 0.75)
