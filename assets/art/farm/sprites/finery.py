"""The decorations."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse, rotate, shift, stretch, symmetric
from ...scenery.colour import IRON, TEAL, WHITE, WOOD
from ...scenery.elements.house import TILES
from ...scenery.scene import Scene
from ..carpentry import (BURLAP, DARKNESS, HAY, PINEWOOD, RED, SHADE, TRIM, beam, boards, contact_shadow, footing,
                         moved, shingles, straw, window)

_STONE = Material("#e6dccf", "#c4b8b2", "#7d7280")
_GOLD = Material("#ffd95e", "#e8a93c", "#96622a")
_WATER = ("#5fb4dc", "#a5e2f0")
_IRONWORK = Material("#5f7484", "#495a6c", "#34404f")
_BLUSH = "#f59a94"


def scarecrow(scene: Scene) -> None:
    contact_shadow(scene, 16)
    beam(scene, [(0, -4), (0, -70)], 5)
    for side in (-1, 1):
        straw(scene, stretch("M22 -63L33 -67L30 -60L33 -52L22 -55Z", side), 0)
    straw(scene, "M-11 -34L11 -34L13 -22L4 -26L0 -20L-5 -26L-13 -22Z")
    scene.part(symmetric("M0 -68L25 -65L25 -53L12 -53L14 -30L0 -32"), TEAL, 0.6, (3, 1))
    scene.part(box(-9, -46, 9, 9), RED, 0.4, None)
    scene.part(ellipse(0, -79, 15, 13), BURLAP, 0.6, (3, 2))
    for x in (-6, 6):
        scene.dot(x, -80, 1.9, DARKNESS[1])
        scene.dot(1.6 * x, -75, 2.4, _BLUSH)
    scene.line("M-4 -75Q0 -71 4 -75", 1.2, DARKNESS[1])
    scene.part("M-23 -87Q0 -96 23 -87Q0 -82 -23 -87Z", HAY, 0.6, None)
    scene.part("M-11 -89Q-9 -106 0 -106Q9 -106 11 -89Z", HAY, 0.6, (3, 0))
    scene.line([(-10, -91), (10, -91)], 3, RED.base)


def bunting(scene: Scene) -> None:
    for left in (-120, 0):
        scene.line(f"M{left} -40Q{left + 60} -12 {left + 120} -40", 1.4, TRIM.base)
        for flag in range(6):
            along = (flag + 0.5) / 6
            with moved(scene, left + 120 * along, -40 + 56 * along * (1 - along), degrees=25 - 50 * along):
                scene.part("M-8 0L8 0L0 19Z", (TEAL, TRIM, HAY)[flag % 3], 0.4, (2, 0))


def lamp(scene: Scene) -> None:
    contact_shadow(scene, 14)
    scene.airbrush(0, -104, 18, 22, "#ffe08a", 0.7)
    beam(scene, [(0, -6), (0, -90)], 5, _IRONWORK)
    scene.part("M-4 -22L4 -22L9 -4L-9 -4Z", _IRONWORK, 0.5, (2, 0))
    scene.part("M-11 -114L11 -114L7 -92L-7 -92Z", Material("#fff0a8", "#ffd470", _IRONWORK.line), 1, (3, 0))
    scene.part("M-15 -113L0 -127L15 -113Z", _IRONWORK, 0.5, (3, 0))
    beam(scene, [(-8, -91), (8, -91)], 3.4, _IRONWORK)


def beehives(scene: Scene) -> None:
    contact_shadow(scene, 48)
    for x in (-34, 34):
        beam(scene, [(x, -16), (x, -4)], 5)
    beam(scene, [(-45, -17), (45, -17)], 5, PINEWOOD)
    for x in (-22, 22):
        with moved(scene, x, -19):
            with scene.shape("M-18 0C-20 -50 20 -50 18 0Z", HAY, 0.6, (5, 0), softness=1):
                for y in range(-32, 0, 7):
                    scene.line(f"M-20 {y}Q0 {y + 4} 20 {y}", 1, HAY.line, 0.7)
            scene.fill("M-5 0Q0 -13 5 0Z", DARKNESS[1])
    for x, y in ((0, -52), (-40, -58), (38, -62)):
        scene.oval(x, y - 3, 2.6, 2, WHITE)
        scene.part(ellipse(x, y, 3.6, 2.6), _GOLD, 0.4, None)
        scene.line([(x, y - 2), (x, y + 2)], 1.3, DARKNESS[1])


def pond(scene: Scene) -> None:
    scene.part(ellipse(0, -30, 88, 24), _STONE, 0.5, (2, 3))
    scene.fill(ellipse(0, -31, 80, 19), _WATER)
    for x in range(-76, 80, 19):
        scene.part(scene.blob(x, -10 - 16 * (x / 84) ** 2, 10, 5.5), _STONE, 0.4, (1.5, 1.5))
    for x, y in ((-44, -30), (34, -24)):
        scene.oval(x, y, 11, 4, "#6dbb68")
        scene.dot(x + 2, y - 3, 3.4, "#fbb5c8")
    for x, top in ((62, -66), (69, -72), (75, -62)):
        scene.line([(x - 2, -38), (x, top)], 1.4, "#4f9a5c")
        scene.oval(x, top + 3, 2.2, 6, WOOD.line)
    scene.part("M-16 -42Q-12 -38 -2 -40L6 -38Q8 -29 -4 -29Q-15 -29 -16 -42Z", _GOLD, 0.5, (1, 2))
    scene.part(ellipse(3, -44, 5.5), _GOLD, 0.5, (1, 1))
    scene.oval(10, -43, 3, 1.5, "#f08a3c")
    scene.dot(5, -45, 1, DARKNESS[0])


def fountain(scene: Scene) -> None:
    contact_shadow(scene, 63, -6)
    scene.part("M-56 -30L56 -30L54 -12Q0 4 -54 -12Z", _STONE, 0.6, (8, 1))
    scene.part(ellipse(0, -30, 58, 14), _STONE, 0.6, (1, 2))
    scene.fill(ellipse(0, -31, 50, 10), _WATER)
    scene.part(symmetric("M0 -62L6 -62Q4 -42 12 -30Q6 -27 0 -27"), _STONE, 0.6, (3, 0))
    scene.part("M-28 -68L28 -68Q20 -54 0 -54Q-20 -54 -28 -68Z", _STONE, 0.6, (4, 1))
    scene.fill(ellipse(0, -68, 26, 4.5), _WATER)
    for side in (-1, 1):
        for jet in ("M0 -70Q2 -126 20 -72", "M26 -67Q38 -64 40 -34"):
            scene.line(stretch(jet, side), 3.4, _WATER[1])
            scene.line(stretch(jet, side), 1.2, WHITE)
        scene.oval(40 * side, -33, 7, 2.4, WHITE, 0.8)


def windmill(scene: Scene) -> None:
    contact_shadow(scene, 46, -5)
    tower = "M-38 -5L-24 -138L24 -138L38 -5Q0 2 -38 -5Z"
    boards(scene, tower, TRIM, 11, level=True)
    with scene.clip(tower):
        footing(scene, -40, 40, 3)
        scene.fill(box(12, -140, 40, 140), SHADE, 0.22, blur=5)
    scene.part("M-10 -4L-10 -30Q0 -42 10 -30L10 -4Z", TEAL, 0.7, (2, 0))
    window(scene, ellipse(0, -72, 7), 1.6)
    shingles(scene, "M-30 -134Q-24 -172 0 -176Q24 -172 30 -134Z", TILES, 9)
    hub = (0, -150)
    for degrees in range(38, 360, 90):
        scene.part(shift(rotate(box(14, 1, 52, 15), degrees), hub), TRIM, 0.6, None)
        for rib in range(24, 66, 10):
            scene.line(shift(rotate([(rib, 1), (rib, 16)], degrees), hub), 1, WOOD.shadow)
        beam(scene, shift(rotate([(0, 0), (68, 0)], degrees), hub), 3.6)
    scene.part(ellipse(*hub, 6), RED, 0.5, (1.5, 1.5))


def statue(scene: Scene) -> None:
    contact_shadow(scene, 38)
    scene.part(box(-22, -48, 44, 40), _STONE, 0.6, (6, 0))
    for y, reach in ((-8, 29), (-49, 26)):
        beam(scene, [(-reach, y), (reach, y)], 8, _STONE)
    scene.part(ellipse(0, -29, 7, 9), _GOLD, 0.5, (2, 2))
    for x in (-6, 6):
        beam(scene, [(x, -53), (x, -66)], 3, _GOLD)
    for x, y in ((9, -117), (15, -120), (21, -117)):
        scene.part(ellipse(x, y, 4, 5.5), _GOLD, 0.5, None)
    scene.part("M26 -107L36 -102L26 -98Z", _GOLD, 0.5, None)
    scene.part("M-33 -108Q-18 -104 -14 -92Q-4 -88 2 -96C0 -120 30 -120 28 -100"
               "C34 -72 16 -62 0 -62C-26 -62 -36 -84 -33 -108Z",
               _GOLD, 0.7, (5, 4), softness=1.5)
    scene.part("M-16 -84Q0 -90 10 -82Q2 -66 -16 -84Z", _GOLD, 0.5, (1, 2))
    scene.dot(19, -105, 1.8, _GOLD.line)
    scene.ink("M6 -102Q7 -111 14 -112", 2.4, WHITE, opacity=0.8)


def balloon(scene: Scene) -> None:
    for side in (-1, 1):
        scene.line([(13 * side, -44), (10 * side, -20)], 1, IRON)
    with scene.shape(symmetric("M0 -156C54 -156 66 -96 30 -62L14 -42L0 -42"), RED, 0.7, None):
        for width, colour in ((0.72, TRIM.base), (0.44, TEAL.base), (0.16, TRIM.base)):
            scene.fill(stretch(symmetric("M0 -156C54 -156 66 -96 30 -62L14 -42L0 -42"), width), colour)
        scene.fill(ellipse(52, -84, 34, 64), SHADE, 0.25, blur=6)
        scene.ink("M-38 -112Q-34 -136 -16 -145", 5, WHITE, opacity=0.5)
    beam(scene, [(-14, -42), (14, -42)], 4, HAY)
    boards(scene, "M-13 -21L13 -21L10 -3L-10 -3Z", PINEWOOD, 5, level=True)
