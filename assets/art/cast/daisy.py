"""Daisy: a young explorer with a daisy on her beret, an apricot dress and a satchel."""

from dataclasses import replace

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from ..drawing.paths import Point
from .action_sheet import Actions
from .antics.daisy_tricks import scout, skip
from .antics.repertoire import person_clips
from .character import Character
from .daisy_head import FACE, SKIN, draw_face_and_fringe, draw_puffs
from .little_people.arms import SHORT, Sleeve
from .little_people.build import LITTLE, WAIST_Y
from .little_people.clothes import CHEST_DEPTH, draw_neck, draw_scarf, skirt, top
from .little_people.legs import Cut, Footwear, Trousers, draw_legs
from .little_people.person import LittlePerson
from .little_people.tailoring import coat
from .parts.exploring import PARCHMENT, draw_exploring
from .parts.flowers import draw_flower
from .parts.shoulder_bag import ShoulderBag
from .parts.woollens import FLEECE, fluff
from .pose import RIGHT, SIDES, Emote, Pose

APRICOT = Material("#ffb67d", "#f0945f", "#8a4429")
COTTON = Material("#fffdf6", "#eee0d0", "#75594a")
GREEN = Material("#86b968", "#639755", "#2f512f")
YELLOW = Material("#ffd54f", "#f2ae34", "#8a5520")
LEATHER = Material("#a9673c", "#8a4f30", "#48281a")
STRAW = Material("#f7e2ad", "#dfc084", "#73522a")
PLUM = Material("#8a5f8f", "#6d4876", "#3c2745")


def _draw_rolled_map(canvas: Canvas) -> None:
    with canvas.shape(limb([(3, 4), (9, -10)], [3.6, 3.6], round_ends=False), PARCHMENT, 0.9, (1.6, 0)):
        canvas.ink([(2, -6), (11, -2.5)], 2, "#e2574c", EVEN)
    canvas.part(ellipse(9, -10, 3.6, 1.8, 23), PARCHMENT._replace(base=PARCHMENT.shadow), 0.7, None)


SATCHEL = ShoulderBag(RIGHT, Material("#c98b52", "#a96f41", LEATHER.line), LEATHER, _draw_rolled_map,
                      shoulder=(11, 107), hip=(18, 146), size=0.86)


class Daisy(LittlePerson):
    # She is a child, with shorter legs and a larger head than the Minis.
    build = replace(LITTLE, scale=0.86, sole_y=195, leg_length=29.5, leg_swing=0.85, head_scale=1.1, head_y=62)
    sleeve = Sleeve(APRICOT, SHORT, cuff=COTTON, fullness=7.2)
    face = FACE
    puff_height = 14.0

    def act(self, pose: Pose) -> Pose:
        if pose.emote is Emote.QUESTION:
            # Far enough apart to hold the map open.
            hand = replace(pose.hands[0], out=0.62, in_front=True)
            return replace(pose, hands=(hand, hand), tilt=0.7 * pose.tilt)
        return pose

    def draw_behind(self) -> None:
        draw_puffs(self.canvas, self.skeleton, YELLOW, self.puff_height)
        SATCHEL.draw_behind_body(self.canvas, self.skeleton)

    def draw_body(self) -> None:
        self.draw_clothes()
        SATCHEL.draw_over_body(self.canvas, self.skeleton)
        self.draw_collar()

    def draw_clothes(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.BOOT, LEATHER, LEATHER.line, COTTON, 0.3))
        with skirt(canvas, skeleton, APRICOT, hem_y=163, half_width=31):
            canvas.ink("M-34 157Q0 172 34 157", 5, COTTON.base, EVEN)
            for x, y in ((-17, 152), (-7, 143), (-3, 155), (7, 148)):
                canvas.fill(fluff(x, y, 2.9, 2.9, 6, 0.5), COTTON.base)
                canvas.fill(ellipse(x, y, 1), YELLOW.shadow)
        with top(canvas, skeleton, APRICOT):
            canvas.ink(f"M-16 {WAIST_Y}Q0 {WAIST_Y + 4} 16 {WAIST_Y}", 4.4, GREEN.base, EVEN)

    def draw_collar(self) -> None:
        draw_neck(self.canvas, self.skeleton, SKIN)
        with self.canvas.warped(self.skeleton.torso(CHEST_DEPTH)):
            for side in SIDES:
                self.canvas.part(stretch("M0 112.5Q5 111 7 105L13 107C15 118 3 122 0 112.5Z", side), COTTON, 0.8, None)

    def draw_head(self) -> None:
        draw_face_and_fringe(self.canvas, self.skeleton)
        with self.canvas.warped(self.skeleton.head(3, roundness=0)):
            with self.canvas.nested(lambda points: shift(rotate(points, -8), (-3, -32 + 0.2 * self.pose.lag[1]))):
                self.draw_hat()

    def draw_hat(self) -> None:
        """Draws about the middle of the hat's band."""
        canvas = self.canvas
        canvas.part(limb([(2, -19), (4, -24)], [1.8, 1.6]), GREEN, 0.9, None)
        canvas.part(limb([(-31, 6), (0, 0), (31, 6)], [3, 3.4, 3]), GREEN._replace(base=GREEN.shadow), 1, None)
        with canvas.shape("M-31 4C-52 1 -38 -21 0 -21C30 -21 46 -3 32 3Q0 -7 -31 4Z", GREEN, 1.1, (3, 3)):
            canvas.ink("M-4 -16Q10 -17 20 -12", 3, "#aed58c")
        self.draw_daisy((-21, -5), 14)

    def draw_daisy(self, centre: Point, radius: float) -> None:
        pose = self.pose
        place = (centre[0] + 2 * pose.turn[0], centre[1])
        draw_flower(self.canvas, place, radius, COTTON, YELLOW, 3 * pose.lag[0] + 2 * pose.lag[1])

    def draw_prop(self) -> None:
        draw_exploring(self.canvas, self.skeleton)


class SummerDaisy(Daisy):
    """A straw hat, a striped top, shorts and sandals."""

    sleeve = Sleeve(COTTON, 0.3, cuff=APRICOT, fullness=6)
    puff_height = -4

    def draw_clothes(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, SKIN, Footwear(Cut.SANDAL, YELLOW, STRAW.shadow), Trousers(GREEN, 0.52, STRAW))
        with top(canvas, skeleton, COTTON, hem_y=142, half_width=16):
            for y in (118, 126, 134):
                canvas.ink(f"M-18 {y}Q0 {y + 4} 18 {y}", 4, APRICOT.shadow, EVEN)

    def draw_collar(self) -> None:
        draw_neck(self.canvas, self.skeleton, SKIN)

    def draw_hat(self) -> None:
        canvas = self.canvas
        with canvas.nested(self.skeleton.trailing((0, 0), 56, 0.4)):
            brim = symmetric("M0 -10C26 -10 52 -1 57 11C56 19 36 7 0 7")
            with canvas.shape(brim, STRAW, 1.1, (1, 2.4)):
                canvas.ink("M-51 10Q0 -4 51 10", 0.8, "#cfa964", EVEN)
        with canvas.shape(symmetric("M0 -23C19 -23 29 -14 30 0Q15 -2 0 -1"), STRAW, 1, (4, 0)):
            canvas.ink("M-32 -2Q0 -7 32 -2", 7, APRICOT.shadow, EVEN)
        self.draw_daisy((-22, -5), 12)


class WinterDaisy(Daisy):
    """An apricot coat, a scarf, tights, snow boots and a knitted hat."""

    sleeve = Sleeve(APRICOT, cuff=FLEECE, fullness=7)
    mitten = GREEN
    puff_height = -2

    def draw_clothes(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        draw_legs(canvas, skeleton, PLUM, Footwear(Cut.BOOT, LEATHER, LEATHER.line, FLEECE, 0.35))
        with coat(canvas, skeleton, APRICOT, hem_y=165, half_width=27):
            canvas.ink("M-30 158Q0 168 30 158", 8, FLEECE.base, EVEN)
            for y in (131, 141, 151):
                canvas.part(limb([(-2, y), (5, y)], [1.5, 1.5]), LEATHER, 0.5, None)

    def draw_collar(self) -> None:
        draw_scarf(self.canvas, self.skeleton, GREEN, COTTON.base, -SATCHEL.side)

    def draw_hat(self) -> None:
        canvas, lag = self.canvas, self.pose.lag
        canvas.part(fluff(10 + 0.6 * lag[0], -23 + 0.2 * lag[1], 9, 8.5, 9, 0.16), YELLOW, 1, (1.6, 2))
        with canvas.shape(symmetric("M0 -20C24 -20 39 -8 41 12L0 4"), GREEN, 1.1, (4, 0)):
            for x in range(-24, 25, 12):
                canvas.ink(shift("M-3 -2L0 1.5L3 -2", (x, -9 + 0.008 * x * x)), 1.7, COTTON.base, EVEN)
        turn_up = limb([(-38, 13), (-21, 5), (0, 2.5), (21, 5), (39, 14)], [5, 5.6, 5.8, 5.6, 5])
        canvas.part(turn_up, FLEECE, 1, (1, 2.2))
        self.draw_daisy((-26, 2), 11.5)


_OUTFITS = {"spritesheet.png": Daisy.render, "summer.png": SummerDaisy.render,
            "winter.png": WinterDaisy.render}
_CLIPS = [*person_clips(Daisy.build), scout(), skip()]
CHARACTER = Character("daisy", _OUTFITS, actions=Actions(_CLIPS, _OUTFITS))
