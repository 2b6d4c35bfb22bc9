"""The machines, the houses' extensions, and a building site."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse
from ...scenery.colour import IRON, TEAL, WHITE, WOOD
from ...scenery.elements.house import TILES
from ...scenery.scene import Scene
from ..carpentry import (DARKNESS, HAY, PINEWOOD, RED, SHADE, SLATE, TIN, TRIM, beam, boards, contact_shadow, eaves,
                         shingles, snow, straw, window)

_CHEESE = Material("#ffdc6a", "#f0b648", "#a57838")


def _bench(scene: Scene, reach: float, height: float) -> None:
    contact_shadow(scene, reach + 2)
    for x in (5 - reach, reach - 5):
        beam(scene, [(x, -height), (x * 1.08, -4)], 4.5)
    beam(scene, [(-reach, -height), (reach, -height)], 5, PINEWOOD)


def whisk(scene: Scene) -> None:
    _bench(scene, 22, 18)
    beam(scene, "M-14 -21L-14 -46Q-14 -53 -6 -53L6 -53", 7, TEAL)
    scene.line([(5, -50), (5, -32)], 2, TIN.line)
    scene.part("M-8 -37L19 -37Q18 -21 5 -21Q-7 -21 -8 -37Z", TRIM, 0.6, (3, 1))
    scene.fill(ellipse(5.5, -37, 12.5, 2.6), "#ffeaa0")
    scene.part(ellipse(-14, -44, 6), RED, 0.5, (1, 1))
    scene.line([(-14, -44), (-20, -51)], 2, IRON)


def press(scene: Scene) -> None:
    _bench(scene, 24, 16)
    for x in (-17, 17):
        beam(scene, [(x, -18), (x, -53)], 4.5)
    scene.part("M-13 -31L13 -31L13 -21Q0 -17 -13 -21Z", _CHEESE, 0.6, (3, 0))
    for x, y in ((-6, -25), (5, -23), (8, -27)):
        scene.dot(x, y, 1.6, _CHEESE.shadow)
    beam(scene, [(0, -34), (0, -63)], 4, TIN)
    beam(scene, [(-14, -33), (14, -33)], 4, PINEWOOD)
    beam(scene, [(-20, -52), (20, -52)], 6)
    beam(scene, [(-13, -65), (13, -62)], 4, RED)


def loom(scene: Scene) -> None:
    contact_shadow(scene, 35)
    for x in range(-22, 23, 4):
        scene.line([(x, -60), (x, -34)], 1, WHITE)
    with scene.shape(box(-24, -38, 48, 24), TEAL, 0.5, None):
        for y, colour in ((-33, TRIM.base), (-27, RED.base), (-21, HAY.base)):
            scene.line([(-24, y), (24, y)], 3, colour)
    for x in (-28, 28):
        beam(scene, [(x, -65), (x * 1.08, -4)], 5.5)
    for y in (-61, -13):
        beam(scene, [(-31, y), (31, y)], 5, PINEWOOD)
    scene.part("M-13 -42Q0 -50 15 -44Q2 -37 -13 -42Z", WOOD, 0.5, (1, 1))


def big_coop(scene: Scene) -> None:
    """A second house, on stilts beside the first."""
    contact_shadow(scene, 36)
    for x in (-22, 22):
        beam(scene, [(x, -4), (x, -64)], 6)
    beam(scene, [(-22, -10), (22, -56)], 3.6)
    beam(scene, [(22, -10), (-22, -56)], 3.6)
    boards(scene, "M-28 -60L-28 -108L0 -134L28 -108L28 -60Z", PINEWOOD, 9, level=True)
    scene.part("M-11 -62L-11 -84Q0 -98 11 -84L11 -62Z", Material(DARKNESS[1], DARKNESS[0], TRIM.base), 1.6, None)
    straw(scene, "M-11 -62L-11 -67Q0 -72 11 -67L11 -62Z")
    window(scene, ellipse(0, -108, 6), 1.4)
    beam(scene, [(-32, -60), (32, -60)], 5, TEAL)
    eaves(scene, "M-35 -102L0 -136L35 -102", TILES)


def big_barn(scene: Scene) -> None:
    """A hayloft that sits astride the ridge."""
    wall = "M-44 -6L-44 -92L44 -92L44 -6L0 -44Z"
    boards(scene, wall, RED, 10)
    scene.fill(box(-44, -92, 88, 12), SHADE, 0.3, blur=2)
    for x in (-42, 42):
        beam(scene, [(x, -10), (x, -90)], 4.5, TRIM)
    for x in (-18, 18):
        window(scene, f"M{x - 10} -50L{x - 10} -68Q{x} -82 {x + 10} -68L{x + 10} -50Z", 1.8)
    shingles(scene, "M0 -136Q20 -106 57 -90Q0 -82 -57 -90Q-20 -106 0 -136Z", SLATE, 11)
    snow(scene, "M0 -139Q18 -112 46 -98Q24 -92 14 -100Q0 -90 -14 -100Q-28 -92 -46 -98Q-18 -112 0 -139Z")
    scene.part(ellipse(0, -141, 5), HAY, 0.5, (1.5, 1.5))


def site(scene: Scene) -> None:
    contact_shadow(scene, 44)
    for x in (-32, 0, 32):
        beam(scene, [(x, -6), (x, -58)], 5, PINEWOOD)
    for stroke in ([(-36, -58), (36, -58)], [(-36, -56), (0, -84)], [(0, -84), (36, -56)], [(-32, -30), (0, -56)]):
        beam(scene, stroke, 4.5, PINEWOOD)
    boards(scene, box(0, -30, 33, 24), WOOD, 8, level=True)
    for y in (-6, -11, -16):
        beam(scene, [(-40 - y / 3, y), (-6 + y / 4, y - 1)], 4.5)
