"""What the mannequin's two sheets and their guides are drawn with. Points are in cell space."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..cast import cell
from ..cast.pose import SIDES, Eyes, Mouth
from ..drawing.canvas import Warp
from ..drawing.geometry import ellipse
from ..drawing.paths import Point, Points

WOOD, FAR_WOOD, INK, GUIDE, SURFACE = "#f2dcb8", "#dcbf94", "#7a5c44", "#1f7d76", "#d6535c"
HEAD_RADII = (40, 42)
SAFE_MARGIN = 6
FONT = "Quicksand-Bold.ttf"
# Drawn this many times larger, and scaled down for smooth edges.
OVERSAMPLING = 3


class Brush:
    """Paints one cell."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (cell.WIDTH * OVERSAMPLING, cell.HEIGHT * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    def stroke(self, points: Points, width: float, colour: str) -> None:
        radius = width * OVERSAMPLING / 2
        self._draw.line(_pixels(points), colour, round(2 * radius))
        for x, y in _pixels(points):
            self._draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)

    def limb(self, points: Points, width: float, colour: str) -> None:
        self.stroke(points, width + 3, INK)
        self.stroke(points, width, colour)

    def skull(self, head: Warp) -> None:
        outline = head(ellipse(0, 0, *HEAD_RADII))
        self.stroke(np.vstack([outline, outline[:1]]), 3, INK)
        self._draw.polygon(_pixels(outline), WOOD)

    def face(self, face: Warp, eyes: Eyes, mouth: Mouth, look: Point = (0, 0)) -> None:
        for side in SIDES:
            eye: Points = np.array([15.0 * side, 6.0]) + 3.0 * np.array(look)
            is_open = eyes in (Eyes.OPEN, Eyes.TEARFUL)
            ends = [(0, -2.5), (0, 2.5)] if is_open else [(-5, 1), (0, -3 if eyes is Eyes.HAPPY else 3), (5, 1)]
            self.stroke(face(eye + np.array(ends, float)), 6 if is_open else 2.5, INK)
        lip = 17.0 if mouth is Mouth.FROWN else 23.0
        self.stroke(face(np.array([(-5.0, 20.0), (0.0, lip), (5.0, 20.0)])), 2, INK)

    def finish(self) -> Image.Image:
        return self._image.resize((cell.WIDTH, cell.HEIGHT), Image.HAMMING)


def guide_cell(label: str | None, has_ground: bool = True) -> Image.Image:
    """With no label, a cell to leave empty."""
    image = Image.new("RGBA", (cell.WIDTH, cell.HEIGHT))
    draw = ImageDraw.Draw(image)
    right, bottom = cell.WIDTH - 1, cell.HEIGHT - 1
    draw.rectangle((0, 0, right, bottom), None if label else GUIDE + "20", GUIDE)
    if label:
        draw.rectangle((SAFE_MARGIN, SAFE_MARGIN, right - SAFE_MARGIN, round(cell.GROUND)), None, GUIDE + "50")
        draw.line((cell.WIDTH // 2, 28, cell.WIDTH // 2, bottom), GUIDE + "50")
    if label and has_ground:
        draw.line((0, round(cell.GROUND), right, round(cell.GROUND)), SURFACE)
    draw.text((cell.WIDTH / 2, 16), label or "leave empty", GUIDE, ImageFont.truetype(FONT, 13), "mm")
    return image


def _pixels(points: Points) -> list[tuple[float, float]]:
    return [((x + cell.WIDTH / 2) * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]
