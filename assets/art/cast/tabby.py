"""Tabby: a lean, lively mackerel tabby with tall ears, one of them nicked, who cannot leave yarn alone."""

from dataclasses import replace
from math import cos, sin, tau

from ..drawing.canvas import Canvas
from ..drawing.geometry import ellipse, stretch, symmetric
from ..drawing.paths import vector
from .action_sheet import Actions
from .character import Character
from .clay.cat import ACTION_WIDTH, Cat
from .clay.clips import repertoire
from .clay.clips.tricks import pounce, spin
from .clay.face import Face
from .clay.sculpt import Part, ball, band, cone, ring, tube
from .clay.space import Frame, Place, move, turn
from .clay.stance import Leg, Paw, Physique, Tail
from .pose import LEFT, RIGHT, SIDES, Emote, Pose, Prop

BROWN = "#c99c6a"
STRIPE = "#6f4b35"
CREAM = "#f9e6c6"
YARN = "#e8586a"
RIBBON = "#ffd45c"

_TAPERED = (1, 1, 0.75, 0.15)


class Tabby(Cat):
    fur, pale_fur = BROWN, CREAM
    room_for_prop = 11
    physique = Physique(
        hip_radius=25, chest_radius=17.5, leg_radius=6.9, sitting_height=61, walking_height=54, back_length=54,
        stride=21, head_scale=0.98, neck=42,
        tail=Tail(radii=(5, 5.2, 5.8, 6.4, 6.8, 6.2), swing=(5, 0, 0),
                  sitting=((8, 12, -24), (36, 16, -24), (53, 33, -22), (57, 55, -22), (59, 76, -22), (67, 86, -22)),
                  dejected=((8, 10, -22), (24, 14, -22), (40, 21, -18), (53, 16, -10), (60, 8, 0), (69, 7, 6)),
                  walking=((0, 6, -12), (0, 18, -27), (0, 38, -32), (0, 58, -28), (0, 76, -29), (0, 83, -41))))
    face = Face(eye_centre=(20.8, 4.5), eye_outline="M-9.6 3C-10.5 -13 9 -14 10 -1.5C10.8 12 -8 14 -9.6 3Z",
                iris=("#27401c", "#6aa233", "#d3ec72"), pupil=(6.4, 7.7), nose="#e0806f", brow=STRIPE,
                eye_scale=1.06, wing="M7 -6Q10.5 -4.5 13.5 -6")

    def interpret(self, pose: Pose) -> Pose:
        if pose.prop is Prop.SUCCESS:
            # The tail is on the right, so the left paw shows off the result.
            pose = replace(pose, hands=(replace(pose.hand(RIGHT), out=1.5), pose.hand(LEFT)))
        return replace(pose, tilt=1.25 * pose.tilt, crouch=pose.crouch * (1.3 if pose.facing else 1))

    def reach(self, side: int) -> Paw | None:
        pose = self.pose
        if pose.prop is Prop.TASK and side == LEFT:
            pat = (1 - pose.lean) / 3
            return Paw(vector(-42 - 11 * pat, 56 - 15 * pat, 22), -20 + 35 * pat, -18)
        if pose.emote is Emote.QUESTION:
            # Sitting up to beg, with the paws paddling in turn.
            paddle = 4 * side * sin(tau * pose.phase)
            return Paw(vector(9.5 * side, 53 + paddle, 32), 50 - 4 * paddle)
        return super().reach(side)

    def mark_torso(self, torso: Part) -> None:
        length = self.spine_length
        for along in range(-12, int(length) + 6, 11):
            torso.paint(STRIPE, ball((0, 0, 0), (34, 3, 23)).placed(move((0, along, -10)) @ turn(-10)))
        torso.paint(STRIPE, cone((0, -8, -20), (0, length, -18), 5, 4))
        torso.paint(CREAM, cone((0, 2, 20), (0, length + 8, 14), 12, 13), blend=2)

    def mark_leg(self, part: Part, leg: Leg) -> None:
        top, knee, ankle = leg.joints[:3]
        if leg.hind and not self.pose.facing:
            part.paint(STRIPE, *(ball((0, 0, 0), (13, 2.3, 24)).placed(
                move(knee + vector(9 * leg.side, rise, 0)) @ turn(roll=-16 * leg.side)) for rise in (-2, 7)))
        else:
            part.paint(STRIPE, *(band(start, end, share, 12, 4.6).placed(move((5 * leg.side, 0, 0)))
                                 for start, end, share in ((top, knee, 0.55), (knee, ankle, 0.02), (knee, ankle, 0.5))))

    def mark_tail(self, tail: Part) -> None:
        points = self.stance.tail
        rings = (band(start, end, share, 11, 6) for start, end in zip(points, points[1:-1]) for share in (0.4, 0.95))
        tail.paint(STRIPE, ball(points[-1], 9), *rings)

    def mark_head(self, canvas: Canvas) -> None:
        canvas.fill(symmetric("M0 1C4 3 5 11 13 14C23 17 36 15 44 24L40 44L0 44"), CREAM, blur=1)
        canvas.ink("M0 -40L0 -15", 5.4, STRIPE, _TAPERED, blur=0.35)
        for side in SIDES:
            with canvas.warped(lambda points: stretch(points, side)):
                canvas.fill(ellipse(20, 6, 13, 13.5), CREAM, 0.55, blur=2.4)
                for stripe in ("M12 -39Q12 -27 8 -17", "M25 -34Q23 -25 19 -18", "M48 -7Q42 -6 35 -3",
                               "M46 4Q42 4 36 6"):
                    canvas.ink(stripe, 5, STRIPE, _TAPERED, blur=0.35)

    def mark_nape(self, canvas: Canvas) -> None:
        canvas.ink("M0 -40L0 34", 5.4, STRIPE, (1, 1), blur=0.35)
        for side in SIDES:
            for stripe in ("M12 -39Q15 -8 9 24", "M25 -34Q29 -12 22 14", "M48 -7Q42 -6 35 -3", "M46 4Q42 4 34 8"):
                canvas.ink(stretch(stripe, side), 5, STRIPE, _TAPERED, blur=0.35)

    def sculpt_skull(self, head: Part) -> None:
        head.add(ball((0, 2, 0), (42, 35, 36)), ball((0, -11, 3), (43, 22.5, 32)), blend=7)
        for side in SIDES:
            head.add(cone((35 * side, -7, 4), (49.5 * side, -11, 3), 10, 1.8),
                     cone((32 * side, -15, 4), (45 * side, -22, 3), 9.5, 1.8), blend=1.5)

    def sculpt_ear(self, side: int) -> None:
        ear = self.sculpt_pointed_ear(self.ear_frame(side, (24, 23, 5), 19), side, BROWN, 17.5, 37)
        ear.paint(STRIPE, ball((0, 45, 0), 10), blend=2.5)
        if side == RIGHT:
            ear.carve(cone((13, 27, 0), (3.5, 23, 0), 5.2, 0.9, depth=3), blend=0.8)

    def sculpt_things(self) -> None:
        pose = self.pose
        self.sculpt_bib(0.82)
        if pose.prop is Prop.TASK:
            roll = 5 * cos(tau * (pose.phase - 0.45))
            self._sculpt_yarn((-49 - roll, 18, 20), 17, -5 * roll)
            self._sculpt_strand(self.ground, [(-50 - roll, 3, 20), (-70, 2, 22), (-85, 2, 12), (-78, 2, -8)])
        elif pose.prop is Prop.SUCCESS:
            self._sculpt_yarn((-56, 20, 18), 19, 10)
            knot = self.ground @ move((-58, 41, 24)) @ turn(roll=-10 + 5 * pose.breath)
            bow = self.scene.part(knot, RIBBON, gloss=0.4)
            for side in SIDES:
                bow.add(cone((0, 0, 0), (11 * side, 4, 0), 2, 6.5, depth=0.6))
                bow.carve(ball((10 * side, 3.6, 4), (4, 2, 2.5)))
            bow.add(ball((0, 0, 2), 4))
        elif pose.prop is Prop.MISHAP:
            self._sculpt_tangle()

    def _sculpt_yarn(self, centre: Place, radius: float, roll: float) -> None:
        yarn = self.scene.part(self.ground @ move(centre) @ turn(roll=roll), YARN).add(ball((0, 0, 0), radius - 1.8))
        # Each winding lies over the one before it.
        for layer, winding in enumerate((turn(75, 20), turn(10, 0, 55), turn(-12, 0, -35))):
            size = radius - 2.6 + 0.8 * layer
            for offset in range(layer - 3, 4 - layer):
                if abs(height := 3.6 * offset) < size - 1:
                    yarn.add(ring((0, height, 0), (size**2 - height**2) ** 0.5, 1.9).placed(winding))

    def _sculpt_strand(self, frame: Frame, through: list[Place]) -> None:
        self.scene.part(frame, YARN).add(*tube(through, 1.7))

    def _sculpt_tangle(self) -> None:
        self._sculpt_yarn((-66, 10, 20), 9, 30)
        self._sculpt_strand(self.ground, [(-62, 3, 22), (-48, 2, 22), (-40, 12, 20), (-48, 17, 18), (-49, 8, 24),
                                          (-32, 3, 24), (-18, 18, 22), (-8, 32, 18)])
        loops = self.scene.part(self.stance.frame, YARN)
        for height, radius, roll in ((26, 26, -14), (36, 24, 18), (44, 22.5, -8)):
            loops.add(ring((0, 0, 0), radius, 1.8).placed(move((0, height, 4)) @ turn(4, 0, roll)))
        self._sculpt_strand(self.head, [(-44, -22, 20), (-43, 0, 17), (-31, 19, 23), (-10, 27, 26), (6, 34, 17),
                                        (2, 44, 8), (-7, 39, 10), (8, 28, 26), (27, 25, 20), (36, 26, 2)])


_OUTFITS = {"spritesheet.png": Tabby.render}

CHARACTER = Character("tabby", sheets=_OUTFITS,
                      actions=Actions(repertoire(Tabby.physique, pounce, spin), _OUTFITS, ACTION_WIDTH))
