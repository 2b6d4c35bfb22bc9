"""A picture for judging clips: a strip for each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from ..drawing.paths import Point
from . import cell
from .action_sheet import Clip

_LIGHT = "#ffffff"
_DARK = "#20242c"


def save_clip_strips(strips: Sequence[tuple[Clip[Any], list[Image.Image]]], path: Path) -> None:
    """Each clip at full size on light, with its anchors (red) and hands (blue), then at half size on dark and light."""
    longest = max(len(frames) for _, frames in strips)
    width = strips[0][1][0].width
    half = (width // 2, cell.HEIGHT // 2)
    picture = Image.new("RGB", (longest * (width + half[0]), len(strips) * cell.HEIGHT), _LIGHT)
    pen = ImageDraw.Draw(picture)
    for row, (clip, frames) in enumerate(strips):
        top = row * cell.HEIGHT
        pen.rectangle((longest * width, top, picture.width, top + half[1]), _DARK)
        for index, frame in enumerate(frames):
            corner = (index * width, top)
            pen.rectangle((*corner, corner[0] + width, top + cell.HEIGHT), outline="#e0e0e0")
            picture.paste(frame, corner, frame)
            _mark(pen, (corner[0] + width // 2, top), clip.anchor, index, "red")
            _mark(pen, (corner[0] + width // 2, top), clip.hand, index, "blue")
            small = frame.resize(half, Image.HAMMING)
            for y in (top, top + half[1]):
                picture.paste(small, (longest * width + index * half[0], y), small)
        pen.text((3, top + 2), clip.name, fill="gray")
    picture.save(path)


def _mark(pen: ImageDraw.ImageDraw, origin: tuple[int, int], points: Sequence[Point], index: int, colour: str) -> None:
    if points:
        x, y = (offset + round(along) for offset, along in zip(origin, points[index % len(points)]))
        pen.line((x - 6, y, x + 6, y), colour)
        pen.line((x, y - 6, x, y + 6), colour)
