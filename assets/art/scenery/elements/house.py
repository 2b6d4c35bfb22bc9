"""The cottage's walls, roof and chimney. Nothing on it is ruler-straight."""

import math

from ...drawing.canvas import Material
from ...drawing.geometry import box, shift
from ..colour import IRON, SNOW, WHITE, WOOD, mix, tone
from ..scene import Scene
from . import house_openings, lantern

PLASTER = Material("#fdf0d6", "#ead2b4", "#b8987c")
TILES = ("#a9564f", "#cf705c", "#e58f6c", "#f3b088")
TILE_LINE = "#8d4c48"
MORTAR = "#a59a98"
TIMBERS = ("M250 352Q340 347 430 352", "M252 350Q248 410 253 458", "M428 350Q432 410 427 458", "M298 348L300 296",
           "M382 348L380 296")
EAVES = "M228 354Q292 308 332 234Q339 224 346 234Q388 308 452 354"
PORCH_LANTERN = (398, 409)
DOORSTEP = (330, 514)
SHELTERS = [(x, 514) for x in range(268, 600, 98)]


def paint(scene: Scene) -> None:
    scene.dice.seed(6)
    _wing(scene)
    _roof(scene)
    _chimney(scene)
    _gable(scene)
    _eaves(scene)
    house_openings.paint(scene)
    x, base = PORCH_LANTERN
    scene.airbrush(x + 5, base - 6, 12, 17, "#a07f8c", 0.3)
    scene.line(f"M{x} {base - 25}L{x} {base - 31}Q{x} {base - 37} {x + 6} {base - 35}", 1.6, IRON)
    lantern.paint(scene, x, base)


def _masonry(scene: Scene, left: int, top: int, width: int, height: int) -> None:
    scene.fill(box(left - 5, top, width + 10, height + 4), MORTAR)
    for course, y in enumerate(range(top, top + height, 10)):
        for x in range(left - course % 2 * 9, left + width + 9, 18):
            scene.fill(scene.blob(x, y + 5, 9, 4.8, 0.14, 6), mix("#dccfc0", "#b4a9a8", scene.between(0, 1)))


def _wing(scene: Scene) -> None:
    shaded_plaster = PLASTER._replace(base=mix(PLASTER.base, PLASTER.shadow, 0.45))
    with scene.shape("M420 340L586 340Q590 410 586 468L420 472", shaded_plaster, line=0.6):
        _masonry(scene, 420, 450, 170, 20)
        scene.fill(box(410, 350, 190, 32), "#a07f8c", 0.5, blur=5)
        scene.fill(box(415, 350, 32, 130), "#a07f8c", 0.4, blur=5)


def _roof(scene: Scene) -> None:
    with scene.shape("M335 246Q450 262 562 250Q574 320 612 364Q510 376 410 368",
                     Material(TILES[1], TILES[0], TILE_LINE), line=0.8):
        for row in reversed(range(9)):
            for x in range(330 + row % 2 * 10, 630, 20):
                sag = 5 * math.sin((x - 335) / 240 * math.pi)
                tile = shift("M-10 -8L-10 4C-9 15 11 15 10 4L10 -8", (x, 250 + row * 14 + sag))
                scene.fill(shift(tile, (0.6, 2.2)), TILES[0], 0.6)
                scene.fill(tile, tone(TILES, scene.near(0.74 - row * 0.035, 0.09)))
        scene.fill("M340 235L380 250L475 375L400 375", "#6f3f58", 0.35, blur=6)
        scene.fill("M512 250L548 250L553 298L514 295", "#6f3f58", 0.3, blur=3)
    scene.line("M350 248Q450 262 562 250", 7, TILES[0])
    scene.line("M350 246Q450 260 562 248", 3, TILES[2])
    if scene.snowy:
        scene.part("M335 240Q450 252 562 243Q572 244 573 262Q582 316 604 346Q600 358 582 352Q566 364 546 353"
                   "Q524 348 510 358Q488 364 470 352L410 356", SNOW, line=0.5, shade=(3, 6), softness=2)


def _chimney(scene: Scene) -> None:
    for puff in range(7):
        smoke = scene.blob(524 + puff**2 * 1.7 + math.sin(puff) * 6, 196 - puff * 16, 7 + puff * 2.8, 6 + puff * 1.8,
                           wobble=0.15)
        scene.fill(smoke, WHITE, 0.5 - puff * 0.06, blur=2 + puff * 0.5)
    with scene.shape("M505 284L507 216L537 216L540 288Q520 292 505 284", Material(MORTAR, MORTAR, "#857880"), line=0.6):
        _masonry(scene, 505, 216, 36, 80)
        scene.fill(box(529, 210, 14, 90), "#6f6480", 0.28)
    scene.part(box(502, 208, 40, 10), Material("#ddd0c2", "#b4a9a8", "#857880"), line=0.6)
    if scene.snowy:
        scene.part(scene.blob(522, 206, 23, 6), SNOW, line=0.4)


def _gable(scene: Scene) -> None:
    with scene.shape("M250 482Q244 410 250 335L338 236L430 335Q436 410 430 482", PLASTER, line=0.6, shade=(5, 0),
                     softness=3):
        for _ in range(26):
            scene.oval(scene.between(250, 430), scene.between(270, 460), scene.between(8, 20), scene.between(4, 8),
                       PLASTER.shadow, 0.2)
        _masonry(scene, 245, 460, 190, 20)
        for timber in TIMBERS:
            scene.line(timber, 6, "#c79c74")
        scene.line("M236 366Q300 316 340 250Q380 316 446 366", 24, "#a98790", 0.25)


def _eaves(scene: Scene) -> None:
    strokes = [((0, 7), 12, WOOD.line), ((0, 6), 10, "#ecd0a4"), ((0, -2), 15, TILE_LINE), ((0, -2.5), 13, TILES[1]),
               ((-1, -5), 6, TILES[2])]
    if scene.snowy:
        strokes += [((0, -7), 15, SNOW.shadow), ((-1, -10), 13, SNOW.base)]
    for offset, width, colour in strokes:
        scene.line(shift(EAVES, offset), width, colour)
