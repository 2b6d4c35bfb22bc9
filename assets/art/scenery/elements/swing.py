"""The swing on the tree's lowest bough. What sways is a sprite; its lashings and shadow belong to the land."""

from ..colour import SNOW, WOOD
from ..scene import Scene

ROPE, ROPE_SHADE = "#d2b485", "#9c7c58"
SEAT_Y = 460
# Each rope's x, and the top and underside of the bough there.
ROPES = ((852, 266, 282), (896, 271, 292))
SEAT = ((ROPES[0][0] + ROPES[1][0]) // 2, SEAT_Y)
STEP = (SEAT[0], SEAT_Y + 66)
SPRITE_BOX = (SEAT[0] - 38, ROPES[0][2], 76, SEAT_Y + 16 - ROPES[0][2])


def paint_fixtures(scene: Scene) -> None:
    scene.ground_shadow(880, 503, 44, 7, 0.45)
    for x, top, underside in ROPES:
        for turn in (x - 2.6, x, x + 2.6):
            loop = f"M{turn + 1} {top}Q{turn - 2} {(top + underside) / 2} {turn} {underside}"
            scene.line(loop, 2.6, ROPE_SHADE)
            scene.line(loop, 1.4, ROPE)
        _knot(scene, x, underside + 3)


def paint_sprite(scene: Scene) -> None:
    scene.dice.seed(17)
    scene.part(f"M843 {SEAT_Y}L905 {SEAT_Y}L908 {SEAT_Y + 9}L840 {SEAT_Y + 9}", WOOD, line=0.6, shade=(0, 3))
    for x, _, underside in ROPES:
        scene.line([(x, underside + 2), (x, SEAT_Y + 2)], 2.4, ROPE_SHADE)
        for y in range(underside + 2, SEAT_Y, 4):
            scene.line([(x - 0.6, y + 2.2), (x + 0.4, y)], 1.3, ROPE)
        _knot(scene, x, SEAT_Y + 1)
        _knot(scene, x, SEAT_Y + 11)
    if scene.snowy:
        scene.part(scene.blob(SEAT[0], SEAT_Y - 2, 31, 4), SNOW, line=0.3)


def _knot(scene: Scene, x: float, y: float) -> None:
    scene.dot(x, y, 2.5, ROPE_SHADE)
    scene.dot(x - 0.4, y - 0.5, 1.6, ROPE)
