"""New Year: fireworks, bunting and gold streamers."""

import math

import numpy as np

from ...drawing.canvas import Material
from ...drawing.geometry import heading
from ...drawing.paths import Outline
from ..colour import WHITE, glowing, mix
from ..light import DAY, EVENING, NIGHT
from ..scene import Scene
from .trimmings import BOUGH_HOOKS, CORD, FENCE, GABLE, ROOF_TO_BOUGH, bow, halo, lit, placed, spaced, star, swags

CLOTHS = ("#ec5a5f", "#f9c846", "#4fa8e0", "#fff6e4", "#a77fe0")
GOLD = Material("#fbd45a", "#e2a634", "#b87f2c")
# Centre, radius and colour. They keep clear of the moon and of the tree's crown.
FIREWORKS = ((598, 232, 48, "#ff5c8a"), (700, 262, 36, "#ffb020"), (440, 190, 54, "#a070ff"),
             (268, 236, 44, "#ff7a45"), (738, 128, 34, "#28c8c0"), (572, 128, 32, "#ffb020"))
# Each streamer's hook and length.
STREAMERS = ((*BOUGH_HOOKS[0], 58), (*BOUGH_HOOKS[1], 62), (*BOUGH_HOOKS[2], 70), (*BOUGH_HOOKS[3], 76), (232, 362, 50),
             (456, 364, 52), (606, 366, 48))


def paint(scene: Scene) -> None:
    scene.dice.seed(25)
    for firework in FIREWORKS:
        _firework(scene, *firework)
    _bunting(scene, ROOF_TO_BOUGH, 24)
    for line in (*FENCE, swags([(458, 366), (606, 364)], 4)):
        _bunting(scene, line, 17)
    middle = len(GABLE) // 2
    for line in (GABLE[:middle - 9], GABLE[middle + 9:]):
        _bunting(scene, line, 16)
    for streamer in STREAMERS:
        _streamer(scene, *streamer)
    for x, y in ((340, 370), (726, 342)):
        bow(scene, x, y, 1.4, GOLD)


def _firework(scene: Scene, x: float, y: float, radius: float, colour: str) -> None:
    # Pale sparks would be lost in a bright sky, and warm ones in the sunset.
    spark = glowing({DAY: colour, EVENING: mix(colour, "#9a1e8c", 0.4), NIGHT: mix(colour, WHITE, 0.3)}[scene.time])
    with placed(scene, x, y):
        scene.airbrush(0, 0, radius * 1.3, radius * 1.3, spark, 0.4)
        for rays, start, end, paint in ((18, 0.42, 1, spark), (12, 0.14, 0.58, glowing("#fff4c8"))):
            for ray in range(rays):
                angle, reach = (ray + scene.near(0, 0.1)) * math.tau / rays, radius * scene.between(0.86, 1)
                trail = [(math.cos(angle) * reach * along, (math.sin(angle) + 0.13 * along) * reach * along)
                         for along in np.linspace(start, end, 6)]
                scene.ink(trail[:-1], 3.8, paint, profile=(0.1, 0.5, 1))
                scene.dot(*trail[-1], 1.8, paint)
        for _ in range(7):
            angle = scene.between(0, math.tau)
            scene.fill(star(math.cos(angle) * radius * 1.12, math.sin(angle) * radius * 1.12, 4.5, 4, 0.3),
                       glowing("#fff4c8"))


def _bunting(scene: Scene, cord: Outline, size: float) -> None:
    scene.line(cord, 1.2, CORD)
    corners = spaced(cord, size * 0.9)
    for place, (start, end) in enumerate(zip(corners, corners[1:])):
        colour, width = CLOTHS[place % len(CLOTHS)], math.dist(start, end)
        cloth = Material(colour, mix(colour, "#7a4a78", 0.2), mix(colour, "#6a3a58", 0.5))
        with placed(scene, start[0], start[1], degrees=heading(start, end)):
            scene.part([(0.7, 0), (width - 0.7, 0), (width / 2, size)], cloth, line=0.4, shade=(2, 0))


def _streamer(scene: Scene, x: float, hook: float, length: float) -> None:
    half_turns = round(length / 7)
    # The far side of each curl is drawn first, in shadow.
    for first, colour in ((1, GOLD.line), (0, GOLD.base)):
        for turn in range(first, half_turns, 2):
            side, y = (4.5 if first else -4.5), hook + turn * 7
            scene.fill(f"M{x + side} {y}Q{x + side} {y + 3} {x - side} {y + 7}L{x - side} {y + 12}"
                       f"Q{x + side} {y + 8} {x + side} {y + 5}", lit(scene, colour))
    tip = hook + half_turns * 7 + 10
    halo(scene, x, tip, 28, "#ffd75e")
    scene.part(star(x, tip, 10), Material(*(lit(scene, colour) for colour in GOLD)), line=0.5, shade=(1.5, 1.5))
