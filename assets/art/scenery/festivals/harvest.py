"""The harvest festival: sheaves, pumpkins, garlands of leaves, and a scarecrow behind the fence."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse
from ...drawing.paths import Outline
from ..colour import WOOD, tone
from ..elements import fence
from ..scene import Scene
from .trimmings import (BOUGH_HOOKS, CORD, FENCE, GABLE, OVER_DOOR, ROOF_TO_BOUGH, WING_EAVES, bow, halo, lit, placed,
                        spaced)

LEAVES = ("#c8503c", "#f6b443", "#e8802f", "#fbd765")
STRAW = ("#b9823c", "#e2b04e", "#f9df88")
RED = Material("#dc5f4c", "#b4463f", "#8d3c3c")
SHIRT = Material("#6c9bd2", "#527cb8", "#435f94")
SACKING = Material("#fbe6bc", "#e6c494", "#b08663")
HAT = Material("#eab852", "#c9913e", "#9c6c38")
PUMPKIN = Material("#f59638", "#dc7030", "#b0542e")
SCARECROW_X = 640
# Place, ground and scale.
SHEAVES = ((288, 492, 0.95), (676, 452, 0.85), (792, 450, 1.05), (1084, 484, 1.2))
PUMPKINS = ((402, 495, 1.05), (478, 486, 1.2), (505, 490, 0.8), (816, 456, 0.95), (1056, 500, 1.15))


def paint(scene: Scene) -> None:
    scene.dice.seed(23)
    for line in (FENCE[0], *FENCE[2:], GABLE, WING_EAVES, OVER_DOOR, ROOF_TO_BOUGH):
        _garland(scene, line)
    _scarecrow(scene)
    for (x, y), drop in zip(BOUGH_HOOKS[1:], (14, 22, 36)):
        _moon_lantern(scene, x, y, drop)
    for sheaf in SHEAVES:
        _sheaf(scene, *sheaf)
    for pumpkin in PUMPKINS:
        _pumpkin(scene, *pumpkin)


def _garland(scene: Scene, line: Outline) -> None:
    scene.line(line, 1.2, WOOD.line)
    for place, (x, y) in enumerate(spaced(line, 11)):
        with placed(scene, x, y - 1, scene.between(0.85, 1.15), scene.near(0, 28)):
            for colour, grown in ((RED.line, 1), (LEAVES[place % len(LEAVES)], 0)):
                for degrees, length in ((15, 7), (165, 7), (52, 10), (128, 10), (90, 13)):
                    scene.leaf(0, 0, length + grown, degrees, colour, 0.3 + grown * 0.05)


def _moon_lantern(scene: Scene, x: float, hook: float, drop: float) -> None:
    scene.line([(x, hook), (x, hook + drop)], 1.1, CORD)
    with placed(scene, x, hook + drop + 15):
        halo(scene, 0, 0, 48, "#ffb04c", 0.65)
        scene.dot(0, 0, 15, lit(scene, PUMPKIN.shadow))
        scene.dot(-0.3, -0.3, 14, lit(scene, "#fbb648"))
        scene.airbrush(-2, -2, 14, 14, lit(scene, "#fff4c0"), 0.9)
        for width in (5, 10.5):
            scene.line(ellipse(0, 0, width, 14), 0.7, lit(scene, PUMPKIN.shadow), 0.5)
        for top in (-16.5, 13):
            scene.fill(box(-5, top, 10, 3.5), RED.line)


def _sheaf(scene: Scene, x: float, ground: float, scale: float) -> None:
    with placed(scene, x, ground, scale):
        scene.ground_shadow(4, 0, 26, 6, 0.5)
        for stalk in range(44):
            fan, colour = scene.between(-1, 1), tone(STRAW, stalk / 50)
            tip_x, tip_y = fan * 19, -scene.between(40, 54) + abs(fan) * 9
            scene.line(f"M{fan * 13} {scene.near(0, 1)}Q{-fan * 5} -22 {tip_x} {tip_y}", 1.6, colour)
            scene.leaf(tip_x, tip_y + 1, 15, -90 + fan * 42, STRAW[0], 0.24)
            scene.leaf(tip_x - 0.3, tip_y, 13.5, -90 + fan * 42, tone(STRAW, 0.4 + stalk / 70), 0.2)
        scene.line("M-6 -22L6 -22", 4, RED.shadow)
        bow(scene, 0, -22, 0.7, RED)


def _pumpkin(scene: Scene, x: float, ground: float, scale: float) -> None:
    with placed(scene, x, ground, scale):
        scene.ground_shadow(3, 0, 22, 5, 0.55)
        scene.line("M0 -19Q0 -25 4 -26", 3.2, "#6c8848")
        for across, width in ((-8, 7.5), (8, 7.5), (0, 7)):
            scene.part(ellipse(across, -10, width, 10.5), PUMPKIN, line=0.45, shade=(2, 2))
        scene.oval(-2, -14, 1.4, 3.4, "#fdc878")


def _scarecrow(scene: Scene) -> None:
    picket_tops = fence.ground_at(SCARECROW_X) - 47
    with placed(scene, SCARECROW_X, picket_tops + 8, 1.15, 3):
        for x, y, degrees in ((-30, -31, 175), (30, -31, 5), (-8, -10, 100), (8, -10, 80)):
            for fan in (-28, -10, 8, 26):
                scene.leaf(x, y, 12, degrees + fan, tone(STRAW, scene.between(0.3, 0.9)), 0.14)
        with scene.shape("M-31 -37L31 -37L32 -25L13 -25L15 -7L-15 -7L-13 -25L-32 -25", SHIRT, line=0.6):
            scene.fill(box(3, -20, 8, 8), LEAVES[1])
            for y in (-24, -16):
                scene.dot(-2, y, 1.3, SACKING.base)
        scene.part("M-10 -39L10 -39L0 -27", RED, line=0.4, shade=(1, 1))
        scene.part(ellipse(0, -49, 13.5, 12.5), SACKING, line=0.5)
        for side in (-1, 1):
            scene.dot(side * 5, -49, 1.7, "#6b4a40")
            scene.oval(side * 8.5, -44.5, 2.6, 1.7, "#f59c88")
        scene.line("M-4 -43.5Q0 -39.5 4 -43.5", 1, "#6b4a40")
        scene.fill("M-1.6 -45L1.6 -45L0 -48.5", PUMPKIN.shadow)
        scene.part(ellipse(0, -58, 23, 4.6), HAT, line=0.5, shade=(0, 2))
        with scene.shape("M-12 -59C-11 -77 11 -77 12 -59Q0 -56 -12 -59", HAT, line=0.5):
            scene.line("M-13 -61Q0 -58 13 -61", 3.6, RED.base)
