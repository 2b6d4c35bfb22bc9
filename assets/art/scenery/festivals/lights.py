"""The festival of lights: coloured bulbs, a wreath, and a lit fir behind the fence."""

import math

from ...drawing.canvas import Material
from ...drawing.geometry import ellipse, shift
from ...drawing.paths import Outline
from ..colour import WHITE, mix, tone
from ..elements import fence, house_openings
from ..foliage import pine
from ..scene import Scene
from .trimmings import FENCE, GABLE, WING_EAVES, bow, halo, lit, spaced, star, swags

BULBS = ("#ff5f5f", "#ffcf45", "#52d888", "#58b0ff", "#ff8ad0")
NEEDLES = ("#24584f", "#2f7a58", "#4f9c62", "#86c078")
RIBBON = Material("#e5484f", "#b8343f", "#8d2c3c")
RIDGE = swags([(366, 249), (500, 255)], 5)
FIR_X, FIR_HEIGHT = 640, 128
# The trunk's left and right edges where each turn of the wire crosses it.
TRUNK_TURNS = (((962, 362), (1021, 348)), ((968, 392), (1021, 376)), ((967, 432), (1023, 416)),
               ((961, 464), (1027, 446)))


def paint(scene: Scene) -> None:
    scene.dice.seed(24)
    _fir(scene)
    for line in (*FENCE, WING_EAVES, GABLE):
        _greenery(scene, line, 7)
        _bulbs(scene, line)
    for wire in (RIDGE, *(swags(turn, 4) for turn in TRUNK_TURNS)):
        _bulbs(scene, wire)
    _wreath(scene, *house_openings.DOOR_WINDOW, 18)
    bow(scene, 726, 342, 1.3, RIBBON)


def _greenery(scene: Scene, line: Outline, length: float) -> None:
    scene.line(line, length * 0.6, NEEDLES[0])
    for x, y in spaced(line, 1.3):
        scene.leaf(x, y, length, scene.between(0, 360), tone(NEEDLES, scene.between(0.1, 0.9)), 0.18)


def _bulbs(scene: Scene, wire: Outline, radius: float = 3.8) -> None:
    scene.line(wire, 1.1, NEEDLES[0])
    first = scene.dice.randrange(len(BULBS))
    for place, (x, y) in enumerate(spaced(wire, radius * 4.4), start=first):
        colour = BULBS[place % len(BULBS)]
        halo(scene, x, y + 4, radius * 4.6, colour, 0.6)
        scene.oval(x, y + 4, radius, radius * 1.25, lit(scene, colour))
        if scene.time.lamps:
            scene.oval(x, y + 4, radius * 0.55, radius * 0.75, lit(scene, mix(colour, WHITE, 0.75)))
        else:
            scene.oval(x - 1.2, y + 2.6, 1, 1.6, WHITE, 0.8)


def _wreath(scene: Scene, x: float, y: float, radius: float) -> None:
    for ring in (radius + 2, radius - 1):
        _greenery(scene, ellipse(x, y, ring), 7)
    for berry in range(10):
        angle = berry * math.tau / 10
        scene.dot(x + radius * math.cos(angle), y + radius * math.sin(angle), 2.3, lit(scene, BULBS[berry % 2]))
    bow(scene, x, y + radius, 1, RIBBON)


def _fir(scene: Scene) -> None:
    # Its skirt ends at the tops of the pickets, where the fence's garland hides the join.
    ground = fence.ground_at(FIR_X) - 36
    top = ground - FIR_HEIGHT
    halo(scene, FIR_X, ground - 50, 85, "#ffd98a", 0.35)
    pine(scene, FIR_X, ground, FIR_HEIGHT, NEEDLES)
    for down, reach in ((36, 11), (58, 18), (80, 25), (102, 32)):
        _bulbs(scene, shift(swags([(-reach, 3), (reach, -6)], 4), (FIR_X, top + down)), radius=3)
    halo(scene, FIR_X, top + 2, 36, "#ffd75e", 0.8)
    gold = Material(lit(scene, "#ffe27a"), lit(scene, "#f7bf45"), lit(scene, "#d9962f"))
    scene.part(star(FIR_X, top + 2, 12), gold, line=0.5, shade=(1.5, 1.5))
