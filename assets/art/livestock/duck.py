"""A white farm duck, and a duckling."""

from ..drawing.canvas import Material
from ..drawing.geometry import ellipse
from ..drawing.paths import Points, sample
from .animal import placed
from .bird import SHANK, Bird, Build


class Duck(Bird):
    build = Build(length=46, depth=28, clearance=15, head=(25, -56), head_scale=1, neck=14, wing_scale=1)
    plumage = Material("#fffaee", "#ead9c2", "#6a4a3c")
    wing = Material("#fbf0dc", "#e3ceb4", plumage.line)
    webbed = True
    waddle = 5
    dart = 1.5
    bill_size = 1.0

    def body_outline(self) -> Points:
        x, y = self.build.length / 46, self.build.depth / 28
        hull = "M0 -24C26 -32 46 -20 46 0C46 20 24 28 0 28C-28 28 -48 14 -49 -8C-49 -23 -28 -16 0 -24Z"
        return sample(hull) * (x, y)

    def draw_tail(self) -> None:
        with self.wagging((7 - self.build.length, -7), 26, 16):
            self.canvas.part("M8 -8Q-6 -12 -12 -25Q-18 -19 -15 -12L-22 -15Q-23 -7 -17 -3L-22 -2Q-14 12 6 16Z",
                             self.wing)

    def draw_crest(self) -> None:
        with self.loose((0, -25), 14, 2):
            self.canvas.part("M-8 3Q-9 -3 -15 -4Q-9 -9 -3 -4Q-5 -9 -8 -12Q5 -12 7 2Z", self.plumage, 1.1, None)

    def draw_beak(self) -> None:
        canvas = self.canvas
        with canvas.nested(placed((11, 11), 2, self.bill_size)):
            gape = 8 * self.pose.mouth
            with canvas.shape(f"M-9 1L22 2Q25 {7 + gape} 13 {8 + gape}Q-3 {9 + 0.6 * gape} -9 1Z", SHANK, 0.9, (0, 2)):
                canvas.fill(f"M-7 1L21 2Q20 {4 + gape} 12 {4 + gape}Q0 {4 + 0.7 * gape} -7 1Z", "#b8474d")
            with canvas.shape("M-10 1Q-6 -2 -3 -6Q2 -9 7 -5Q12 -2 22 -3C31 -2 29 6 17 6Q0 7 -10 1Z", SHANK, 1,
                              (0, 1.6)):
                canvas.ink("M9 -1Q16 1 23 -0.5", 1.8, "#ffe3a3")
                for x in (1, 6):
                    canvas.fill(ellipse(x, -2.6, 0.9, 1.1), SHANK.line)


class Duckling(Duck):
    build = Build(length=36, depth=25, clearance=13, head=(17, -45), head_scale=1.25, neck=17, wing_scale=0.62)
    plumage = Material("#fff0a0", "#f1d070", "#7a5626")
    wing = Material("#d9b062", "#bd9049", plumage.line)
    bill_size = 0.82

    def draw_markings(self) -> None:
        with self.canvas.nested(self.on_body):
            self.canvas.fill(ellipse(-22, -20, 30, 15), self.wing.base, blur=1.5)
        with self.canvas.nested(self.on_head):
            self.canvas.fill("M12 -34Q8 -15 -8 -16Q-22 -14 -25 6L-36 8L-36 -34Z", self.wing.base, 0.8, blur=1.5)
