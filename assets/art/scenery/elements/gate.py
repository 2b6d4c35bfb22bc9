"""The garden gate, under an arch of climbing roses."""

import math

from ...drawing.geometry import box, shift
from ...drawing.paths import sample
from ..colour import TEAL, WOOD
from ..foliage import clump, flower, grass_at_foot
from ..scene import Scene

ARCH = "M688 432L688 378C688 330 764 330 764 378L764 432"


def paint(scene: Scene) -> None:
    scene.dice.seed(16)
    scene.ground_shadow(732, 433, 56, 7, 0.35)
    _gate(scene)
    scene.line(ARCH, 7, WOOD.shadow)
    scene.line(shift(ARCH, (-1, -1)), 3, WOOD.base)
    vine = sample(ARCH)[9:-11]
    for x, y in vine[::2]:
        clump(scene, scene.near(x, 2), scene.near(y, 2), 10, 8, scene.season.bush, (0.15, 0.95), leaf_size=6)
    if not scene.snowy:
        for x, y in vine:
            flower(scene, scene.near(x, 4), scene.near(y, 4), 2.6, scene.season.blooms[1])
    for x in (686, 766):
        grass_at_foot(scene, x, 437, height=13, lightness=0.38)


def _gate(scene: Scene) -> None:
    for x in range(700, 760, 13):
        top = 395 - 9 * math.sin((x - 694) / 64 * math.pi)
        plank = f"M{x - 5.5} 429L{x - 5.5} {top + 3}Q{x} {top - 4} {x + 5.5} {top + 3}L{x + 5.5} 429"
        scene.part(plank, TEAL, line=0.4, shade=(2, 0))
    for y in (401, 419):
        scene.part(box(692, y, 68, 4), TEAL, line=0.4, shade=(0, 1.2))
    scene.dot(752, 412, 1.8, "#f7cf62")
