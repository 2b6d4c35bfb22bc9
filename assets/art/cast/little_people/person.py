"""What the Minis have in common: drawing order, a lower jump and a hat that hides the hair under it."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from ...drawing.canvas import Material, Warp
from ...drawing.geometry import box, rotate, stretch
from ..figure import Figure
from ..pose import SIDES, Pose
from .arms import Sleeve, draw_arm
from .build import LITTLE
from .face import Face

# The full jump would take a hat out of the cell.
_JUMP_SHARE = 0.75


class LittlePerson(Figure):
    build = replace(LITTLE, longest_reach=1.4)
    face: Face
    sleeve: Sleeve
    mitten: Material | None = None
    # Where a hat meets the hair, in hat space, from left to right.
    hat_line: str | None = None
    hat_tilt: float = 0

    def __init__(self, pose: Pose) -> None:
        if pose.rise:
            # Legs this close would cross if the feet drew together.
            left, right = (replace(foot, ahead=max(0.03, foot.ahead)) for foot in pose.feet)
            pose = replace(pose, rise=_JUMP_SHARE * pose.rise, feet=(left, right))
        super().__init__(self.act(pose))

    @abstractmethod
    def act(self, pose: Pose) -> Pose:
        """The character's own reading of a pose from the table."""

    def draw_arm(self, side: int) -> None:
        draw_arm(self.canvas, self.skeleton, side, self.face.skin, self.sleeve, self.mitten)

    def collar(self) -> Material:
        return self.sleeve.cloth

    def draw_hat(self) -> None:
        """Bare-headed, unless an outfit says otherwise."""

    def hat_warp(self, depth: float = 2, flop: float = 0.25) -> Warp:
        on_head = self.skeleton.head(depth, roundness=0)
        trailing = self.skeleton.trailing((0, -35), 66, flop)
        return lambda points: on_head(rotate(trailing(points), self.hat_tilt))

    @contextmanager
    def below_hat(self) -> Iterator[None]:
        if self.hat_line is None:
            yield
            return
        with self.canvas.warped(self.hat_warp()), self.canvas.clip(self.hat_line + "L90 120L-90 120Z"):
            yield

    def _draw_hands_in_front(self) -> None:
        # All of the arm beyond the torso comes forward: cut at the elbow, it would seem to grow out of the hair.
        for side in SIDES:
            hand = self.pose.hand(side)
            if not hand.in_front:
                continue
            edge = -60 if hand.centred or self.pose.facing == -side else 22
            with self.canvas.clip(self.skeleton.bend(stretch(box(edge, 40, 150, 150), side))):
                self.draw_arm(side)
