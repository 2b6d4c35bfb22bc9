"""The jetty and its lantern."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse
from ..colour import WHITE, WOOD, glowing, mix
from ..foliage import grass_at_foot
from ..scene import Scene
from . import lantern

LEFT, FAR_EDGE, NEAR_EDGE, WATERLINE = 768, 630, 665, 684
LANTERN = (902, 613)
STEP = (LEFT - 56, NEAR_EDGE - 9)
SEAT = (LEFT + 88, NEAR_EDGE - 11)
FLOAT = (SEAT[0] + 130, SEAT[1] + 10)
BEAM = Material(WOOD.shadow, WOOD.line, WOOD.line)

EXTENT = (box(LEFT, FAR_EDGE, 140, WATERLINE - FAR_EDGE), [(LANTERN[0], LANTERN[1] - lantern.HEIGHT)])


def paint(scene: Scene) -> None:
    scene.dice.seed(19)
    scene.fill("M772 668L912 668L906 690L780 686", "#24506a", 0.3, blur=3)
    for x in (836, 892):
        if not scene.snowy:
            scene.line(ellipse(x + 4.5, WATERLINE, 9, 2.6), 1, WHITE, 0.5)
    for x in (772, 836, 892):
        scene.part(box(x, 660, 9, WATERLINE - 660), BEAM, line=0.4, shade=(2.5, 0))
    scene.part(box(LEFT, NEAR_EDGE - 1, 138, 7), BEAM, line=0.5, shade=None)
    for plank in range(8):
        _plank(scene, near_x=LEFT + plank * 17.3, far_x=LEFT + 6.4 + plank * 16.1)
    for top in (LANTERN[1] + 1, 648):
        lantern.post(scene, LANTERN[0], top, 22)
    lantern.paint(scene, *LANTERN)
    for x in (770, 785):
        grass_at_foot(scene, x, WATERLINE + 3, height=13, lightness=0.26)
    if scene.time.lamps and not scene.snowy:
        _lantern_reflection(scene)


def _plank(scene: Scene, near_x: float, far_x: float) -> None:
    weathered = ("#eef3fb", scene.between(0.6, 1)) if scene.snowy else ("#cf9f70", scene.between(0, 1))
    outline = [(near_x, NEAR_EDGE), (near_x + 16.4, NEAR_EDGE), (far_x + 15.2, FAR_EDGE), (far_x, FAR_EDGE)]
    with scene.shape(outline, Material(mix("#e6c08e", *weathered), WOOD.base, WOOD.shadow), line=0.45, shade=(1, 1)):
        grain = scene.between(4, 12)
        scene.ink(f"M{near_x + grain} {NEAR_EDGE - 6}L{far_x + grain} {FAR_EDGE + scene.between(4, 16)}", 0.8,
                  WOOD.shadow, opacity=0.4)
        scene.dot(near_x + 8, NEAR_EDGE - 3.5, 0.8, WOOD.line, 0.6)
        scene.dot(far_x + 7.5, FAR_EDGE + 3, 0.7, WOOD.line, 0.6)


def _lantern_reflection(scene: Scene) -> None:
    for ripple in range(7):
        scene.oval(scene.near(922, 4), 636 + ripple * 6, scene.between(6, 15), 1.2, glowing("#ffd98a"),
                   0.65 - ripple * 0.07)
