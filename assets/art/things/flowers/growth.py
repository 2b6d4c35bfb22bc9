"""Grows a flower's head, bud and leaf into a close-up and into a clump for the bed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import ellipse
from ...drawing.paths import sample
from ..brush import Drawing, placed, stick
from ..materials import DEEP_LEAF, LEAF

# Lean in degrees and relative size of the leaves that rise from the root.
_BACK_LEAVES = ((-24, 1.0), (25, 0.96), (-8, 1.12), (10, 1.08))
_FRONT_LEAVES = ((-50, 0.6), (52, 0.58), (-20, 0.66), (19, 0.7))
_BUD_HEIGHT = 0.78


class Stalk(NamedTuple):
    """Where a stem ends, and how the head sits on it."""

    x: float
    y: float
    size: float
    degrees: float = 0


@dataclass(frozen=True)
class Flower:
    # The head and the bud are drawn about the stem's end. An open head is about 100 across.
    head: Drawing
    bud: Drawing
    # A leaf rises 100 from the origin.
    leaf: Callable[[Canvas, Material], None]
    # From back to front, with the root at the origin.
    clump: Sequence[Stalk]
    # About the middle of the picture.
    close_up: Sequence[Stalk]
    leafy_stems: bool = False
    leaf_size: float = 1
    greens: tuple[Material, Material] = (DEEP_LEAF, LEAF)

    def draw_close_up(self, canvas: Canvas) -> None:
        root = 88
        for degrees, green in zip((50, -54), self.greens):
            with placed(canvas, (0, root - 5), degrees, 0.8):
                self.leaf(canvas, green)
        for stalk in self.close_up:
            stick(canvas, f"M0 {root}Q{0.2 * stalk.x} {(root + stalk.y) / 2} {stalk.x} {stalk.y}", 6, self.greens[1])
        self._draw_heads(canvas, self.close_up, self.head)

    def draw_in_bloom(self, canvas: Canvas) -> None:
        self._draw_greenery(canvas, self.clump, self.leaf_size)
        self._draw_heads(canvas, self.clump, self.head)

    def draw_in_bud(self, canvas: Canvas) -> None:
        stalks = [stalk._replace(x=0.9 * stalk.x, y=_BUD_HEIGHT * stalk.y) for stalk in self.clump[:3]]
        self._draw_greenery(canvas, stalks, 0.82 * self.leaf_size)
        self._draw_heads(canvas, stalks, self.bud)

    def _draw_greenery(self, canvas: Canvas, stalks: Sequence[Stalk], leaf_size: float) -> None:
        dark, light = self.greens
        canvas.fill(ellipse(2, 0, 38, 6), "#33231e", 0.35, blur=1.8)
        self._draw_rosette(canvas, _BACK_LEAVES, leaf_size, dark)
        for x, y, _, _ in stalks:
            stem = sample(f"M{0.25 * x} -2Q{0.5 * x} {0.55 * y} {x} {y}")
            stick(canvas, stem, 4, light)
            if self.leafy_stems:
                for place, degrees, green in ((10, -58, dark), (8, 58, light)):
                    with placed(canvas, stem[place], degrees - 0.3 * x, 0.44):
                        self.leaf(canvas, green)
        self._draw_rosette(canvas, _FRONT_LEAVES, min(leaf_size, 1), light)

    def _draw_rosette(self, canvas: Canvas, leaves: Sequence[tuple[int, float]], size: float, green: Material) -> None:
        for degrees, relative_size in leaves:
            with placed(canvas, (0.2 * degrees, -2), degrees, size * relative_size):
                self.leaf(canvas, green)

    @staticmethod
    def _draw_heads(canvas: Canvas, stalks: Sequence[Stalk], draw: Drawing) -> None:
        for x, y, size, degrees in stalks:
            with placed(canvas, (x, y), degrees, size):
                draw(canvas)
