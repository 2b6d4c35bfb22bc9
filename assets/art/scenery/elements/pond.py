"""The pond: its bank, its water, and the reeds and stones around it."""

import numpy as np

from ...drawing.geometry import box, shift, stretch
from ...drawing.paths import Points, sample
from ..colour import WHITE, glowing, mix, tone
from ..foliage import tuft
from ..light import EVENING, NIGHT
from ..scene import Scene
from . import stone, water_lily

SHORE = sample("M800 652C806 606 880 590 960 592C1030 590 1110 600 1124 646C1138 694 1070 722 990 720"
               "C930 720 905 704 862 700C822 696 796 680 800 652")
CENTRE = (962, 655)
# The shore's points before this one are the far side.
FAR_SHORE_END = 35
STONES = ((846, 603, 15), (872, 595, 11), (1014, 592, 13), (1044, 596, 19), (1070, 606, 12), (1129, 668, 19),
          (1110, 697, 16), (1082, 712, 11), (925, 716, 16), (952, 724, 10))
# Centre, ground and number of blades.
REED_BEDS = ((1088, 616, 18), (1118, 638, 12))
REED_HEIGHT = 60
# The box of an ellipse that is clear of the jetty and the lily pads, and that never freezes.
OPEN_WATER = (920, 628, 140, 74)

EXTENT = (
    *(box(x - radius, y - radius * stone.FLATNESS, 2 * radius, 2 * radius * stone.FLATNESS) for x, y, radius in STONES),
    *(box(x - 14, ground - REED_HEIGHT, 28, REED_HEIGHT) for x, ground, _ in REED_BEDS),
    SHORE[::4],
)


def paint(scene: Scene) -> None:
    scene.dice.seed(9)
    scene.fill(_widened_shore(1.09, 1.2), scene.season.shade, 0.25, blur=5)
    scene.fill(shift(_widened_shore(1.02, 1.1), (0, -4)), ["#a5b9de", WHITE] if scene.snowy else ["#7d7058", "#9c9a70"])
    scene.fill(SHORE, _water(scene))
    with scene.clip(SHORE):
        _reflections(scene)
        if scene.snowy:
            _hole_in_ice(scene)
        else:
            water_lily.paint(scene)
    _bank(scene)
    for reed_bed in REED_BEDS:
        _reeds(scene, *reed_bed)
    for placed in STONES:
        stone.paint(scene, *placed)


def _widened_shore(x_factor: float, y_factor: float) -> Points:
    return stretch(SHORE, x_factor, y_factor, CENTRE)


def _water(scene: Scene) -> list[str]:
    if scene.snowy:
        return ["#9cc2e4", "#d6ecf8"]
    # Open water mirrors the sky, so it stays brighter than the land after sunset.
    if scene.time is EVENING:
        return [glowing(colour) for colour in ("#5486ac", "#8fa6cc", "#f8d4b8")]
    if scene.time is NIGHT:
        return [glowing(colour) for colour in ("#2a4a88", "#6a94cc")]
    return ["#4fa3b4", "#7cc8d6", "#b2e4e0"]


def _reflections(scene: Scene) -> None:
    scene.line(shift(SHORE[:FAR_SHORE_END + 1], (0, 2)), 16, "#2f6478", 0.22)
    scene.fill(scene.blob(1030, 612, 110, 24, 0.25, 14), tone(scene.season.tree, 0.3), 0.3, blur=5)
    scene.line(SHORE[FAR_SHORE_END:], 5, WHITE, 0.35)
    for _ in range(24):
        x, y = scene.between(820, 1110), scene.between(616, 712)
        scene.ink(f"M{x} {y}L{x + scene.between(22, 34)} {y}", scene.between(1.2, 2.4), WHITE,
                  opacity=scene.between(0.3, 0.7))


def _hole_in_ice(scene: Scene) -> None:
    left, top, width, height = OPEN_WATER
    hole = scene.blob(left + width / 2 + 3, top + height / 2, width / 2 + 9, height / 2 + 4, 0.09, 22)
    scene.fill(stretch(hole, 1.14, 1.2, hole.mean(axis=0)), "#f3f8fd", 0.85, blur=3)
    for x, y in hole[::17]:
        outward = (np.array([x, y]) - hole.mean(axis=0)) * scene.between(0.2, 0.4)
        scene.ink(shift([(0, 0), outward * 0.5 + (3, 1), outward], (x, y)), 1.3, "#8fb4da", opacity=0.8)
    scene.fill(hole, ["#5a9cc6", "#9ad0e6"])
    with scene.clip(hole):
        scene.line(shift(hole, (0, 2)), 6, "#b9d6ee")
        for _ in range(7):
            x, y = left + scene.between(0, width - 24), top + scene.between(10, height)
            scene.ink(f"M{x} {y}L{x + 24} {y}", 1.6, WHITE, opacity=0.45)


def _bank(scene: Scene) -> None:
    grass = scene.season.lawn
    # Turf goes down before any tufts, so that it cannot slice through them.
    edge = []
    for x, y in _widened_shore(1.025, 1.06):
        far = y < 645
        colour = tone(grass, scene.near(0.75 if scene.snowy else 0.46 if far else 0.3, 0.04))
        scene.oval(scene.near(x, 3), y - 8 if far else y + 1, scene.between(8, 17), scene.between(3, 5), colour)
        edge.append((y - 6 if far else y + 3, x, colour))
    for ground, x, colour in sorted(edge):
        if not scene.snowy and scene.chance(0.75):
            tuft(scene, scene.near(x, 4), ground, scene.between(9, 19), mix(colour, grass[0], scene.between(0, 0.6)), 5)


def _reeds(scene: Scene, x: float, ground: float, blades: int) -> None:
    leaves = ("#a8987c", "#dccba4") if scene.snowy else scene.season.bush
    for _ in range(blades):
        scene.leaf(scene.near(x, 8), ground + scene.between(-3, 3), scene.between(28, 54), scene.near(-90, 14),
                   tone(leaves, scene.between(0.15, 0.8)), 0.06)
    for lean in (-9, 2, 12):
        tip = ground - scene.between(0.76, 1) * REED_HEIGHT
        head = [(x + lean * 0.85, tip + 20), (x + lean * 0.95, tip + 8)]
        scene.line([(x + lean * 0.5, ground), (x + lean, tip)], 1.4, scene.season.bush[1])
        scene.line(head, 5.5, "#96664a")
        scene.line(shift(head, (-1.1, -0.4)), 1.6, "#b98a62")
