"""What tells one face from another."""

from dataclasses import dataclass

from ...drawing.canvas import Material


@dataclass(frozen=True)
class Looks:
    skin: Material
    # The right half of the face, from the top of the forehead to the chin.
    outline: str
    # The shadow that the fringe casts.
    hairline: str
    blush: float
    # From top to bottom.
    iris: tuple[str, str, str]
    # The eye's height, as a factor.
    eye_opening: float
    lashes: bool
    brow: str
    brow_width: float
    nose_width: float
    # Upper lip, lower lip, and the line between them.
    lips: Material
    lip_fullness: float
