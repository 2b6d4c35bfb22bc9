"""Four ridges, each paler and bluer than the one in front, with fields and a windmill."""

import numpy as np

from ...drawing.geometry import box, rotate, shift, stretch
from ...drawing.paths import Outline, Points, sample, spline
from ..colour import mix
from ..scene import WIDTH, Scene

MOUNTAINS = ((-20, 262), (90, 228), (210, 262), (380, 240), (520, 232), (650, 280), (770, 262), (900, 222),
             (1060, 260), (1190, 246), (1300, 270))
FOOTHILLS = ((-20, 290), (140, 300), (330, 270), (560, 292), (680, 304), (830, 284), (1000, 300), (1180, 280),
             (1300, 292))
FARMLAND = ((-20, 330), (100, 308), (300, 330), (520, 345), (640, 330), (760, 312), (900, 326), (1100, 342),
            (1300, 312))
MEADOW = ((-20, 352), (200, 350), (450, 352), (620, 356), (760, 374), (950, 362), (1150, 350), (1300, 362))
WINDMILL_FOOT = (652, 346)


def paint(scene: Scene, windmill_foot: tuple[int, int] = WINDMILL_FOOT) -> None:
    scene.dice.seed(2)
    season = scene.season
    grass = season.hill[::-1]
    scene.fill(_slope(MOUNTAINS), ["#a9c3e4", season.haze, season.haze])
    scene.fill(_slope(FOOTHILLS), [mix(season.hill[0], "#a9c8e0", 0.6), season.haze, season.haze])
    scene.fill(_slope(FARMLAND), season.hazy(grass, 0.22))
    with scene.clip(_slope(FARMLAND)):
        for x in (-60, 560, 730, 1120):
            _field(scene, x)
    _windmill(scene, windmill_foot)
    scene.fill(_slope(MEADOW), season.hazy(grass, 0.05))


def _slope(ridge: Outline) -> Points:
    return np.vstack([spline(ridge, 14), [(WIDTH + 20, 470), (-20, 470)]])


def _field(scene: Scene, x: float) -> None:
    hedge = f"M{x} 400Q{x + 50} 335 {x + 150} 300"
    scene.fill(f"{hedge}L{x + 225} 300Q{x + 130} 340 {x + 105} 400", scene.season.lawn[4], 0.38)
    for shrub_x, shrub_y in sample(hedge, 48)[::-1]:
        _shrub(scene, shrub_x, scene.near(shrub_y, 0.8), scene.between(1.8, 4))


def _shrub(scene: Scene, x: float, y: float, radius: float) -> None:
    shaded, lit = scene.season.hazy(scene.season.bush[2:4], scene.between(0.38, 0.5))
    scene.oval(x, y, radius * 1.2, radius, shaded)
    scene.oval(x - radius * 0.25, y - radius * 0.35, radius * 0.8, radius * 0.6, lit)


def _windmill(scene: Scene, foot: tuple[int, int]) -> None:
    hub = (0, -29)
    x, ground = foot
    with scene.warped(lambda points: shift(stretch(points, 0.85, 0.85), foot)):
        scene.fill("M-9 0L-5 -29L5 -29L9 0", "#fbf3e4")
        scene.fill("M3 0L2 -29L5 -29L9 0", "#e0d8d4")
        scene.fill("M-3 0L-3 -6Q-1 -10 1 -6L1 0", "#c4b4b4")
        scene.fill("M-8 -28Q0 -43 8 -28", "#d9a099")
        for degrees in (40, 130, 220, 310):
            scene.fill(rotate(box(6, hub[1], 16, 5), degrees, hub), "#f6eee6")
            scene.fill(rotate(box(0, hub[1] - 0.8, 22, 1.6), degrees, hub), "#b5a0a0")
    for across, radius in ((-14, 2.6), (-9, 3.4), (8, 3), (13, 3.8)):
        _shrub(scene, x + across, ground - 1, radius)
