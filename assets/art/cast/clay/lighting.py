"""Turns a clay scene into a cell: decals, soft light, and a rim that holds pale fur off a white desktop."""

from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ...drawing.paths import vector
from ...drawing.raster import rasterise
from .. import cell
from .marcher import GAMMA, HEIGHT, OVERSAMPLING, march
from .sculpt import Scene
from .space import unit

# One row per sample.
Values: TypeAlias = NDArray[np.float32]
Samples: TypeAlias = NDArray[np.void]

_SUN = unit(vector(-0.46, 0.48, 0.76))
_DECAL_REACH = 60
_DECAL_PIXELS = 540
# Smooth shading compresses badly. Steps of this size are unseen, and keep a sheet within its share of the package.
_LEVEL_STEP = 3


def render_scene(scene: Scene, width: int) -> Image.Image:
    samples = march(scene, _SUN, width)
    albedo, glow = _apply_decals(scene, samples)
    gloss = np.array([part.gloss for part in scene.parts], dtype=np.float32)[samples["part"], None]
    colour = _mix(_light(samples, albedo, gloss), albedo, glow)
    colour = _mix(colour, albedo**1.35 * _rgb(0.36, 0.25, 0.21), _rim(samples, width))
    # Highlights roll off instead of clipping, which keeps the form of white fur.
    colour = np.where(colour < 0.85, colour, 0.85 + 0.15 * np.tanh((colour - 0.85) / 0.15))

    pixels = np.zeros((HEIGHT, width * OVERSAMPLING, 4), dtype=np.uint8)
    pixels[samples["row"], samples["column"], :3] = 255 * colour.clip(0, 1) ** (1 / GAMMA) + 0.5
    pixels[samples["row"], samples["column"], 3] = 255
    levels = [_LEVEL_STEP * round(level / _LEVEL_STEP) for level in range(256)]
    return Image.fromarray(pixels).resize((width, cell.HEIGHT), Image.HAMMING).point(levels * 4)


def _apply_decals(scene: Scene, samples: Samples) -> tuple[Values, Values]:
    """Each sample's colour, and how far it ignores the lighting."""
    albedo, glow = samples["colour"].copy(), np.zeros((len(samples), 1), dtype=np.float32)
    for number, part in enumerate(scene.parts):
        for decal in part.decals:
            covered = np.flatnonzero(samples["part"] == number)
            to_local = np.linalg.inv(part.frame)
            x, y, z = (_dot(samples["position"][covered], row[:3])[:, 0] + row[3] for row in to_local[:3])
            row, column = (((0.5 + along / (2 * _DECAL_REACH)) * _DECAL_PIXELS).astype(int).clip(0, _DECAL_PIXELS - 1)
                           for along in (-y, x))
            paint = _decal_pixels(decal.elements)[row, column].astype(np.float32) / 255
            if decal.behind:
                paint[:, 3] *= ((2 - z) / 14).clip(0, 1)
            albedo[covered] = _mix(albedo[covered], paint[:, :3] ** GAMMA, paint[:, 3:])
            glow[covered] += (decal.glow - glow[covered]) * paint[:, 3:]
    return albedo, glow


@lru_cache(maxsize=8)
def _decal_pixels(elements: str) -> NDArray[np.uint8]:
    view_box = (-_DECAL_REACH, -_DECAL_REACH, 2 * _DECAL_REACH, 2 * _DECAL_REACH)
    return np.asarray(rasterise(elements, view_box, _DECAL_PIXELS, _DECAL_PIXELS))


def _light(samples: Samples, albedo: Values, gloss: Values) -> Values:
    normal, sunlight, openness = samples["normal"].copy(), samples["sunlight"][:, None], samples["openness"][:, None]
    direct = ((_dot(normal, _SUN) + 0.35) / 1.35).clip(0, 1) * sunlight
    # Light that has bounced about in a crease comes out in a deeper, warmer shade of the clay's own hue.
    deep = albedo / (np.maximum(np.maximum(albedo[:, :1], albedo[:, 1:2]), albedo[:, 2:]) + 1e-4) * _rgb(1, 0.78, 0.7)
    ambient = _mix(_rgb(0.55, 0.47, 0.42), _rgb(0.48, 0.49, 0.56), 0.5 + 0.5 * normal[:, 1:2])
    light = (_rgb(0.69, 0.66, 0.6) * direct + ambient * _mix(0.42 * deep, _rgb(1, 1, 1), openness)
             + 0.09 * deep * (1 - direct)
             + _rgb(0.12, 0.12, 0.15) * _dot(normal, vector(0.8, 0, 0.6)).clip(0, 1) * openness)
    grazing = (1 - normal[:, 2:].clip(0, 1)) ** 2
    sheen = (0.7 * albedo + 0.3) * grazing * openness * (0.08 + 0.5 * _dot(normal, vector(0.8, 0.55, -0.1)).clip(0, 1))
    highlight = _dot(normal, unit(_SUN + vector(0, 0, 1))).clip(0.3, 1) ** (10 + 40 * gloss)
    lit: Values = albedo * light + sheen + (0.03 + 0.5 * gloss) * highlight * sunlight
    return lit


def _rim(samples: Samples, width: int) -> Values:
    """Rises from 0 to nearly 1 over the last pixel inside the silhouette."""
    covered = np.zeros((HEIGHT, width * OVERSAMPLING), dtype=np.uint8)
    covered[samples["row"], samples["column"]] = 255
    spread = np.asarray(Image.fromarray(covered).filter(ImageFilter.GaussianBlur(0.75 * OVERSAMPLING)))
    exposure = 1 - spread[samples["row"], samples["column"], None].astype(np.float32) / 255
    rim: Values = (2.7 * exposure).clip(0, 0.88)
    return rim


def _rgb(red: float, green: float, blue: float) -> Values:
    return np.array([red, green, blue], dtype=np.float32)


def _dot(vectors: Values, direction: NDArray[np.float64]) -> Values:
    products: Values = np.einsum("ij,j->i", vectors, direction.astype(np.float32))[:, None]
    return products


def _mix(start: Values, end: Values, share: Values) -> Values:
    return start + (end - start) * share
