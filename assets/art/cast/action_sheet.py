"""The clips beyond the nine states: their sheets, and the manifest's entry for them."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Literal, TypeVar

from PIL import Image

from ..drawing.paths import Point
from . import cell

COLUMNS = 8

# Each kind of body has poses of its own: a cat does not sit as a man does.
Posture = TypeVar("Posture")


@dataclass(frozen=True)
class Clip(Generic[Posture]):
    """Points are in cell space. Equal poses share a cell."""

    name: str
    poses: Sequence[Posture]
    # One for all frames, or one for each. So are `anchor` and `hand`.
    milliseconds: int | Sequence[int]
    loops: bool = True
    faces: Literal["front", "left", "right"] = "front"
    # What touches the surface, if that is not the lowest pixel on the centre line.
    anchor: Sequence[Point] = ()
    # Where the app puts a prop or a snack.
    hand: Sequence[Point] = ()


@dataclass(frozen=True)
class Actions(Generic[Posture]):
    clips: Sequence[Clip[Posture]]
    # By the file name of the sheet that each goes with.
    outfits: Mapping[str, Callable[[Posture], Image.Image]]
    # Of the cells that they draw.
    width: int = cell.WIDTH

    def poses(self) -> list[Posture]:
        """In the order of the cells."""
        poses: list[Posture] = []
        for clip in self.clips:
            for pose in clip.poses:
                if pose not in poses:
                    poses.append(pose)
        return poses

    def render_frames(self, clip: Clip[Posture], outfit: str) -> list[Image.Image]:
        return [self.outfits[outfit](pose) for pose in clip.poses]

    def render_sheet(self, outfit: str) -> Image.Image:
        poses = self.poses()
        sheet = Image.new("RGBA", (COLUMNS * self.width, -(-len(poses) // COLUMNS) * cell.HEIGHT))
        for index, pose in enumerate(poses):
            image = self.outfits[outfit](pose)
            cell.check_margin(image, next(f"{clip.name}, frame {clip.poses.index(pose)}"
                                          for clip in self.clips if pose in clip.poses))
            sheet.paste(image, (index % COLUMNS * self.width, index // COLUMNS * cell.HEIGHT))
        return sheet

    def write_manifest(self, path: Path, sounds: Mapping[str, str] | None = None) -> None:
        """Replaces `petyard.actions`, and keeps the rest. `sounds` has file names by clip."""
        baseline, *others = self.outfits
        entry: dict[str, object] = {"cell": [self.width, cell.HEIGHT], "sheetPath": file_name_for(baseline)}
        if others:
            entry["wardrobe"] = {outfit: file_name_for(outfit) for outfit in others}
        entry["clips"] = clips = {clip.name: self._entry_of(clip) for clip in self.clips}
        for name, sound in (sounds or {}).items():
            clips[name]["sound"] = sound
        manifest = json.loads(path.read_bytes())
        manifest.setdefault("petyard", {"version": 1})["actions"] = entry
        text = json.dumps(manifest, indent=2, ensure_ascii=False)
        # A list of numbers on one line.
        path.write_text(re.sub(r"\[[\d\s,\[\]]*\]", lambda found: json.dumps(json.loads(found[0])), text) + "\n")

    def _entry_of(self, clip: Clip[Posture]) -> dict[str, object]:
        poses = self.poses()
        entry: dict[str, object] = {"frames": [poses.index(pose) for pose in clip.poses], "ms": clip.milliseconds}
        if not clip.loops:
            entry["loop"] = False
        if clip.faces != "front":
            entry["faces"] = clip.faces
        for key, points in (("anchor", clip.anchor), ("hand", clip.hand)):
            if pixels := [to_pixel(point, self.width) for point in points]:
                entry[key] = pixels if len(pixels) > 1 else pixels[0]
        return entry


def to_pixel(point: Point, width: int = cell.WIDTH) -> tuple[int, int]:
    return round(point[0] + width / 2), round(point[1])


def file_name_for(outfit: str) -> str:
    stem = Path(outfit).stem
    return "actions.webp" if stem == "spritesheet" else f"{stem}-actions.webp"
