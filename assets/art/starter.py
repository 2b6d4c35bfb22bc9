"""Renders the template that `petyard new` writes: a mannequin in every pose, and a guide layer."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .cast import cell
from .cast.acting import ANIMATIONS, SHEET_ROWS
from .cast.pose import SIDES, Eyes, Mouth, Pose
from .cast.roster import REPOSITORY
from .cast.sheet import COLUMNS
from .cast.skeleton import Build, Skeleton
from .drawing.geometry import ellipse
from .drawing.paths import Points

BUILD = Build(scale=0.84, sole_y=202, hip=(12.5, 160), shoulder=(19, 126), neck_y=118, head_y=82,
              arm_length=31, leg_length=33, torso_half_width=34, head_radii=(40, 42))
WOOD, FAR_WOOD, INK, GUIDE = "#f2dcb8", "#dcbf94", "#7a5c44", "#1f7d76"
SAFE_MARGIN = 6
FONT = "Quicksand-Bold.ttf"
# Drawn this many times larger, and scaled down for smooth edges.
OVERSAMPLING = 3


def _label(row: int, column: int) -> str:
    if row >= len(ANIMATIONS):
        return f"gaze {22.5 * ((row - len(ANIMATIONS)) * COLUMNS + column):g}°"
    animation = ANIMATIONS[row]
    if column >= len(animation.poses):
        return "neutral (optional)"
    return f"{animation.name} {column} · {animation.milliseconds[column]} ms"


def _pixels(points: Points) -> list[tuple[float, float]]:
    return [((x + cell.WIDTH / 2) * OVERSAMPLING, y * OVERSAMPLING) for x, y in points]


def _stroke(draw: ImageDraw.ImageDraw, points: Points, width: float, colour: str) -> None:
    radius = width * OVERSAMPLING / 2
    draw.line(_pixels(points), colour, round(2 * radius))
    for x, y in _pixels(points):
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def _limb(draw: ImageDraw.ImageDraw, points: Points, width: float, colour: str) -> None:
    _stroke(draw, points, width + 3, INK)
    _stroke(draw, points, width, colour)


def _draw_leg(draw: ImageDraw.ImageDraw, skeleton: Skeleton, side: int) -> None:
    colour = FAR_WOOD if skeleton.is_far(side) else WOOD
    shoe = np.array([(-1.0, 9.0), (7.0, 9.0)])
    joints, place_shoe = skeleton.leg(side, shoe)
    _limb(draw, skeleton.to_cell(np.vstack([joints, place_shoe(shoe - np.array((0.0, 7.0)))])), 11, colour)


def _draw_face(draw: ImageDraw.ImageDraw, skeleton: Skeleton) -> None:
    pose, face = skeleton.pose, skeleton.head(11)
    for side in SIDES:
        eye: Points = np.array([15.0 * side, 6.0]) + 3.0 * np.array(pose.look)
        is_open = pose.eyes in (Eyes.OPEN, Eyes.TEARFUL)
        ends = [(0, -2.5), (0, 2.5)] if is_open else [(-5, 1), (0, -3 if pose.eyes is Eyes.HAPPY else 3), (5, 1)]
        _stroke(draw, face(eye + np.array(ends, float)), 6 if is_open else 2.5, INK)
    lip = 17.0 if pose.mouth is Mouth.FROWN else 23.0
    _stroke(draw, face(np.array([(-5.0, 20.0), (0.0, lip), (5.0, 20.0)])), 2, INK)


def _mannequin(pose: Pose, label: str) -> Image.Image:
    skeleton = Skeleton(BUILD, pose)
    image = Image.new("RGBA", (cell.WIDTH * OVERSAMPLING, cell.HEIGHT * OVERSAMPLING))
    draw = ImageDraw.Draw(image)
    sides = sorted(SIDES, key=skeleton.is_far, reverse=True)
    for side in sides:
        if skeleton.is_far(side):
            _limb(draw, skeleton.to_cell(skeleton.arm(side)), 9, FAR_WOOD)
        _draw_leg(draw, skeleton, side)
    _limb(draw, skeleton.torso()(np.array([(0.0, 134.0), (0.0, 148.0)])), 33, WOOD)
    skull = skeleton.head(0)(ellipse(0, 0, *BUILD.head_radii))
    _stroke(draw, np.vstack([skull, skull[:1]]), 3, INK)
    draw.polygon(_pixels(skull), WOOD)
    _draw_face(draw, skeleton)
    for side in sides:
        if not skeleton.is_far(side):
            _limb(draw, skeleton.to_cell(skeleton.arm(side)), 9, WOOD)
    draw.text((image.width / 2, 16 * OVERSAMPLING), label, INK, ImageFont.truetype(FONT, 13 * OVERSAMPLING), "mm",
              stroke_width=2 * OVERSAMPLING, stroke_fill="white")
    return image.resize((cell.WIDTH, cell.HEIGHT), Image.HAMMING)


def _guide(label: str | None) -> Image.Image:
    image = Image.new("RGBA", (cell.WIDTH, cell.HEIGHT))
    draw = ImageDraw.Draw(image)
    right, bottom = cell.WIDTH - 1, cell.HEIGHT - 1
    draw.rectangle((0, 0, right, bottom), None if label else GUIDE + "20", GUIDE)
    if label:
        draw.rectangle((SAFE_MARGIN, SAFE_MARGIN, right - SAFE_MARGIN, round(cell.GROUND)), None, GUIDE + "50")
        draw.line((cell.WIDTH // 2, 28, cell.WIDTH // 2, bottom), GUIDE + "50")
        draw.line((0, round(cell.GROUND), right, round(cell.GROUND)), "#d6535c")
    draw.text((cell.WIDTH / 2, 16), label or "leave empty", GUIDE, ImageFont.truetype(FONT, 13), "mm")
    return image


def main() -> None:
    size = (COLUMNS * cell.WIDTH, len(SHEET_ROWS) * cell.HEIGHT)
    sheet, guide = Image.new("RGBA", size), Image.new("RGBA", size)
    for row, poses in enumerate(SHEET_ROWS):
        for column in range(COLUMNS):
            corner = (column * cell.WIDTH, row * cell.HEIGHT)
            label = _label(row, column) if column < len(poses) else None
            guide.paste(_guide(label), corner)
            if label:
                sheet.paste(_mannequin(poses[column], label), corner)
    folder = REPOSITORY / "assets" / "starter"
    folder.mkdir(exist_ok=True)
    sheet.save(folder / "spritesheet.png", optimize=True)
    guide.save(folder / "guide.png", optimize=True)


if __name__ == "__main__":
    main()
