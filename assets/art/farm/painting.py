"""Puts the farm's elements in order and lights them."""

from PIL import Image

from ..scenery.colour import WHITE, glowing
from ..scenery.elements import corner_plants, hills, sky
from ..scenery.elements.lamp_glow import HALO
from ..scenery.layers import landscape
from ..scenery.light import TimeOfDay
from ..scenery.scene import Scene
from ..scenery.seasons import Season
from . import barn, coop, ground, planting

# Centre, base line, half width and opacity.
_CLOUDS = ((330, 226, 150, 0.8), (930, 214, 170, 0.96), (1210, 150, 90, 0.8), (700, 132, 70, 0.8), (360, 96, 60, 0.7))
_WINDMILL_FOOT = (796, 334)
# Centre, radii and strength of each area that the lamps light.
_POOLS = ((530, 410, 170, 130, 0.9), (530, 510, 240, 70, 0.75), (260, 460, 140, 80, 0.7), (620, 690, 520, 240, 0.3))


def render(season: Season, time: TimeOfDay) -> Image.Image:
    land = (_hills, planting.paint_distance, ground.paint_grass, ground.paint_track, planting.paint_boundary,
            coop.paint, barn.paint, planting.paint_near, corner_plants.paint, _glow)
    return landscape(season, time, _sky, land, _pools)


def _sky(scene: Scene) -> None:
    sky.paint(scene, _CLOUDS)


def _hills(scene: Scene) -> None:
    hills.paint(scene, _WINDMILL_FOOT)


def _glow(scene: Scene) -> None:
    if not scene.time.lamps:
        return
    scene.airbrush(790, 520, 330, 95, glowing("#ffd98a"), 0.3)
    scene.airbrush(720, 320, 200, 80, glowing("#ffdca0"), 0.35)
    for x, y in (*barn.WINDOWS, *coop.WINDOWS, (barn.LANTERN[0], barn.LANTERN[1] - 10)):
        scene.airbrush(x, y, 46, 46, HALO, 0.55 * scene.time.lamps)


def _pools(scene: Scene) -> None:
    for x, y, x_radius, y_radius, strength in _POOLS:
        scene.airbrush(x, y, x_radius, y_radius, WHITE, strength * scene.time.lamps)
