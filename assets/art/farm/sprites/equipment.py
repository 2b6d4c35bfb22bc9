"""What waters, feeds and warms the animals, and gathers what they give."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse
from ...scenery.colour import IRON, TEAL, WHITE, WOOD, mix
from ...scenery.elements.house import TILES
from ...scenery.scene import Scene
from ..carpentry import (DARKNESS, HAY, PINEWOOD, RED, SHADE, TIN, TRIM, beam, boards, contact_shadow, footing,
                         shingles, straw)

_WATER = ("#5fb4dc", "#a5e2f0")
_STOVE = Material("#857a90", "#655a74", "#463c52")


def trough(scene: Scene, full: bool) -> None:
    contact_shadow(scene, 41)
    for x in (-27, 27):
        beam(scene, [(x, -14), (x * 1.14, -5)], 5.5)
    scene.part("M-33 -31L33 -31L39 -22L-39 -22Z", WOOD, 0.6, None)
    scene.fill("M-31 -29L31 -29L35 -22L-35 -22Z", [mix(WOOD.line, SHADE, 0.4), WOOD.line])
    if full:
        straw(scene, "M-35 -21Q-34 -33 -22 -33Q-14 -39 -4 -36Q8 -40 16 -35Q33 -36 35 -21Z", 70)
    boards(scene, "M-38 -22L38 -22L34 -8L-34 -8Z", WOOD, 7, level=True)
    beam(scene, [(-38, -22), (38, -22)], 3.4, PINEWOOD)
    for x in (-27, 27):
        scene.line([(x, -20), (x * 0.96, -9)], 2.4, IRON, 0.8)
    for x in (-18, -13, 6, 17, 21) if full else ():
        scene.leaf(x, -26, 10, scene.near(90, 22), HAY.base, 0.1)


def bowl(scene: Scene, full: bool) -> None:
    contact_shadow(scene, 17.5, -3)
    scene.part("M-14 -14L14 -14L16 -5Q0 2 -16 -5Z", RED, 0.6, (4, 0))
    scene.part(ellipse(0, -14, 14.5, 5.6), TRIM, 0.6, None)
    scene.fill(ellipse(0, -14, 12.4, 4.2), _WATER if full else ("#a8897a", TRIM.shadow))
    if full:
        scene.ink("M-8 -14Q-4 -16.5 2 -16", 1.4, WHITE)


def well(scene: Scene) -> None:
    contact_shadow(scene, 34, -5)
    drum = "M-26 -29L26 -29L26 -8Q0 3 -26 -8Z"
    with scene.shape(drum, Material("#a59a98", "#a59a98", "#7d7280"), 0.6, None):
        footing(scene, -28, 28, 3)
        scene.fill(box(13, -32, 20, 36), SHADE, 0.25, blur=3)
    scene.part(ellipse(0, -29, 27, 7.5), Material("#e6dccf", "#c4b8b2", "#7d7280"), 0.6, (1, 1.5))
    scene.fill(ellipse(0, -29.5, 20, 4.4), (DARKNESS[0], _WATER[0]))
    for x in (-23, 23):
        beam(scene, [(x, -29), (x, -68)], 4.5)
    beam(scene, [(-23, -56), (23, -56)], 4)
    scene.line([(25, -56), (29, -56), (29, -48), (32, -48)], 1.6, IRON)
    for x in (-3, 0, 3):
        scene.line([(x, -58), (x, -54)], 2, TRIM.base)
    scene.line([(0, -54), (0, -48), (-5, -43), (5, -43), (0, -48)], 0.9, IRON)
    scene.part("M-6 -43L6 -43L4.5 -34L-4.5 -34Z", TEAL, 0.5, (2, 0))
    shingles(scene, "M-22 -87Q0 -85 22 -87Q25 -73 33 -64Q0 -61 -33 -64Q-25 -73 -22 -87Z", TILES, 10)


def heater(scene: Scene) -> None:
    contact_shadow(scene, 17, -3)
    for x in (-8, 8):
        beam(scene, [(x, -9), (x * 1.3, -3)], 3, _STOVE)
    beam(scene, "M3 -28L3 -36Q3 -39 8 -39", 5.5, _STOVE)
    scene.part("M-10 -29L10 -29Q18 -16 10 -6L-10 -6Q-18 -16 -10 -29Z", _STOVE, 0.7, (4, 1))
    beam(scene, [(-11, -29), (11, -29)], 3.4, _STOVE)
    scene.airbrush(0, -16, 17, 15, "#ffbe5c", 0.6)
    scene.part("M-7 -10L-7 -19Q0 -27 7 -19L7 -10Z", Material("#f2763c", "#f2763c", _STOVE.line), 0.8, None)
    scene.fill("M0 -21Q8 -11 0 -10.5Q-7 -11 -2 -16Z", "#ffe98a")


def feeder(scene: Scene) -> None:
    contact_shadow(scene, 21)
    scene.part("M-19 -12L19 -12L17 -5Q0 1 -17 -5Z", RED, 0.6, (4, 0))
    scene.part(ellipse(0, -12, 19, 4.6), HAY._replace(line=RED.line), 0.6, None)
    for _ in range(26):
        scene.oval(scene.between(-15, 15), scene.between(-13, -9.5), 1.1, 0.7, HAY.line, 0.7)
    with scene.shape("M-13 -41L13 -41L13 -22L7 -13Q0 -11 -7 -13L-13 -22Z", TIN, 0.6, (5, 0), softness=1):
        scene.part(box(-5, -36, 8, 16), Material("#e9f6fa", "#e9f6fa", TIN.line), 0.5, None)
        scene.fill(box(-5, -31, 8, 11), (HAY.base, HAY.shadow))
    scene.line(ellipse(0, -51.5, 2.6), 1.2, IRON)
    scene.part("M-17 -40L0 -50L17 -40Q0 -35 -17 -40Z", RED, 0.6, (4, 0))


def grabber(scene: Scene) -> None:
    contact_shadow(scene, 21)
    beam(scene, [(-13, -16), (-15, -36)], 4, TIN)
    beam(scene, [(-15, -36), (8, -44)], 3.6, TIN)
    scene.line([(8, -44), (8, -37)], 1.4, IRON)
    _egg(scene, 8, -29)
    scene.line("M3 -27Q-1 -36 8 -37Q17 -36 13 -27", 1.8, IRON)
    for x, y in ((-15, -36), (8, -44)):
        scene.part(ellipse(x, y, 3.2), RED, 0.5, (1, 1))
    for x in (3, 12):
        _egg(scene, x, -16)
    boards(scene, "M-3 -14L19 -14L17 -3L-1 -3Z", PINEWOOD, 4, level=True)
    scene.part("M-20 -3L-20 -16Q-20 -20 -16 -20L-8 -20Q-4 -20 -4 -16L-4 -3Z", TEAL, 0.6, (3, 0))
    scene.part(ellipse(-12.5, -11.5, 3.4), HAY, 0.5, (1, 1))


def incubator(scene: Scene) -> None:
    contact_shadow(scene, 21)
    dome = "M-17 -14C-19 -45 19 -45 17 -14Z"
    scene.part(dome, Material("#fdeec2", "#f6d698", "#a8897a"), 0.6, (3, 0), softness=2)
    scene.airbrush(0, -31, 12, 10, "#ffb04e", 0.9)
    scene.dot(0, -33, 2.6, "#fffbe0")
    for x, y in ((0, -22), (-8, -20), (8, -20)):
        _egg(scene, x, y)
    straw(scene, "M-16 -13L-16 -17Q0 -14 16 -17L16 -13Z", 10, 0.3)
    scene.ink("M-14 -24Q-13 -32 -7 -35", 2.2, WHITE)
    scene.part("M-6 -36Q0 -46 6 -36Z", RED, 0.5, (2, 0))
    scene.part("M-19 -14L19 -14L18 -4Q0 -1 -18 -4Z", TEAL, 0.6, (4, 1))
    scene.part(ellipse(-9, -8.5, 2.8), TRIM, 0.4, None)
    for x in (3, 7, 11):
        scene.line([(x, -10.5), (x, -6.5)], 1.2, TEAL.line)


def _egg(scene: Scene, x: float, y: float) -> None:
    scene.part(ellipse(x, y, 4.2, 5.4), TRIM._replace(base=WHITE), 0.5, (1.2, 1))
