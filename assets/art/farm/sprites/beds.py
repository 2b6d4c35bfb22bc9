"""A crop's bed, from bare soil to ripe."""

from ...drawing.canvas import Material
from ...drawing.geometry import ellipse
from ...scenery.scene import Scene
from ...things.brush import Drawing
from ..carpentry import PINEWOOD, TRIM, beam, moved

_SOIL = Material("#a87852", "#845640", "#6b4634")
_GREENS = ("#4f9a5c", "#6dbb68", "#93d070")


def _soil(scene: Scene) -> None:
    scene.part(ellipse(0, -10, 27, 8.5), _SOIL, 0.5, (2, 3))
    for y in (-12, -7):
        scene.line(f"M-19 {y}Q0 {y + 2} 19 {y}", 1, _SOIL.line, 0.5)


def bare(scene: Scene) -> None:
    _soil(scene)
    beam(scene, [(12, -10), (13, -28)], 2.6, PINEWOOD)
    scene.part("M4 -41L22 -40L21 -25L4 -26Z", TRIM, 0.5, None)
    for degrees in (-130, -50):
        scene.leaf(13, -29, 8, degrees, _GREENS[0])


def growing(scene: Scene, size: float) -> None:
    _soil(scene)
    for x, y in ((-13, -11), (13, -11), (0, -8)):
        for degrees, green in ((-145, 0), (-35, 0), (-110, 1), (-68, 2)):
            scene.leaf(x, y, size, degrees, _GREENS[green])


def ripe(scene: Scene, crop: Drawing) -> None:
    growing(scene, 17)
    for x, y in ((-12, -24), (12, -20)):
        with moved(scene, x, y, 0.36):
            crop(scene)
