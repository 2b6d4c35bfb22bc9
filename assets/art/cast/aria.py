"""Aria at full size: a woman of 25 who sketches, in a rose cardigan and a pleated skirt."""

from math import cos, sin, tau

from PIL import Image

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, rotate, shift, stretch, symmetric
from ..drawing.paths import Points, sample
from .action_sheet import Actions
from .adults import aria_head
from .adults.acting import HAND_ON_HIP, Manner
from .adults.aria_clips import aria_clips
from .adults.aria_head import GOLD, SKIN
from .adults.figure import Adult
from .adults.garments import SKIRT, draw_coat, draw_scarf
from .adults.limbs import (LEATHER, draw_band, draw_bare_arm, draw_bare_leg, draw_boot, draw_sandal, draw_sleeve,
                           soft_part, soft_shape)
from .adults.portrait import draw_throat, portrait_rig, rasterise_portrait
from .adults.posture import Place
from .adults.skeleton import adult_build
from .adults.stance import Arm, Grip
from .character import Character
from .parts.sketching import draw_sketching
from .pose import RIGHT, SIDES

ROSE = Material("#e89c8f", "#c9766f", "#6e363c")
ROSE_RIB = ROSE._replace(base="#f2b5a7")
BLOUSE = Material("#fffaf0", "#e6dacd", "#94806f")
BLUE = Material("#6a92b8", "#4a6d93", "#283a54")
TOTE = Material("#f5e7c8", "#dbc59c", "#8a6d44")
BUTTER = Material("#f7d774", "#e2b04e", "#86591f")
TAN = Material("#c98f55", "#9c6638", "#5c3a1e")
CAMEL = Material("#cf9d66", "#ac784a", "#5c3a20")
BERRY = Material("#c2485c", "#97324b", "#561c2c")
TIGHTS = Material("#524a60", "#3b3548", "#241f2e")
STRAP = "#b8935e"


def _sketching_arms(phase: float) -> tuple[Arm, Arm]:
    across, down = 3 * cos(tau * phase), 4 * sin(tau * phase)
    return Arm((9 + across / 2, 21), (26 + across, 14 + down), Grip.FIST, in_front=True), HAND_ON_HIP


class Aria(Adult):
    build = adult_build(scale=0.98, shoulder=14, head_scale=0.177)
    manner = Manner(
        weight=RIGHT, slouch=4, footing=4,
        resting_arms=(Arm((4, 23.5), (10, 43), flex=14), Arm((11, 22), (1.5, 10), Grip.FIST, in_front=True)),
        dismayed_arm=Arm((3, 18), (-5, -3), flex=8, in_front=True), working_arms=_sketching_arms)

    def draw_behind(self) -> None:
        if self.posture.bag:
            self._draw_tote_put_down(self.posture.bag)
        aria_head.draw_hair_behind(self.canvas, self.rig)
        if self.skeleton.is_far(RIGHT) and not self.posture.bag:
            self._draw_tote()

    def draw_arm(self, side: int, joints: Points) -> None:
        draw_bare_arm(self.canvas, joints, self.skeleton.gesture(side), side, SKIN)
        self.draw_sleeve(side, joints)

    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_band(self.canvas, joints, 2.9, 1.7, 1.92, self.lit(ROSE_RIB, side))
        draw_sleeve(self.canvas, joints, (4.2, 4.5, 4.4, 4.7, 3.7), 1.76, self.lit(ROSE, side))

    def draw_legs(self) -> None:
        for side in self.far_to_near():
            self.draw_leg(side)

    def draw_leg(self, side: int) -> None:
        draw_bare_leg(self.canvas, self.skeleton.joints_of_leg(side), self.lit(SKIN, side))
        draw_boot(self.canvas, self.skeleton, side, self.lit(LEATHER, side), 1.8, 3.8)

    def draw_body(self) -> None:
        self.draw_neck(SKIN, 3.7)
        self.draw_clothes()
        if not self.skeleton.is_far(RIGHT) and self.stance.prop is None and not self.posture.bag:
            self._draw_tote()

    def draw_clothes(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(5)):
            with soft_shape(canvas, symmetric("M0 70.5Q6 69.5 7 62.5L14 66L13.5 84L10.5 98L0 98"), BLOUSE):
                canvas.ink("M-7 83Q0 86 7 83", 2.4, BLOUSE.shadow, opacity=0.8, blur=0.8)
                for x in (-3, 3):
                    canvas.ink(f"M{x} 86L{0.7 * x} 96", 1.1, BLOUSE.shadow)
            canvas.fill(ellipse(0, 67.4, 0.9), GOLD.shadow)
        self.draw_skirt(BLUE, 24, 57, pleats=6)
        with canvas.warped(self.skeleton.torso(5)):
            canvas.part(symmetric("M0 94.6L10.6 94L11.2 97.6L0 98.4"), LEATHER, 0.45, None)
            canvas.fill(ellipse(0, 96.4, 2, 1.8), GOLD.base)
            for side in self.far_to_near():
                panel = "M6 61.5Q12 63.5 15.5 66.5Q15.5 75 15 82Q13 91 14 98L17 110Q12 112.6 8 111.6C7 98 7 90 7.6 81" \
                        "Q8 71 6 61.5Z"
                with soft_shape(canvas, stretch(panel, side), ROSE):
                    canvas.ink(stretch("M7.2 62Q9.4 73 8.7 82Q8 98 9.2 112", side), 1.9, ROSE_RIB.base, EVEN)
                    canvas.ink(stretch("M8 108Q13 109 17 106.4", side), 0.7, ROSE.shadow, EVEN)

    def draw_skirt(self, cloth: Material, hem: float, length: float, pleats: int) -> None:
        canvas, drape = self.canvas, self.skeleton.drape(10.6, hem, length)
        outline = drape(SKIRT)
        with soft_shape(canvas, outline, cloth, (4, 0)):
            for pleat in range(pleats):
                x = (2 * pleat + 1) / pleats - 1 + 0.12 * self.stance.yaw
                canvas.ink(drape(sample(f"M{x} 0.05L{x} 1.02")), 3.4, cloth.shadow, (0.05, 0.35, 0.7, 1), 0.85)
                canvas.ink(drape(sample(f"M{x - 0.13} 0.25L{x - 0.13} 1")), 1.4, "#ffffff", (0, 0.6, 1), 0.26)

    def draw_head(self) -> None:
        aria_head.draw_head(self.canvas, self.rig)

    def draw_prop(self) -> None:
        draw_sketching(self.canvas, self.skeleton, x=-61, height=116, scale=1.2)

    def _draw_tote(self) -> None:
        canvas, stance = self.canvas, self.stance
        shoulder = self.skeleton.arm(RIGHT)[0] + (-1.5, -5.4)
        swing = 6 * stance.facing - 2.5 * stance.sway - 0.6 * stance.lag[0] - 0.8 * stance.hips[0]
        across = -15 if stance.facing == RIGHT else 5
        with canvas.nested(lambda points: shift(rotate(points, swing), shoulder)):
            for end in (-6, 6):
                canvas.ink(f"M0 0Q{0.4 * across} 20 {across + end} 41", 1.4, STRAP, EVEN)
            with canvas.nested(lambda points: shift(points, (across, 52))):
                self._draw_pouch()

    def _draw_tote_put_down(self, place: Place) -> None:
        with self.canvas.warped(self.skeleton.placed(place)):
            self.canvas.ink("M-6 -11C-9 -24 9 -22 6 -11", 1.4, STRAP, EVEN)
            self._draw_pouch()

    def _draw_pouch(self) -> None:
        canvas = self.canvas
        with soft_shape(canvas, "M-9.5 -12L9.5 -12Q12 2 11 12Q0 15 -10.5 12Q-11 0 -9.5 -12Z", TOTE, (2, 1.5)):
            for degrees in range(0, 360, 60):
                canvas.fill(rotate(ellipse(0, -2.2, 1.6, 2.3), degrees, (0, 1)), ROSE.base)
            canvas.fill(ellipse(0, 1, 1.7), "#f0b43c")


class SummerAria(Aria):
    def draw_behind(self) -> None:
        if not self.posture.hat:
            aria_head.draw_sun_hat_behind(self.canvas, self.rig)
        super().draw_behind()

    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_sleeve(self.canvas, joints, (4.2, 5.1, 4.8), 0.42, self.lit(BUTTER, side))

    def draw_leg(self, side: int) -> None:
        draw_bare_leg(self.canvas, self.skeleton.joints_of_leg(side), self.lit(SKIN, side))
        draw_sandal(self.canvas, self.skeleton, side, self.lit(SKIN, side), TAN)

    def draw_clothes(self) -> None:
        canvas = self.canvas
        self.draw_skirt(BUTTER, 26, 54, pleats=4)
        with canvas.warped(self.skeleton.torso(5)):
            bodice = symmetric("M0 72Q7 71.5 7.4 62.6Q12 64 15 66.5Q14 74 13.6 81Q11 89 10.4 97L0 98")
            with soft_shape(canvas, bodice, BUTTER):
                canvas.ink("M-9 83Q0 86 9 83", 2.4, BUTTER.shadow, opacity=0.7, blur=0.8)
                canvas.ink("M-7.6 62Q-7 72.4 0 72.6Q7 72.4 7.6 62", 2.2, BLOUSE.base, EVEN)
                for y in (78, 84, 90):
                    canvas.fill(ellipse(0, y, 1), BLOUSE.base)
            canvas.part(symmetric("M0 94.8L10.6 94.2L11 97.6L0 98.4"), BLOUSE, 0.45, None)

    def draw_head(self) -> None:
        super().draw_head()
        if self.posture.hat:
            aria_head.draw_sun_hat_put_down(self.canvas, self.skeleton.placed(self.posture.hat), self.build.head_scale)
        else:
            aria_head.draw_sun_hat(self.canvas, self.rig)


class WinterAria(Aria):
    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_sleeve(self.canvas, joints, (4.7, 4.9, 4.6, 4.4, 3.9), 1.9, self.lit(CAMEL, side))
        draw_band(self.canvas, joints, 4.2, 1.72, 1.92, self.lit(CAMEL, side))

    def draw_leg(self, side: int) -> None:
        draw_bare_leg(self.canvas, self.skeleton.joints_of_leg(side), self.lit(TIGHTS, side))
        draw_boot(self.canvas, self.skeleton, side, self.lit(LEATHER, side), 1.48, 4.9)

    def draw_clothes(self) -> None:
        canvas = self.canvas
        draw_coat(canvas, self.skeleton, CAMEL, waist=12, hem=22.5, length=50)
        with canvas.warped(self.skeleton.torso(6)):
            soft_part(canvas, symmetric("M0 94.6L12 94L12.4 98L0 98.8"), CAMEL._replace(base=CAMEL.shadow))
            for y in (79, 88, 105, 114):
                for x in (-3, 5.4):
                    canvas.fill(ellipse(x, y, 1.25), CAMEL.line)
        draw_scarf(canvas, self.skeleton, BERRY, "#f3c9c4", -1)

    def draw_head(self) -> None:
        super().draw_head()
        aria_head.draw_beret(self.canvas, self.rig)


def render_portrait() -> Image.Image:
    canvas, rig = Canvas(), portrait_rig(turn=-0.16, tilt=-5)
    aria_head.draw_hair_behind(canvas, rig)
    draw_throat(canvas, SKIN, 30)
    canvas.ink("M-36 124Q-24 160 0 170Q24 160 36 124", 1.1, GOLD.shadow, EVEN)
    canvas.part(ellipse(0, 174, 3.6, 4.6), GOLD, 0.4, (1, 1))
    canvas.part(symmetric("M0 190C26 189 50 170 54 138L110 158L110 270L0 270"), BLOUSE, 0.5, (0, -3), 2)
    for side in SIDES:
        with canvas.warped(lambda points: stretch(points, side)):
            shoulder = "M50 132C70 140 112 148 138 160C166 174 174 210 180 270L40 270C46 210 52 180 50 132Z"
            with canvas.shape(shoulder, ROSE, 0.7, (8 * side, -2), 6):
                for x in range(70, 180, 7):
                    canvas.ink(f"M{x - 4} 138Q{x} 190 {x + 2} 240", 1.5, ROSE.shadow, EVEN, 0.3)
                canvas.ink("M82 138Q96 188 76 234", 36, ROSE.line, opacity=0.3, blur=7)
            placket = "M48 129L63 137C65 180 60 210 55 270L36 270C44 210 51 180 48 129Z"
            canvas.part(placket, ROSE_RIB, 0.5, (2 * side, 0), 2)
    aria_head.draw_head(canvas, rig)
    return rasterise_portrait(canvas, top=-160)


_OUTFITS = {"spritesheet.png": Aria.render, "summer.png": SummerAria.render, "winter.png": WinterAria.render}

CHARACTER = Character("aria", sheets=_OUTFITS, pictures={"pets/aria/portrait.png": render_portrait},
                      actions=Actions(aria_clips(Aria.build, Aria.manner), _OUTFITS))
