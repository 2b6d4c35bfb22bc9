"""The four-legged rig: a barrel, a neck and four bending legs under a large head."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, weld
from ..drawing.paths import Point, Points, sample, vector
from .acting import Pose
from .animal import Animal, bent, placed, step
from .face import TONGUE
from .lighting import shaded

LEAF_EAR = "M0 -4.5C8 -11 20 -10 28 -1Q29 0 28 1C20 10 8 10 0 4.5Q-4.5 0 0 -4.5Z"
POINTED_EAR = "M-4 -12C8 -13 20 -8 27 -2Q29 0 27 2C20 8 8 13 -4 12Z"
_GRASS = Material("#9bdc5e", "#6fbb48", "#35662f")
_BARREL = "M0 -0.95C0.6 -1.05 1 -0.75 1 -0.05C1 0.7 0.6 1 0 1C-0.6 1 -1 0.7 -1 -0.1C-1 -0.85 -0.55 -1.08 0 -0.95Z"


@dataclass(frozen=True)
class Build:
    # The barrel's radii, and the clearance under it.
    length: float
    depth: float
    clearance: float
    # Radii.
    leg: float
    neck: float
    # The head's centre, from the barrel's.
    head: tuple[float, float]
    head_scale: float = 1
    # From the head's centre down to its lowest point, in head space.
    chin: float = 34
    stride: float = 10


class Leg(NamedTuple):
    outline: Points
    foot: Points
    sole: Points
    toe_angle: float


class Quadruped(Animal):
    build: Build
    coat: Material
    # None for paws.
    hoof: Material | None = None
    # The colour of the lower legs.
    socks: Material | None = None
    sock_height = 17.0

    def __init__(self, pose: Pose) -> None:
        super().__init__(pose)
        build = self.build
        standing = build.depth + build.clearance - pose.crouch - 0.13 * build.clearance * pose.graze
        self.centre = vector(0, -(0.9 * build.depth if pose.asleep else standing) - 0.5 * pose.breath)
        self._barrel = placed(self.centre, pose.pitch + 7 * pose.graze)
        chin = build.chin * build.head_scale
        head = self.on_body(sample([build.head]))[0]
        if pose.asleep:
            head = vector(0.45 * build.length + 22 * build.head_scale, -chin - 1)
        head += pose.graze * (vector(build.head[0] + 11 * build.head_scale, -chin - 3) - head)
        self.head_centre = head + (0, pose.nod)
        self.on_head = placed(self.head_centre, pose.tilt + 16 * pose.graze, build.head_scale)

    def on_body(self, points: Points) -> Points:
        return self._barrel(stretch(points, 1, (0.92 if self.pose.asleep else 1) + 0.018 * self.pose.breath))

    @abstractmethod
    def draw_head(self) -> None:
        """In head space."""

    @abstractmethod
    def draw_tail(self) -> None:
        """In body space, behind the barrel."""

    def draw_markings(self) -> None:
        """In body space, clipped to the body."""

    def draw_over_body(self) -> None:
        """A fleece or a mane, in ground space."""

    def draw_under_body(self) -> None:
        """In body space, between the far legs and the near ones."""

    def draw(self) -> None:
        canvas = self.canvas
        with canvas.nested(self.on_body):
            self.draw_tail()
        if not self.pose.asleep:
            for leg in (self._leg(-1, far=True), self._leg(1, far=True)):
                with canvas.shape(weld([leg.outline, leg.foot], leg.sole - (0, 5)), shaded(self.coat), shade=None):
                    self._paint_foot(leg, far=True)
            with canvas.nested(self.on_body):
                self.draw_under_body()
        self._draw_body()
        if self.pose.asleep:
            self._draw_folded_legs()
        self.draw_over_body()
        with canvas.nested(self.on_head):
            self.draw_head()

    def neck_spine(self) -> Points:
        build = self.build
        base = self.on_body(sample([(0.52 * build.length, -0.1 * build.depth)]))[0]
        poll = self.on_head(sample([(-8, 2)]))[0]
        return np.array([base, (base + poll) / 2 + (0, -7 * self.pose.graze), poll])

    def _draw_body(self) -> None:
        canvas, build = self.canvas, self.build
        legs = [] if self.pose.asleep else [self._leg(-1, far=False), self._leg(1, far=False)]
        trunk = [self.on_body(stretch(_BARREL, build.length, build.depth)),
                 limb(self.neck_spine(), [1.2 * build.neck, build.neck, 0.9 * build.neck])]
        if self.pose.asleep:
            trunk.append(self._haunch())
        limbs = [weld([leg.outline, leg.foot], leg.sole - (0, 5)) for leg in legs]
        with canvas.shape(weld(trunk + limbs, self.centre), self.coat, 1.2, (3, 4.5), 0.9):
            # Over a dark patch, the sheen would look like metal.
            canvas.sheen(self.centre, build.length, build.depth)
            with canvas.nested(self.on_body):
                self.draw_markings()
            with canvas.nested(self.on_head):
                canvas.fill(ellipse(-2, 11, 32, 29), self.coat.line, 0.16, blur=2)
            for leg in legs:
                self._paint_foot(leg, far=False)

    def _leg(self, end: int, far: bool) -> Leg:
        """The end is 1 for a foreleg and -1 for a hind leg."""
        build, pose, radius = self.build, self.pose, self.build.leg
        # A pair stands apart to show both legs, but walks nearly in line, or one step looks longer than the other.
        apart = 1.1 * radius + 0.14 * build.length if pose.stride is None else 0.7 * radius
        x = (0.54 if end > 0 else -0.51) * build.length + (far - 0.45) * apart
        top = self.on_body(sample([(x - 3 * far + 3 * (end < 0), 0.25 * build.depth)]))[0]
        reach, lift = 0.0, 0.0
        if pose.stride is not None:
            # Diagonal feet move almost together: six frames are too few to show four even beats.
            reach, lift = step(pose.stride + 0.5 * far - 0.42 * (end > 0), 0.6)
        elif pose.hop:
            reach, lift = 0.07 * end * pose.hop, max(0, -0.13 * end * pose.pitch)
        sole = vector(x + build.stride * reach, -3 * far - lift * (3 + 0.2 * build.clearance))
        toe_angle = lift * (24 - 16 * reach)
        ankle = sole + rotate([(0, -radius - 1)], toe_angle)[0]
        flex = 0.16 * build.clearance * lift + 0.5 * max(0, pose.crouch) + 3 * pose.graze * (end > 0)
        knee = 0.4 * top + 0.6 * ankle + (flex if end > 0 else -2.5 - 0.6 * flex, 0)
        thigh = radius + (0.13 if end > 0 else 0.27) * build.depth
        outline = limb([top, knee, ankle], [thigh, 1.02 * radius, 0.92 * radius])
        return Leg(outline, placed(sole, toe_angle)(self._foot()), sole, toe_angle)

    def _foot(self) -> Points:
        r = self.build.leg
        if self.hoof is None:
            return sample(f"M{-r} -6C{-r} -13 {r + 4} -13 {r + 4} -4Q{r + 4} 0 1 0Q{-r} 0 {-r} -6Z")
        return sample(f"M{-r} -8Q0 -6 {r} -8Q{r + 1.8} -4 {r + 1.6} -1.5Q0 1.5 {-r - 0.6} -1.5Q{-r - 1} -4 {-r} -8Z")

    def _paint_foot(self, leg: Leg, far: bool) -> None:
        canvas = self.canvas
        if self.socks:
            with canvas.clip(weld([leg.outline, leg.foot], leg.sole - (0, 5))):
                canvas.fill(ellipse(leg.sole[0], leg.sole[1], 26, self.sock_height),
                            self.socks.shadow if far else self.socks.base)
        if self.hoof:
            canvas.part(leg.foot, shaded(self.hoof) if far else self.hoof, 0.5, (2, 1))
            return
        with canvas.nested(placed(leg.sole, leg.toe_angle)):
            for x in (1.5, 6):
                canvas.ink(f"M{x} -4.5Q{x + 1} -2.5 {x + 0.5} 0", 1.1, self.coat.line, (0.3, 1, 1))

    def _draw_folded_legs(self) -> None:
        canvas, build, radius = self.canvas, self.build, self.build.leg
        x = -0.5 * build.length
        for start, length in ((x, 0.42 * build.length), (0.16 * build.length, 0.5 * build.length)):
            toe = start + length
            shin = limb([(start, -radius), (start + length / 2, 1 - radius), (toe, 1 - radius)], [0.85 * radius] * 3)
            with canvas.shape(shin, self.socks or self.coat, 1, (1, 2)):
                if self.hoof:
                    canvas.fill(ellipse(toe + radius, -radius, radius + 1, 2 * radius), self.hoof.base)
                else:
                    for y in (-0.6 * radius, -1.1 * radius):
                        canvas.ink([(toe + 2, y), (toe + radius, y + 0.5)], 1.1, self.coat.line, EVEN)
        # The haunch covers the root of the hind shin, which would otherwise lie there like a loose peg.
        haunch = self._haunch()
        with canvas.shape(haunch, self.coat, 0, (2, 3), 0.9), canvas.nested(self.on_body):
            self.draw_markings()
        # Only its knee has a line: the rest grows out of the flank.
        canvas.ink(np.vstack([haunch[-13:-1], haunch[:11]]), 1.4, self.coat.line)

    def _haunch(self) -> Points:
        """A sleeper's folded thigh."""
        size = 0.55 * self.build.depth
        return ellipse(-0.5 * self.build.length - 0.3 * size, -0.95 * size, 1.15 * size, 0.95 * size)

    def draw_ear(self, root: Point, side: int, degrees: float, lining: str | None, size: float = 1,
                 outline: str = LEAF_EAR, material: Material | None = None, give: float = 1) -> None:
        """The side is -1 for the near ear. The angle is above the outward horizontal."""
        canvas, pose = self.canvas, self.pose
        raised = give * (20 * pose.ears + max(-24, min(24, 3.2 * pose.lag))) + 22 * pose.flick * (side < 0)
        with canvas.nested(lambda points: shift(stretch(rotate(points * size, -degrees), side), root)):
            with canvas.nested(bent(-raised, 28)), canvas.shape(outline, material or self.coat, 1.1, (1.2, 2)):
                if lining:
                    canvas.fill(stretch(outline, 0.68, 0.52, (11, 1)), lining)

    def draw_mouthful(self, corner: Point) -> None:
        """The blades of grass that a grazer chews."""
        if self.pose.graze:
            with self.canvas.nested(placed(corner, 16 * self.pose.mouth - 16)):
                for tip in ((-15, -3), (-13, 4), (-6, 6)):
                    self.canvas.part(limb([(0, 0), (tip[0] / 2, tip[1] / 2 - 1), tip], [0.9, 1.8, 0.3]), _GRASS, 0.5,
                                     None)

    def draw_lapping_tongue(self, root: Point) -> None:
        if self.pose.graze and self.pose.mouth:
            with self.canvas.nested(placed(root, -10)):
                reach = 4 + 8 * self.pose.mouth
                with self.canvas.shape(limb([(0, 3), (0.5, reach)], [3.4, 3.8]), TONGUE, 0.7, (1, 1)):
                    self.canvas.ink([(0, 2), (0.4, reach)], 0.9, TONGUE.shadow, EVEN)
