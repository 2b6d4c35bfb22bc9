"""A flapped bag on a strap across the chest."""

from collections.abc import Callable
from dataclasses import dataclass

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, ellipse, rotate, shift, stretch, symmetric, taper
from ..skeleton import Skeleton

_CLASP = Material("#ffd964", "#e8a93c", "#7a4a24")


@dataclass(frozen=True)
class ShoulderBag:
    # The hip that it rests on.
    side: int
    body: Material
    flap: Material
    # Draws what sticks out of the top, about the middle of the bag's mouth.
    draw_contents: Callable[[Canvas], None]
    size: float = 1
    # The strap's ends in figure space, as distances from the centre line and heights.
    shoulder: tuple[float, float] = (16, 127)
    hip: tuple[float, float] = (20, 160)

    def draw_behind_body(self, canvas: Canvas, skeleton: Skeleton) -> None:
        if skeleton.is_far(self.side):
            self._draw_bag(canvas, skeleton)

    def draw_over_body(self, canvas: Canvas, skeleton: Skeleton) -> None:
        (top_x, top_y), (end_x, end_y) = self.shoulder, self.hip
        with canvas.warped(skeleton.torso(3)):
            strap = stretch(f"M{-top_x} {top_y}Q-2 {(top_y + end_y) / 2 + 2} {end_x} {end_y - 1}", self.side)
            canvas.part(taper(strap, 3.6, EVEN), self.flap, 0.8, None)
        if not skeleton.is_far(self.side):
            self._draw_bag(canvas, skeleton)

    def _draw_bag(self, canvas: Canvas, skeleton: Skeleton) -> None:
        pose = skeleton.pose
        # Seen from three quarters, it moves in on the near side and peeps out on the far one.
        across = self.hip[0] + 4 * pose.facing * self.side
        mouth = skeleton.bend(stretch([(across, self.hip[1] + 0.35 * pose.lag[1])], self.side))[0]
        if pose.hips:
            mouth[1] = min(mouth[1], skeleton.place((0, pose.seat))[1] - 19.5 * self.size)
        swing = -7 * self.side + 7 * pose.sway_lag - 1.2 * pose.lag[0]
        with canvas.nested(lambda points: shift(rotate(stretch(points, self.size, self.size), swing), mouth)):
            self.draw_contents(canvas)
            canvas.part(symmetric("M0 0L11 0Q13.5 8 13 15Q12.5 19.5 8 19.5L0 19.5"), self.body, 1.05, (2, 2))
            canvas.part(symmetric("M0 -0.6L10 -0.6Q12.6 -0.6 12.8 6Q12 11 0 11.6"), self.flap, 0.9, (1.4, 1.4))
            canvas.part(ellipse(0, 11, 2.5), _CLASP, 0.65, (0.6, 0.7))
