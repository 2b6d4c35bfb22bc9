"""The path from the door, and its stepping stones."""

import math

from ...drawing.geometry import limb, shift
from ...drawing.paths import sample
from ..colour import mix, tone
from ..foliage import tuft
from ..scene import Scene, nearness

OUTLINE = limb([(340, 482), (362, 512), (452, 548), (560, 598), (606, 680), (594, 790), (622, 890), (690, 1000)],
               [34, 24, 23, 32, 48, 58, 70, 88], round_ends=False)
DOORSTEP_Y = 492
STEPPING_STONES = ((348, 505, 25), (384, 524, 23), (434, 541, 25), (486, 561, 26), (536, 586, 28), (574, 618, 30),
                   (600, 658, 33), (584, 700, 27), (630, 716, 16), (604, 754, 36), (572, 796, 22),
                   (620, 822, 33), (602, 872, 38), (664, 896, 20), (654, 938, 44))


def paint(scene: Scene) -> None:
    scene.dice.seed(14)
    earth = "#d0dcf1" if scene.snowy else "#ead9a4"
    scene.fill(OUTLINE, earth, 0.5, blur=5)
    scene.fill([(scene.near(x, 2.5), scene.near(y, 1)) for x, y in OUTLINE], earth, 0.62, blur=0.8)
    for start, end in zip(OUTLINE, OUTLINE[1:]):
        if start[1] > DOORSTEP_Y:
            for _ in range(max(3, round(math.dist(start, end) / 3.5))):
                x, y = start + (end - start) * scene.between(0, 1)
                _verge(scene, x, y)
    for _ in range(44):
        x, y, _radius = scene.dice.choice(STEPPING_STONES[5:])
        scene.oval(scene.near(x, 14), scene.near(y, 18), scene.between(1.5, 4), scene.between(1, 2),
                   mix(earth, scene.season.shade, 0.25), 0.7)
    for stone in STEPPING_STONES:
        _stepping_stone(scene, *stone)
    if scene.snowy:
        _footprints(scene)


def _verge(scene: Scene, x: float, y: float) -> None:
    grass, scale = scene.season.lawn, nearness(y)
    colour = tone(grass, scene.near(0.7 - max(0, y - 540) / 900, 0.04))
    scene.oval(scene.near(x, 3), y, scene.between(6, 18) * scale, scene.between(2, 5) * scale, colour, 0.9)
    if not scene.snowy and scene.chance(0.5):
        tuft(scene, scene.near(x, 5), y, scene.between(8, 15) * scale, mix(colour, grass[1], 0.4))


def _stepping_stone(scene: Scene, x: float, y: float, radius: float) -> None:
    top = scene.blob(x, y, radius, radius * 0.36, wobble=0.15, lobes=8)
    scene.fill(shift(top, (1, 2.6)), "#b0c0e0" if scene.snowy else "#b3ad8c", 0.8)
    scene.fill(top, ["#e9eef8", "#d5dff0"] if scene.snowy else ["#f8efd6", "#e6d9ba"])
    if not scene.snowy:
        for _ in range(4):
            scene.oval(x + scene.between(-0.55, 0.55) * radius, y + scene.between(-0.16, 0.2) * radius,
                       scene.between(1, 3), scene.between(0.5, 1), "#cdbf9f", 0.4)


def _footprints(scene: Scene) -> None:
    for step, (x, y) in enumerate(sample("M440 850Q700 800 800 550", 30)):
        right_foot = step % 2
        scene.oval(x + right_foot * 9, y + right_foot * 4, 4, 2.2, scene.season.lawn[0], 0.5)
