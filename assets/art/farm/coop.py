"""The hen house."""

from ..drawing.geometry import box, ellipse
from ..scenery.colour import TEAL, WOOD
from ..scenery.elements.house import TILES
from ..scenery.foliage import clump, flower
from ..scenery.scene import Scene
from .carpentry import DARKNESS, PINEWOOD, SHADE, TRIM, beam, boards, eaves, moved, shingles, snow, straw, window

# The middle of the doorway's sill. The rest is measured from it.
FOOT = (260, 480)
WINDOWS = ((FOOT[0] - 60, FOOT[1] - 44), (FOOT[0] + 60, FOOT[1] - 44))
_GABLE = "M-38 -62L-38 -88L0 -126L38 -88L38 -62Z"
_EAVES = "M-50 -76Q-22 -98 -3 -127Q0 -131 3 -127Q22 -98 50 -76"


def paint(scene: Scene) -> None:
    scene.dice.seed(32)
    with moved(scene, *FOOT):
        boards(scene, box(-90, -80, 180, 80), PINEWOOD, 10, level=True)
        scene.fill(box(-88, -78, 176, 15), SHADE, 0.35, blur=3)
        for side in (-1, 1):
            beam(scene, [(side * 87, -3), (side * 88, -78)], 6)
            _window_with_box(scene, side * 60)
        shingles(scene, "M-84 -120Q0 -114 84 -120Q90 -92 103 -72Q0 -66 -103 -72Q-90 -92 -84 -120Z", TILES)
        snow(scene, "M-86 -125Q0 -119 86 -125Q92 -100 101 -83Q92 -74 78 -81Q60 -72 44 -82L-44 -82Q-62 -72 -76 -81"
                    "Q-94 -74 -101 -83Q-92 -100 -86 -125Z")
        _gable(scene)
        scene.part(box(-27, -57, 54, 57), TRIM, 0.5, (1.2, 0))
        scene.fill(box(-22, -52, 44, 52), DARKNESS)
        with scene.group('opacity="0.35"'):
            straw(scene, "M-22 0L-22 -9Q-8 -13 0 -6Q12 -11 22 -7L22 0Z", 20)


def _gable(scene: Scene) -> None:
    scene.fill("M0 -120L64 -72L0 -70Z", SHADE, 0.3, blur=3)
    boards(scene, _GABLE, TEAL, 9)
    beam(scene, [(-38, -62), (38, -62)], 4, WOOD)
    scene.part("M0 -103C7 -103 11 -92 11 -86C11 -73 -11 -73 -11 -86C-11 -92 -7 -103 0 -103Z", TRIM, 0.5, (2.5, 2))
    scene.fill(ellipse(-4, -92, 2, 3.6, 20), "#ffffff")
    eaves(scene, _EAVES, TILES)


def _window_with_box(scene: Scene, x: float) -> None:
    window(scene, box(x - 10, -55, 20, 20), 2)
    clump(scene, x, -32, 17, 5, scene.season.bush, (0.2, 1), 5)
    scene.part(box(x - 16, -29, 32, 8), TEAL, 0.5, (0, 2))
    if not scene.snowy:
        for place, across in enumerate(range(-12, 13, 6)):
            flower(scene, x + across, scene.near(-34, 1.4), 2.6, scene.season.blooms[place % 3])
