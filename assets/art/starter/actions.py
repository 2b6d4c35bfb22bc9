"""The action sheet, its guide, and the manifest's entry for it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..cast import cell
from ..cast.action_sheet import COLUMNS, Actions, Clip, file_name_for, to_pixel
from ..cast.pose import SIDES
from ..drawing.geometry import rotate, shift
from ..drawing.paths import Point, Points, sample, vector
from .brush import FAR_WOOD, FONT, GUIDE, SAFE_MARGIN, SURFACE, WOOD, Brush, guide_cell
from .postures import CEILING, CLIPS, SEAT, SOLE, WALL, Posture
from .states import BUILD

ARM, LEG = BUILD.arm_length * BUILD.scale, BUILD.leg_length * BUILD.scale
BASELINE = "spritesheet.png"
HAND_COLOUR = "#2b6cb0"
# What the labels cannot say. A clip that is not here stands on the ground line.
NOTES = {
    "perch": "the anchor is the seat", "run": "goes 175 px a second", "carried": "hangs from the pointer",
    "climb": "goes up 50 px a second", "hang": "goes left 50 px a second", "lean": "back to the wall",
    "eat": "draw no snack", "hold": "draw no prop", "play": "meets the toy at 300 ms", "bow": "a trick: rename it",
    "fall": "in the air", "sulk": "after too many pokes",
}
OFF_THE_GROUND = ("perch", "carried", "fall", "climb", "hang")
# The edges that clips touch, each from end to end.
SURFACES = {
    "perch": ((-96, SEAT), (96, SEAT)), "hang": ((-96, CEILING), (96, CEILING)),
    "climb": ((WALL, 40), (WALL, cell.HEIGHT)), "lean": ((WALL, 40), (WALL, cell.GROUND)),
}


@dataclass(frozen=True)
class Cell:
    """Its number keeps it apart from an equal posture, so that each frame has a cell to be drawn in."""

    number: int
    clip: str
    frame: int
    label: str
    posture: Posture


def _jointed(root: Point, tip: Point, length: float, bend: float) -> Points:
    """A limb from root to tip, whose slack goes into a joint on the side of `bend`'s sign."""
    start, end = vector(*root), vector(*tip)
    way = end - start
    span = float(np.linalg.norm(way))
    slack = np.sqrt(max(length**2 - span**2, 0)) / 2
    x, y = (start + end) / 2 + bend * slack / span * vector(way[1], -way[0])
    return np.array([start, (x, min(y, SOLE)), end])


def _mannequin(shown: Cell) -> Image.Image:
    posture, brush = shown.posture, Brush()
    facing = posture.facing

    def on_torso(x: float, y: float) -> Point:
        point: Point = shift(rotate([(x, y)], posture.lean), posture.torso)[0]
        return point

    def on_head(points: Points) -> Points:
        return shift(rotate(points * BUILD.scale, posture.tilt), on_torso(0, -49) + vector(*posture.nod))

    def draw_limbs(side: int, arm: bool, leg: bool) -> None:
        colour, ahead = FAR_WOOD if facing and side < 0 else WOOD, facing or side
        if leg:
            foot = posture.feet[side > 0]
            joints = _jointed(on_torso(0 if facing else 10.5 * side, 16), foot, LEG, ahead)
            toes = shift(rotate([(6 * ahead, 0)], posture.toes * ahead), foot)
            brush.limb(np.vstack([joints, toes]), 11, colour)
        if arm:
            shoulder = on_torso(0 if facing else 16 * side, -12)
            brush.limb(_jointed(shoulder, posture.hands[side > 0], ARM, -facing or side), 9, colour)

    for side in SIDES:
        is_behind = posture.is_turned_away or (facing != 0 and side < 0)
        draw_limbs(side, is_behind, is_behind or not facing)
    brush.limb(sample([on_torso(0, -5.5), on_torso(0, 6)]), 33, WOOD)
    draw_limbs(1, False, facing != 0)
    brush.skull(on_head)
    if not posture.is_turned_away:
        brush.face(lambda points: on_head(shift(points, (17 * facing, 0))), posture.eyes, posture.mouth)
        for side in (1,) if facing else SIDES:
            draw_limbs(side, True, False)
    return brush.finish()


def _guide(shown: Cell, clip: Clip[Any]) -> Image.Image:
    image = guide_cell(shown.label, clip.name not in OFF_THE_GROUND)
    draw, font = ImageDraw.Draw(image), ImageFont.truetype(FONT, 11)
    notes = [f"faces {clip.faces}" * (clip.faces != "front"), "plays once" * (not clip.loops)]
    note = NOTES.get(clip.name) if shown.frame % 2 == 0 else None
    draw.text((cell.WIDTH / 2, 31), note or ", ".join(filter(None, notes)), GUIDE, font, "mm")
    draw.text((SAFE_MARGIN + 3, 16), str(shown.number), GUIDE, font, "lm")
    if clip.name in SURFACES:
        draw.line([to_pixel(end) for end in SURFACES[clip.name]], SURFACE)
    if clip.name == "play":
        x, y = to_pixel((55, cell.GROUND - 12))
        draw.ellipse((x - 12, y - 12, x + 12, y + 12), None, GUIDE)
        draw.text((x, y), "toy", GUIDE, font, "mm")
    for name, points, colour in (("anchor", clip.anchor, SURFACE), ("hand", clip.hand, HAND_COLOUR)):
        if points:
            x, y = to_pixel(points[shown.frame % len(points)])
            draw.ellipse((x - 4, y - 4, x + 4, y + 4), None, colour, 2)
            draw.text((min(x + 7, cell.WIDTH - 78), min(y + 11, cell.HEIGHT - 15)), f"{name} {x}, {y}", colour, font,
                      "lm", stroke_width=2, stroke_fill="white")
    return image


def _actions() -> Actions[Cell]:
    clips: list[Clip[Any]] = []
    for clip in CLIPS:
        first = sum(len(earlier.poses) for earlier in clips)
        times = np.broadcast_to(clip.milliseconds, len(clip.poses))
        cells: list[Any] = [Cell(first + frame, clip.name, frame, f"{clip.name} {frame} · {times[frame]} ms", posture)
                            for frame, posture in enumerate(clip.poses)]
        clips.append(replace(clip, poses=cells))
    return Actions(clips, {BASELINE: _mannequin})


def render_actions() -> tuple[Image.Image, Image.Image]:
    """The sheet and its guide."""
    actions = _actions()
    sheet = actions.render_sheet(BASELINE)
    guide = Image.new("RGBA", sheet.size)
    for clip in actions.clips:
        for shown in clip.poses:
            row, column = divmod(shown.number, COLUMNS)
            guide.paste(_guide(shown, clip), (column * cell.WIDTH, row * cell.HEIGHT))
    return sheet, guide


def write_keys(path: Path, sheet: str) -> None:
    """Writes what the manifest gains with the action sheet of that file name."""
    path.write_text("{}")
    _actions().write_manifest(path)
    path.write_text(path.read_text().replace(file_name_for(BASELINE), sheet))
