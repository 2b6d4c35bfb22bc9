"""Pip: a puppy who carries the post in a blue jacket and a red scarf."""

from dataclasses import replace

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, stretch, symmetric
from .action_sheet import Actions
from .antics.pip_tricks import dig, howl
from .antics.repertoire import animal_clips
from .character import Character
from .figure import Figure
from .parts.arms import draw_furry_arm, draw_rolled_sleeve
from .parts.furry_legs import FurryLegs, draw_furry_legs, draw_soles
from .parts.letters import PAPER, PINK_PAPER, draw_envelope, draw_post
from .parts.shoulder_bag import ShoulderBag
from .parts.tail import posed_spine
from .parts.woollens import FLEECE, draw_coat, draw_long_sleeve, draw_mitten, draw_muffler, fluff
from .pip_head import FUR, PATCH, draw_ears, draw_skull, draw_snout
from .pose import LEFT, RIGHT, SIDES, Emote, Pose, Prop
from .skeleton import LARGE_HEADED

BLUE = Material("#548fe0", "#3e6cc0", "#22356b")
NAVY = Material("#41538c", "#323f72", "#1e2548")
SKY = Material("#b5dcf7", "#8bbce8", "#32558a")
RED = Material("#f0604f", "#cb4243", "#6b2226")
GOLD = Material("#ffd964", "#e8a93c", "#7a4a24")
KHAKI = Material("#e6c58a", "#caa266", "#6b4a28")
LEATHER = Material("#b9733f", "#985733", "#52301e")


def _draw_mail(canvas: Canvas) -> None:
    draw_envelope(canvas, (4, -1.5), 14, 0.62, PINK_PAPER)
    draw_envelope(canvas, (-4, -2), -16, 0.68)


MAILBAG = ShoulderBag(LEFT, Material("#dfa660", "#c1864a", LEATHER.line), LEATHER, _draw_mail, size=1.08)


class Pip(Figure):
    build = replace(LARGE_HEADED, scale=0.96)
    legs = FurryLegs(FUR, NAVY)

    def __init__(self, pose: Pose) -> None:
        left, right = pose.hands
        if pose.prop is Prop.TASK:
            # Held at the usual height, the letters would cover his snout.
            left = replace(left, out=left.out + 0.04, down=left.down + 0.42)
        elif pose.emote is Emote.QUESTION:
            left = right = replace(left, out=0.42, in_front=True)
        super().__init__(replace(pose, hands=(left, right)))

    def collar(self) -> Material:
        return BLUE

    def draw_over_clothes(self) -> None:
        draw_soles(self.canvas, self.skeleton, self.legs)

    def draw_behind(self) -> None:
        if not self.pose.tail_in_front:
            self.draw_tail()
        MAILBAG.draw_behind_body(self.canvas, self.skeleton)

    def draw_arm(self, side: int) -> None:
        joints = self.skeleton.arm(side)
        draw_furry_arm(self.canvas, joints, FUR, FUR, self.pose.shows_palm(side))
        draw_long_sleeve(self.canvas, joints, BLUE, NAVY)

    def draw_body(self) -> None:
        draw_furry_legs(self.canvas, self.skeleton, self.legs)
        self.draw_top()
        MAILBAG.draw_over_body(self.canvas, self.skeleton)
        self.draw_scarf()

    def draw_top(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(6)):
            jacket = symmetric("M0 121L15 122Q21 130 22 146Q23 158 25 167Q14 172 4 170.5L0 166")
            with canvas.shape(jacket, BLUE, 1.15, (3.4, 1.6)):
                canvas.ink("M0 130L0 168", 1, BLUE.line, EVEN)
                canvas.part("M10 155L19.5 154L19.5 158Q15 161 10 159Z", NAVY, 0.5, None)
            for y in (152, 161):
                canvas.part(ellipse(3.8, y, 2.2), GOLD, 0.6, (0.6, 0.7))

    def draw_scarf(self) -> None:
        """A neckerchief, knotted at one side."""
        canvas, pose = self.canvas, self.pose
        flutter = 14 * pose.sway_lag - 3 * pose.lag[0] + 3 * pose.lag[1] + 20 * max(0, pose.droop)
        with canvas.warped(self.skeleton.torso(4)):
            canvas.part("M-18 122L18 122Q20 133 10 138Q2 141 -2 144Q-8 139 -13 136Q-20 131 -18 122Z", RED, 1, (1.5, 2))
            for degrees in (8, 62):
                end = rotate("M0 0C4 -5 11 -4 16 0C11 5 4 4 0 0Z", degrees + flutter)
                canvas.part(shift(end, (14, 134)), RED, 0.9, (0, 1.8))
            canvas.part(ellipse(14, 134, 3.5), RED, 0.9, (0.8, 1))

    def draw_head(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_skull(canvas, skeleton)
        draw_ears(canvas, skeleton)
        draw_snout(canvas, skeleton)
        with canvas.warped(skeleton.head(3.5, roundness=0)):
            with canvas.nested(lambda points: shift(rotate(points, -7), (-3, -33 + 0.25 * self.pose.lag[1]))):
                self.draw_hat()

    def draw_hat(self) -> None:
        """Draws about the middle of the hat's band."""
        canvas = self.canvas
        canvas.part(symmetric("M0 -25C14 -25 30 -21 30 -14Q29 -9 23 -5L0 -5"), BLUE, 1.15, (3, 2.4))
        canvas.part(symmetric("M0 -10Q14 -10 24 -6L24 1L0 0"), RED, 0.9, (2.4, 0))
        with canvas.nested(lambda points: shift(points, (3.5 * self.pose.turn[0], 0))):
            with canvas.shape(symmetric("M0 -3.5Q14 -3.5 24 1C22 7 10 9 0 9"), NAVY, 1, (1, 1.8)):
                canvas.ink("M-16 1.5Q-10 -0.5 -3 0", 1.8, "#8497cf")
        self.draw_badge(-15)

    def draw_badge(self, y: float) -> None:
        canvas = self.canvas
        with canvas.nested(lambda points: shift(points, (5 * self.pose.turn[0], y))):
            with canvas.shape(box(-6, -4.2, 12, 8.4), GOLD, 0.7, (0.8, 0.8)):
                canvas.ink("M-6 -4.2L0 1L6 -4.2", 1, GOLD.line, EVEN)

    def draw_prop(self) -> None:
        draw_post(self.canvas, self.skeleton)

    def draw_tail(self) -> None:
        canvas, pose = self.canvas, self.pose
        if pose.tail:
            spine = posed_spine(self.skeleton, 54)[[0, 11, 22, -1]]
            with canvas.shape(limb(spine, [4.6, 6.8, 7, 2.4]), PATCH, 1.15, (1.6, 2)):
                canvas.fill(fluff(spine[-1, 0], spine[-1, 1], 14, 14, 9, 0.25), FLEECE.base)
            return
        side = -pose.facing or RIGHT
        root = self.skeleton.bend(stretch([(17, 171)], side))[0]
        wag = 20 * pose.sway + 36 * max(0, pose.droop)
        tip = (36 + 9 * pose.sway_lag + 8 * max(0, pose.droop), -29 + 0.6 * pose.lag[1])
        with canvas.nested(lambda points: shift(stretch(rotate(points, wag), side), root)):
            tail = limb([(0, 0), (19, -1), (32, -13), tip], [4.6, 6.8, 7, 2.4])
            with canvas.shape(tail, PATCH, 1.15, (1.6 * side, 2)):
                canvas.fill(fluff(*tip, 14, 14, 9, 0.25), FLEECE.base)


class SummerPip(Pip):
    legs = FurryLegs(FUR, KHAKI, sandal=RED)

    def collar(self) -> Material:
        return SKY

    def draw_arm(self, side: int) -> None:
        joints = self.skeleton.arm(side)
        draw_furry_arm(self.canvas, joints, FUR, FUR, self.pose.shows_palm(side))
        draw_rolled_sleeve(self.canvas, joints, SKY)

    def draw_top(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(6)):
            with canvas.shape(symmetric("M0 121L15 122Q21 132 22 146L23.5 164Q12 168 0 168"), SKY, 1.1, (3.4, 1.4)):
                for y in (143, 151, 159):
                    canvas.ink(f"M-26 {y}Q0 {y + 6} 26 {y}", 3.2, PAPER.base, EVEN)

    def draw_hat(self) -> None:
        canvas = self.canvas
        canvas.part(ellipse(0, -24, 4, 2.6), KHAKI, 0.9, None)
        straw = Material("#fff1c9", "#e9cd97", KHAKI.line)
        with canvas.shape(symmetric("M0 -24C17 -24 27 -14 28 1L0 1"), straw, 1.1, (4, 0)):
            canvas.ink("M-30 -2Q0 -11 30 -2", 6, BLUE.base, EVEN)
        with canvas.shape(symmetric("M0 -3.5Q16 -3.5 28 -1Q40 3 44 9Q42 12 34 10.5Q18 8 0 9"), straw, 1.1, (1, 2.4)):
            canvas.ink("M-36 6Q0 -2 36 6", 0.8, KHAKI.shadow)
        self.draw_badge(-12)


class WinterPip(Pip):
    legs = FurryLegs(LEATHER, NAVY, boot_cuff=FLEECE)

    def draw_arm(self, side: int) -> None:
        joints = self.skeleton.arm(side)
        draw_mitten(self.canvas, joints, side, RED)
        draw_long_sleeve(self.canvas, joints, BLUE, FLEECE, 8.2)

    def draw_top(self) -> None:
        draw_coat(self.canvas, self.skeleton, BLUE, GOLD)

    def draw_scarf(self) -> None:
        draw_muffler(self.canvas, self.skeleton, RED, FLEECE.base)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.shape(symmetric("M0 -25C20 -25 32 -14 33 4L0 4"), BLUE, 1.15, (4, 0)):
            for side in SIDES:
                canvas.ink(stretch("M5 -26Q17 -20 19 -6", side), 1, BLUE.line, EVEN, 0.6)
        with canvas.nested(lambda points: shift(points, (1.5 * self.pose.turn[0], 0))):
            band = fluff(0, 0, 38, 10, 22, 0.11)
            band[:, 1] += 0.004 * band[:, 0] ** 2
            canvas.part(band, FLEECE, 1, (1.5, 2.6))
        self.draw_badge(-1)


_OUTFITS = {"spritesheet.png": Pip.render, "summer.png": SummerPip.render, "winter.png": WinterPip.render}
CHARACTER = Character("pip", _OUTFITS, actions=Actions([*animal_clips(Pip.build), dig(), howl()], _OUTFITS))
