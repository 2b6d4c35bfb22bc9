"""Pebble's clothes."""

from ..cast.pose import SIDES
from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, symmetric
from .figure import CREAM, LINE, Pebble
from .props import BRASS

BERRY = Material("#e9606b", "#c74658", "#6d2638")
SKY = Material("#8ec4ee", "#6fa3da", "#35497a")
OILSKIN = Material("#ffd95e", "#f0b43e", "#7a4a24")
LEAF = Material("#7cc98a", "#58a873", "#2d5c45")


class SpringPebble(Pebble):
    """A chain of daisies."""

    def draw_hat(self) -> None:
        canvas, slide = self.canvas, 3 * self.posture.turn[0]
        canvas.part(limb([(-38, -20), (-20, -30), (0, -32), (20, -30), (38, -20)], [2] * 5), LEAF, 0.8, None)
        for x, y, size in ((-33, -23, 4), (33, -23, 4), (-17, -30, 4.6), (17, -30, 4.6), (0, -33, 5.2)):
            for degrees in range(0, 360, 72):
                canvas.part(shift(rotate(ellipse(0, -size, 0.7 * size, 0.8 * size), degrees + x), (x + slide, y)),
                            CREAM, 0.6, None)
            canvas.part(ellipse(x + slide, y, 0.6 * size), BRASS, 0.5, None)


class WinterPebble(Pebble):
    """A scarf and a bobble hat."""

    def draw_neck(self) -> None:
        canvas, posture = self.canvas, self.posture
        with canvas.warped(self.on_body):
            x = -1 * (posture.facing or 0.1) * 22
            with canvas.shape(limb([(x, -14), (x - 1, 2), (x, 16)], (6, 6.6, 7), False), BERRY, 1, (2, 0)):
                canvas.fill(box(x - 10, 7, 20, 3.4), CREAM.base)
            canvas.part(limb([(-33, -21), (-18, -13), (0, -11), (18, -13), (33, -21)], (6, 7, 7, 7, 6)), BERRY, 1)

    def draw_hat(self) -> None:
        canvas = self.canvas
        canvas.part(ellipse(0, -58, 7.5), CREAM, 1, (1.5, 2))
        canvas.part(symmetric("M0 -54C14 -54 23 -44 24 -29L0 -30"), BERRY, shade=(4, 0))
        canvas.part(limb([(-22, -28), (0, -31), (22, -28)], (4.6, 5, 4.6)), CREAM, 1, (1, 2))


class PyjamaPebble(Pebble):
    """Stripes and a nightcap."""

    def sleeve(self, side: int) -> Material:
        return SKY

    def draw_clothes(self) -> None:
        canvas = self.canvas
        canvas.fill(box(-50, -45, 100, 90), SKY.base)
        for y in range(-26, 40, 13):
            canvas.ink(f"M-48 {y - 4}Q0 {y + 8} 48 {y - 4}", 5, CREAM.base, EVEN)
        canvas.fill("M50 -45L34 -30Q52 34 -30 38L-30 45L50 45Z", SKY.line, 0.18)
        for y in () if self.posture.is_turned_away else (8, 22):
            canvas.part(ellipse(26 * self.posture.facing, y, 2.6), BRASS, 0.6, None)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.shape("M-24 -29C-22 -50 -6 -58 8 -55C22 -52 30 -44 35 -33L24 -36L24 -29Z", SKY, shade=(2, 2)):
            for x, y in ((-10, -42), (4, -47), (16, -41)):
                canvas.fill(ellipse(x, y, 2.2), BRASS.base)
        canvas.part(limb([(-22, -28), (0, -31), (22, -28)], (4, 4.4, 4)), CREAM, 1, (1, 2))
        canvas.part(ellipse(36, -29, 5.6), BRASS, 1, (1, 1.5))


class RaincoatPebble(Pebble):
    """A yellow oilskin and a sou'wester."""

    def sleeve(self, side: int) -> Material:
        return OILSKIN

    def draw_clothes(self) -> None:
        canvas, x = self.canvas, 26 * self.posture.facing
        canvas.part("M-52 -45L52 -45L49 22Q0 40 -49 22Z", OILSKIN, 1, (9, 2))
        if not self.posture.is_turned_away:
            canvas.ink([(x, -30), (x, 30)], 1.2, OILSKIN.line, EVEN)
            for y in (8, 20):
                for side in SIDES:
                    canvas.fill(ellipse(x + 5.5 * side, y, 2), LINE)

    def draw_hat(self) -> None:
        self.canvas.part(symmetric("M0 -39Q26 -38 36 -23Q18 -29 0 -26"), OILSKIN, shade=(1, 2))
        self.canvas.part(symmetric("M0 -55C14 -55 20 -47 21 -34Q10 -32 0 -32"), OILSKIN, shade=(4, 0))
