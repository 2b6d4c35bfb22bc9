"""The order in which a two-legged vector character is drawn."""

from abc import ABC, abstractmethod
from math import dist

from PIL import Image

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import ellipse
from .cell import rasterise_cell
from .parts.emotes import draw_emote
from .parts.gardening import draw_gardening
from .parts.scruff import draw_scruff
from .pose import SIDES, Pose
from .posture import Layer
from .skeleton import Build, Skeleton


class Figure(ABC):
    """One frame of a character. A character fills in the layers; an outfit overrides those that it changes.

    Each layer starts with the canvas in posed figure space.
    """

    build: Build

    def __init__(self, pose: Pose) -> None:
        self.skeleton = Skeleton(self.build, pose)
        self.pose = self.skeleton.pose
        self.canvas = Canvas()

    @classmethod
    def render(cls, pose: Pose) -> Image.Image:
        return rasterise_cell(cls(pose).draw())

    def draw(self) -> str:
        """The frame as SVG elements in cell space."""
        with self.canvas.warped(self.skeleton.to_cell):
            self._draw_extra(behind=True)
            self.draw_behind()
            self._draw_arms(under_body=True)
            self.draw_body()
            self.draw_over_clothes()
            self._draw_arms(under_body=False)
            self.draw_head()
            draw_scruff(self.canvas, self.skeleton, self.collar())
            self.draw_prop()
            self._draw_extra(behind=False)
            self._draw_hands_in_front()
            self._draw_free_arms_in_front()
            if self.pose.tail_in_front:
                self.draw_tail()
        draw_emote(self.canvas, self.skeleton)
        return self.canvas.svg()

    @abstractmethod
    def draw_behind(self) -> None:
        """What the arms cover: a tail, long hair, a shirt."""

    @abstractmethod
    def draw_body(self) -> None:
        """The legs, and the clothes that sleeves tuck under."""

    @abstractmethod
    def draw_arm(self, side: int) -> None:
        """An arm with its sleeve and hand."""

    @abstractmethod
    def draw_head(self) -> None:
        """The head, with its hair and hat."""

    def collar(self) -> Material | None:
        """The cloth that it is picked up by."""
        return None

    def draw_over_clothes(self) -> None:
        """The soles of feet that stick out towards the viewer."""

    def draw_tail(self) -> None:
        """For those who have one. `draw_behind` calls it, unless the tail is in front."""

    def draw_prop(self) -> None:
        """Everyone gardens, unless they have a trade of their own."""
        draw_gardening(self.canvas, self.skeleton)

    def _draw_extra(self, behind: bool) -> None:
        if self.pose.extra and self.pose.extra_behind == behind:
            self.pose.extra(self.canvas, self.skeleton)

    def _draw_arms(self, under_body: bool) -> None:
        for side in SIDES:
            crosses_body = self.pose.facing == -side or self.pose.hand(side).centred > 0
            if arm := self.pose.arm(side):
                if arm.layer in ((Layer.BEHIND_BODY,) if under_body else (Layer.OVER_BODY, Layer.GRIPPING)):
                    self.draw_arm(side)
            elif crosses_body != under_body:
                self.draw_arm(side)

    def _draw_free_arms_in_front(self) -> None:
        for side in SIDES:
            arm = self.pose.arm(side)
            if arm and arm.layer is Layer.OVER_HEAD:
                self.draw_arm(side)
            elif arm and arm.layer is Layer.GRIPPING:
                _, elbow, hand = self.skeleton.arm(side)
                x, y = hand + 5 * (hand - elbow) / dist(elbow, hand)
                with self.canvas.clip(ellipse(x, y, 10)):
                    self.draw_arm(side)

    def _draw_hands_in_front(self) -> None:
        # Only the hand comes forward: the shoulder has to stay under the chin.
        for side in SIDES:
            if self.pose.hand(side).in_front:
                _, elbow, hand = self.skeleton.arm(side)
                with self.canvas.clip(ellipse(hand[0], hand[1], dist(elbow, hand))):
                    self.draw_arm(side)
