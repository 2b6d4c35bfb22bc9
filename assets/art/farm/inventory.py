"""Names each of the farm's small pictures, with its size."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageOps

from ..drawing.raster import rasterise
from ..scenery.layers import PIXELS_PER_UNIT
from ..scenery.light import DAY
from ..scenery.scene import Painter, Scene
from ..scenery.seasons import SUMMER, WINTER, Season
from ..things.picture import Frame, Picture
from . import road_map
from .items.gear import GEAR
from .items.harvest import CROPS, HARVEST
from .items.mishaps import MISHAPS
from .items.neighbours import NEIGHBOURS
from .items.places import PLACES
from .items.produce import PRODUCE
from .items.tokens import TOKENS
from .sprites import beds, buildings, equipment, fields, finery, trade, village, workshop

_ICON = Frame(96, 96, (48, 48))
# Painter, and width and height in units.
_FINERY: dict[str, tuple[Painter, int, int]] = {
    "scarecrow": (finery.scarecrow, 70, 110),
    "bunting": (finery.bunting, 250, 44),
    "lamp": (finery.lamp, 36, 130),
    "beehives": (finery.beehives, 100, 70),
    "pond": (finery.pond, 190, 76),
    "fountain": (finery.fountain, 130, 110),
    "windmill": (finery.windmill, 130, 220),
    "statue": (finery.statue, 80, 130),
    "balloon": (finery.balloon, 110, 160),
}
_SPRITES: dict[str, tuple[Painter, int, int]] = _FINERY | {
    "silo": (buildings.silo, 100, 250),
    "stable": (buildings.stable, 250, 190),
    "door-coop": (buildings.coop_door, 48, 56),
    "door-barn": (buildings.barn_door, 96, 100),
    "paddock-back": (fields.paddock_back, 340, 50),
    "paddock-front": (fields.paddock_front, 340, 50),
    "pasture": (fields.pasture, 170, 70),
    **{f"grass-{tufts}": (partial(fields.grass, tufts=tufts), 44, 40) for tufts in range(1, 5)},
    "trough-empty": (partial(equipment.trough, full=False), 84, 40),
    "trough-full": (partial(equipment.trough, full=True), 84, 40),
    "bowl-empty": (partial(equipment.bowl, full=False), 36, 22),
    "bowl-full": (partial(equipment.bowl, full=True), 36, 22),
    "well": (equipment.well, 70, 90),
    "heater": (equipment.heater, 36, 44),
    "feeder": (equipment.feeder, 44, 56),
    "grabber": (equipment.grabber, 44, 50),
    "incubator": (equipment.incubator, 44, 44),
    "cart": (partial(trade.cart, loaded=False), 130, 80),
    "cart-loaded": (partial(trade.cart, loaded=True), 130, 80),
    "signpost": (trade.signpost, 60, 90),
    "stall": (trade.stall, 110, 110),
    "crates": (trade.crates, 70, 50),
    "plot-sign": (trade.plot_sign, 44, 50),
    "whisk": (workshop.whisk, 52, 60),
    "press": (workshop.press, 56, 70),
    "loom": (workshop.loom, 72, 70),
    "big-coop": (workshop.big_coop, 84, 150),
    "big-barn": (workshop.big_barn, 120, 150),
    "site": (workshop.site, 90, 90),
    "board": (partial(village.board, full=True), 60, 76),
    "board-empty": (partial(village.board, full=False), 60, 76),
    "trail": (village.trail, 44, 60),
    "field": (village.field, 44, 56),
    "fair": (village.fair, 70, 130),
    "bed-bare": (beds.bare, 58, 56),
    "bed-sprouts": (partial(beds.growing, size=8), 58, 56),
    "bed-leaves": (partial(beds.growing, size=17), 58, 56),
    **{f"bed-{name}": (partial(beds.ripe, crop=crop), 58, 56) for name, crop in CROPS.items()},
}
_ICONS = PRODUCE | GEAR | PLACES | MISHAPS | HARVEST | TOKENS
_SNOWED_ON = ("silo", "stable", "big-coop", "big-barn")
_FROSTED = ("pasture", "grass-1", "grass-2", "grass-3", "grass-4")


def list_pictures() -> dict[str, Callable[[], Image.Image]]:
    """How to render each picture, by name."""
    return {
        **{name: partial(_render_sprite, SUMMER, *sprite) for name, sprite in _SPRITES.items()},
        **{f"{name}-winter": partial(_render_sprite, WINTER, *_SPRITES[name]) for name in _SNOWED_ON},
        **{f"{name}-winter": partial(_render_frosted, *_SPRITES[name]) for name in _FROSTED},
        **{f"item-{name}": Picture(_ICON, draw).render for name, draw in _ICONS.items()},
        **{f"item-{name}": partial(_render_icon_of, *sprite) for name, sprite in _FINERY.items()},
        **{f"item-{name}": render for name, render in NEIGHBOURS.items()},
        "map": _render_map,
    }


def _render_sprite(season: Season, paint: Painter, width: int, height: int) -> Image.Image:
    return rasterise(_drawing(season, paint), (-width / 2, -height, width, height), width * PIXELS_PER_UNIT,
                     height * PIXELS_PER_UNIT)


def _render_icon_of(paint: Painter, width: int, height: int) -> Image.Image:
    """A long thing shows only its first stretch."""
    sprite = _render_sprite(SUMMER, paint, width, height)
    shown = sprite.crop((0, 0, min(sprite.width, round(2.8 * sprite.height)), sprite.height))
    return ImageOps.pad(shown, (96, 96), Image.LANCZOS)


def _render_frosted(paint: Painter, width: int, height: int) -> Image.Image:
    """White at the tips, and a dull green at the roots."""
    green = _render_sprite(SUMMER, paint, width, height)
    rime = Image.linear_gradient("L").resize(green.size).point(lambda depth: 190 - depth * 2 // 5)
    frosted = Image.composite(Image.new("RGBA", green.size, "#e4ecf8"), green, rime)
    frosted.putalpha(green.getchannel("A"))
    return frosted


def _render_map() -> Image.Image:
    size = (road_map.WIDTH, road_map.HEIGHT)
    return rasterise(_drawing(SUMMER, road_map.paint), (0, 0, *size), *size).convert("RGB")


def _drawing(season: Season, paint: Painter) -> str:
    scene = Scene(season, DAY)
    paint(scene)
    return scene.svg()
