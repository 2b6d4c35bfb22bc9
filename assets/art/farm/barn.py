"""The red barn, with its gambrel roof, hayloft and weathercock."""

from ..drawing.geometry import box, ellipse, shift
from ..scenery.colour import IRON, SNOW
from ..scenery.elements import lantern
from ..scenery.scene import Scene
from .carpentry import DARKNESS, RED, SHADE, SLATE, TRIM, beam, boards, footing, moved, snow, straw, window

# The middle of the doorway's sill. The rest is measured from it.
FOOT = (530, 480)
LANTERN = (FOOT[0], FOOT[1] - 108)
WINDOWS = ((FOOT[0] - 90, FOOT[1] - 70), (FOOT[0] + 90, FOOT[1] - 70))
_WALL = "M-130 0Q-133 -70 -130 -132L-92 -216L0 -262L92 -216L130 -132Q133 -70 130 0Z"
_EAVES = "M-143 -120Q-120 -160 -96 -219Q-46 -238 0 -266Q46 -238 96 -219Q120 -160 143 -120"
_COCK = ("M-4 -296Q-11 -297 -12 -304Q-17 -304 -18 -300Q-20 -314 -10 -313Q-6 -311 -5 -306Q1 -304 3 -311Q3 -318 8 -316"
         "L9 -313L13 -311L9 -309Q11 -298 2 -296Z")


def paint(scene: Scene) -> None:
    scene.dice.seed(31)
    with moved(scene, *FOOT):
        _weathercock(scene)
        boards(scene, _WALL, RED, 13)
        with scene.clip(_WALL):
            scene.airbrush(-90, -110, 120, 130, "#ffc79a", 0.25)
            scene.fill(box(112, -220, 40, 230), SHADE, 0.22, blur=9)
            scene.ink(shift(_EAVES, (3, 14)), 26, SHADE, (1, 1), 0.4, blur=4)
            footing(scene, -135, 135)
        for side in (-1, 1):
            beam(scene, [(side * 127, -19), (side * 128, -132)], 7, TRIM)
            window(scene, box(side * 90 - 13, -84, 26, 28))
            beam(scene, [(side * 90 - 17, -52), (side * 90 + 17, -52)], 4, TRIM)
        beam(scene, "M-128 -138Q0 -142 128 -138", 6, TRIM)
        _loft(scene)
        _doorway(scene)
        _eaves(scene)
    lantern.paint(scene, *LANTERN)


def _doorway(scene: Scene) -> None:
    scene.part(box(-52, -103, 104, 103), TRIM, 0.5, (1.5, 0))
    scene.fill(box(-45, -96, 90, 96), DARKNESS)
    with scene.clip(box(-45, -96, 90, 96)), scene.group('opacity="0.3"'):
        straw(scene, "M-50 0L-50 -30Q-28 -36 -14 -10Q20 -8 30 -16Q42 -22 50 -18L50 0Z")


def _loft(scene: Scene) -> None:
    hatch = "M-21 -152L-21 -188Q0 -208 21 -188L21 -152Z"
    for left in (-45, 26):
        scene.part(box(left, -190, 19, 38), RED._replace(base=RED.shadow, line=TRIM.base), 1.8, None)
        scene.line([(left, -190), (left + 19, -152)], 2.2, TRIM.base)
        scene.line([(left + 19, -190), (left, -152)], 2.2, TRIM.base)
    scene.part(hatch, TRIM._replace(line=TRIM.base), 3.6, None)
    scene.fill(hatch, DARKNESS)
    straw(scene, "M-21 -151Q-20 -172 -4 -170Q12 -176 21 -160L22 -149L14 -146L9 -150L2 -143L-4 -149L-12 -145Z")
    window(scene, ellipse(0, -225, 8), 1.8)


def _eaves(scene: Scene) -> None:
    strokes = [((0, 7), 11, TRIM.line), ((0, 6), 9.5, TRIM.base), ((0, -2), 15, SLATE[0]), ((0, -2.5), 12.5, SLATE[1]),
               ((-1, -5), 5, SLATE[2])]
    if scene.snowy:
        strokes += [((0, -7), 15, SNOW.shadow), ((-1, -10), 13, SNOW.base)]
    for offset, width, colour in strokes:
        scene.line(shift(_EAVES, offset), width, colour)
    for side in (-1, 1):
        snow(scene, scene.blob(side * 104, -2, 34, 7))


def _weathercock(scene: Scene) -> None:
    scene.line([(0, -266), (0, -298)], 2, IRON)
    scene.line([(-14, -289), (14, -289)], 1.6, IRON)
    scene.fill("M12 -293L20 -289L12 -285Z", IRON)
    scene.fill(_COCK, IRON)
