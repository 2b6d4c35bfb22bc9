"""The raised bed and its watering can. The soil is bare, because plants are sprites."""

import math

import numpy as np

from ...drawing.geometry import box, ellipse, shift
from ..colour import SNOW, TEAL, WOOD, mix
from ..foliage import grass_at_foot
from ..scene import Scene
from . import lantern

RIM = ((206, 598), (402, 598), (414, 664), (170, 664))
SOIL = ((212, 604), (396, 604), (405, 659), (181, 659))
FRONT_BOARD = box(170, 664, 244, 24)
# The first plot of each row, from the back.
ROWS = ((230, 621), (218, 649))
PLOT_SPACING = 50
PLOTS = [(x + place * PLOT_SPACING, y) for x, y in ROWS for place in range(4)]
WATERING_PLACE = (RIM[1][0] + 76, RIM[1][1] + 18)
LANTERN = (171.5, 655)
CAN_BODY = "M439 666L461 666L463 689Q450 693 437 689"
CAN_HANDLE = ellipse(462, 676, 9)

EXTENT = (
    box(165, 656, 307, 36),  # From the left post to the can's handle.
    [(LANTERN[0], LANTERN[1] - lantern.HEIGHT)],
    RIM,
)


def paint(scene: Scene) -> None:
    scene.dice.seed(10)
    scene.fill("M176 690L420 690L446 672L420 620L200 620", scene.season.shade, 0.38, blur=6)
    _frame(scene)
    _soil(scene)
    if scene.snowy:
        _snow_on_rim(scene)
    for x in (LANTERN[0], 413.5):
        lantern.post(scene, x, 656, 35)
    lantern.paint(scene, *LANTERN)
    _watering_can(scene)
    for x in (*range(168, 420, 19), 464):
        grass_at_foot(scene, scene.near(x, 3), 694, height=11, lightness=0.27)


def _frame(scene: Scene) -> None:
    scene.part(RIM, WOOD, line=0.6, shade=None)
    with scene.shape(FRONT_BOARD, WOOD._replace(base=mix(WOOD.base, WOOD.shadow, 0.4)), line=0.6, shade=(0, 3)):
        scene.line([(170, 676), (414, 676)], 1, WOOD.line, 0.6)
        for _ in range(12):
            x, y = scene.between(170, 390), scene.between(666, 686)
            scene.line([(x, y), (x + scene.between(12, 36), y)], 0.8, WOOD.line, 0.28)


def _soil(scene: Scene) -> None:
    scene.fill(SOIL, ["#74513f", "#946b4e"])
    with scene.clip(SOIL):
        for y in range(608, 660, 7):
            furrow = [(x, scene.near(y, 0.5)) for x in range(176, 420, 12)]
            scene.line(furrow, 1.6, "#5a3e3a", 0.4)
            scene.line(shift(furrow, (0, 2.4)), 1.6, "#b08663", 0.4)
        for x, y in PLOTS:
            scene.airbrush(x + 2, y + 4, 23, 8, "#4a3238", 0.5)
            scene.fill(scene.blob(x, y, 18, 6.5), ["#ad825e", "#8a624a"], 0.9)
        for _ in range(110):
            scene.oval(scene.between(180, 405), scene.between(604, 660), scene.between(1, 2.4), 0.9,
                       scene.dice.choice(("#5a3e3a", "#c09870")), 0.45)
        scene.line([SOIL[3], SOIL[0], SOIL[1]], 7, "#4a3238", 0.3)


def _snow_on_rim(scene: Scene) -> None:
    lumps = [(scene.near(x, 1), scene.near(y, 0.6), scene.between(5.5, 8))
             for start, end in zip(RIM, RIM[1:] + RIM[:1])
             for x, y in np.linspace(start, end, round(math.dist(start, end) / 5))]
    for colour, drop in ((SNOW.shadow, 1.6), (SNOW.base, -0.4)):
        for x, y, radius in lumps:
            scene.oval(x, y + drop, radius, radius * 0.55, colour)


def _watering_can(scene: Scene) -> None:
    scene.ground_shadow(454, 690, 28, 6, 0.5)
    scene.line(CAN_HANDLE, 2.6, TEAL.shadow)
    scene.line([(440, 684), (428, 667)], 4, TEAL.shadow)
    scene.oval(427, 666, 5.4, 3.2, TEAL.line, degrees=-38)
    scene.oval(426.7, 665.6, 4.6, 2.4, "#a5d8cc", degrees=-38)
    with scene.shape(CAN_BODY, TEAL, line=0.5, shade=(4, 0)):
        scene.line([(442.5, 671), (441.5, 685)], 2, "#a5d8cc", 0.8)
    scene.oval(450, 666, 11.6, 3.4, "#a5d8cc")
    scene.oval(450, 666, 10, 2.3, TEAL.line)
