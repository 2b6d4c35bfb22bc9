"""The board of requests, the fair's pole, and the signs of the trail and the second field."""

from ...drawing.geometry import box, ellipse, shift
from ...scenery.colour import IRON, TEAL, WHITE, WOOD
from ...scenery.elements.house import TILES
from ...scenery.scene import Scene
from ..carpentry import HAY, PINEWOOD, RED, TIN, TRIM, beam, boards, contact_shadow, moved, shingles


def board(scene: Scene, full: bool) -> None:
    contact_shadow(scene, 27)
    for x in (-21, 21):
        beam(scene, [(x, -4), (x, -62)], 4.5)
    boards(scene, box(-22, -58, 44, 34), WOOD, 9, level=True)
    for x, y, degrees in ((-11, -44, -8), (10, -45, 7), (0, -36, 2)) if full else ():
        with moved(scene, x, y, degrees=degrees):
            scene.part(box(-7, -8, 14, 17), TRIM, 0.4, None)
            scene.dot(0, -6, 1.5, RED.base)
            for line in (-1, 2, 5):
                scene.line([(-4, line), (4, line)], 0.8, TRIM.line)
    shingles(scene, "M-22 -73L22 -73L28 -58L-28 -58Z", TILES, 8)


def trail(scene: Scene) -> None:
    contact_shadow(scene, 13, -3)
    beam(scene, [(2, -5), (2, -54)], 5)
    scene.part("M18 -52L-10 -52L-20 -40L-10 -28L18 -28Z", PINEWOOD, 0.6, (0, 2))
    scene.line([(3, -31), (3, -36)], 2, WOOD.line)
    scene.fill("M3 -50L9 -41L6 -41L11 -34L-5 -34L0 -41L-3 -41Z", "#4f9a5c")


def field(scene: Scene) -> None:
    contact_shadow(scene, 20)
    beam(scene, [(-8, -14), (-12, -50)], 3.4)
    beam(scene, [(-17, -51), (-7, -52)], 3.4, RED)
    scene.part("M-14 -20L-2 -21L-1 -8Q-7 0 -13 -7Z", TIN, 0.5, (2, 0))
    scene.line("M12 -20Q22 -18 16 -8", 2, TEAL.line)
    scene.part("M1 -4L2 -22L14 -22L15 -4Q8 -1 1 -4Z", TEAL, 0.6, (3, 0))
    scene.line([(2, -10), (-4, -22)], 2.4, TEAL.shadow)


def fair(scene: Scene) -> None:
    contact_shadow(scene, 22)
    beam(scene, [(0, -5), (0, -112)], 6, TRIM)
    for y in range(-104, -8, 14):
        scene.line([(-2.4, y + 3), (2.4, y - 3)], 3.4, RED.base)
    for reach, colour in ((-30, RED), (-16, HAY), (16, TEAL), (30, HAY)):
        beam(scene, f"M0 -106Q{reach * 1.1} -92 {reach} {-44 - abs(reach) / 2}", 3.4, colour)
    scene.line(ellipse(0, -100, 20, 6), 5, "#5fa860")
    for x, y in ((-18, -99), (-9, -94), (3, -93), (14, -96)):
        scene.dot(x, y, 3, WHITE if x % 2 else "#fbb5c8")
    scene.part(shift("M0 -8L24 -1L0 6Z", (2, -120)), RED, 0.5, None)
    scene.line([(0, -112), (0, -128)], 2, IRON)
