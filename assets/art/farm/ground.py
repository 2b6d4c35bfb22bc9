"""The meadow, the farmyard's track and the road over the hills."""

import math

import numpy as np

from ..drawing.geometry import limb
from ..drawing.paths import Points, spline
from ..scenery.colour import WHITE, mix, tone
from ..scenery.elements.lawn import DARK_CORNERS, FAR_EDGE
from ..scenery.foliage import tuft
from ..scenery.scene import HEIGHT, WIDTH, Scene, nearness

_FARMYARD = spline([(120, 578), (146, 530), (176, 484), (260, 474), (380, 477), (530, 472), (660, 473), (720, 464),
                    (800, 470), (940, 462), (1060, 468), (1120, 470), (1156, 492), (1140, 540), (1060, 568),
                    (900, 574), (740, 569), (560, 576), (400, 570), (260, 578), (180, 590), (120, 578)])
_ROAD = limb([(1070, 530), (1116, 488), (1126, 452), (1098, 420), (1108, 396), (1142, 378), (1128, 362), (1096, 351),
              (1104, 342)], [40, 36, 25, 15, 10, 6.5, 4.5, 3, 2], round_ends=False)
_FAR_ROAD = limb([(1104, 344), (1124, 341), (1140, 337)], [2, 1.5, 0.6], False)
_RUTS = ("M200 540Q420 512 640 526Q900 540 1030 516Q1112 496 1112 456",
         "M214 558Q420 534 640 547Q920 562 1050 536Q1138 508 1135 456")


def paint_grass(scene: Scene) -> None:
    scene.dice.seed(41)
    grass = scene.season.lawn
    field = np.vstack([spline(FAR_EDGE), [(WIDTH + 20, HEIGHT + 20), (-20, HEIGHT + 20)]])
    scene.fill(field, [tone(grass, lightness) for lightness in (0.7, 0.58, 0.48, 0.28)])
    with scene.clip(field):
        scene.airbrush(560, 680, 600, 200, grass[4], 0.45)
        for _ in range(70):
            y = scene.between(560, HEIGHT)
            scene.fill(scene.blob(scene.between(0, WIDTH), y, scene.between(60, 150) * nearness(y),
                                  scene.between(8, 17) * nearness(y), 0.25),
                       grass[scene.dice.choice((1, 3, 3))], 0.22, blur=0.8)
        for _ in range(0 if scene.snowy else 1200):
            x, y = scene.between(0, WIDTH), scene.between(425, HEIGHT + 10)
            # Faint where animals graze, so that the tufts that can be eaten stand out.
            grazed = 160 < x < 1150 and 580 < y < 850
            tuft(scene, x, y, scene.between(7, 11 if grazed else 16) * nearness(y),
                 tone(grass, 0.76 - (y - 420) / 1200 + scene.dice.choice((-0.22, 0.24))), 3, 0.3 if grazed else 0.7)
        for corner in DARK_CORNERS:
            scene.ground_shadow(*corner, opacity=0.3)
    if scene.snowy:
        for x, y, reach in ((70, 680, 130), (330, 790, 190), (640, 660, 150), (1210, 640, 110), (900, 880, 190)):
            scene.ground_shadow(x + 20, y + 10, reach, reach * 0.14, 0.25)
            scene.fill(f"M{x - reach} {y + 8}Q{x - reach * 0.2} {y - reach * 0.3} {x + reach} {y + 4}",
                       [WHITE, tone(grass, 0.6)], 0.7, blur=2.5)


def paint_track(scene: Scene) -> None:
    scene.dice.seed(42)
    earth, worn = ("#d9dcec", "#b4b9d6") if scene.snowy else ("#ecd6a2", "#cfae7c")
    scene.fill(_FAR_ROAD, mix(earth, scene.season.haze, 0.4), 0.9)
    scene.fill(_FARMYARD, earth, 0.6, blur=6)
    with scene.clip_to_all([_FARMYARD, _ROAD]):
        scene.fill([(100, 330), (1200, 330), (1200, 600), (100, 600)],
                   [mix(earth, scene.season.haze, 0.3), earth, earth, mix(earth, worn, 0.3)])
        for _ in range(70):
            patch = scene.blob(scene.between(130, 1150), scene.between(480, 575), scene.between(16, 60),
                               scene.between(3, 7), 0.25)
            scene.fill(patch, scene.dice.choice((worn, mix(earth, WHITE, 0.5))), 0.25)
        for rut in _RUTS:
            scene.ink(rut, 6, worn, opacity=0.45, blur=1)
        for _ in range(110):
            x, y, size = scene.between(130, 1150), scene.between(484, 575), scene.between(1.2, 3.4)
            scene.oval(x + 0.5, y + 0.8, size, size * 0.55, mix(worn, scene.season.shade, 0.2), 0.7)
            scene.oval(x, y, size * 0.9, size * 0.5, mix(earth, WHITE, 0.45))
        for _ in range(0 if scene.snowy else 90):
            scene.leaf(scene.near(scene.dice.choice((260, 530, 530)), 36), scene.near(490, 6), scene.between(5, 10),
                       scene.near(0, 25), scene.dice.choice(("#fbe595", "#d9a951")), 0.08)
    _verge(scene, np.array([point for point in _FARMYARD if point[0] < 1085 or point[1] > 490]))
    for x, y in _ROAD:
        if 405 < y < 470:
            _grass_on_edge(scene, x, y)
    for left, right in ((176, 356), (406, 668)):
        scene.fill([(left, 470), (right, 452), (right + 34, 476), (right + 12, 494), (left + 14, 492)],
                   scene.season.shade, 0.24, blur=5)


def _verge(scene: Scene, edge: Points) -> None:
    for start, end in zip(edge, edge[1:]):
        length = math.dist(start, end)
        # A long step is the gap that the road leaves by.
        for _ in range(round(length / 4) if length < 40 else 0):
            _grass_on_edge(scene, *(start + (end - start) * scene.between(0, 1)))


def _grass_on_edge(scene: Scene, x: float, y: float) -> None:
    grass, scale = scene.season.lawn, nearness(y)
    colour = tone(grass, scene.near(0.66, 0.04))
    scene.oval(scene.near(x, 3), scene.near(y, 2), scene.between(6, 20) * scale, scene.between(2, 6) * scale, colour)
    if not scene.snowy and scene.chance(0.45):
        tuft(scene, scene.near(x, 5), y + 2, scene.between(10, 19) * scale, mix(colour, grass[1], 0.5))
