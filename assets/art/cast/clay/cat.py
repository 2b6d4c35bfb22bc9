"""The sculpt that the clay cats share."""

from abc import ABC, abstractmethod
from math import dist

import numpy as np
from PIL import Image

from ...drawing.canvas import Canvas
from ...drawing.geometry import ellipse, stretch
from ...drawing.paths import vector
from .. import cell
from ..pose import RIGHT, SIDES, Pose
from .emotes import sculpt_emote, sculpt_tears
from .face import NOSE_HEIGHT, Face, paint_face
from .lighting import render_scene
from .posture import Posture
from .sculpt import Decal, Part, Scene, ball, cone, tube
from .space import Frame, aim, between, move, scale, turn
from .stance import Leg, Paw, Physique, Stance, ground_frame, sit, walk

PINK = "#f7a3a2"
# A cat at full stretch does not fit the nine states' cell.
ACTION_WIDTH = 240


class Cat(ABC):
    """One frame of a cat. A cat gives its measurements, its markings, its ears and its things."""

    physique: Physique
    face: Face
    fur: str
    # Of the muzzle and the paws.
    pale_fur: str
    # How far the cat moves right to make room for a prop.
    room_for_prop: float = 14
    emote_height: float = 168

    def __init__(self, pose: Pose | Posture) -> None:
        self.scene = Scene()
        self.ground = ground_frame(self.physique)
        # The nine states have none.
        self.posture = pose if isinstance(pose, Posture) else None
        self.pose = pose.expression if isinstance(pose, Posture) else self.interpret(pose)
        self.stance = self.posture.stance if self.posture else self._fit_pose()
        self.head = self.stance.frame @ self.stance.head
        # Its y axis runs from the hips up the spine, and its z axis out of the belly.
        self.spine = self.stance.frame @ aim(self.stance.hips, self.stance.chest)
        self.spine_length = dist(self.stance.hips, self.stance.chest)

    @classmethod
    def render(cls, pose: Pose | Posture) -> Image.Image:
        return render_scene(cls(pose).sculpt(), ACTION_WIDTH if isinstance(pose, Posture) else cell.WIDTH)

    def sculpt(self) -> Scene:
        # A part is welded to all those before it, so the order keeps the head and the props free of the limbs.
        self._sculpt_torso()
        for leg in self.stance.legs:
            self._sculpt_leg(leg)
        tail = self.scene.part(self.stance.frame, self.fur, weld=1.5)
        radii = [radius + (self.posture.bristle if self.posture else 0) for radius in self.physique.tail.radii]
        self.mark_tail(tail.add(*tube(self.stance.tail, radii, steps=4)))
        self._sculpt_head()
        self.sculpt_things()
        if self.posture and self.posture.sculpt_prop:
            self.posture.sculpt_prop(self.scene, self.stance.frame)
        sculpt_emote(self.scene, self.pose, self.emote_height)
        return self.scene

    def interpret(self, pose: Pose) -> Pose:
        """The pose in this cat's manner."""
        return pose

    def reach(self, side: int) -> Paw | None:
        """Where a seated cat holds a forepaw, or None if it stands on it."""
        hand, physique = self.pose.hand(side), self.physique
        if hand.palm_shown and hand.in_front:
            centre = vector(side * (0.6 * physique.chest_radius + 28 * hand.out),
                            physique.sitting_height - 2 - 26 * hand.down, 30)
            return Paw(centre, -90, side * (36 + 34 * hand.down))
        if self.pose.rise:
            return Paw(vector(0.8 * side * physique.chest_radius, physique.sitting_height - 14,
                              physique.chest_radius + 14), 45)
        return None

    @abstractmethod
    def mark_torso(self, torso: Part) -> None:
        """Paints it in the space of `spine`."""

    @abstractmethod
    def mark_leg(self, part: Part, leg: Leg) -> None:
        """The paw is painted afterwards."""

    @abstractmethod
    def mark_tail(self, tail: Part) -> None:
        """Paints it along `stance.tail`."""

    @abstractmethod
    def mark_head(self, canvas: Canvas) -> None:
        """Draws the markings as seen from the front, about the head's centre."""

    @abstractmethod
    def mark_nape(self, canvas: Canvas) -> None:
        """Draws the markings on the back of the head, as if seen through it from the front."""

    @abstractmethod
    def sculpt_skull(self, head: Part) -> None:
        """Adds the cranium and the cheeks. The muzzle is shared, so their front has to lie near z = 35."""

    @abstractmethod
    def sculpt_ear(self, side: int) -> None:
        """Adds an ear as a part of its own."""

    @abstractmethod
    def sculpt_things(self) -> None:
        """Adds what the cat wears and what it plays with."""

    def ear_frame(self, side: int, root: tuple[float, float, float], splay: float) -> Frame:
        """Stands at the root, given for the right ear, and flops with the cat's mood and motion."""
        pose, (x, y, z) = self.pose, root
        sadness = max(0, pose.droop)
        outwards = splay + 40 * sadness + 10 * min(0, pose.droop) + 1.3 * pose.lag[1]
        if self.posture:
            outwards += self.posture.ears[side == RIGHT]
        return (self.head @ move((side * (x + 2 * sadness), y - 3 * sadness, z))
                @ turn(8 + 10 * sadness, 12 * side, side * outwards + 1.3 * pose.lag[0]))

    def sculpt_pointed_ear(self, frame: Frame, side: int, colour: str, width: float, height: float) -> Part:
        ear = self.scene.part(frame, colour, weld=2.5).add(cone((0, 0, 0), (0, height, 0), width, 3.4, depth=0.58))
        ear.carve(cone((0, 6, 10), (0, height - 5, 4.6), 0.62 * width, 2, depth=0.58), blend=2.2)
        ear.paint(PINK, cone((0, 6, 7), (0, height - 5.5, 2.8), 0.6 * width, 2.8), blend=1.2)
        tufts = (cone((-3.5 * side, 6, 5), (x * side, y, 5.5), 3.4, 1) for x, y in ((-2, 18), (2.5, 15.5), (5, 10.5)))
        self.scene.part(frame, self.pale_fur).add(*tufts, blend=1)
        return ear

    def sculpt_bib(self, size: float, drop: float = 0) -> None:
        """A pale bib, which rounds off the tops of the forelegs."""
        if self.posture and not self.posture.chest_out:
            return
        stance, facing = self.stance, self.pose.facing
        depth = stance.chest_radius * (0.5 if facing else 0.62)
        frame = stance.frame @ move(stance.chest) @ turn(yaw=-18 * facing) @ move((0, -drop, depth))
        bib = self.scene.part(frame @ scale(size, size, size), self.pale_fur, weld=2.5)
        bib.add(ball((0, -3, 1), (17, 17, 13)), cone((0, -8, 4), (0, -21, 7), 11, 3.5, depth=0.7), blend=3)

    def _fit_pose(self) -> Stance:
        if self.pose.facing:
            return walk(self.physique, self.pose)
        reaching = {side: paw for side in SIDES if (paw := self.reach(side))}
        return sit(self.physique, self.pose, self.room_for_prop if self.pose.prop else 0, reaching)

    def _sculpt_torso(self) -> None:
        stance, length = self.stance, self.spine_length
        torso = self.scene.part(self.spine, self.fur)
        torso.add(cone((0, 0, 0), (0, length, 0), stance.hip_radius, stance.chest_radius))
        self.mark_torso(torso)
        if any(stance.arch):
            torso.bend(self._arching)
        throat = stance.head[:3, 3] + vector(0, -24, -6)
        if self.posture:
            throat = between(stance.chest, stance.head[:3, 3], 0.45)
        neck = cone(stance.chest, throat, 0.9 * stance.chest_radius, 0.82 * stance.chest_radius)
        torso.add(neck.placed(np.linalg.inv(aim(stance.hips, stance.chest))), blend=2)
        if self.posture and not self.posture.chest_out:
            size = stance.chest_radius
            torso.paint(self.pale_fur, ball((0, length + 0.7 * size, 0.45 * size), 0.75 * size), blend=1.5)
        if self.posture and self.posture.scruff is not None:
            pinch = cone(stance.chest, self.posture.scruff, stance.chest_radius + 6, 6, depth=0.6)
            self.scene.part(stance.frame, self.fur, weld=2).add(pinch)

    def _arching(self, along: float) -> Frame:
        """Carries a slice of the straight torso to its place on the arched back."""
        arch = aim(self.stance.hips, self.stance.chest)[:3, :3].T @ np.array(self.stance.arch)
        share = min(1, max(0, along / self.spine_length))
        centre = vector(0, share * self.spine_length, 0)
        heading = vector(0, self.spine_length, 0) + 4 * (1 - 2 * share) * arch
        return move(centre + 4 * share * (1 - share) * arch) @ aim((0, 0, 0), heading) @ move(-centre)

    def _sculpt_leg(self, leg: Leg) -> None:
        part = self.scene.part(self.stance.frame, self.fur, weld=3)
        part.add(*map(cone, leg.joints, leg.joints[1:], leg.radii, leg.radii[1:]), blend=1)
        self.mark_leg(part, leg)

        width, height, length = radii = self.physique.paw_radii
        paw = leg.paw.frame
        part.add(ball((0, 0, 0), radii).placed(paw), blend=1.5)
        part.paint(self.pale_fur, ball((0, 0, 1), 1.16 * length).placed(paw))
        for x in (-0.34 * width, 0.34 * width):
            part.carve(cone((x, 0.75 * height, 0.68 * length), (x, -2, 1.04 * length), 0.4, 0.9).placed(paw))
        if self.posture and self.posture.claws:
            claws = (cone((x * width, 2, 0.8 * length), (1.3 * x * width, -height, 1.45 * length), 1.5, 0.5)
                     for x in (-0.6, 0, 0.6))
            self.scene.part(self.stance.frame @ paw, "#fffdf8", gloss=0.5).add(*claws)
        sole_shows = (self.stance.frame @ paw)[2, 1] < -0.3 if self.posture else leg.paw.pitch < -60
        if sole_shows:
            beans = (ball((x * width, -height, z * length), (1.9, 5, 2.1))
                     for x, z in ((-0.52, 0.22), (0, 0.48), (0.52, 0.22)))
            pads = (ball((0, -height, -0.22 * length), (4.3, 4, 3.5)), *beans)
            part.paint("#f58f96", *(pad.placed(paw) for pad in pads), blend=0.3)

    def _sculpt_head(self) -> None:
        head = self.scene.part(self.head, self.fur)
        self.sculpt_skull(head)
        head.add(*(ball((4.6 * side, -16, 31.5), (8, 6, 6.2)) for side in SIDES), blend=5)
        markings = Canvas()
        self.mark_head(markings)
        for side in SIDES:
            markings.fill(stretch(ellipse(31, 19.5, 7.5, 4.6), side), "#ff9a98", 0.6, blur=2.2)
        features = paint_face(self.face, self.pose, self.posture.grimace if self.posture else None)
        head.decals += [Decal(markings.svg()), Decal(features, glow=0.55)]
        if self.head[2, 2] < 0.7:
            # Turned this far, the head shows its back, where the face would come through.
            nape = Canvas()
            nape.fill(ellipse(0, 0, 60), self.fur)
            self.mark_nape(nape)
            head.decals.append(Decal(nape.svg(), behind=True))
        for side in SIDES:
            self.sculpt_ear(side)
        self._sculpt_whiskers()
        nose = self.scene.part(self.head @ move((0, -NOSE_HEIGHT, 37.4)), self.face.nose, gloss=0.7)
        nose.add(ball((0, 0, 0), (4.1, 2.1, 2.6)), ball((0, -1.7, 0.5), 1.7), blend=2)
        if self.pose.crying:
            sculpt_tears(self.scene, self.head, self.face.eye_centre, self.pose.phase)

    def _sculpt_whiskers(self) -> None:
        sag = 5 * self.pose.droop + 0.5 * self.pose.lag[1]
        for side in SIDES:
            for root, tip in ((-15.5, -12), (-19, -22)):
                strand = [(side * 33, root, 27), (side * 44.5, (root + tip) / 2 + 1.2 - sag / 3, 26),
                          (side * 56, tip - sag, 23)]
                self.scene.part(self.head, "#ffffff").add(*tube(strand, (0.5, 0.45, 0.28), steps=2))
