"""Clover, the mascot: a ginger kitten who gardens in every season."""

from PIL import Image

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from ..drawing.raster import rasterise
from .action_sheet import Actions
from .antics.clover_tricks import wash, wish
from .antics.repertoire import animal_clips
from .character import Character
from .clover_figure import BRASS, DENIM, GINGER, PAW, RED, SHIRT, Clover
from .parts.arms import draw_furry_arm
from .parts.flowers import draw_flower
from .parts.furry_legs import FurryLegs, draw_furry_legs
from .parts.woollens import FLEECE, draw_coat, draw_long_sleeve, draw_mitten, draw_muffler, fluff
from .pose import LEFT, SIDES, Mouth, Pose

SUNFLOWER = Material("#ffd54a", "#f4ae32", "#8a5520")
SEEDS = Material("#96592f", "#774226", "#4d2a1a")
MINT = Material("#b5ebdb", "#83cfc0", DENIM.line)
BRIM_LINING = Material("#6dbfb2", "#6dbfb2", MINT.line)
MELON = Material("#fb7f80", "#e35f6c", "#7c2c38")
WELLINGTON = Material("#ffd35c", "#e8a93c", "#7a4a24")


class SummerClover(Clover):
    """A watermelon sundress, sandals and a wide sun hat that her ears poke through."""

    legs = FurryLegs(PAW, sandal=DENIM)

    def collar(self) -> Material:
        return GINGER

    def draw_shirt(self) -> None:
        self.canvas.part(self.skeleton.bend(symmetric("M0 120L15 122Q21 134 19 150L0 150")), GINGER)

    def draw_arm(self, side: int) -> None:
        draw_furry_arm(self.canvas, self.skeleton.arm(side), GINGER, PAW, self.pose.shows_palm(side))

    def draw_body(self) -> None:
        canvas, pose = self.canvas, self.pose
        draw_furry_legs(canvas, self.skeleton, self.legs)
        with canvas.warped(self.skeleton.torso(5.5)):
            canvas.fill(ellipse(0, 130, 11, 9), PAW.base)
            with canvas.nested(self.skeleton.trailing((0, 136), 44, 0.5)):
                hem = 31 + 2 * abs(pose.facing)
                dress = symmetric(f"M0 138Q9 138 16 135Q18 142 19 148Q27 160 {hem} 174Q17 182 0 182")
                with canvas.shape(dress, MELON, 1.15, (3.4, 0)):
                    canvas.ink("M-36 166Q0 182 36 166", 3.4, SHIRT.base, EVEN)
                    canvas.ink("M-38 170.5Q0 188 38 170.5", 7, DENIM.base, EVEN)
                    for x, y in ((-8, 153), (8, 153), (-17, 161), (0, 163), (17, 161)):
                        canvas.fill(ellipse(x, y, 1.3, 2.3, -1.2 * x), MELON.line)
            for side in SIDES:
                canvas.part(limb([(side * 14, 124), (side * 12, 138)], [2.4, 2.4]), DENIM, 0.9, None)
                canvas.part(shift(stretch("M0 0C4 -6 9 -4 8 0C9 4 4 6 0 0Z", side), (0, 140)), DENIM, 0.8, (0, 1.4))
            canvas.part(ellipse(0, 140, 2.2), DENIM, 0.7, None)

    def draw_head(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.hat_warp(1)):
            canvas.part(symmetric("M0 -36L60 -32L73 -18Q62 -5 40 -5L0 -5"), BRIM_LINING, shade=None)
        self.draw_skull()
        self.draw_face()
        self.draw_hat()
        self.draw_hat_trim()

    def draw_hat(self) -> None:
        # The brim crosses her brow unbroken: seen only at the sides of the head, it would be a pair of earmuffs.
        canvas = self.canvas
        with canvas.warped(self.hat_warp(2.5)):
            brim = symmetric("M0 -46C36 -46 62 -38 75 -20Q77 -15 71 -15C52 -15 36 -22 0 -22")
            with canvas.shape(brim, MINT, shade=(1.5, 2)):
                canvas.ink("M-70 -19.5C-52 -19.5 -36 -26 0 -26C36 -26 52 -19.5 70 -19.5", 1.6, SHIRT.base, EVEN)
            for side in SIDES:
                canvas.fill(ellipse(38 * side, -32, 15, 3.2, 12 * side), MINT.line)
            with canvas.clip(symmetric("M0 -90L96 -90L96 -30L54 -29Q38 -28 22 -35L0 -35")):
                for side in SIDES:
                    with canvas.group('transform="translate(0 -3)"'):
                        self.draw_ear(side)
        with canvas.warped(self.hat_warp(3)):
            with canvas.shape(symmetric("M0 -66C22 -66 30 -56 32 -35Q18 -30 0 -30"), MINT, shade=(4.5, 0)):
                canvas.ink("M-34 -40.5Q0 -29 34 -40.5", 9, MELON.base, EVEN)

    def draw_hat_trim(self) -> None:
        with self.canvas.warped(self.hat_warp(4)):
            draw_flower(self.canvas, (-21, -40), 11, SUNFLOWER, SEEDS, 3 * self.pose.lag[0])
            self.draw_lucky_clover((22, -41))


class WinterClover(Clover):
    """A teal coat, a muffler, wellingtons and a bobble hat that leaves her ears out."""

    legs = FurryLegs(WELLINGTON, SEEDS, boot_cuff=FLEECE)

    def collar(self) -> Material:
        return DENIM

    def draw_shirt(self) -> None:
        """The coat hides it."""

    def draw_arm(self, side: int) -> None:
        joints = self.skeleton.arm(side)
        draw_mitten(self.canvas, joints, side, RED)
        draw_long_sleeve(self.canvas, joints, DENIM, FLEECE, 8.2)

    def draw_body(self) -> None:
        draw_furry_legs(self.canvas, self.skeleton, self.legs)
        draw_coat(self.canvas, self.skeleton, DENIM, BRASS)
        draw_muffler(self.canvas, self.skeleton, RED, WELLINGTON.base, LEFT)

    def draw_head(self) -> None:
        self.draw_skull()
        self.draw_face()
        self.draw_hat()

    def draw_hat(self) -> None:
        canvas, head = self.canvas, self.skeleton.head
        with canvas.warped(head(3.5)):
            with canvas.shape(symmetric("M0 -54C24 -54 42 -40 46 -14Q24 -28 0 -28"), RED, 1.15, (4, 0)):
                for x in (-18, -6, 6, 18):
                    canvas.ink(f"M{0.3 * x} -55Q{x} -46 {1.1 * x} -28", 1.4, RED.shadow, EVEN)
        for side in SIDES:
            self.draw_ear(side)
        with canvas.warped(self.hat_warp(2)):
            canvas.part(fluff(0, -58, 10, 9, 9, 0.16), FLEECE, 1, (1.6, 2))
        with canvas.warped(head(4)):
            turn_up = limb([(-44, -13), (-26, -25), (0, -29.5), (26, -25), (44, -13)], [5, 6, 6.4, 6, 5])
            with canvas.shape(turn_up, FLEECE, 1.1, (1, 2)):
                for degrees in range(-30, 31, 5):
                    canvas.ink(rotate([(0, -38), (0, -16)], degrees, (0, 60)), 1, "#d9c5b8", EVEN)
        with canvas.warped(head(5)):
            self.draw_lucky_clover((25, -27))


def render_icon() -> Image.Image:
    figure = Clover(Pose(mouth=Mouth.LAUGH, tilt=-6, droop=-0.3))
    figure.draw_head()
    return rasterise(figure.canvas.svg(), (-70.5, 19, 131, 131), 1024, 1024).resize((256, 256), Image.HAMMING)


_OUTFITS = {"spritesheet.png": Clover.render, "summer.png": SummerClover.render, "winter.png": WinterClover.render}
CHARACTER = Character("clover", _OUTFITS, pictures={"assets/icons/petyard.png": render_icon},
                      actions=Actions([*animal_clips(Clover.build), wash(), wish()], _OUTFITS))
