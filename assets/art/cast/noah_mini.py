"""Noah Mini: the illustrated Noah, who types on a small laptop."""

from dataclasses import replace
from math import cos, tau

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, box, ellipse, limb, stretch, symmetric, weld
from .action_sheet import Actions
from .antics.noah_mini_tricks import read, sip
from .antics.repertoire import person_clips
from .character import Character
from .little_people.arms import ROLLED, SHORT, Sleeve, along_arm
from .little_people.clothes import CHEST_DEPTH, draw_neck, draw_scarf, top
from .little_people.face import Face, draw_ears, draw_features, draw_skull, little_eyes
from .little_people.legs import Cut, Footwear, Trousers, draw_legs
from .little_people.noah_hair import FRINGE, draw_cowlick, draw_glasses, draw_nape, draw_tousled_hair
from .little_people.person import LittlePerson
from .little_people.tailoring import coat, draw_collar
from .parts.typing_desk import draw_typing_desk
from .pose import LEFT, RIGHT, SIDES, Emote, Foot, Hand, Pose, Prop

SKIN = Material("#eebf98", "#dc9f7a", "#7a4230")
MOSS = Material("#6f9160", "#54754f", "#283d28")
MOSS_LINING = Material("#9ab886", "#7c9c6c", MOSS.line)
WHITE = Material("#fffdf8", "#e4dfdc", "#6f6668")
NAVY = Material("#40507a", "#323e63", "#1a2038")
NAVY_LINING = Material("#6879a6", "#52628d", NAVY.line)
CREAM = Material("#fbf0d9", "#e3cfab", "#6f553a")
LEATHER = Material("#9a633c", "#79492b", "#382016")

SKY = Material("#8cc3e6", "#69a1d0", "#2c4f75")
SKY_LINING = Material("#c9e6f7", "#a0cbe9", SKY.line)
KHAKI = Material("#cbb383", "#ab9064", "#57452a")

# Lighter than the trousers, so that the coat holds against a dark desktop.
DUFFLE = Material("#485a8c", "#37446f", NAVY.line)
CHARCOAL = Material("#666a78", "#505362", "#262833")
RUST = Material("#c8613f", "#a44832", "#58231a")
MUSTARD = Material("#e5b243", "#c68e31", "#6b4517")


class NoahMini(LittlePerson):
    face = Face(SKIN, replace(little_eyes(("#1b211f", "#3c5a4c", "#9cc4a2"), lash_flick=False), size=(0.88, 0.92)),
                brow="#39384a", brow_width=2.5, blush="#f0806e", blush_opacity=0.5)
    sleeve = Sleeve(MOSS, ROLLED, cuff=MOSS_LINING)

    def act(self, pose: Pose) -> Pose:
        if pose.prop is Prop.TASK:
            tap = 0.08 * cos(tau * 3.3 * pose.phase)
            return replace(pose, facing=LEFT, lean=-2 + 0.4 * pose.lean, crouch=0.4 * pose.crouch - 0.03,
                           feet=(Foot(0.24), Foot(-0.26)), turn=(-1.4, pose.turn[1]), look=(-0.9, 0.55),
                           hands=(Hand(0.9, 0.66 + tap, in_front=True), Hand(-1.12, 0.84 - tap, in_front=True)))
        if pose.emote is Emote.QUESTION:
            # He holds up his watch.
            return replace(pose, hands=(Hand(), Hand(-0.1, 0.4 - 0.1 * pose.breath, centred=1, slack=0.25)))
        if pose.prop is Prop.SUCCESS:
            return replace(pose, hands=(replace(pose.hand(LEFT), out=0.76), pose.hand(RIGHT)))
        if pose.facing or pose.prop or pose.hand(LEFT).out > 0.6:
            return pose
        # At rest his arms hang straighter than the table's, which suit a rounder body.
        left, right = (replace(hand, out=hand.out - 0.04, down=hand.down + 0.06, slack=0.01) for hand in pose.hands)
        return replace(pose, hands=(left, right))

    def draw_behind(self) -> None:
        with self.below_hat():
            draw_nape(self.canvas, self.skeleton)

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.SNEAKER, CREAM, "#c99a62", MOSS),
                  Trousers(NAVY, cuff=NAVY_LINING))
        with top(canvas, skeleton, WHITE, hem_y=146, half_width=15.6):
            canvas.ink("M-6 139Q0 142 6 139", 1, WHITE.shadow)
        draw_neck(canvas, skeleton, SKIN)
        with canvas.warped(skeleton.torso(CHEST_DEPTH)):
            for side in SIDES:
                with canvas.nested(lambda points: stretch(points, side)):
                    with canvas.shape("M7 104Q16.4 105 16.6 115Q17 134 19.6 150Q14 154 7.6 152.4Q5.4 126 7 104Z",
                                      MOSS, 1, (2 * side, 0.8)):
                        canvas.part("M9.4 124L15 124L15 130Q12.2 132 9.4 130Z", MOSS, 0.5, None)
                    canvas.part("M6.4 104L13 105L13.6 116L10.4 114.6L7 119Z", MOSS_LINING, 0.7, None)

    def draw_arm(self, side: int) -> None:
        super().draw_arm(side)
        if side == RIGHT and not self.mitten:
            with self.canvas.warped(self.skeleton.to_cell), self.canvas.nested(along_arm(self.skeleton, side, 0.86)):
                self.canvas.part(box(-3.9, -1.2, 7.8, 2.4), LEATHER, 0.6, None)
                self.canvas.part(ellipse(0, 0, 2.3), WHITE._replace(line=MUSTARD.line), 0.7, None)

    def draw_head(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_ears(canvas, skeleton, self.face)
        draw_skull(canvas, skeleton, self.face, FRINGE)
        draw_features(canvas, skeleton, self.face)
        draw_glasses(canvas, skeleton)
        if self.hat_line is None:
            draw_cowlick(canvas, skeleton)
        with self.below_hat():
            draw_tousled_hair(canvas, skeleton)
        self.draw_hat()

    def draw_prop(self) -> None:
        at_work = self.pose.prop is Prop.TASK
        draw_typing_desk(self.canvas, self.skeleton, x=-44 if at_work else -62, height=49, scale=1.1)


class SummerNoahMini(NoahMini):
    sleeve = Sleeve(SKY, SHORT + 0.06, cuff=SKY_LINING, fullness=6.6)
    hat_line = "M-90 -16L-54 -18Q0 -44 54 -18L90 -16"
    hat_tilt = -4

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.SANDAL, LEATHER, LEATHER.shadow), Trousers(KHAKI, 0.5, KHAKI))
        with top(canvas, skeleton, SKY, hem_y=148, half_width=17.6):
            canvas.ink("M0 114L0 151", 3.6, SKY_LINING.base, EVEN)
            for y in (122, 131, 140):
                canvas.fill(ellipse(0, y, 1), SKY.line)
            canvas.part("M5.6 124L12 124L12 130Q8.8 132.4 5.6 130Z", SKY, 0.5, None)
        draw_neck(canvas, skeleton, SKIN)
        with canvas.warped(skeleton.torso(CHEST_DEPTH)):
            draw_collar(canvas, SKY_LINING, pointed=True)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp()):
            with canvas.shape(symmetric("M0 -60C16 -60 30 -58 34 -53Q40 -42 43 -28L0 -30"), CREAM, 1.15, (4.5, 0)):
                canvas.ink("M-34 -52Q0 -58 34 -52", 0.9, CREAM.line, opacity=0.4)
                canvas.part("M-46 -37Q0 -52 46 -37L46 -24L-46 -24Z", SKY, 0.6, None)
            brim = symmetric("M0 -38Q26 -38 43 -31Q53 -22 58 -11Q57 -8 52 -10Q30 -24 0 -24")
            with canvas.shape(brim, CREAM, 1.15, (2, 2)):
                canvas.ink("M-51 -18C-26 -35 26 -35 51 -18", 0.9, CREAM.line, opacity=0.35)


class WinterNoahMini(NoahMini):
    sleeve = Sleeve(DUFFLE, cuff=NAVY_LINING, fullness=6.8)
    mitten = RUST
    hat_line = "M-90 20L-48 -7L-44 -14Q0 -44 44 -14L48 -7L90 20"
    hat_tilt = -5

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, CHARCOAL, Footwear(Cut.BOOT, LEATHER, "#4d2e1e"), Trousers(CHARCOAL, 0.9, CHARCOAL))
        with coat(canvas, skeleton, DUFFLE, hem_y=163, half_width=22):
            for y in (126, 135, 144):
                canvas.ink(f"M-4 {y}L9 {y}", 1.2, KHAKI.base, EVEN)
                canvas.part(limb([(2, y - 2.2), (3.2, y + 2.2)], [1.2, 1]), CREAM, 0.4, None)
        draw_scarf(canvas, skeleton, MUSTARD, RUST.base, LEFT)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp(flop=1.6)):
            tufts = [ellipse(16 + x, -58 + y, 4.4) for x, y in ((-4, -1), (0, -3.6), (4, -1.4), (3, 3), (-3, 3))]
            canvas.part(weld([ellipse(16, -58, 5), *tufts], (16, -58)), CREAM, 1, (1.4, 1.4))
        with canvas.warped(self.hat_warp()):
            with canvas.shape(symmetric("M0 -57C26 -57 43 -44 45 -20L0 -30"), RUST, 1.15, (4.5, 0)):
                for x in (-30, -15, 0, 15, 30):
                    canvas.ink(f"M{0.4 * x} -55Q{0.9 * x} -48 {1.05 * x} -30", 1.4, RUST.shadow)
            turn_up = symmetric("M0 -39Q28 -39 45 -27Q50 -20 47 -12Q45 -10 42 -13Q26 -25 0 -25")
            with canvas.shape(turn_up, RUST._replace(base="#d9774f"), 1.1, (2, 1.6)):
                for x in range(-42, 43, 6):
                    canvas.ink(f"M{x} -42L{0.97 * x} -8", 1.2, RUST.shadow, EVEN, 0.7)


_OUTFITS = {"spritesheet.png": NoahMini.render, "summer.png": SummerNoahMini.render,
            "winter.png": WinterNoahMini.render}
_CLIPS = [*person_clips(NoahMini.build), read(), sip()]
CHARACTER = Character("noah-mini", _OUTFITS, actions=Actions(_CLIPS, _OUTFITS))
