"""Aria Mini: the illustrated Aria, who sketches at an easel."""

from dataclasses import replace
from math import cos, sin, tau

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, box, ellipse, limb, rotate, shift, stretch, symmetric, taper
from .action_sheet import Actions
from .antics.aria_mini_tricks import sketch, strum
from .antics.repertoire import person_clips
from .character import Character
from .little_people.aria_hair import FRINGE, GOLD, draw_fringe, draw_long_hair
from .little_people.arms import SHORT, Sleeve
from .little_people.clothes import CHEST_DEPTH, draw_neck, draw_scarf, skirt, top
from .little_people.face import Face, draw_features, draw_skull, little_eyes
from .little_people.legs import Cut, Footwear, draw_legs
from .little_people.person import LittlePerson
from .little_people.tailoring import coat, draw_collar
from .parts.sketching import draw_sketching
from .pose import LEFT, RIGHT, SIDES, Hand, Pose, Prop

SKIN = Material("#ffe4d0", "#f5bfa6", "#8a4a3a")
ROSE = Material("#f0a596", "#d67f7a", "#6e353a")
ROSE_RIB = Material("#fbcdbf", "#eaa89c", ROSE.line)
CREAM = Material("#fffaf0", "#ead9c8", "#80624e")
CANVAS = Material("#f8ebcd", "#e2cba2", "#7a5a38")
BLUE = Material("#6f98bd", "#52779f", "#283a54")
LEATHER = Material("#a86c42", "#85512f", "#3a2118")
SOLE = "#553322"

STRAW = Material("#f6dfa4", "#dfb873", "#7a4a24")
BUTTER = Material("#f7d774", "#e5b34f", "#805220")
TAN = Material("#cf955a", "#ad7440", "#63391e")

FELT = Material("#fff4de", "#e9d2b2", "#7a5a42")
CAMEL = Material("#cf9d66", "#b07c4c", "#5c3820")
BERRY = Material("#c2485c", "#9c344e", "#531c2e")
TIGHTS = Material("#574b5e", "#453a4d", "#251e2c")


class AriaMini(LittlePerson):
    face = Face(SKIN, little_eyes(("#2a1712", "#6b3d20", "#e8ac58")), brow="#7a4832")
    sleeve = Sleeve(ROSE, cuff=ROSE_RIB)

    def act(self, pose: Pose) -> Pose:
        if pose.prop is Prop.TASK:
            stroke = Hand(0.9 + 0.07 * cos(tau * pose.phase), 0.44 + 0.13 * sin(2 * tau * pose.phase), in_front=True)
            return replace(pose, hands=(stroke, Hand()), lean=0.4 * pose.lean, look=(-0.85, 0.5))
        if pose.prop is Prop.MISHAP:
            clutched = Hand(0.17, 0.3 - 0.06 * pose.breath, centred=1, in_front=True)
            return replace(pose, hands=(clutched, clutched))
        if pose.prop is Prop.SUCCESS:
            return replace(pose, hands=(replace(pose.hand(LEFT), out=0.66, down=0.66, in_front=True), pose.hand(RIGHT)))
        # A raised hand has to clear her hair.
        left, right = (replace(hand, out=hand.out + 0.4) if hand.in_front else hand for hand in pose.hands)
        return replace(pose, hands=(left, right))

    def draw_behind(self) -> None:
        with self.below_hat():
            draw_long_hair(self.canvas, self.skeleton)

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.BOOT, LEATHER, SOLE, height=0.3))
        if skeleton.is_far(RIGHT):
            self._draw_tote()
        with skirt(canvas, skeleton, BLUE):
            canvas.ink("M-34 162Q0 177 34 162", 1.4, "#eaf2f8", EVEN, 0.9)
        with top(canvas, skeleton, CREAM):
            canvas.part(box(-15, 131.4, 30, 6), LEATHER, 0.6, None)
            canvas.part(ellipse(0, 134.2, 2.3), GOLD, 0.5, None)
            for y in (120, 125.6):
                canvas.fill(ellipse(0, y, 0.9), "#c9a88a")
        with canvas.warped(skeleton.torso(CHEST_DEPTH)):
            for side in SIDES:
                with canvas.shape(stretch("M9 104Q16 106 16.4 114Q17 130 20.6 142Q15 146 9.4 144Q7 124 9 104Z", side),
                                  ROSE, 1, (2, 0)):
                    canvas.ink(stretch("M9.8 105Q8.4 124 10.6 144", side), 2.6, ROSE_RIB.base, EVEN)
            draw_collar(canvas, CREAM, pointed=False)
        if not skeleton.is_far(RIGHT):
            self._draw_tote()

    def draw_head(self) -> None:
        draw_skull(self.canvas, self.skeleton, self.face, FRINGE)
        draw_features(self.canvas, self.skeleton, self.face)
        with self.below_hat():
            draw_fringe(self.canvas, self.skeleton, shaded=self.hat_line is not None)
        self.draw_hat()

    def draw_prop(self) -> None:
        at_work = self.pose.prop is Prop.TASK
        draw_sketching(self.canvas, self.skeleton, x=-61 if at_work else -66, height=54, scale=1.12)

    def _draw_tote(self) -> None:
        canvas, pose = self.canvas, self.pose
        swing = (-15 if self.skeleton.is_far(RIGHT) else -4) - 2.5 * pose.sway - 3 * pose.sway_lag - 0.7 * pose.lag[0]
        with canvas.warped(self.skeleton.torso()), canvas.nested(lambda points: rotate(points, swing, (13, 108))):
            for strap in ("M13 108Q12.4 130 14.6 149", "M13 108Q17 130 24.6 149"):
                canvas.part(taper(strap, 1.7, EVEN), CANVAS, 0.6, None)
            with canvas.shape("M10 147L29.6 147L31 164Q31 167 28 167L11.6 167Q8.6 167 8.6 164Z", CANVAS, 1, (2, 1.6)):
                for petal in range(5):
                    canvas.fill(shift(rotate(ellipse(0, -2.9, 1.9, 2.3), 72 * petal), (19.4, 157)), "#ec8f8c")
                canvas.fill(ellipse(19.4, 157, 1.6), "#f5bd45")


class SummerAriaMini(AriaMini):
    sleeve = Sleeve(BUTTER, SHORT, cuff=CREAM, fullness=6.6)
    hat_line = "M-90 -8L-68 -16C-56 -32 -32 -38 0 -38C32 -38 56 -32 68 -16L90 -8"
    hat_tilt = 5

    def draw_behind(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp()):
            underside = symmetric("M0 -40C34 -40 64 -32 69 -15C70 0 40 8 0 8")
            with canvas.shape(underside, STRAW._replace(base=STRAW.shadow), 1.1, None):
                for inset in (6, 12):
                    canvas.ink(ellipse(0, -16, 69 - inset, 24 - 0.6 * inset), 0.8, "#bf9350", EVEN)
        super().draw_behind()

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.SANDAL, TAN, TAN.shadow))
        with skirt(canvas, skeleton, BUTTER, hem_y=173, half_width=30, pleats=6):
            canvas.ink("M-34 167Q0 185 34 167", 6, CREAM.base, EVEN)
            for x, y in ((-11, 145), (3, 148), (14, 144), (-19, 158), (-5, 160), (10, 161), (21, 156)):
                canvas.fill(ellipse(x, y, 1.5), CREAM.base)
        with top(canvas, skeleton, BUTTER, half_width=14):
            canvas.part(box(-15, 131, 30, 7), BLUE, 0.6, None)
            for y in (119, 125):
                canvas.fill(ellipse(0, y, 1.3), CREAM.base)
        draw_neck(canvas, skeleton, SKIN)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp()):
            with canvas.shape(symmetric("M0 -64C22 -64 36 -56 39 -34L0 -34"), STRAW, 1.1, (4, 0)):
                canvas.ink("M-26 -56Q0 -63 26 -56", 0.8, STRAW.shadow)
                canvas.part("M-42 -44Q0 -61 42 -44L42 -30L-42 -30Z", BLUE, 0.7, None)
            brim = symmetric("M0 -45C34 -45 62 -37 69 -15C58 -28 32 -34 0 -34")
            with canvas.shape(brim, STRAW, 1.1, (0, 1.6)):
                canvas.ink("M-60 -26C-40 -44 40 -44 60 -26", 0.8, STRAW.shadow)
            with canvas.nested(lambda points: shift(rotate(points, 22 + 2 * self.pose.lag[1]), (35, -44))):
                for side in SIDES:
                    canvas.part(stretch("M0 0C5 -8 13 -8 12 -1C13 6 5 6 0 0Z", side), BLUE, 0.8, (0, 1.8))
                canvas.part(ellipse(0, -0.4, 2.8), BLUE, 0.8, (0.6, 0.8))


class WinterAriaMini(AriaMini):
    sleeve = Sleeve(CAMEL, cuff=FELT, fullness=6.6)
    mitten = BERRY
    hat_line = "M-90 -30L-38 -33Q0 -46 38 -33L90 -30"
    hat_tilt = 11

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, TIGHTS, Footwear(Cut.BOOT, LEATHER, SOLE, FELT, height=0.32))
        with coat(canvas, skeleton, CAMEL, hem_y=169, half_width=26):
            for y in (126, 136, 146):
                for x in (-4.4, 6.2):
                    canvas.part(ellipse(x, y, 1.5), LEATHER._replace(base=SOLE), 0.4, None)
        draw_scarf(canvas, skeleton, BERRY, FELT.base, RIGHT)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp()):
            canvas.part(limb([(1, -59), (2, -63), (4.4, -65.4)], [2, 1.7, 1.7]), FELT, 0.9, (1, 0))
            canvas.part(limb([(-39, -27.6), (-20, -32.6), (0, -34.2), (20, -32.6), (39, -27.6)], [2.8] * 5),
                        FELT._replace(base=FELT.shadow), 1, None)
            crown = "M-40 -29C-57 -34 -42 -61 0 -61C40 -61 64 -38 52 -27Q47 -24 40 -29Q0 -42 -40 -29Z"
            with canvas.shape(crown, FELT, 1.15, (3, 3)):
                for crease in ("M-30 -37Q-31 -42 -27 -46", "M34 -36Q38 -40 36 -45"):
                    canvas.ink(crease, 1.2, FELT.line, opacity=0.4)


_OUTFITS = {"spritesheet.png": AriaMini.render, "summer.png": SummerAriaMini.render,
            "winter.png": WinterAriaMini.render}
_CLIPS = [*person_clips(AriaMini.build), sketch(), strum()]
CHARACTER = Character("aria-mini", _OUTFITS, actions=Actions(_CLIPS, _OUTFITS))
