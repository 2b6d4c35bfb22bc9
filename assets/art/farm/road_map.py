"""The map of the roads, in pixels."""

import math

import numpy as np

from ..drawing.canvas import Material
from ..drawing.geometry import box, limb
from ..drawing.paths import Points, spline, vector
from ..scenery.colour import WHITE, WOOD, mix
from ..scenery.foliage import bush, flower, pine, tuft
from ..scenery.scene import Scene
from ..scenery.seasons import PINE, SPRING
from .carpentry import HAY, TRIM, beam, boards, moved
from .items.places import PLACES

WIDTH, HEIGHT = 656, 400
# The app draws its markers along the straight lines between these.
_SITES = {"home": (90, 300), "market": (330, 310), "waystation": (300, 120), "outpost": (570, 80),
          "supplier": (560, 290)}
_ROADS = (("home", "market"), ("home", "waystation"), ("waystation", "outpost"), ("market", "supplier"),
          ("market", "waystation"), ("supplier", "outpost"))
_RIVER = ((400, -10), (408, 50), (430, 103), (432, 160), (458, 215), (446, 260), (446, 300), (462, 350), (440, 410))
# Centre and tilt.
_BRIDGES = ((430, 101, -8), (446, 300, -5))
_WOODS = ((62, 96, 8), (150, 76, 6), (56, 186, 5), (250, 250, 3), (378, 206, 3), (512, 186, 3), (612, 196, 4),
          (590, 372, 4), (380, 376, 2), (236, 62, 2))


def paint(scene: Scene) -> None:
    lawn = scene.season.lawn
    scene.fill(box(0, 0, WIDTH, HEIGHT), [mix(lawn[3], lawn[4], 0.4), lawn[3], mix(lawn[2], lawn[3], 0.4)])
    for _ in range(36):
        scene.fill(scene.blob(scene.between(0, WIDTH), scene.between(0, HEIGHT), scene.between(30, 80),
                              scene.between(10, 22), 0.2), scene.dice.choice((lawn[2], lawn[4])), 0.3)
    for _ in range(110):
        tuft(scene, scene.between(0, WIDTH), scene.between(0, HEIGHT), 7, lawn[1], 3, 0.55)
    for _ in range(50):
        flower(scene, scene.between(0, WIDTH), scene.between(90, HEIGHT), 2.4, scene.dice.choice(scene.season.blooms))
    for x, ground, height in ((478, 62, 44), (626, 70, 52), (524, 54, 38)):
        _mountain(scene, x, ground, height)
    for x, y, crop in ((166, 356, HAY), (240, 360, Material(lawn[2], lawn[1], lawn[0]))):
        _field(scene, x, y, crop)
    _river(scene)
    _roads(scene)
    for wood in _WOODS:
        _wood(scene, *wood)
    for name, (x, y) in _SITES.items():
        scene.ground_shadow(x + 4, y + 8, 40, 9, 0.45)
        with moved(scene, x, y - 20, 0.74):
            PLACES[name](scene)
    border = [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT), (0, 0)]
    scene.line(border, 17, WOOD.shadow)
    scene.line(border, 14, TRIM.base)


def _mountain(scene: Scene, x: float, ground: float, height: float) -> None:
    peak = ground - height
    outline = (f"M{x - height} {ground}L{x - 5} {peak + 3}Q{x} {peak - 2} {x + 5} {peak + 3}L{x + height} {ground}"
               f"Q{x} {ground + 10} {x - height} {ground}Z")
    with scene.shape(outline, Material("#b4c6e4", "#93a6cf", "#8496c0"), 0.5, (height * 0.4, 0)):
        scene.fill(scene.blob(x, peak + 2, 20, 13, 0.25), WHITE)


def _field(scene: Scene, x: float, y: float, crop: Material) -> None:
    with moved(scene, x, y, degrees=3):
        with scene.shape("M-28 -18L34 -18L28 18L-36 18Z", crop, 0.5, None):
            for across in range(-32, 36, 9):
                scene.line([(across + 4, -18), (across - 4, 18)], 3, crop.shadow)


def _river(scene: Scene) -> None:
    for radius, colour in ((14, scene.season.lawn[4]), (11, "#6fbfdc"), (8, "#9fdcec")):
        scene.fill(limb(_RIVER, [radius * (0.7 + 0.06 * bend) for bend in range(len(_RIVER))]), colour)
    for x, y in spline(_RIVER)[2::5]:
        scene.ink(f"M{x - 4} {y}Q{x} {y + 3} {x + 4} {y}", 1.6, WHITE, opacity=0.8)


def _roads(scene: Scene) -> None:
    courses = [_course(_SITES[start], _SITES[end]) for start, end in _ROADS]
    for margin, colour in ((2, "#cfae7c"), (0, "#f7e6b8")):
        for course in courses:
            scene.line(course, 14 + 2 * margin, colour)
        for x, y in _SITES.values():
            scene.oval(x, y + 3, 42 + margin, 19 + margin, colour)
    for course in courses:
        for x, y in course[::2]:
            scene.dot(x, y, 1.3, "#cfae7c")
    for x, y, degrees in _BRIDGES:
        with moved(scene, x, y, degrees=degrees):
            boards(scene, box(-19, -9, 38, 18), WOOD, 6)
            for side in (-9, 9):
                beam(scene, f"M-20 {side}Q0 {side - 5} 20 {side}", 3.6)


def _course(start: tuple[int, int], end: tuple[int, int]) -> Points:
    """It wanders by less than the road's half width, so that a marker on the straight line stays on the road."""
    along = np.linspace(0, 1, 41)[:, None]
    step = vector(*end) - vector(*start)
    aside = vector(-step[1], step[0]) / math.dist(start, end)
    course: Points = vector(*start) + along * step + 3 * np.sin(along * math.tau) * aside
    return course


def _wood(scene: Scene, centre_x: float, centre_y: float, count: int) -> None:
    # Successive golden angles scatter trees evenly, with no two on one spot.
    trees = [(centre_y + 10 * math.sqrt(tree) * math.sin(tree * 2.4),
              centre_x + 16 * math.sqrt(tree) * math.cos(tree * 2.4)) for tree in range(count)]
    for ground, x in sorted(trees):
        scene.ground_shadow(x + 3, ground, 17, 5, 0.45)
        if scene.chance(0.4):
            pine(scene, x, ground, scene.between(36, 46), PINE)
        else:
            scene.line([(x, ground), (x, ground - 12)], 4, WOOD.line)
            bush(scene, x, ground - 9, 17, SPRING.tree if scene.chance(0.2) else scene.season.tree, (0.15, 1), 5)
