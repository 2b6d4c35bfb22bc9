"""The order in which an adult is drawn."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cache
from math import dist

from PIL import Image

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse, symmetric
from ...drawing.paths import Points, sample
from ..cell import rasterise_cell
from ..parts.emotes import draw_emote
from ..pose import SIDES, Emote, Pose
from ..skeleton import Build, Skeleton
from .acting import Manner, stage
from .limbs import in_shade
from .posture import Posture
from .posture_skeleton import PostureSkeleton
from .skeleton import AdultSkeleton

_staged = cache(stage)
_EMOTE_ROOM: dict[Emote | None, float] = {Emote.QUESTION: 175, Emote.CLOUD: 305, Emote.SPARKLES: 255}


class Adult(ABC):
    """One frame of a person. Each layer starts with the canvas in posed figure space."""

    build: Build
    manner: Manner

    def __init__(self, pose: Pose) -> None:
        # The baseline sheet's poses have none of a posture's extras.
        self.posture = pose if isinstance(pose, Posture) else Posture()
        self.stance = pose if isinstance(pose, Posture) else _staged(self.manner)[pose]
        self.skeleton = PostureSkeleton(self.build, pose) if isinstance(pose, Posture) \
            else AdultSkeleton(self.build, self.stance)
        self.rig = self.skeleton.head_rig()
        self.canvas = Canvas()

    @classmethod
    def render(cls, pose: Pose) -> Image.Image:
        return rasterise_cell(cls(pose).draw())

    def draw(self) -> str:
        """The frame as SVG elements in cell space."""
        near = -self.stance.facing
        with self.canvas.warped(self.skeleton.to_cell):
            self._draw_things(behind=True)
            self.draw_behind()
            for side in SIDES:
                if side != near:
                    self.draw_arm(side, self.skeleton.arm(side))
            self.draw_legs()
            self.draw_body()
            if near:
                self.draw_arm(near, self.skeleton.arm(near))
            self.draw_head()
            self.draw_prop()
            self._draw_things(behind=False)
            self._draw_forearms_in_front()
        self._draw_emote()
        return self.canvas.svg()

    @abstractmethod
    def draw_behind(self) -> None:
        """What the body covers, such as the back of the hair."""

    @abstractmethod
    def draw_arm(self, side: int, joints: Points) -> None:
        """An arm with its sleeve and hand."""

    @abstractmethod
    def draw_legs(self) -> None:
        """Both legs and their shoes."""

    @abstractmethod
    def draw_body(self) -> None:
        """The neck, and the clothes that hang from shoulders and waist."""

    @abstractmethod
    def draw_head(self) -> None:
        """The face, with the hair and hat in front of it."""

    @abstractmethod
    def draw_prop(self) -> None:
        """The person's task, in the rows that have one."""

    def far_to_near(self) -> tuple[int, ...]:
        return SIDES[::-1] if self.stance.yaw > 0 else SIDES

    def lit(self, material: Material, side: int) -> Material:
        return in_shade(material) if self.skeleton.is_far(side) else material

    def draw_neck(self, skin: Material, half_width: float) -> None:
        outline = symmetric(f"M0 48L{half_width} 48L{half_width} 59Q{half_width + 0.5} 62.5 12 65L12 78L0 78")
        with self.canvas.warped(self.skeleton.torso(1)), self.canvas.shape(outline, skin, 0.55, (1, 0)):
            self.canvas.fill(ellipse(0.6, 55, 8, 6.4), skin.shadow, blur=0.6)

    def _draw_things(self, behind: bool) -> None:
        for thing in self.posture.things:
            if thing.behind == behind:
                with self.canvas.warped(self.skeleton.placed(thing.place)):
                    thing.draw(self.canvas, thing.phase)

    def _draw_forearms_in_front(self) -> None:
        for side in SIDES:
            if self.skeleton.gesture(side).in_front:
                _, elbow, wrist = self.skeleton.arm(side)
                centre = wrist + 0.4 * (wrist - elbow)
                with self.canvas.clip(ellipse(centre[0], centre[1], 1.25 * dist(elbow, wrist))):
                    # Straightened, a folded arm keeps its upper half out of the clip.
                    self.draw_arm(side, sample([2 * elbow - wrist, elbow, wrist]))

    def _draw_emote(self) -> None:
        # Emotes keep their distance by the head's width. This one is level with them, so they need more room.
        room = _EMOTE_ROOM.get(self.stance.emote, 0)
        draw_emote(self.canvas, Skeleton(replace(self.build, head_radii=(room, room)), self.stance))
