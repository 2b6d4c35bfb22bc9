"""Puts the elements in order and renders the pictures that friends walk between."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from ..drawing.raster import rasterise
from .elements import (bed, corner_plants, fence, gate, hills, house, house_plants, jetty, lamp_glow, lawn, path, pond,
                       rockery, sky, string_lights, swing, tree, wildflowers, woods)
from .light import DAY, Light, TimeOfDay, daylight, graded, lamplight
from .scene import HEIGHT, WIDTH, Painter, Scene
from .seasons import SUMMER, WINTER, Season

PIXELS_PER_UNIT = 2

_LAND_FROM_FAR_TO_NEAR = (
    hills.paint, woods.paint, lawn.paint, path.paint, fence.paint, gate.paint, string_lights.paint, house.paint,
    house_plants.paint, tree.paint_wood, swing.paint_fixtures, tree.paint_crown, wildflowers.paint, rockery.paint,
    pond.paint, jetty.paint, bed.paint, lamp_glow.paint,
)
# The width and height of a blotch, and its strength.
_MOTTLES = ((2, 2, 0.008), (9, 4, 0.007), (44, 20, 0.008))
_ALPHA_STEP = 5


def back(season: Season, time: TimeOfDay) -> Image.Image:
    """The yard's sky and land, opaque."""
    return landscape(season, time, sky.paint, _LAND_FROM_FAR_TO_NEAR, lamp_glow.paint_pools)


def landscape(season: Season, time: TimeOfDay, paint_sky: Painter, painters: Iterable[Painter],
              paint_pools: Painter) -> Image.Image:
    """An opaque picture. `paint_pools` masks the land that lamps light."""
    land = _lit(season, time, painters, paint_pools)
    # The sky has its own colours for each time of day, so it is not graded.
    backdrop = _mottled(_render(_drawing(season, time, [paint_sky]), daylight), 0.35)
    return Image.alpha_composite(backdrop, _mottled(land, 0.35 if season is WINTER else 1)).convert("RGB")


def front(season: Season, time: TimeOfDay) -> Image.Image:
    """The corner plants, cropped to a full-width strip that ends at the scene's bottom edge."""
    plants = _render(_drawing(season, time, [corner_plants.paint]), time.light)
    top = plants.getbbox()[1]
    return plants.crop((0, top - top % PIXELS_PER_UNIT, plants.width, plants.height))


def decoration(paint: Painter, time: TimeOfDay) -> Image.Image:
    """A festival's layer, to lay over the back layer of any season."""
    picture = _lit(SUMMER, time, [paint], lamp_glow.paint_pools)
    # WebP keeps alpha losslessly, so haloes are costly unless it has fewer levels.
    picture.putalpha(picture.getchannel("A").point(lambda alpha: round(alpha / _ALPHA_STEP) * _ALPHA_STEP))
    return picture


def swing_sprite(season: Season) -> Image.Image:
    width, height = swing.SPRITE_BOX[2:]
    return rasterise(_drawing(season, DAY, [swing.paint_sprite]), swing.SPRITE_BOX, width * PIXELS_PER_UNIT,
                     height * PIXELS_PER_UNIT)


def _lit(season: Season, time: TimeOfDay, painters: Iterable[Painter], paint_pools: Painter) -> Image.Image:
    drawing = _drawing(season, time, painters)
    picture = _render(drawing, time.light)
    if not time.lamps:
        return picture
    # Lamps reveal a warmly lit copy of the picture; painting their light on top would look like yellow fog.
    pools = _render(_drawing(season, time, [paint_pools]), daylight).getchannel("A")
    return Image.composite(_render(drawing, lamplight), picture, pools)


def _drawing(season: Season, time: TimeOfDay, painters: Iterable[Painter]) -> str:
    scene = Scene(season, time)
    for paint in painters:
        paint(scene)
    return scene.svg()


def _render(drawing: str, light: Light) -> Image.Image:
    return rasterise(graded(drawing, light), (0, 0, WIDTH, HEIGHT), WIDTH * PIXELS_PER_UNIT, HEIGHT * PIXELS_PER_UNIT)


def _mottled(picture: Image.Image, strength: float) -> Image.Image:
    """Adds the faint unevenness of gouache, which hides how smooth vector gradients are."""
    dice = np.random.default_rng(1)
    grain = np.zeros((picture.height, picture.width), np.float32)
    for width, height, depth in _MOTTLES:
        blotches = Image.fromarray(dice.normal(size=(HEIGHT // height, WIDTH // width)).astype(np.float32))
        grain += strength * depth * np.array(blotches.resize(picture.size, Image.BICUBIC))
    pixels = np.array(picture, np.float32)
    pixels[..., :3] *= 1 + grain[..., None] * np.array([1.2, 0.9, 0.8], np.float32)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
