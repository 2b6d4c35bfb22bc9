"""The bird rig: a body and a large head in one outline, on two thin legs."""

from abc import abstractmethod
from dataclasses import dataclass
from math import sin, tau

import numpy as np

from ..drawing.canvas import Material
from ..drawing.geometry import ellipse, limb, stretch, weld
from ..drawing.paths import Points, sample, vector
from .acting import Pose
from .animal import Animal, bent, placed, step
from .face import draw_blush, draw_eyes
from .lighting import shaded

SHANK = Material("#ffb63f", "#ec9230", "#8a4a1c")
_WING = "M4 -8C-6 -18 -26 -12 -44 -11Q-45 -4 -38 -1Q-41 6 -32 8Q-32 14 -22 15C-4 20 12 6 4 -8Z"
_TOES = (((0, -3), (12, -6)), ((0, -3), (11, 0)), ((0, -3), (-7, -1)))
_WEB = "M-4 -5Q6 -9 17 -7Q15 -4 19 -2Q13 -1 12 1Q2 1 -5 -1Z"


@dataclass(frozen=True)
class Build:
    # The body's radii, and the clearance under it.
    length: float
    depth: float
    clearance: float
    # The head's centre, from the body's.
    head: tuple[float, float]
    head_scale: float
    neck: float
    wing_scale: float


class Bird(Animal):
    build: Build
    plumage: Material
    wing: Material
    webbed = False
    # Degrees of roll in the walk, and how far the head darts forward.
    waddle = 2.0
    dart = 4.0

    def __init__(self, pose: Pose) -> None:
        super().__init__(pose)
        build = self.build
        turn = tau * (pose.stride or 0)
        self.centre = vector(0, -(0.9 * build.depth if pose.asleep else build.depth + build.clearance - pose.crouch))
        self._trunk = placed(self.centre, pose.pitch + 26 * pose.peck + self.waddle * sin(turn))
        head = self.on_body(sample([build.head]))[0] + (self.dart * sin(2 * turn), pose.nod)
        if pose.asleep:
            head += (-2, -0.36 * build.head[1])
        head += pose.peck ** 1.5 * (vector(build.length + 8, -33 * build.head_scale) - head)
        self.head_centre = head
        self.on_head = placed(head, pose.tilt + 34 * pose.peck, build.head_scale)

    def on_body(self, points: Points) -> Points:
        spread = 1.06 if self.pose.asleep else 1 + 0.008 * self.pose.crouch
        return self._trunk(stretch(points, spread, 1 / spread + 0.018 * self.pose.breath))

    @abstractmethod
    def draw_tail(self) -> None:
        """In body space, behind the body."""

    @abstractmethod
    def draw_crest(self) -> None:
        """In head space, behind the head."""

    @abstractmethod
    def draw_beak(self) -> None:
        """In head space."""

    def body_outline(self) -> Points:
        return ellipse(0, 0, self.build.length, self.build.depth)

    def draw_markings(self) -> None:
        """In ground space, clipped to the body and head."""

    def draw(self) -> None:
        canvas, build, pose = self.canvas, self.build, self.pose
        with canvas.nested(self.on_body):
            self.draw_tail()
        if not pose.asleep:
            self._draw_leg(far=True)
            self._draw_leg(far=False)
        with canvas.nested(self.on_head):
            self.draw_crest()
        breast = self.on_body(sample([(0.35 * build.length, -0.1 * build.depth)]))[0]
        neck = limb(np.linspace(breast, self.head_centre, 3), [1.25 * build.neck, build.neck, build.neck])
        outline = weld([self.on_body(self.body_outline()), neck, self.on_head(ellipse(0, 0, 30, 27.5))], breast)
        with canvas.shape(outline, self.plumage, 1.25, (3.5, 5), 1):
            self.draw_markings()
            canvas.sheen(self.head_centre, 30 * build.head_scale, 27 * build.head_scale, 0.5)
            with canvas.nested(self.on_head):
                canvas.ink("M-24 20Q-2 37 24 22", 5, self.plumage.shadow, opacity=0.4, blur=1.5)
                if pose.peck or pose.asleep:
                    # A lowered head overlaps the body, and would melt into it without a line.
                    canvas.ink("M-6 -27.5C-34 -22 -38 14 -12 26", 1.5, self.plumage.line, (1, 1, 0.8, 0.1))
                draw_blush(canvas, -13, 13)
        with canvas.nested(self.on_body):
            self._draw_wing()
        with canvas.nested(self.on_head):
            draw_eyes(canvas, pose, (-4, -1), (20, -3), 0.84)
            self.draw_beak()

    def _draw_leg(self, far: bool) -> None:
        canvas, build, pose = self.canvas, self.build, self.pose
        # Walking feet come nearly into line, so that both steps look as long.
        x = 1 + (1 if far else -1) * (11 if pose.stride is None else 2.5)
        reach, lift = (0.0, 0.0) if pose.stride is None else step(pose.stride + 0.5 * far, 0.55)
        sole = vector(x + 14 * reach, -1 - 2 * far - 0.55 * build.clearance * lift)
        hip = self.centre + (x, 0.7 * build.depth)
        hock = (hip + sole) / 2 - (2 + 5 * lift + 0.5 * pose.crouch, 0)
        on_foot = placed(sole, 22 * lift + 3 * pose.hop)
        toes = [sample(_WEB)] if self.webbed else [limb(toe, [2.4, 1.7]) for toe in _TOES]
        leg = [limb([hip, hock, sole - (0, 3)], [3.6, 3, 2.8]), *map(on_foot, toes)]
        canvas.part(weld(leg, sole - (0, 3)), shaded(SHANK) if far else SHANK, 1, (1, 1))

    def _draw_wing(self) -> None:
        canvas, build, pose = self.canvas, self.build, self.pose
        with canvas.nested(placed((-0.02 * build.length, 0), 42 * pose.wings - 4 + pose.breath, build.wing_scale)):
            with canvas.nested(bent(16 * pose.wings + pose.lag, 44)), canvas.shape(_WING, self.wing, 1, (1.5, 3), 0.5):
                for quill in ("M-38 -1Q-28 1 -18 -2", "M-32 8Q-23 9 -14 5"):
                    canvas.ink(quill, 1.3, self.wing.line, (1, 0.8, 0.1), 0.8)
