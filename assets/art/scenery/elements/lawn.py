"""The lawn: broad light first, then flat dabs, and tufts that show most towards the edges."""

import math

import numpy as np

from ...drawing.paths import spline
from ..colour import WHITE, tone
from ..foliage import tuft
from ..scene import HEIGHT, WIDTH, Scene, nearness

FAR_EDGE = ((-20, 432), (300, 424), (720, 416), (1000, 424), (1300, 434))
# Where feet may stand, clockwise from the far left: in front of the fence, the house and its bushes, the gate, the
# swing and the trunk, then short of the corner plants, which would hide a friend.
WALKABLE = ((50, 476), (150, 476), (180, 506), (640, 506), (680, 462), (780, 462), (805, 510), (900, 520),
            (1110, 520), (1135, 476), (1240, 476), (1240, 750), (1110, 830), (200, 830), (50, 750))
# The grass before the gate, and where the day's surprises wait.
GATE = (726, 470)
MAILBOX = (652, 486)
MOUNDS = ((610, 560), (650, 728), (560, 700))
VISITOR = (800, 552)
SNOWDRIFTS = ((70, 560, 150), (260, 750, 190), (840, 770, 170), (1210, 590, 120), (700, 500, 110),
              (400, 880, 170), (980, 860, 190))
DARK_CORNERS = ((-30, HEIGHT, 480, 290), (1320, HEIGHT, 440, 290), (0, 450, 300, 55), (1250, 455, 300, 60))


def paint(scene: Scene) -> None:
    scene.dice.seed(4)
    grass = scene.season.lawn
    ground = np.vstack([spline(FAR_EDGE), [(WIDTH + 20, HEIGHT + 20), (-20, HEIGHT + 20)]])
    scene.fill(ground, [tone(grass, lightness) for lightness in (0.72, 0.56, 0.42, 0.25)])
    with scene.clip(ground):
        scene.airbrush(620, 600, 560, 230, grass[4], 0.55)
        _patches(scene)
        if not scene.snowy:
            _tufts(scene)
        for corner in DARK_CORNERS:
            scene.ground_shadow(*corner, opacity=0.3)
        _shade_of_tree(scene)
        scene.fill("M235 470L600 455L668 482L590 504L290 506", scene.season.shade, 0.3, blur=7)
    if scene.snowy:
        for drift in SNOWDRIFTS:
            _snowdrift(scene, *drift)


def _patches(scene: Scene) -> None:
    for _ in range(60):
        y = scene.between(440, HEIGHT)
        patch = scene.blob(scene.between(0, WIDTH), y, scene.between(60, 150) * nearness(y),
                           scene.between(9, 20) * nearness(y), wobble=0.25)
        shade = scene.dice.choice((1, 3, 3))
        # On the sunlit far lawn, a dark patch at full strength reads as the shadow of something that is not there.
        opacity = 0.3 * min(1, nearness(y)) if shade == 1 else 0.3
        scene.fill(patch, scene.season.lawn[shade], opacity, blur=0.8)


def _tufts(scene: Scene) -> None:
    for _ in range(1150):
        x, y = scene.between(0, WIDTH), scene.between(425, HEIGHT + 10)
        height = scene.between(7, 15) * nearness(y)
        colour = tone(scene.season.lawn, 0.72 - (y - 420) / 1200 + scene.dice.choice((-0.22, 0.24)))
        tuft(scene, x, y, height, colour, blades=3, opacity=0.35 + abs(x - WIDTH / 2) / 1500)


def _shade_of_tree(scene: Scene) -> None:
    shade = scene.season.shade
    scene.fill(scene.blob(1040, 508, 235, 40, 0.16, 18), shade, 0.14, blur=8)
    for _ in range(60):
        angle, reach = scene.between(0, math.tau), math.sqrt(scene.between(0, 1))
        scene.oval(1040 + 190 * reach * math.cos(angle), 508 + 32 * reach * math.sin(angle),
                   scene.between(16, 46), scene.between(3, 8), shade, 0.06 if scene.snowy else 0.085)
    scene.ground_shadow(1010, 506, 130, 22, 0.2)
    if not scene.snowy:
        for _ in range(44):
            scene.oval(scene.near(1050, 95), scene.near(511, 14), scene.between(4, 13), scene.between(1.5, 3),
                       scene.season.lawn[3], 0.4)


def _snowdrift(scene: Scene, x: float, y: float, reach: float) -> None:
    scene.ground_shadow(x + 20, y + 10, reach, reach * 0.14, 0.32)
    scene.fill(f"M{x - reach} {y + 8}Q{x - reach * 0.2} {y - reach * 0.3} {x + reach} {y + 4}",
               [WHITE, tone(scene.season.lawn, 0.5)], 0.8, blur=2.5)
