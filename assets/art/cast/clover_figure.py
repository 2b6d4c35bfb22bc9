"""Clover in her everyday clothes: teal overalls and a straw hat."""

import numpy as np

from ..drawing.canvas import Material, Warp
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from ..drawing.paths import Point, Points, sample, spline
from .figure import Figure
from .parts.arms import draw_furry_arm, draw_rolled_sleeve
from .parts.eyes import EyeStyle, draw_eyes
from .parts.furry_legs import FurryLegs, draw_soles
from .parts.gardening import LEAF
from .parts.legs import draw_trousers
from .parts.muzzle import draw_muzzle
from .parts.tail import draw_tail
from .parts.tears import draw_tears
from .pose import SIDES
from .skeleton import LARGE_HEADED

LINE = "#5a3226"
GINGER = Material("#fbbd6e", "#ec9c52", LINE)
CREAM = Material("#fff6e4", "#f3d9bb", LINE)
# Warmer than the muzzle, since a paw has nothing round it to hold it off a white desktop.
PAW = Material("#ffefd3", "#efc9a0", LINE)
NOSE = Material("#f58790", "#f58790", "#a8504e")
STRIPE = "#e58a3f"
EYES = EyeStyle(centre=(22.4, 6.4), iris=("#2c2018", "#4d672c", "#bfe066"), size=(1.07, 1.07))

DENIM = Material("#3bb0a5", "#278b8a", "#1b4a4e")
CUFF = Material("#a5e3d3", "#74c4b8", DENIM.line)
POCKET = Material("#69cabb", DENIM.base, DENIM.line)
SHIRT = Material("#fffaf0", "#ecdcc8", LINE)
BRASS = Material("#ffd964", "#e8a93c", "#7a4a24")
STRAW = Material("#fbdf92", "#e6b863", "#7a4a24")
RED = Material("#f0705f", "#cf4d4c", "#6b2528")


class Clover(Figure):
    build = LARGE_HEADED
    legs = FurryLegs(PAW)

    def collar(self) -> Material:
        return SHIRT

    def draw_behind(self) -> None:
        if not self.pose.tail_in_front:
            self.draw_tail()
        self.draw_shirt()

    def draw_tail(self) -> None:
        draw_tail(self.canvas, self.skeleton, GINGER, PAW, STRIPE)

    def draw_over_clothes(self) -> None:
        draw_soles(self.canvas, self.skeleton, self.legs)

    def draw_shirt(self) -> None:
        self.canvas.part(self.skeleton.bend(symmetric("M0 120L16 122Q23 136 22.5 156L0 156")), SHIRT)

    def draw_arm(self, side: int) -> None:
        joints = self.skeleton.arm(side)
        draw_furry_arm(self.canvas, joints, GINGER, PAW, self.pose.shows_palm(side))
        draw_rolled_sleeve(self.canvas, joints, SHIRT)

    def draw_body(self) -> None:
        canvas, skeleton = self.canvas, self.skeleton
        # Seen from three quarters the legs overlap, so the seat narrows to meet them.
        hips = "Q25 160 19 168Q12 176 0 176" if self.pose.facing else "Q26.6 160 23.5 167Q16 176 0 176"
        seat = symmetric("M0 138L13 138Q14 150 23.4 151" + hips)
        draw_trousers(canvas, skeleton, skeleton.bend(seat, 5), DENIM, CUFF, PAW)
        with canvas.warped(skeleton.torso(5.5)):
            for side in SIDES:
                canvas.part(limb([(side * 13, 124), (side * 11.5, 132), (side * 10, 141)], [2.5] * 3), DENIM, 0.9, None)
                canvas.part(ellipse(side * 9.6, 142.4, 2.6), BRASS, 0.7, (0.6, 0.8))
                canvas.ink(stretch("M16 154Q17 160 23.5 161", side), 1, DENIM.line)
            with canvas.shape(symmetric("M0 149L8.5 149Q10 163 0 163"), POCKET, 0.7, (1, 1.2)):
                for side in SIDES:
                    canvas.fill(stretch("M0 158Q1 152 5.5 153Q5 158 0 158", side), "#f4ffe6")
                canvas.ink("M0 156L0 161", 1.1, "#f4ffe6")
            with canvas.shape("M-16 120L16 120Q17 131 8 135L0 141L-8 135Q-17 131 -16 120Z", RED, 1, None):
                canvas.fill(ellipse(1, 122, 20, 10), RED.shadow)

    def draw_head(self) -> None:
        self.draw_hat()
        for side in SIDES:
            self.draw_ear(side)
        self.draw_skull()
        self.draw_face()
        self.draw_hat_trim()

    def draw_hat(self) -> None:
        # It sits back like a halo, so that the brim frames the face and never crosses the ears.
        canvas = self.canvas
        with canvas.warped(self.hat_warp(-3)):
            with canvas.shape(ellipse(0, -40, 26, 27), STRAW, shade=(4, 0)):
                canvas.ink("M-20 -57Q0 -68 20 -57", 0.8, "#d9a855")
                canvas.fill("M-30 -46Q0 -67 30 -46L30 -30L-30 -30", RED.base)
                canvas.ink("M-30 -46Q0 -67 30 -46", 1, RED.line)
            with canvas.shape(spline(ellipse(0, -15, 66, 35), 3), STRAW, shade=(0, -3)):
                canvas.fill(ellipse(2, -6, 56, 34), STRAW.shadow)
                for inset in (5, 10):
                    canvas.ink(ellipse(0, -15, 66 - inset, 35 - 0.8 * inset), 0.8, "#d39f4c", EVEN)

    def draw_hat_trim(self) -> None:
        with self.canvas.warped(self.hat_warp(-1.5)):
            self.draw_lucky_clover((17, -59))

    def draw_lucky_clover(self, centre: Point) -> None:
        """The four-leaf clover, which is Clover's one asymmetry."""
        canvas, pose = self.canvas, self.pose
        spin = 20 + 3 * pose.lag[0] + 2 * pose.lag[1] + 20 * max(0, pose.droop)
        with canvas.nested(lambda points: shift(points, centre)):
            for leaf in range(4):
                canvas.part(rotate("M0 0C-8 -6 -4 -12 0 -8.4C4 -12 8 -6 0 0", 90 * leaf + spin), LEAF, 0.65, (0.8, 1))

    def hat_warp(self, depth: float) -> Warp:
        on_head = self.skeleton.head(depth, roundness=0)
        flop = self.skeleton.trailing((0, -25), 66, give=0.45)
        return lambda points: on_head(flop(points))

    def draw_ear(self, side: int) -> None:
        canvas, pose = self.canvas, self.pose
        fold = (38 if pose.droop > 0 else 9) * pose.droop + 2 * pose.lag[1] + 1.8 * side * pose.lag[0]
        fold += 26 * pose.cross - 14 * pose.updraught
        # The ear on the side that the face turns to is seen more nearly edge on.
        turned_away = side * (pose.turn[0] + 2 * pose.yaw)

        def bend(points: Points) -> Points:
            root = (29, -20)
            looseness = np.clip(np.linalg.norm(points - root, axis=1) / 40, 0, 1)[:, None]
            bent = points + looseness * (rotate(points, fold, root) - points)
            return stretch(bent, 1 - 0.07 * turned_away, 1, (20, 0))

        with canvas.warped(self.skeleton.head(1.5, side, roundness=0)), canvas.nested(bend):
            with canvas.shape("M11 -27C20 -45 35 -56 44 -58Q47 -58.5 48 -55.5C53 -44 52 -26 44 -9Z", GINGER, 1.2,
                              (2 * side, 0)):
                with canvas.nested(lambda points: shift(points, (1.2 * turned_away, 0))):
                    canvas.fill("M22 -28Q31 -44 42 -50Q43.6 -50.6 44.2 -48.6Q47.5 -36 42 -16Z", ("#f9aaa6", "#f18f90"))
                    canvas.fill("M20 -28Q27 -36 34 -38L32 -32Q37 -34 41 -32L36 -27Q41 -26 43 -22L35 -12Z", CREAM.base)

    def draw_skull(self) -> None:
        canvas, head = self.canvas, self.skeleton.head
        outline = symmetric("M0 -37C26 -37 45 -24 48 0Q50 6 56 9Q54 12 51 13Q53 17 56 19Q52 22 47 22C40 34 22 38 0 38")
        # The cheek tufts on the side that the face turns to go behind the cheek.
        beyond_cheek = outline[:, 0] - np.clip(outline[:, 0], -48, 48)
        turn = self.pose.turn[0] + self.pose.yaw
        outline[:, 0] -= beyond_cheek * np.clip(0.35 * np.sign(beyond_cheek) * turn, 0, 0.7)
        with canvas.warped(head(3.5)):
            with canvas.shape(outline, GINGER, 1.25, (2.8, 2)):
                canvas.fill(ellipse(-17, -24, 19, 7, -18), "#ffd697", 0.7, blur=3)
                with canvas.warped(head(11)):
                    canvas.fill(symmetric("M0 -4C4 3 5 16 15 18.5C28 22 38 13 70 13L70 70L0 70"), CREAM.base)
                canvas.ink("M-44 26Q-26 39 0 38Q36 38 51 17", 5.5, CREAM.shadow, (0.1, 0.6, 1, 1, 0.3))
                self._draw_markings()
            forelock = sample("M-9 -36.6Q-8 -42 -2 -45Q-3 -41 -1 -39Q3 -44 8 -44Q6 -40 8 -36.8")
            with canvas.nested(self.skeleton.trailing((0, -35), 12, give=0.4)):
                canvas.fill(np.vstack([forelock, [(8, -35.5), (-9, -35.5)]]), GINGER.base)
                canvas.ink(forelock, 1.3, LINE, EVEN)

    def _draw_markings(self) -> None:
        canvas, head = self.canvas, self.skeleton.head
        with canvas.warped(head(10)):
            canvas.ink("M0 -50L0 -17", 6.5, STRIPE, (1, 1, 0.8, 0.15))
        for side in SIDES:
            with canvas.warped(head(10, side)):
                canvas.ink("M12 -50Q12 -30 9 -22", 5.5, STRIPE, (1, 1, 0.8, 0.15))
                for stripe in ("M62 -3Q48 -4 41 -1", "M62 6Q49 4 43 6"):
                    canvas.ink(stripe, 4.6, STRIPE, (1, 1, 0.15))
                canvas.fill(ellipse(33, 21.5, 7.6, 4.4), "#ff8f88", 0.62, blur=1.2)

    def draw_face(self) -> None:
        canvas, skeleton, pose = self.canvas, self.skeleton, self.pose
        for side in SIDES:
            with canvas.warped(skeleton.head(EYES.depth, side)):
                if pose.cross:
                    canvas.ink("M11 -7Q18 -12 28 -14", 3, "#a85a30", (0.8, 1, 0.3))
                elif pose.droop > 0:
                    canvas.ink("M12 -15Q18 -10 27 -9.5", 2.4, "#a85a30", (0.7, 1, 0.3))
                else:
                    canvas.fill(ellipse(18, -12.5 + 3 * pose.droop, 4, 2.3, 10), CREAM.base)
        draw_eyes(canvas, skeleton, EYES)
        draw_tears(canvas, skeleton, EYES)
        with canvas.warped(skeleton.head(13.5)), canvas.nested(lambda points: shift(points, (0, 16))):
            draw_muzzle(canvas, pose.mouth, NOSE, LINE)
