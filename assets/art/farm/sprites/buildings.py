"""The silo, the stable and the barn's and coop's shut doors."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse, shift
from ...scenery.colour import IRON, TEAL, WHITE, WOOD, mix
from ...scenery.scene import Scene
from ..carpentry import (DARKNESS, PINEWOOD, RED, SHADE, SLATE, TIN, TRIM, VERDIGRIS, beam, boards, contact_shadow,
                         eaves, footing, moved, shingles, snow, straw, window)

_TOWER = "M-40 -7L-39 -188L39 -188L40 -7Q0 3 -40 -7Z"
_DOME = "M-45 -184C-44 -216 -20 -234 0 -236C20 -234 44 -216 45 -184Q0 -172 -45 -184Z"
_PLASTER = Material("#fbefd6", "#e6d0b0", "#a8897a")
_GABLE_EAVES = "M-58 -112Q-26 -138 -3 -172Q0 -176 3 -172Q26 -138 58 -112"


def silo(scene: Scene) -> None:
    contact_shadow(scene, 49, -6)
    boards(scene, _TOWER, _PLASTER, 9)
    with scene.clip(_TOWER):
        scene.fill("M-42 -138Q0 -128 42 -138L42 -104Q0 -94 -42 -104Z", RED.base)
        footing(scene, -42, 42, 3)
        for y in (-170, -138, -104, -68, -31):
            scene.line(f"M-41 {y}Q0 {y + 10} 41 {y}", 3, SLATE[1])
            scene.line(f"M-41 {y - 1}Q0 {y + 9} 41 {y - 1}", 0.9, SLATE[3])
        scene.fill(box(18, -200, 40, 210), SHADE, 0.26, blur=7)
        scene.fill(box(-30, -200, 12, 210), WHITE, 0.22, blur=4)
        scene.fill(box(-45, -190, 90, 20), SHADE, 0.3, blur=3)
    window(scene, ellipse(-6, -116, 8), 1.8)
    scene.part("M-19 -34L-19 -52Q-7 -63 5 -52L5 -33Q-7 -32 -19 -34Z", TEAL, 0.7, (2, 0))
    scene.dot(1, -43, 1.5, "#f7cf62")
    for y in range(-172, -10, 10):
        scene.line([(19, y), (30, y - 1)], 1.6, WOOD.line)
    for x in (19, 30):
        beam(scene, [(x, -6), (x, -180)], 2.4)
    with scene.shape(_DOME, Material(SLATE[2], SLATE[1], SLATE[0]), 0.8, (14, 2), softness=4):
        for x in (-32, -12, 12, 32):
            scene.line(f"M0 -236Q{x} -222 {x} -176", 1, SLATE[0], 0.5)
        scene.ink("M-33 -198Q-28 -218 -12 -226", 5, WHITE, opacity=0.45)
    beam(scene, "M-45 -184Q0 -172 45 -184", 5, TRIM)
    snow(scene, "M-45 -198C-40 -224 -20 -239 0 -239C20 -239 40 -224 45 -198Q36 -190 27 -199Q16 -186 4 -198"
                "Q-10 -186 -22 -198Q-34 -188 -45 -198Z")
    scene.part(ellipse(0, -241, 4.5), RED, 0.5, (1.5, 1.5))
    _bale(scene, -32)


def stable(scene: Scene) -> None:
    contact_shadow(scene, 124, -5)
    wall = box(-112, -104, 224, 102)
    boards(scene, wall, _PLASTER, 12)
    with scene.clip(wall):
        footing(scene, -116, 116)
        scene.fill(box(-120, -104, 240, 20), SHADE, 0.35, blur=3)
    for x in (-110, -37, 37, 110):
        beam(scene, [(x, -5), (x, -100)], 6)
    for x in (-73, 0, 73):
        with moved(scene, x, -2):
            _stall_door(scene)
    shingles(scene, "M-102 -158Q0 -151 102 -158Q108 -122 122 -96Q0 -89 -122 -96Q-108 -122 -102 -158Z", VERDIGRIS)
    snow(scene, "M-104 -163Q0 -156 104 -163Q110 -130 120 -108Q108 -98 94 -106Q74 -96 56 -107L-56 -107Q-76 -96 -92 -106"
                "Q-110 -98 -120 -108Q-110 -130 -104 -163Z")
    scene.fill("M0 -154L76 -96L0 -94Z", SHADE, 0.28, blur=3)
    boards(scene, "M-46 -92L-46 -122L0 -171L46 -122L46 -92Z", RED, 10)
    beam(scene, [(-46, -92), (46, -92)], 5, TRIM)
    beam(scene, "M-8 -133C-21 -118 -10 -106 0 -106C10 -106 21 -118 8 -133", 5.5, TIN._replace(base=WHITE))
    for x, y in ((-11, -126), (-11, -116), (0, -106), (11, -116), (11, -126)):
        scene.dot(x, y, 0.9, TIN.line)
    eaves(scene, _GABLE_EAVES, VERDIGRIS)
    _bale(scene, 108)


def _bale(scene: Scene, x: float) -> None:
    """Hay, not a bush, because one picture serves from spring to autumn."""
    with moved(scene, x, -1.5):
        straw(scene, "M-13 0Q-15 -9 -13 -17Q0 -19 13 -17Q15 -9 13 0Z", 0)
        for across in (-6, 6):
            scene.line([(across, -17), (across, -1)], 1.4, RED.shadow)
        snow(scene, scene.blob(0, -18, 13, 3.5))


def _stall_door(scene: Scene) -> None:
    opening = "M-22 0L-22 -62Q0 -86 22 -62L22 0Z"
    scene.part("M-26 0L-26 -64Q0 -91 26 -64L26 0Z", WOOD, 0.5, (1.5, 0))
    scene.fill(opening, DARKNESS)
    with scene.clip(opening):
        straw(scene, "M-24 -34L-24 -46Q-10 -52 2 -41L24 -38L24 -34Z")
    _braced_leaf(scene, -22, 44, 38, RED)
    snow(scene, scene.blob(0, -40, 23, 3))


def _braced_leaf(scene: Scene, left: float, width: float, height: float, material: Material) -> None:
    boards(scene, box(left, -height, width, height), material, 9)
    corners = box(left + 2.5, -height + 2.5, width - 5, height - 5)
    for start, end in ((0, 2), (1, 3), (0, 3), (1, 2), (0, 1), (3, 2)):
        beam(scene, corners[[start, end]], 3.8, TRIM)


def barn_door(scene: Scene) -> None:
    for left in (-46, 0):
        _braced_leaf(scene, left, 46, 97, RED)
    for x in (-7, 7):
        scene.line([(x, -54), (x, -43)], 2.4, IRON)


def coop_door(scene: Scene) -> None:
    boards(scene, box(-22.5, -53, 45, 53), TEAL, 9)
    for stroke in ([(-18, -9), (18, -20)], [(-20, -8), (20, -8)], [(-20, -21), (20, -21)]):
        beam(scene, stroke, 3.6, PINEWOOD)
    heart = "M0 -4C4 -11 14 -4 6 3L0 8L-6 3C-14 -4 -4 -11 0 -4Z"
    scene.part(shift(heart, (0, -38)), Material(DARKNESS[1], DARKNESS[0], mix(TEAL.base, WHITE, 0.6)), 0.9, None)
    scene.part(ellipse(16, -28, 2), PINEWOOD._replace(base="#f7cf62"), 0.4, None)
