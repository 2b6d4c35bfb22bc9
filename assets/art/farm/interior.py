"""The coop and the barn from within. The floor begins at y 540, and the way out is centred on x 250."""

from PIL import Image

from ..drawing.canvas import Material
from ..drawing.geometry import box, ellipse
from ..drawing.raster import rasterise
from ..scenery.colour import IRON, TEAL, WOOD
from ..scenery.layers import PIXELS_PER_UNIT
from ..scenery.light import DAY
from ..scenery.scene import Scene
from ..scenery.seasons import SUMMER
from .carpentry import DARKNESS, HAY, PINEWOOD, RED, SHADE, TRIM, beam, boards, moved, straw, window

_WIDTH, _HEIGHT, _FLOOR = 1280, 960, 540
_BARN_WALL = Material("#c9926a", "#a56e52", "#734638")


def render(house: str) -> Image.Image:
    scene = Scene(SUMMER, DAY)
    is_coop = house == "coop"
    _wall(scene, PINEWOOD if is_coop else _BARN_WALL)
    _floor(scene)
    _way_out(scene, TEAL if is_coop else RED)
    (_nests if is_coop else _loft)(scene)
    _lantern(scene)
    size = (_WIDTH * PIXELS_PER_UNIT, _HEIGHT * PIXELS_PER_UNIT)
    return rasterise(scene.svg(), (0, 0, _WIDTH, _HEIGHT), *size).convert("RGB")


def _wall(scene: Scene, material: Material) -> None:
    boards(scene, box(-10, -10, _WIDTH + 20, _FLOOR + 12), material, 34)
    scene.airbrush(640, -40, 1100, 330, SHADE, 0.55)
    for x in (500, 780):
        window(scene, f"M{x - 44} 420L{x - 44} 330Q{x} 280 {x + 44} 330L{x + 44} 420Z", 6)
        beam(scene, [(x - 56, 426), (x + 56, 426)], 10, TRIM)
    for x in (110, 380, 900, 1170):
        beam(scene, [(x, _FLOOR), (x, -10)], 24)
        for side in (-1, 1):
            beam(scene, [(x, 270), (x + 80 * side, 190)], 14)
    beam(scene, [(-20, 184), (_WIDTH + 20, 184)], 28)


def _floor(scene: Scene) -> None:
    scene.fill(box(0, _FLOOR, _WIDTH, _HEIGHT - _FLOOR), ("#c99a5e", "#ecc983", "#e2b874"))
    for _ in range(2600):
        y = scene.between(_FLOOR - 2, _HEIGHT)
        scene.leaf(scene.between(-10, _WIDTH), y, scene.between(12, 26) * y / 700, scene.near(0, 24),
                   scene.dice.choice(("#fff0b0", "#fbe595", "#c8964a", HAY.base)), 0.06, 0.7)
    scene.airbrush(640, _FLOOR, 1000, 34, SHADE, 0.35)
    for x in (540, 820):
        scene.airbrush(x, 720, 150, 60, "#fff8d8", 0.45)


def _way_out(scene: Scene, paint: Material) -> None:
    boards(scene, box(178, 296, 144, _FLOOR - 296), paint, 24)
    corners = box(184, 302, 132, _FLOOR - 308)
    for start, end in ((0, 2), (1, 3), (0, 3), (1, 2), (0, 1), (3, 2)):
        beam(scene, corners[[start, end]], 11, TRIM)
    scene.line([(296, 404), (296, 436)], 6, IRON)


def _nests(scene: Scene) -> None:
    for y in (360, 446):
        for x in (962, 1040, 1118):
            scene.part(box(x - 38, y - 76, 76, 76), WOOD, 1, None)
            scene.fill(f"M{x - 28} {y - 6}L{x - 28} {y - 44}Q{x} {y - 84} {x + 28} {y - 44}L{x + 28} {y - 6}Z",
                       DARKNESS)
            straw(scene, f"M{x - 32} {y - 4}Q{x - 32} {y - 30} {x} {y - 20}Q{x + 32} {y - 30} {x + 32} {y - 4}Z", 20)
        beam(scene, [(916, y), (1164, y)], 10, TEAL)


def _loft(scene: Scene) -> None:
    for x, y in ((980, _FLOOR + 8), (1090, _FLOOR + 8), (1036, _FLOOR - 58), (500, 170), (610, 170), (1040, 170)):
        with moved(scene, x, y):
            straw(scene, "M-52 0Q-58 -34 -52 -66Q0 -72 52 -66Q58 -34 52 0Z", 0, 1)
            for across in (-24, 24):
                scene.line([(across, -67), (across, -2)], 4, RED.shadow)


def _lantern(scene: Scene) -> None:
    scene.airbrush(640, 290, 210, 190, "#ffe08a", 0.5)
    scene.line([(640, 196), (640, 250)], 3, IRON)
    scene.part("M620 262L660 262L654 308L626 308Z", Material("#fff0a8", "#ffd470", IRON), 2.4, (5, 0))
    scene.part("M614 264L640 242L666 264Z", TEAL, 1, (5, 0))
    scene.fill(ellipse(640, 288, 6, 11), "#fffdf0")
