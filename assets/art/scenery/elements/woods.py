"""The trees and the hedge behind the fence."""

from ..foliage import bush, clump, pine
from ..scene import Scene
from ..seasons import PINE

# The gaps are behind the house and the gate.
TREE_LINE = (*range(-10, 250, 26), 590, 822, 846, 872, *range(900, 1300, 30))
DISTANT_PINES = ((930, 72), (1052, 68), (1080, 80), (1110, 90), (1236, 82))
ORCHARD_CROWN = ((178, 268, 48), (140, 310, 46), (222, 306, 48), (180, 335, 56))
HEDGE = (110, 200, 610, 880, 960, 1060, 1150, 1245)


def paint(scene: Scene) -> None:
    scene.dice.seed(3)
    season = scene.season
    for x, height in DISTANT_PINES:
        pine(scene, x, 392, height, season.hazy(PINE, 0.45))
    for x in TREE_LINE:
        _distant_tree(scene, x, 392 + scene.between(-8, 8))
    pine(scene, 60, 432, 235, season.hazy(PINE, 0.18))
    pine(scene, -6, 438, 180, season.hazy(PINE, 0.1))
    for x, y, radius in ORCHARD_CROWN:
        clump(scene, x, y, radius, radius * 0.85, season.hazy(season.orchard, 0.16), (0, 1), leaf_size=9,
              density=1.5)
    for x in HEDGE:
        bush(scene, x, 432, scene.between(50, 66), season.hazy(season.bush, 0.2), (0, 0.9))


def _distant_tree(scene: Scene, x: float, ground: float) -> None:
    season = scene.season
    if scene.chance(0.65 if scene.snowy else 0.2):
        pine(scene, x, ground, scene.between(55, 90), season.hazy(PINE, 0.45))
    else:
        radius = scene.between(20, 32)
        leaves = season.hazy(season.orchard if scene.chance(0.4) else season.bush, 0.45)
        clump(scene, x, ground - radius, radius, radius, leaves, (0.1, 0.95), leaf_size=6.5)
