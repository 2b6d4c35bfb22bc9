"""The string of bulbs between the roof and the tree."""

from ...drawing.paths import sample
from ..colour import WHITE, glowing
from ..scene import Scene

WIRE = "M562 260Q690 318 804 272"
WIRE_COLOUR = "#7d6a66"
GLASS = ("#f79f8c", "#ffe08a", "#fff8ea")
BULBS = [(x, y + 6.5) for x, y in sample(WIRE, 10)[1:-2].tolist()]


def paint(scene: Scene) -> None:
    scene.line(WIRE, 1.1, WIRE_COLOUR, 0.85)
    for place, (x, y) in enumerate(BULBS):
        scene.line([(x, y - 5.5), (x, y - 4)], 2.6, WIRE_COLOUR)
        scene.oval(x, y, 3.6, 4.6, glowing("#fff0b0") if scene.time.lamps else GLASS[place % len(GLASS)])
        scene.oval(x - 1.2, y - 1.2, 0.9, 1.5, WHITE, 0.7)
