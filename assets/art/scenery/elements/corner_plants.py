"""The bushes and lupins that frame the near corners, in front of every friend."""

from ..colour import WHITE, mix, tone
from ..foliage import bush
from ..scene import HEIGHT, Scene

BUSHES = ((20, 150), (160, 98), (256, 54), (1270, 142), (1140, 92), (1052, 50))
# Place and height.
LUPINS = ((30, 182), (70, 146), (112, 164), (168, 132), (206, 104), (246, 74), (1092, 88), (1132, 126), (1196, 152),
          (1246, 178))
SPIKE_WHORLS = 9


def paint(scene: Scene) -> None:
    scene.dice.seed(12)
    # Darker than the lawn behind them, so that they read as a nearer plane.
    tones = (0, 1) if scene.snowy else (-0.14, 0.5)
    for x, radius in BUSHES:
        bush(scene, x, HEIGHT + 22, radius, scene.season.bush, tones, leaf_size=15, density=1.2)
    if not scene.snowy:
        for x, height in LUPINS:
            _lupin(scene, x, height)


def _lupin(scene: Scene, x: float, height: float) -> None:
    lean = scene.between(-11, 11)

    def stem_at(along: float) -> tuple[float, float]:
        return x + lean * along**2, HEIGHT + 4 - height * along

    scene.line([stem_at(step / 10) for step in range(11)], 2.2, scene.season.bush[1])
    for along, side in ((0.2, -1), (0.36, 1)):
        _fan_leaf(scene, *stem_at(along), side)
    bloom = mix(scene.season.blooms[3], "#5a4a9a", 0.24)
    for whorl in range(SPIKE_WHORLS):
        rise = whorl / (SPIKE_WHORLS - 1)
        centre_x, centre_y = stem_at(0.62 + 0.38 * rise)
        size = (4.4 - 2.2 * rise) * (0.55 + height / 260)
        for side, light in ((1, 0), (-1, 0.16), (0, 0.3)):
            scene.oval(scene.near(centre_x + side * size * (1.4 - 0.7 * rise), 0.6),
                       scene.near(centre_y - abs(side) * 1.6, 0.6), size, size * 0.8,
                       mix(bloom, WHITE, light + rise * 0.3 + scene.between(0, 0.08)), degrees=side * 25)


def _fan_leaf(scene: Scene, stem_x: float, stem_y: float, side: int) -> None:
    x, y = stem_x + side * 11, stem_y - 8
    scene.line([(stem_x, stem_y), (x, y)], 1.3, scene.season.bush[1])
    for degrees in range(-105, 106, 35):
        scene.leaf(x, y, 13, -90 + side * 40 + degrees, tone(scene.season.bush, scene.between(0.5, 0.68)), 0.2)
