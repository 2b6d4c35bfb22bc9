"""The handcart, the shop, the store and the signs."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse, rotate, stretch
from ...scenery.colour import IRON, TEAL, WHITE, WOOD
from ...scenery.scene import Scene
from ..carpentry import BURLAP, HAY, PINEWOOD, RED, SHADE, TIN, TRIM, beam, boards, contact_shadow, moved, straw

_CARROT = Material("#f7a04e", "#e07c3c", "#a85a30")
_CABBAGE = Material("#a3cf6c", "#72b160", "#4b7f55")


def cart(scene: Scene, loaded: bool) -> None:
    contact_shadow(scene, 54, x=-8)
    beam(scene, [(14, -36), (58, -45)], 3.6, WOOD._replace(base=WOOD.shadow))
    beam(scene, [(18, -26), (23, -5)], 4.2)
    boards(scene, "M-54 -53L28 -53L24 -44L-59 -44Z", Material(TEAL.shadow, TEAL.line, TEAL.line), 5, level=True)
    if loaded:
        _sack(scene, -41, -42)
        with moved(scene, -15, -44):
            _heap(scene, RED, -16)
            _crate(scene, 0, 0, 28, 17)
        _churn(scene, 13, -41)
    boards(scene, "M-59 -46L26 -46L22 -23L-54 -23Z", TEAL, 8, level=True)
    for stroke in ([(-58, -46), (-54, -23)], [(25, -46), (22, -23)], [(-59, -46), (26, -46)]):
        beam(scene, stroke, 4, PINEWOOD)
    beam(scene, "M-55 -23L20 -23Q40 -26 61 -37", 4.2)
    hub = (-18, -21)
    for degrees in range(10, 190, 45):
        beam(scene, rotate([(hub[0] - 16, hub[1]), (hub[0] + 16, hub[1])], degrees, hub), 2.4, PINEWOOD)
    for width, colour in ((5.2, RED.line), (3.6, RED.base)):
        scene.line(ellipse(*hub, 17), width, colour)
    scene.part(ellipse(*hub, 4), RED, 0.5, (1, 1))


def stall(scene: Scene) -> None:
    contact_shadow(scene, 54)
    for x in (-42, 42):
        beam(scene, [(x, -5), (x, -84)], 4.6)
    for x, produce in ((-26, RED), (0, _CABBAGE), (26, _CARROT)):
        with moved(scene, x, -37):
            _heap(scene, produce, -8)
            _crate(scene, 0, 0, 23, 8)
    boards(scene, box(-43, -35, 86, 32), TEAL, 11)
    scene.fill(box(-43, -35, 86, 6), SHADE, 0.25)
    beam(scene, [(-47, -36), (47, -36)], 4.6, PINEWOOD)
    scene.part(box(-15, -27, 30, 18), TRIM, 0.6, (1, 1))
    scene.part(ellipse(0, -18, 6), HAY, 0.6, (1.4, 1.4))
    scene.line([(0, -21), (0, -15)], 1.6, HAY.line)
    for stripe in range(7):
        cloth = TRIM if stripe % 2 else RED
        top, hem = -38.5 + stripe * 11, -52.5 + stripe * 15
        scene.part(f"M{top} -106L{top + 11} -106L{hem + 15} -82L{hem} -82Z", cloth, 0.4, None)
        scene.part(f"M{hem} -82L{hem + 15} -82C{hem + 16} -68 {hem - 1} -68 {hem} -82Z", cloth, 0.4, (0, 3))
    beam(scene, [(-39, -106), (39, -106)], 3.2)


def crates(scene: Scene) -> None:
    contact_shadow(scene, 34)
    with moved(scene, -9, -24):
        _heap(scene, RED, -14)
        _crate(scene, 0, 0, 25, 13)
    _crate(scene, -17, -3, 29, 21)
    _crate(scene, 9, -4, 22, 20)
    with moved(scene, 21, -2, 0.82):
        _sack(scene, 0, 0)


def signpost(scene: Scene) -> None:
    contact_shadow(scene, 17)
    beam(scene, [(0, -6), (0, -83)], 7)
    for y, side, degrees, paint in ((-71, 1, -5, RED), (-52, -1, -3, TEAL), (-34, 1, 4, PINEWOOD)):
        with moved(scene, 0, y, degrees=degrees):
            scene.part(stretch("M-19 -7L18 -7L27 0L18 7L-19 7Z", side), paint, 0.6, (0, 2))
            scene.line(stretch([(-11, 0), (15, 0), (10, -3), (15, 0), (10, 3)], side), 1.8, WHITE, 0.9)


def plot_sign(scene: Scene) -> None:
    contact_shadow(scene, 13, -3)
    beam(scene, [(0, -5), (0, -45)], 5)
    with moved(scene, 0, -31, degrees=-4):
        boards(scene, box(-19, -12, 38, 25), PINEWOOD, 9, level=True)
        for x in (-15, 15):
            scene.dot(x, -8, 0.9, IRON)
        with moved(scene, 0, 1, degrees=35):
            beam(scene, [(0, 9), (0, -5)], 3, RED)
            scene.part(box(-7, -9, 14, 6), Material(TIN.shadow, TIN.line, IRON), 0.6, (0, 1.6))


def _crate(scene: Scene, x: float, ground: float, width: float, height: float) -> None:
    boards(scene, box(x - width / 2, ground - height, width, height), PINEWOOD, 7, level=True)
    inner = width / 2 - 1.6
    if height > 18:
        beam(scene, [(x - inner, ground - 2), (x + inner, ground - height + 2)], 3)
    for side in (-1, 1):
        beam(scene, [(x + side * inner, ground - 1.4), (x + side * inner, ground - height + 1.4)], 3)


def _heap(scene: Scene, produce: Material, y: float) -> None:
    for across, up in ((-3.5, 6), (3.5, 6), (-7, 1), (7, 1), (0, 1)):
        scene.part(ellipse(across, y - up, 4), produce, 0.4, (1.2, 1.2))
        scene.dot(across - 1.3, y - up - 1.5, 1, WHITE, 0.6)


def _sack(scene: Scene, x: float, ground: float) -> None:
    with moved(scene, x, ground):
        scene.part("M-4 -23L-8 -31Q0 -29 8 -31L4 -23Z", BURLAP, 0.6, (2, 0))
        scene.part("M-4 -24C-15 -18 -16 -2 -10 -1Q0 1 10 -1C16 -2 15 -18 4 -24Z", BURLAP, 0.6, (3, 1), softness=1)
        beam(scene, [(-4.5, -24), (4.5, -24)], 2, RED)
        straw(scene, ellipse(-1, -11, 4.5, 5.5), line=0.4)


def _churn(scene: Scene, x: float, ground: float) -> None:
    with moved(scene, x, ground):
        scene.part("M-9 0L-9 -18L-5 -24L-6 -30L6 -30L5 -24L9 -18L9 0Z", TIN, 0.6, (4, 0))
        beam(scene, [(-6, -30), (6, -30)], 3, TIN)
        scene.line([(-8, -16), (8, -16)], 2, TEAL.base)
