"""Smoky: a poised grey cat with a white bib, one long sock and a bell, who goes fishing in a bowl."""

from dataclasses import replace
from math import sin, tau

from ..drawing.canvas import Canvas
from ..drawing.geometry import ellipse, stretch, symmetric
from ..drawing.paths import vector
from .action_sheet import Actions
from .character import Character
from .clay.cat import ACTION_WIDTH, Cat
from .clay.clips import repertoire
from .clay.clips.tricks import knead, wash
from .clay.emotes import WATER, sculpt_drop
from .clay.face import Face
from .clay.sculpt import Part, ball, box, cone, ring
from .clay.space import Frame, between, move, scale, turn
from .clay.stance import Leg, Paw, Physique, Tail
from .pose import LEFT, SIDES, Emote, Mouth, Pose, Prop

GREY = "#9fa4b4"
SLATE = "#666c84"
WHITE = "#faf6f0"
COLLAR = "#e2574e"
BRASS = "#ffcd48"
GLAZE = "#4f8fd0"
GOLDFISH = "#ff9440"


class Smoky(Cat):
    fur, pale_fur = GREY, WHITE
    physique = Physique(
        hip_radius=27, chest_radius=20.5, leg_radius=7.6, sitting_height=63, walking_height=52, back_length=52,
        stride=18, head_scale=1.01, neck=44,
        tail=Tail(radii=(6, 7, 9, 11, 11, 6), swing=(6, 0, 0),
                  sitting=((10, 12, -28), (36, 11, -24), (53, 16, -14), (60, 31, -8), (57, 47, -6), (48, 57, -6)),
                  dejected=((10, 12, -28), (30, 13, -24), (45, 16, -18), (56, 14, -8), (61, 11, 2), (68, 7, 10)),
                  walking=((0, 6, -15), (0, 14, -28), (0, 29, -37), (0, 47, -38), (0, 62, -30), (0, 68, -17))))
    face = Face(eye_centre=(21, 4.5), eye_outline="M-9.8 4C-10 -11 6 -13 10.6 -3C11.5 10 -4 13.5 -9.8 4Z",
                iris=("#4a2c10", "#c48a1e", "#ffe070"), pupil=(6.3, 7.4), nose="#f2878f", brow="#4c5068",
                eye_scale=1.04, wing="M7 -6.5Q11 -5 14.5 -7.5")

    def interpret(self, pose: Pose) -> Pose:
        if pose.facing:
            return replace(pose, mouth=Mouth.SMILE, crouch=0.6 * pose.crouch)
        return replace(pose, tilt=-pose.tilt) if pose.emote is Emote.QUESTION else pose

    def reach(self, side: int) -> Paw | None:
        pose = self.pose
        if pose.prop is Prop.TASK and side == LEFT:
            dip = (1 - pose.lean) / 3
            return Paw(vector(-46 - 7 * dip, 58 - 20 * dip, 20), 20 + 45 * dip, -14)
        if pose.emote is Emote.QUESTION and side == LEFT:
            tap = pose.breath / 0.4
            return Paw(vector(-33, 25 + 15 * tap, 29), 10 + 25 * tap)
        return super().reach(side)

    def mark_torso(self, torso: Part) -> None:
        torso.paint(WHITE, cone((0, 6, 24), (0, self.spine_length + 10, 15), 12, 16), blend=1.5)

    def mark_leg(self, part: Part, leg: Leg) -> None:
        if not leg.hind and leg.side == LEFT:
            part.paint(WHITE, cone(between(leg.joints[1], leg.joints[2], 0.45), leg.joints[2], 11, 11))

    def mark_tail(self, tail: Part) -> None:
        tail.paint(SLATE, ball(self.stance.tail[-1], 24), blend=9)

    def mark_head(self, canvas: Canvas) -> None:
        canvas.fill(ellipse(0, -40, 30, 18), SLATE, 0.55, blur=7)
        canvas.fill(symmetric("M0 -14C3 -8 4 6 11 13C20 19 36 17 46 26L40 44L0 44"), WHITE, blur=0.7)
        if self.pose.droop <= 0.5:
            for side in SIDES:
                canvas.fill(stretch(ellipse(16.5, -12.5, 4, 2.3, 8), side), WHITE, 0.9, blur=0.5)

    def mark_nape(self, canvas: Canvas) -> None:
        canvas.fill(ellipse(0, -34, 30, 30), SLATE, 0.55, blur=7)

    def sculpt_skull(self, head: Part) -> None:
        head.add(ball((0, 2, 0), (44, 35, 36)), ball((0, -11, 3), (47, 23, 32)), blend=8)

    def sculpt_ear(self, side: int) -> None:
        ear = self.sculpt_pointed_ear(self.ear_frame(side, (26, 22, 6), 25), side, GREY, 17, 29)
        ear.paint(SLATE, ball((0, 35, -2), 10), blend=4)

    def sculpt_things(self) -> None:
        pose = self.pose
        self.sculpt_bib(1.05, drop=6.5)
        self._sculpt_collar()
        beside = self.ground @ move((-54, 0, 10))
        if pose.prop is Prop.TASK:
            self._sculpt_bowl(beside @ move((0, 1, 0)) @ turn(10), full=True)
            leap = sin(tau * (pose.phase - 0.15))
            self._sculpt_fish(beside @ move((-11, 40 + 6 * leap, 4)) @ turn(roll=62 - 22 * leap), 0.95)
        elif pose.prop is Prop.SUCCESS:
            self._sculpt_bowl(beside @ move((0, 1, 0)) @ turn(10), full=True)
            self._sculpt_fish(beside @ move((-6, 55 + 7 * pose.breath, 4)) @ turn(roll=20 + 18 * pose.breath), 1.25)
            for x, height in ((-20, 33), (12, 36)):
                sculpt_drop(self.scene, beside @ move((x, height + 4 * pose.breath, 6)), 0.75)
        elif pose.prop is Prop.MISHAP:
            self._sculpt_bowl(beside @ move((12, 24, -10)) @ turn(yaw=48) @ turn(roll=-98), full=False)
            puddle = self.scene.part(beside @ move((-6, 3.5, 6)) @ turn(10), WATER, gloss=1)
            puddle.add(ball((0, 0, 0), (22, 2, 11)), ball((-17, 0, 5), (11, 2, 6)), ball((16, 0, 5), (12, 2, 6)),
                       blend=2)
        elif pose.emote is Emote.QUESTION:
            dish = self.scene.part(self.ground @ move((-54, 5.2, 18)) @ turn(12), COLLAR, gloss=0.5)
            dish.add(ring((0, 4, 0), 18, 3.2), ring((0, 11, 0), 15.5, 2.8), ball((0, 4, 0), (17, 3, 17)), blend=6)
            dish.paint(WHITE, ball((0, 12, 0), (14.5, 9, 14.5)))

    def _sculpt_collar(self) -> None:
        stance, pose = self.stance, self.pose
        throat = between(stance.chest, stance.head[:3, 3], 0.24)
        frame = stance.frame @ move(throat) @ turn(yaw=-25 * pose.facing) @ turn(20 if pose.facing else 12)
        if self.posture:
            frame = self.posture.collar
        self.scene.part(frame, COLLAR, gloss=0.2).add(ring((0, 0, 1.5), 20, 3.2))
        swing = 3 * pose.lag[0] + 14 * pose.sway_lag
        bell = self.scene.part(frame @ move((0, -1, 26)) @ turn(-14, 0, -swing), BRASS, gloss=1)
        bell.add(ball((0, -6.5, 0), 5.8), ring((0, -5.5, 0), 5.5, 0.8), ball((0, 0, 0), 2))
        bell.paint("#6b4214", box((0, -10.4, 4), (0.7, 2.4, 4), 0.5), ball((0, -8.4, 5.2), 1.4), blend=0.3)

    def _sculpt_bowl(self, frame: Frame, full: bool) -> None:
        bowl = self.scene.part(frame, GLAZE, gloss=0.8).add(ball((0, 16, 0), (24, 16, 24)))
        bowl.carve(box((0, 45, 0), (30, 20, 30), 0), ball((0, 21, 0), (18.5, 15, 18.5)))
        bowl.add(ring((0, 25.5, 0), 19.5, 2.4), blend=1.5)
        bowl.paint(WHITE, ring((0, 26, 0), 19.5, 3.2), ring((0, 13, 0), 23.6, 1.6), blend=0.4)
        if full:
            self.scene.part(frame, WATER, gloss=1).add(ball((0, 23.5, 0), (19, 2.5, 19)))

    def _sculpt_fish(self, frame: Frame, size: float) -> None:
        """It faces left."""
        fish = self.scene.part(frame @ scale(size, size, size), GOLDFISH, gloss=0.6)
        fish.add(ball((-2, 0, 0), (12, 8, 5.5)))
        fish.add(*(cone((8, 0, 0), (17, 5.5 * side, 0), 2, 3.6, depth=0.6) for side in SIDES),
                 cone((-2, 6, 0), (3, 9, 0), 3, 1.8, depth=0.6), blend=1.5)
        fish.paint("#ffdca8", ball((-3, -8, 0), (12, 5, 9)), ball((22, 0, 0), (6, 14, 9)), blend=1.5)
        fish.paint(WHITE, ball((-8, 1.6, 4), (2.8, 2.8, 4)), blend=0.3)
        fish.paint("#2a1a15", ball((-8.3, 1.6, 4), (1.7, 1.7, 4)), blend=0.3)


_OUTFITS = {"spritesheet.png": Smoky.render}

CHARACTER = Character("smoky", sheets=_OUTFITS,
                      actions=Actions(repertoire(Smoky.physique, wash, knead), _OUTFITS, ACTION_WIDTH))
