"""Mochi: a round, sleepy calico with folded ears and a bobtail, who kneads rice cakes and waits in a box."""

from dataclasses import replace
from math import cos, sin, tau

from ..drawing.canvas import Canvas
from ..drawing.paths import vector
from .acting import ANIMATIONS
from .action_sheet import Actions
from .character import Character
from .clay.cat import ACTION_WIDTH, PINK, Cat
from .clay.clips import repertoire
from .clay.clips.tricks import loaf, roll
from .clay.face import Face
from .clay.sculpt import Part, ball, box, cone, tube
from .clay.space import move, turn
from .clay.stance import Leg, Paw, Physique, Tail
from .pose import LEFT, RIGHT, SIDES, Emote, Eyes, Mouth, Pose, Prop

CREAM = "#fbecd4"
MILK = "#fff6e8"
GINGER = "#f0a050"
# Light enough for a leg of it to show on a dark desktop.
COCOA = "#82685c"
DOUGH = "#f9aebb"
MATCHA = "#a5cc78"
WOOD = "#b9814e"
CARDBOARD = "#d5a266"

# How far the head has sunk in each frame of the idle row.
_NODS = dict(zip(ANIMATIONS[0].poses, (0, 0.25, 0.7, 1, 0.8, 0.1)))


class Mochi(Cat):
    fur, pale_fur = CREAM, MILK
    room_for_prop = 0
    emote_height = 152
    physique = Physique(
        hip_radius=41, chest_radius=32, leg_radius=9.2, sitting_height=54, walking_height=61, back_length=44,
        stride=23, head_scale=1.06, neck=42,
        tail=Tail(radii=(6, 9, 13), swing=(4, 2, 0),
                  sitting=((30, 22, -28), (46, 29, -24), (54, 36, -22)),
                  dejected=((30, 18, -28), (50, 14, -22), (57, 14, -18)),
                  walking=((0, 14, -24), (0, 22, -33), (0, 29, -38))))
    face = Face(eye_centre=(21.5, 6.5), eye_outline="M-10 0C-10 -13.4 10 -13.4 10 0.5C10 13.4 -10 13.4 -10 0Z",
                iris=("#1f2c48", "#3f78b4", "#a2dcf4"), pupil=(7.2, 7.7), nose="#f58f98", brow="#4a342e",
                eye_scale=0.92)

    def interpret(self, pose: Pose) -> Pose:
        if pose in _NODS:
            nod = _NODS[pose]
            return replace(pose, turn=(0, 0.4 * nod), tilt=-4 - 2.5 * nod, eyes=Eyes.SHUT if nod > 0.5 else Eyes.OPEN)
        if pose.facing:
            return replace(pose, mouth=Mouth.SMILE, tilt=pose.tilt + 6 * pose.sway)
        if pose.prop is Prop.TASK:
            rock = sin(tau * pose.phase)
            return replace(pose, lean=3 * rock, tilt=5 * rock, turn=(0, 0.45), eyes=Eyes.HAPPY, crouch=0)
        if pose.emote is Emote.QUESTION:
            # The tail is tucked inside the box.
            return replace(pose, sway=-4, sway_lag=0)
        if pose.prop is Prop.MISHAP:
            return replace(pose, turn=(pose.turn[0], 0.6 * pose.turn[1]))
        return replace(pose, squash=1.4 * pose.squash, crouch=0.6 * pose.crouch)

    def reach(self, side: int) -> Paw | None:
        if self.pose.prop is Prop.TASK:
            press = side * self._press()
            return Paw(vector(16 * side, 39 - 6 * press, 52), 20 - 12 * press)
        if self.pose.emote is Emote.QUESTION:
            tap = self.pose.breath / 0.4 * (side == RIGHT)
            return Paw(vector(21 * side, 49 + 7 * tap, 43), 25 - 30 * tap)
        return super().reach(side)

    def mark_torso(self, torso: Part) -> None:
        if self.pose.facing:
            # Joins the patch on the near flank to the stocking below it.
            torso.paint(COCOA if self.pose.facing == LEFT else GINGER, ball((-18 * self.pose.facing, -22, 0), 24))
        torso.paint(GINGER, ball((-26, -2, -14), (26, 28, 32)))
        torso.paint(COCOA, ball((26, -4, -14), (24, 26, 30)))

    def mark_leg(self, part: Part, leg: Leg) -> None:
        # Stockings, ginger on one side and cocoa on the other, hold her steps apart from her belly and each other.
        colour = GINGER if leg.side == LEFT else COCOA
        if leg.hind:
            patch = leg.joints[0] + vector(22 * leg.side, 10, 10 * (not self.pose.facing))
            part.paint(colour, ball(patch, (22, 20, 26)))
            if self.pose.facing:
                part.paint(colour, *tube(leg.joints[:3], (25, 16, 13), steps=1))
        else:
            part.paint(colour, *tube(leg.joints, (11, 13, 13), steps=1))

    def mark_tail(self, tail: Part) -> None:
        tail.paint(GINGER, ball(self.stance.tail[-1], 30))

    def mark_head(self, canvas: Canvas) -> None:
        canvas.fill("M-2 -46C2 -26 -5 -14 -9 -2C-13 13 -34 19 -58 8L-58 -46Z", GINGER, blur=0.5)
        canvas.fill("M12 -46C8 -28 16 -15 28 -14C38 -13 42 -4 58 -4L58 -46Z", COCOA, blur=0.5)
        for stripe in ("M-13 -38Q-12 -28 -14 -20", "M-24 -34Q-22 -26 -23 -19"):
            canvas.ink(stripe, 4.2, "#d97f36", (1, 1, 0.2), blur=0.4)

    def mark_nape(self, canvas: Canvas) -> None:
        canvas.fill("M-2 -46C4 -22 0 -4 -10 6C-20 16 -38 17 -58 8L-58 -46Z", GINGER, blur=0.5)
        canvas.fill("M12 -46C6 -26 12 -8 26 -5C38 -3 44 -4 58 -4L58 -46Z", COCOA, blur=0.5)

    def sculpt_skull(self, head: Part) -> None:
        head.add(ball((0, 1, 0), (44, 35, 36)), ball((0, -11, 3), (49, 24, 31)), blend=7)

    def sculpt_ear(self, side: int) -> None:
        ear = self.scene.part(self.ear_frame(side, (28, 24, 8), 31), GINGER if side == LEFT else COCOA)
        ear.add(cone((0, -1, 0), (0, 13, 2), 14.5, 5.5, depth=0.65))
        ear.paint(PINK, cone((0, 2, 9), (0, 9, 7), 7.5, 4.5))
        self.scene.part(ear.frame, ear.colour, weld=1.5).add(cone((0, 14, 4), (side, 10, 14), 6.6, 2.4, depth=0.6))

    def sculpt_things(self) -> None:
        pose = self.pose
        if pose.prop is Prop.TASK:
            self._sculpt_dough()
        elif pose.prop is Prop.MISHAP:
            self._sculpt_splat()
        elif pose.prop is Prop.SUCCESS:
            self._sculpt_rice_cakes()
        elif pose.emote is Emote.QUESTION:
            self._sculpt_box()

    def _press(self) -> float:
        """Positive while the right paw is the one that kneads."""
        return sin(tau * self.pose.phase + 0.5)

    def _sculpt_dough(self) -> None:
        self.scene.part(move((0, 5.6, 14)) @ turn(8), WOOD).add(box((0, 0, 0), (39, 3.4, 18), 3))
        press = self._press()
        dough = self.scene.part(move((0, 8, 18)), DOUGH, gloss=0.2)
        bulges = (ball((14 * side, 4, 0), (16 + 2 * side * press, 8, 15)) for side in SIDES)
        dough.add(ball((-3 * press, 10, -2), (25, 18, 16)), *bulges, blend=6)
        flour = (ball((x, y, 14), (1.5, 1.2, 8)) for x, y in ((-12, 9), (-4, 15), (3, 7), (11, 12), (19, 6)))
        dough.paint(MILK, *flour)

    def _sculpt_splat(self) -> None:
        ooze = 2 * cos(tau * self.pose.phase)
        splat = self.scene.part(self.head, DOUGH, gloss=0.3).add(ball((2, 33, 8), (24, 11, 24)), ball((4, 43, 8), 8),
                                                                 blend=6)
        for x, low, z in ((-13, 19, 30), (3, 12 + ooze, 35), (17, 21, 28)):
            splat.add(*tube([(0.8 * x, 31, 22), (x, low, z)], (5.5, 4.2), steps=1), blend=4)

    def _sculpt_rice_cakes(self) -> None:
        """Three on a skewer."""
        stand = self.ground @ move((-66, 5, 28))
        self.scene.part(stand, WOOD).add(box((0, 0, 0), (11, 4.5, 8), 3))
        frame = stand @ turn(roll=-2 - 4 * self.pose.breath)
        self.scene.part(frame, WOOD).add(cone((0, 0, 0), (0, 80, 0), 1.9, 1.4))
        for height, colour in ((24, MATCHA), (43, MILK), (62, DOUGH)):
            self.scene.part(frame, colour, gloss=0.35).add(ball((0, height, 0), (12, 10.8, 12)))

    def _sculpt_box(self) -> None:
        frame = move((0, 0, 10)) @ turn(8)
        carton = self.scene.part(frame, CARDBOARD).add(box((0, 21, -44), (57, 21, 44), 2))
        carton.carve(box((0, 34, -44), (54, 30, 41), 1))
        carton.paint("#f0dcae", box((0, 34, 0), (7, 12, 3), 0), blend=0.3)
        fish = (ball((-33, 14, 0), (8, 5, 3)), cone((-27, 14, 0), (-21, 17.5, 0), 1, 1.8),
                cone((-27, 14, 0), (-21, 10.5, 0), 1, 1.8))
        carton.paint("#8a5a34", *fish, blend=0.3)
        for side in SIDES:
            hinge = frame @ move((56 * side, 41, -44)) @ turn(roll=side * (2 * sin(tau * self.pose.phase) - 24))
            self.scene.part(hinge, CARDBOARD).add(box((12 * side, 0, 0), (13, 1.6, 43), 1.4))


_OUTFITS = {"spritesheet.png": Mochi.render}

CHARACTER = Character("mochi", sheets=_OUTFITS,
                      actions=Actions(repertoire(Mochi.physique, loaf, roll), _OUTFITS, ACTION_WIDTH))
