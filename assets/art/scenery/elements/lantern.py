"""The lanterns by the door, on the bed and on the jetty, and the posts that two of them stand on."""

from ...drawing.canvas import Material
from ...drawing.geometry import box
from ..colour import IRON, WHITE, WOOD, glowing
from ..scene import Scene

HEIGHT = 28


def paint(scene: Scene, x: float, base: float) -> None:
    glass = glowing("#fff2b8") if scene.time.lamps else "#fbeec4"
    eaves = base - 17
    with scene.shape([(x - 7, eaves), (x + 7, eaves), (x + 5, base), (x - 5, base)], Material(glass, glass, IRON),
                     line=0.8, shade=None):
        if not scene.time.lamps:
            scene.fill(box(x + 2.5, eaves, 6, 17), "#ead2a0")
        scene.line([(x + 2.8, eaves), (x + 2, base)], 0.7, IRON, 0.7)
    scene.line([(x - 5.5, base), (x + 5.5, base)], 2, IRON)
    scene.dot(x, eaves - 9, 1.8, IRON)
    scene.fill(f"M{x - 10} {eaves + 1}Q{x - 4} {eaves - 3} {x} {eaves - 9}Q{x + 4} {eaves - 3} {x + 10} {eaves + 1}",
               WHITE if scene.snowy else IRON)


def post(scene: Scene, x: float, top: float, height: float) -> None:
    scene.part(box(x - 5.5, top, 11, height), WOOD, line=0.55, shade=(3, 0))
    scene.oval(x, top, 6.2, 3, WHITE if scene.snowy else "#f0d3a6")
