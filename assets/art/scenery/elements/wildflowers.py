"""Flowers in the lawn, and the petals or leaves that the tree sheds on it."""

from ..colour import tone
from ..foliage import flower, tuft
from ..scene import HEIGHT, WIDTH, Scene
from ..seasons import AUTUMN, SPRING

# Centre, number of plants, and which of the season's blooms they bear. They leave the middle clear for friends.
DRIFTS = ((90, 540, 16, 2), (170, 520, 8, 1), (60, 650, 12, 0), (250, 726, 12, 0), (400, 750, 8, 1),
          (760, 752, 10, 2), (1190, 560, 14, 1), (1110, 540, 6, 0), (672, 470, 6, 0), (790, 464, 7, 3),
          (1225, 640, 7, 0), (880, 764, 8, 0), (490, 500, 5, 0), (110, 770, 9, 1), (1060, 790, 7, 3),
          (300, 872, 9, 3), (480, 940, 9, 0), (770, 868, 8, 1), (820, 945, 9, 0), (1190, 760, 8, 2))


def paint(scene: Scene) -> None:
    scene.dice.seed(11)
    for x, y, count, bloom in DRIFTS:
        _drift(scene, x, y, count // 4 if scene.snowy else count, bloom)
    if scene.season in (SPRING, AUTUMN):
        under_tree = [(scene.near(1010, 120), scene.near(524, 22)) for _ in range(130)]
        blown_about = [(scene.between(0, WIDTH), scene.between(500, HEIGHT)) for _ in range(100)]
        for leaf_x, leaf_y in under_tree + blown_about:
            scene.leaf(leaf_x, leaf_y, scene.between(5, 9), scene.near(0, 40),
                       tone(scene.season.tree, scene.between(0.35, 0.85)), 0.33, 0.9)


def _drift(scene: Scene, centre_x: float, centre_y: float, count: int, bloom: int) -> None:
    plants = sorted((scene.near(centre_y, 8), scene.near(centre_x, 28)) for _ in range(count))
    for ground, x in plants:
        colour = "#b3a890" if scene.snowy else tone(scene.season.lawn, scene.between(0.05, 0.3))
        tuft(scene, x, ground, 15 * _scale(ground), colour, opacity=0.85)
    # Heads go on last, so that no blade of grass cuts through one.
    for ground, x in plants:
        if not scene.snowy and scene.chance(0.85):
            flower(scene, x + 2, ground - 12 * _scale(ground), 4 * _scale(ground), scene.season.blooms[bloom])


def _scale(ground: float) -> float:
    """Flowers shrink with distance more slowly than grass does, so that the farthest still read as flowers."""
    return (ground - 250) / 460
