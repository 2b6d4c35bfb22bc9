"""Small helps for writing postures."""

from typing import TypeAlias

from ...drawing.paths import Point
from .. import cell
from ..action_sheet import Clip
from ..posture import Layer, Posture
from ..skeleton import Build, Skeleton

FigureClip: TypeAlias = Clip[Posture]

BEHIND = Layer.BEHIND_BODY
GRIP = Layer.GRIPPING
FRONT = Layer.OVER_HEAD
# The ankle of a foot that is flat on a surface is this many pixels from it.
ANKLE = 10


def in_cell(x: float, height: float) -> Point:
    return x, cell.GROUND - height


def hand_in_cell(build: Build, posture: Posture, side: int) -> Point:
    skeleton = Skeleton(build, posture)
    x, y = skeleton.to_cell(skeleton.arm(side))[2]
    return x, y


def hip_height(build: Build) -> float:
    """In pixels, when standing."""
    return (build.sole_y - build.hip[1]) * build.scale


def back_length(build: Build) -> float:
    """In pixels, from the hips to the shoulders."""
    return (build.hip[1] - build.shoulder[1]) * build.scale
