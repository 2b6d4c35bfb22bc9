"""What grows in the bed in each season."""

import math

from ..colour import WHITE, mix, tone
from ..foliage import tuft
from ..scene import Scene
from ..seasons import AUTUMN, GREEN, SPRING, SUMMER

SUNFLOWER_RADIUS = 14
TALLEST = 76


def paint(scene: Scene, x: float, ground: float, row: int, place: int) -> None:
    """One plant. Rows count from the back, and places from the left."""
    if scene.snowy:
        tuft(scene, x, ground - 2, scene.between(13, 19), "#5f9484", blades=5)
        scene.oval(scene.near(x, 2), ground - 1, scene.between(10, 15), 4.5, WHITE)
        return
    scene.airbrush(x + 2, ground + 1, 17, 5, "#4a3238", 0.6)
    if row == 0 and scene.season is SPRING:
        _tulip(scene, x, ground, ("#f78f9c", "#ffd75e")[place % 2])
    elif row == 0:
        _sunflower(scene, x, ground, droop=(8, 17, 3, 0, 14)[place])
    elif scene.season is AUTUMN and (row + place) % 2 == 0:
        _pumpkin(scene, x, ground)
    elif row == 1:
        _tomato(scene, x, ground)
    else:
        _cabbage(scene, x, ground)


def _stem(scene: Scene, x: float, ground: float, head_x: float, head_y: float) -> None:
    scene.line(f"M{x} {ground}Q{x} {(ground + head_y) / 2} {head_x} {head_y}", 2.4, GREEN[1])
    for degrees, along, lightness in ((-145, 0.2, 0.55), (-35, 0.36, 0.4)):
        scene.leaf(x, ground + (head_y - ground) * along, 17, scene.near(degrees, 6), tone(GREEN, lightness), 0.3)


def _tulip(scene: Scene, x: float, ground: float, colour: str) -> None:
    top = ground - scene.between(24, 32)
    _stem(scene, x, ground, x + 1, top)
    for degrees, shade in ((-108, 0.15), (-72, 0.15), (-90, 0)):
        scene.leaf(x + 1, top + 2, 15, degrees, mix(colour, "#a04060", shade), 0.4)


def _sunflower(scene: Scene, x: float, ground: float, droop: float) -> None:
    head_x, head_y = x + scene.between(-4, 3), ground - TALLEST + SUNFLOWER_RADIUS + droop
    _stem(scene, x, ground, head_x, head_y)
    petal = "#ffd252" if scene.season is SUMMER else "#eda445"
    for first, colour in ((15, mix(petal, "#d9772e", 0.45)), (0, petal)):
        for degrees in range(first, 360, 30):
            scene.leaf(head_x, head_y, SUNFLOWER_RADIUS * scene.between(0.94, 1.06), degrees, colour, 0.2)
    scene.dot(head_x, head_y, 5.8, "#7d4f38")
    scene.dot(head_x - 0.6, head_y - 0.7, 4.2, "#9c6a42")
    for seed in range(7):
        angle = seed * math.tau / 7
        scene.dot(head_x + 3 * math.cos(angle), head_y + 3 * math.sin(angle), 0.6, "#d9a659")


def _pumpkin(scene: Scene, x: float, ground: float) -> None:
    for across, colour in ((-8, "#e57d3a"), (8, "#d46c36"), (-3.5, "#f59c48"), (4, "#ec8a40"), (0, "#f9ab55")):
        scene.oval(x + across, ground - 8, 7 if across else 4.5, 11, colour)
    scene.line([(x, ground - 18), (x + 3, ground - 23)], 3, GREEN[0])


def _tomato(scene: Scene, x: float, ground: float) -> None:
    for degrees in (-150, -30, -120, -60, -90):
        scene.leaf(x, ground, scene.between(14, 19), degrees, tone(GREEN, scene.between(0.3, 0.65)), 0.3)
    if scene.season is SUMMER:
        for across, radius in ((-6, 4), (6, 3.6)):
            fruit_x, fruit_y = scene.near(x + across, 1), ground - scene.between(4, 10)
            scene.dot(fruit_x, fruit_y, radius, "#d4524c")
            scene.dot(fruit_x - 0.4, fruit_y - 0.5, radius - 0.7, "#ee6a58")
            scene.dot(fruit_x - 1.3, fruit_y - 1.3, 0.9, "#ffd0b8")


def _cabbage(scene: Scene, x: float, ground: float) -> None:
    for degrees in (-175, -5, -140, -40, -90):
        scene.leaf(x, ground - 2, scene.between(14, 17), scene.near(degrees, 5),
                   tone(GREEN, scene.between(0.4, 0.62)), 0.5)
    scene.oval(x, ground - 7, 7.5, 7, GREEN[3])
    scene.oval(x - 1.5, ground - 9, 4.6, 4, GREEN[4])
    for degrees, lightness in ((-138, 0.72), (-42, 0.6)):
        scene.leaf(x, ground + 1, 12, degrees, tone(GREEN, lightness), 0.36)
