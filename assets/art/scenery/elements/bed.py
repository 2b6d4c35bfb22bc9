"""The raised vegetable bed and its watering can."""

import numpy as np

from ...drawing.geometry import box, ellipse
from ..colour import TEAL, WHITE, WOOD, mix
from ..foliage import grass_at_foot
from ..scene import Scene
from . import crops, lantern

RIM = ((206, 598), (402, 598), (414, 664), (170, 664))
SOIL = ((212, 604), (396, 604), (405, 659), (181, 659))
FRONT_BOARD = box(170, 664, 244, 24)
# Left end, right end and height of each row, from the back.
ROWS = ((226, 382, 616), (215, 384, 634), (204, 386, 653))
LANTERN = (171.5, 655)
CAN_BODY = "M439 666L461 666L463 689Q450 693 437 689"
CAN_HANDLE = ellipse(462, 676, 9)

EXTENT = (
    box(165, 656, 307, 36),  # From the left post to the can's handle.
    [(LANTERN[0], LANTERN[1] - lantern.HEIGHT)],
    [(x + overhang, ROWS[0][2] - crops.TALLEST) for x in ROWS[0][:2] for overhang in (-10, 10)],
)


def paint(scene: Scene) -> None:
    scene.dice.seed(10)
    scene.fill("M176 690L420 690L446 672L420 620L200 620", scene.season.shade, 0.38, blur=6)
    _frame(scene)
    for row, (left, right, y) in enumerate(ROWS):
        scene.line([(left - 8, y), (right + 8, y)], 8, scene.season.lawn[1] if scene.snowy else "#a57c5c", 0.5)
        for place, x in enumerate(np.linspace(left, right, 5)):
            crops.paint(scene, x, y, row, place)
    for x in (LANTERN[0], 413.5):
        lantern.post(scene, x, 656, 35)
    lantern.paint(scene, *LANTERN)
    _watering_can(scene)
    for x in (*range(168, 420, 19), 464):
        grass_at_foot(scene, scene.near(x, 3), 694, height=11, lightness=0.27)


def _frame(scene: Scene) -> None:
    scene.part(RIM, WOOD, line=0.6, shade=None)
    scene.fill(SOIL, ["#dfe9f7", WHITE] if scene.snowy else ["#6c4c42", "#8f6850"])
    if not scene.snowy:
        with scene.clip(SOIL):
            for _ in range(110):
                scene.oval(scene.between(180, 405), scene.between(604, 660), scene.between(1, 2.4), 0.9,
                           scene.dice.choice(("#5a3e3a", "#b08663")), 0.45)
    with scene.shape(FRONT_BOARD, WOOD._replace(base=mix(WOOD.base, WOOD.shadow, 0.4)), line=0.6, shade=(0, 3)):
        scene.line([(170, 676), (414, 676)], 1, WOOD.line, 0.6)
        for _ in range(12):
            x, y = scene.between(170, 390), scene.between(666, 686)
            scene.line([(x, y), (x + scene.between(12, 36), y)], 0.8, WOOD.line, 0.28)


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
