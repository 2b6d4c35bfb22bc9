"""The baseline sheet and its guide."""

import numpy as np
from PIL import Image

from ..cast import cell
from ..cast.acting import ANIMATIONS, SHEET_ROWS
from ..cast.pose import SIDES, Pose
from ..cast.sheet import COLUMNS
from ..cast.skeleton import Build, Skeleton
from .brush import FAR_WOOD, HEAD_RADII, WOOD, Brush, guide_cell

BUILD = Build(scale=0.84, sole_y=202, hip=(12.5, 160), shoulder=(19, 126), neck_y=118, head_y=82,
              arm_length=31, leg_length=33, torso_half_width=34, head_radii=HEAD_RADII)


def _label(row: int, column: int) -> str:
    if row >= len(ANIMATIONS):
        return f"gaze {22.5 * ((row - len(ANIMATIONS)) * COLUMNS + column):g}°"
    animation = ANIMATIONS[row]
    if column >= len(animation.poses):
        return "neutral (optional)"
    return f"{animation.name} {column} · {animation.milliseconds[column]} ms"


def _draw_leg(brush: Brush, skeleton: Skeleton, side: int) -> None:
    colour = FAR_WOOD if skeleton.is_far(side) else WOOD
    shoe = np.array([(-1.0, 9.0), (7.0, 9.0)])
    joints, place_shoe = skeleton.leg(side, shoe)
    brush.limb(skeleton.to_cell(np.vstack([joints, place_shoe(shoe - np.array((0.0, 7.0)))])), 11, colour)


def _mannequin(pose: Pose) -> Image.Image:
    skeleton, brush = Skeleton(BUILD, pose), Brush()
    sides = sorted(SIDES, key=skeleton.is_far, reverse=True)
    for side in sides:
        if skeleton.is_far(side):
            brush.limb(skeleton.to_cell(skeleton.arm(side)), 9, FAR_WOOD)
        _draw_leg(brush, skeleton, side)
    brush.limb(skeleton.torso()(np.array([(0.0, 134.0), (0.0, 148.0)])), 33, WOOD)
    brush.skull(skeleton.head(0))
    brush.face(skeleton.head(11), pose.eyes, pose.mouth, pose.look)
    for side in sides:
        if not skeleton.is_far(side):
            brush.limb(skeleton.to_cell(skeleton.arm(side)), 9, WOOD)
    return brush.finish()


def render_states() -> tuple[Image.Image, Image.Image]:
    """The sheet and its guide."""
    size = (COLUMNS * cell.WIDTH, len(SHEET_ROWS) * cell.HEIGHT)
    sheet, guide = Image.new("RGBA", size), Image.new("RGBA", size)
    for row, poses in enumerate(SHEET_ROWS):
        for column in range(COLUMNS):
            corner = (column * cell.WIDTH, row * cell.HEIGHT)
            label = _label(row, column) if column < len(poses) else None
            guide.paste(guide_cell(label), corner)
            if label:
                sheet.paste(_mannequin(poses[column]), corner)
    return sheet, guide
