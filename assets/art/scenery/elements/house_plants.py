"""What grows against the cottage: a window box, a climbing rose and four bushes."""

import math

import numpy as np

from ...drawing.geometry import box
from ..colour import WOOD
from ..foliage import bush, clump, flower
from ..scene import Scene
from .house_openings import WING_WINDOW

CLIMBER = ((256, 440, 17), (262, 412, 14), (252, 392, 13), (266, 372, 13), (284, 360, 10), (250, 366, 10))
# Centre, ground, radius, and which of the season's blooms it bears.
BUSHES = ((244, 490, 44, 3), (430, 488, 32, 0), (592, 476, 36, 1), (548, 478, 22, 2))


def paint(scene: Scene) -> None:
    scene.dice.seed(7)
    _window_box(scene)
    for x, y, radius in CLIMBER:
        clump(scene, x, y, radius, radius, scene.season.bush, (0.1, 0.95), leaf_size=6)
        if not scene.snowy:
            for _ in range(3):
                flower(scene, scene.near(x, 6), scene.near(y, 6), 3, scene.season.blooms[1])
    for x, ground, radius, bloom in BUSHES:
        scene.ground_shadow(x + 8, ground + 2, radius * 1.5, 10, 0.5)
        bush(scene, x, ground, radius, scene.season.bush, leaf_size=7, density=1.2)
        if not scene.snowy:
            _blossom(scene, x, ground, radius, scene.season.blooms[bloom])


def _window_box(scene: Scene) -> None:
    x, sill = WING_WINDOW[0], WING_WINDOW[1] + 24
    scene.fill(box(x - 25, sill + 6, 56, 14), "#9a7a80", 0.3, blur=2)
    scene.part(box(x - 28, sill + 2, 56, 11), WOOD, line=0.5, shade=(0, 3))
    leaves, tones = (scene.season.tree, (0.5, 1)) if scene.snowy else (scene.season.bush, (0.1, 1))
    for across in np.linspace(-21, 21, 5):
        clump(scene, x + across, sill, 8, 5, leaves, tones, leaf_size=5)
    if not scene.snowy:
        for place, across in enumerate(np.linspace(-24, 24, 8)):
            flower(scene, x + across, sill - scene.between(0, 7), 2.8, scene.season.blooms[place % 3])


def _blossom(scene: Scene, x: float, ground: float, radius: float, colour: str) -> None:
    for _ in range(int(radius / 2.6)):
        angle, reach = scene.between(0, math.pi), math.sqrt(scene.between(0.05, 1)) * radius * 0.85
        flower(scene, x + reach * math.cos(angle), ground - 6 - reach * math.sin(angle) * 0.95,
               scene.between(2.2, 3.6), colour)
