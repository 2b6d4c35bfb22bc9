"""The sky, with its sun or moon and its clouds."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from ...drawing.geometry import box, ellipse
from ..colour import mix
from ..light import DAY, EVENING
from ..scene import HEIGHT, WIDTH, Scene

HORIZON = 340
STARLIGHT = "#fff6dc"
# Centre, base line, half width and opacity.
CLOUDS = ((110, 236, 210, 0.9), (410, 168, 112, 0.96), (850, 268, 120, 0.6), (1220, 262, 170, 0.8),
          (170, 76, 66, 0.75), (745, 62, 52, 0.7))
# Across, up and radius, in half widths of the cloud.
BILLOWS = ((-0.2, 0.33, 0.25), (0.14, 0.29, 0.2), (-0.48, 0.17, 0.19), (0.42, 0.17, 0.17), (-0.74, 0.08, 0.12),
           (0.66, 0.09, 0.12), (0.8, 0.04, 0.08), (-0.2, 0.1, 0.2), (0.16, 0.09, 0.2))


class Puff(NamedTuple):
    x: float
    y: float
    radius: float


def paint(scene: Scene, clouds: Iterable[tuple[float, float, float, float]] = CLOUDS) -> None:
    colours, tint = list(scene.time.sky), scene.season.daylight_tint
    if scene.time is DAY and tint:
        colours = [mix(colour, tint, 0.3) for colour in colours]
    scene.fill(box(0, 0, WIDTH, HEIGHT), colours[-1])
    scene.fill(box(0, 0, WIDTH, HORIZON), colours)
    if scene.time is DAY:
        scene.airbrush(120, 20, 520, 330, "#e6fbff", 0.5)
    elif scene.time is EVENING:
        _setting_sun(scene)
    else:
        _stars_and_moon(scene)
    scene.dice.seed(5)
    for cloud in clouds:
        _cloud(scene, *cloud)


def _setting_sun(scene: Scene) -> None:
    scene.airbrush(655, 262, 520, 230, "#ffd98e", 0.85)
    scene.airbrush(655, 250, 110, 110, "#fff4c8", 0.9)
    scene.dot(655, 250, 32, "#fffbe2")


def _stars_and_moon(scene: Scene) -> None:
    scene.dice.seed(1)
    for _ in range(210):
        radius = scene.between(0.5, 1.3)
        scene.dot(scene.between(0, WIDTH), scene.between(0, 280), radius, STARLIGHT, scene.between(0.25, 0.95))
    for _ in range(12):
        x, y = scene.between(0, WIDTH), scene.between(10, 200)
        scene.airbrush(x, y, 9, 9, "#cfd8ff", 0.4)
        scene.oval(x, y, 4.5, 0.8, STARLIGHT)
        scene.oval(x, y, 0.8, 4.5, STARLIGHT)
    scene.airbrush(664, 172, 150, 150, "#a9bcf5", 0.42)
    scene.fill("M670 142C628 140 622 200 666 202C680 202 690 194 694 184C660 194 646 160 670 142", "#fff3cc")


def _cloud(scene: Scene, x: float, base: float, size: float, opacity: float) -> None:
    """One silhouette of big and small puffs on a flat base, with the light painted inside it."""
    billows = [Puff(x + across * size, base - up * size, radius * size * scene.between(0.92, 1.08))
               for across, up, radius in BILLOWS]
    puffs = billows + [curl for billow in billows for curl in _curls(scene, billow)]
    outlines = [ellipse(puff.x, puff.y, puff.radius * 1.15, puff.radius * 0.9) for puff in puffs]
    outlines.append(ellipse(x, base - size * 0.04, size * 0.9, size * 0.12))
    lit, shaded = scene.time.cloud_top, scene.time.cloud_base
    with scene.clip_to_all(outlines, opacity):
        scene.fill(box(x - size * 1.2, base - size * 0.7, size * 2.4, size * 0.8),
                   [lit, lit, mix(lit, shaded, 0.3), shaded])
        for puff_x, puff_y, radius in billows:
            scene.fill(ellipse(puff_x + radius * 0.25, puff_y + radius * 0.35, radius * 1.05, radius * 0.7),
                       shaded, 0.4, blur=radius * 0.1)
            scene.fill(scene.blob(puff_x - radius * 0.15, puff_y - radius * 0.25, radius, radius * 0.7, 0.14, 11),
                       lit, 0.8, blur=radius * 0.07)


def _curls(scene: Scene, billow: Puff) -> list[Puff]:
    """Three small puffs along a big one's upper rim."""
    angles = [scene.between(0.3, 0.8), scene.between(1.2, 1.8), scene.between(2.3, 2.9)]
    return [Puff(billow.x + math.cos(angle) * billow.radius * 0.85, billow.y - math.sin(angle) * billow.radius * 0.62,
                 billow.radius * scene.between(0.3, 0.45)) for angle in angles]
