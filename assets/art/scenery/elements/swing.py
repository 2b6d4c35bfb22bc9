"""The swing on the tree's lowest bough."""

from ..colour import SNOW, WOOD
from ..scene import Scene

ROPE, ROPE_SHADE = "#d2b485", "#9c7c58"
SEAT_Y = 460
# Each rope's x, and the top and underside of the bough there.
ROPES = ((852, 266, 282), (896, 271, 292))


def paint(scene: Scene) -> None:
    scene.dice.seed(17)
    scene.ground_shadow(880, 503, 44, 7, 0.45)
    scene.part(f"M843 {SEAT_Y}L905 {SEAT_Y}L908 {SEAT_Y + 9}L840 {SEAT_Y + 9}", WOOD, line=0.6, shade=(0, 3))
    for x, top, underside in ROPES:
        _rope(scene, x, top, underside)
    if scene.snowy:
        scene.part(scene.blob(874, SEAT_Y - 2, 31, 4), SNOW, line=0.3)


def _rope(scene: Scene, x: int, top: int, underside: int) -> None:
    scene.line([(x, underside), (x, SEAT_Y + 2)], 2.4, ROPE_SHADE)
    for y in range(underside, SEAT_Y, 4):
        scene.line([(x - 0.6, y + 2.2), (x + 0.4, y)], 1.3, ROPE)
    for turn in (x - 2.6, x, x + 2.6):
        loop = f"M{turn + 1} {top}Q{turn - 2} {(top + underside) / 2} {turn} {underside}"
        scene.line(loop, 2.6, ROPE_SHADE)
        scene.line(loop, 1.4, ROPE)
    for knot_y in (underside + 3, SEAT_Y + 1, SEAT_Y + 11):
        scene.dot(x, knot_y, 2.5, ROPE_SHADE)
        scene.dot(x - 0.4, knot_y - 0.5, 1.6, ROPE)
