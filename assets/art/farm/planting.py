"""The fields, trees, fences and flowers that frame the farm."""

import math

from ..drawing.geometry import limb
from ..scenery.colour import WHITE, Ramp, mix, tone
from ..scenery.elements import gate, stone
from ..scenery.elements.fence import PAINT
from ..scenery.elements.tree import BARK, twig
from ..scenery.foliage import bush, clump, flower, grass_at_foot, pine, tuft
from ..scenery.scene import WIDTH, Scene
from ..scenery.seasons import AUTUMN, PINE, SPRING, SUMMER
from .carpentry import moved, rail_fence, straw

_GATE_FOOT = (175, 575)
_CORNFIELD = "M640 424L660 384Q760 380 860 372Q980 364 1090 368Q1110 376 1082 392Q1066 408 1074 428Z"
_CORN = {"spring": ("#c9df92", "#8fc27a"), "summer": ("#f3e08e", "#d9bb66"), "autumn": ("#f0cf86", "#cfa05e"),
         "winter": ("#f6f9fe", "#c8d7ef")}
# Across, up and radius, in radii of the crown, and how much sun each ball of leaves catches.
_CROWN = ((0, 0.62, 0.56, 0.5), (0.5, 0.3, 0.5, 0.26), (-0.52, 0.32, 0.5, 0.5), (0.72, -0.14, 0.4, 0.1),
          (-0.74, -0.1, 0.4, 0.34), (0, 0.12, 0.52, 0.36), (0.3, -0.3, 0.4, 0.12), (-0.3, -0.28, 0.38, 0.22))
# Centre, number of plants, and which of the season's blooms they bear.
_DRIFTS = ((70, 640, 12, 0), (110, 720, 10, 2), (60, 780, 9, 1), (1215, 600, 12, 1), (1205, 700, 10, 0),
           (1210, 780, 9, 2), (330, 890, 10, 3), (470, 925, 9, 0), (640, 895, 7, 1), (800, 920, 9, 0),
           (950, 890, 10, 2), (200, 868, 7, 0))
# Foot and height. They fill the edges when snow has buried the flowers.
_YOUNG_FIRS = ((34, 730, 124), (98, 764, 76), (1250, 748, 116), (1196, 778, 68))


def paint_distance(scene: Scene) -> None:
    scene.dice.seed(51)
    season = scene.season
    for x, height in ((372, 86), (398, 66), (1196, 84), (1222, 100), (690, 54)):
        pine(scene, x, 392, height, season.hazy(PINE, 0.42))
    for x in (*range(-10, 420, 30), 668, 706, 1180, 1215, 1250, 1280):
        radius = scene.between(18, 28)
        leaves = season.hazy(season.orchard if scene.chance(0.4) else season.bush, 0.42)
        clump(scene, x, 398 - radius, radius, radius, leaves, (0.1, 0.95), 6.5)
    crop, furrow = _CORN[season.name]
    scene.fill(_CORNFIELD, [mix(crop, season.haze, 0.25), crop])
    with scene.clip(_CORNFIELD):
        for x in range(520, 1200, 22):
            scene.ink(f"M{x} 432Q{x + (900 - x) * 0.1} 390 {x + (1000 - x) * 0.36} 360", 6, furrow, (1, 0.25), 0.6)
    if season in (SUMMER, AUTUMN):
        for x, y, size in ((800, 404, 11), (930, 392, 8), (1010, 402, 10)):
            scene.ground_shadow(x + 4, y, size * 1.6, 3, 0.4)
            straw(scene, f"M{x - size} {y}C{x - size} {y - size * 2} {x + size} {y - size * 2} {x + size} {y}Z",
                  line=0.2)


def paint_boundary(scene: Scene) -> None:
    scene.dice.seed(52)
    season = scene.season
    pine(scene, 8, 440, 250, season.hazy(PINE, 0.14))
    _tree(scene, 300, 444, 80, season.hazy(season.orchard, 0.18))
    for x in (40, 130, 380, 668, 1200, 1270):
        bush(scene, x, 436, scene.between(44, 58), season.hazy(season.bush, 0.18), (0, 0.9))
    for left, right, spans in ((-10, 410, 9), (650, 1066, 9), (1166, 1300, 3)):
        for post in rail_fence(scene, left, right, 440, 36, spans, PAINT):
            grass_at_foot(scene, post, 442, 12, 0.4)
    _tree(scene, 112, 474, 138, season.tree)
    _tree(scene, 1262, 500, 104, season.orchard, fruit=True)


def paint_near(scene: Scene) -> None:
    scene.dice.seed(53)
    season = scene.season
    for x in (362, 376, 390):
        _sunflower(scene, x, 480, scene.between(48, 74))
    bush(scene, 375, 486, 28, season.bush, (0.05, 0.95), 6)
    bush(scene, 156, 486, 30, season.bush, (0.05, 0.95), 6)
    for x in range(134, -20, -17):
        scene.line([(x - 17, 548), (x + 8, 548)], 4, PAINT.shadow)
        scene.line([(x - 17, 566), (x + 8, 566)], 4, PAINT.shadow)
    for x in range(130, -20, -17):
        scene.part(f"M{x - 5} 576L{x - 5} 542Q{x} 531 {x + 5} 542L{x + 5} 576Z", PAINT, 0.4, (2.5, 0))
        grass_at_foot(scene, x + 4, 579, 12, 0.38)
    # The yard's own gate, seen from its other side.
    with moved(scene, *_GATE_FOOT, 0.84), moved(scene, -726, -432):
        gate.paint(scene)
    for x, y, radius in ((1196, 650, 17), (1218, 658, 10), (88, 690, 14), (560, 912, 18), (586, 920, 10)):
        stone.paint(scene, x, y, radius)
    if scene.snowy:
        for x, y, height in _YOUNG_FIRS:
            scene.ground_shadow(x + 10, y, height * 0.4, height * 0.08, 0.5)
            pine(scene, x, y, height, PINE)
    else:
        for drift in _DRIFTS:
            _drift(scene, *drift)
    if season in (SPRING, AUTUMN):
        _fallen_leaves(scene)


def _fallen_leaves(scene: Scene) -> None:
    for _ in range(200):
        x, y = ((scene.near(100, 70), scene.near(492, 14)) if scene.chance(0.5)
                else (scene.between(0, WIDTH), scene.between(490, 960)))
        scene.leaf(x, y, scene.between(4, 8), scene.near(0, 40), tone(scene.season.tree, scene.between(0.35, 0.85)),
                   0.33, 0.85)


def _tree(scene: Scene, x: float, ground: float, radius: float, leaves: Ramp, fruit: bool = False) -> None:
    y = ground - radius * 1.55
    scene.ground_shadow(x + radius * 0.2, ground + 2, radius, radius * 0.16, 0.45)
    if scene.snowy:
        _bare_boughs(scene, x, y, radius)
    else:
        clump(scene, x, y, radius * 0.9, radius * 0.5, leaves, (0, 0.3), 11)
    trunk = [limb([(x, ground), (x + 2, ground - radius * 0.2), (x - 2, ground - radius * 0.7), (x, y)],
                  [radius * 0.2, radius * 0.125, radius * 0.11, radius * 0.06], False)]
    trunk += [limb([(x, ground - radius * 0.6), (x + side * radius * 0.24, ground - radius),
                    (x + side * radius * 0.5, y + radius * 0.2)], [radius * 0.08, radius * 0.06, radius * 0.04])
              for side in (-1, 1)]
    with scene.clip_to_all(trunk):
        scene.oval(x, ground - radius, radius, radius * 1.2, BARK[1])
        scene.airbrush(x - radius * 0.12, ground - radius * 0.3, radius * 0.14, radius * 0.7, BARK[3], 0.7)
        scene.airbrush(x + radius * 0.16, ground - radius * 0.3, radius * 0.16, radius, BARK[0], 0.9)
        scene.airbrush(x, y + radius * 0.4, radius * 0.8, radius * 0.4, BARK[0], 0.3 if scene.snowy else 0.9)
    for across, up, size, sun in () if scene.snowy else _CROWN:
        clump(scene, x + across * radius, y - up * radius, size * radius, size * radius * 0.7, leaves,
              (sun * 0.5 + 0.1, sun + 0.6), 6 + radius / 32, 1.2)
    for apple in range(22 if fruit and scene.season in (SUMMER, AUTUMN) else 0):
        # Successive golden angles keep the apples apart.
        reach = radius * math.sqrt(apple / 22)
        apple_x, apple_y = x + 0.9 * reach * math.cos(apple * 2.4), y - 14 + 0.6 * reach * math.sin(apple * 2.4)
        scene.dot(apple_x, apple_y, 4.6, "#dc5a50")
        scene.dot(apple_x - 1.4, apple_y - 1.5, 1.5, "#ffc0a8")
    for across in (-0.18, -0.05, 0.08, 0.2):
        grass_at_foot(scene, x + across * radius, ground + 4, 15, 0.3)


def _bare_boughs(scene: Scene, x: float, y: float, radius: float) -> None:
    for side in (-1, 1):
        tip = (x + side * radius * 0.5, y + radius * 0.2)
        for start, lean, length in ((tip, 0.25, 0.34), (tip, 1.1, 0.24), ((x, y), 0.3, 0.4)):
            twig(scene, start, side * lean - math.pi / 2, radius * length, radius * 0.042, 3)


def _sunflower(scene: Scene, x: float, ground: float, height: float) -> None:
    if scene.season not in (SUMMER, AUTUMN):
        return
    scene.line([(x, ground), (x + 1, ground - height)], 2, scene.season.bush[1])
    for side in (-1, 1):
        scene.leaf(x, ground - height * (0.6 + side * 0.08), 13, -90 + side * 70, scene.season.bush[2])
    for degrees in range(0, 360, 30):
        scene.leaf(x + 1, ground - height, 11.5, degrees, "#ffd24e" if degrees > 100 else "#f6b83e", 0.26)
    scene.dot(x + 1, ground - height, 4.4, "#8a5a3c")


def _drift(scene: Scene, centre_x: float, centre_y: float, count: int, bloom: int) -> None:
    plants = sorted((scene.near(centre_y, 8), scene.near(centre_x, 24)) for _ in range(count))
    scale = (centre_y - 250) / 460
    for ground, x in plants:
        tuft(scene, x, ground, 15 * scale, tone(scene.season.lawn, scene.between(0.05, 0.3)), opacity=0.85)
    for ground, x in plants:
        flower(scene, x + 2, ground - 12 * scale, 4 * scale, mix(scene.season.blooms[bloom], WHITE, 0.05))
