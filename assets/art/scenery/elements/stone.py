"""A rounded stone, for the pond's bank and the rockery."""

from ...drawing.canvas import Material
from ..colour import WHITE, mix
from ..scene import Scene

FLATNESS = 0.6


def paint(scene: Scene, x: float, y: float, radius: float) -> None:
    height = radius * FLATNESS
    scene.airbrush(x + radius * 0.25, y + height * 0.7, radius * 1.4, height * 0.7, "#3f5f66", 0.4)
    rock = Material(mix("#d6cfc4", "#bfc2c8", scene.between(0, 1)), "#9b9aa8", "#85859a")
    with scene.shape(scene.blob(x, y, radius, height, 0.13, 7), rock, line=0.4, shade=(radius * 0.2, height * 0.42),
                     softness=0.8):
        if scene.snowy:
            scene.oval(x - radius * 0.2, y - height * 0.7, radius, height * 0.75, WHITE)
        else:
            sheen = scene.blob(x - radius * 0.2, y - height * 0.5, radius * 0.5, height * 0.28, 0.25, 7)
            scene.fill(sheen, WHITE, 0.35)
