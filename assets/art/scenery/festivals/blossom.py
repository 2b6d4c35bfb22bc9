"""The blossom festival: pink paper lanterns and garlands of cherry flowers."""

from ...drawing.geometry import box, ellipse
from ...drawing.paths import Outline
from ..colour import WHITE, mix
from ..elements import pond
from ..foliage import flower
from ..scene import Scene
from .trimmings import BOUGH_HOOKS, CORD, FENCE, GABLE, OVER_DOOR, ROOF_TO_BOUGH, halo, lit, placed, spaced, swags

PETALS = ("#f58fb0", "#fbb5c8", "#ffe9ee")
PAPERS = ("#f4779f", "#fbb0c6")
ROSE = "#cf5585"
LACQUER = "#8d4c58"
WING_HOOKS = ((462, 368), (600, 365))


def paint(scene: Scene) -> None:
    scene.dice.seed(21)
    for line in (*FENCE, GABLE, OVER_DOOR, swags(WING_HOOKS, 4)):
        _garland(scene, line)
    scene.line(ROOF_TO_BOUGH, 1.2, CORD)
    for place, (x, y) in enumerate(spaced(ROOF_TO_BOUGH, 44)[1:]):
        _lantern(scene, x, y, 3, 0.85, PAPERS[place % 2])
    for place, ((x, y), drop) in enumerate(zip((*BOUGH_HOOKS[1:], *WING_HOOKS), (16, 26, 34, 8, 8))):
        _lantern(scene, x, y, drop, 1.25 if place < 3 else 1, PAPERS[place % 2])
    left, top, width, height = pond.OPEN_WATER
    for x, y in spaced(ellipse(left + width / 2, top + height / 2, width * 0.46, height * 0.44), 20):
        scene.leaf(scene.near(x, 5), scene.near(y, 3), 7, scene.near(0, 25), scene.dice.choice(PETALS))


def _garland(scene: Scene, line: Outline) -> None:
    for x, y in spaced(line, 9):
        scene.leaf(x, y, 10, scene.between(0, 360), "#7fb572")
    for place, (x, y) in enumerate(spaced(line, 8)):
        y, radius = scene.near(y, 1.3), scene.between(4.2, 5.8)
        # The deeper pink behind each flower holds it against the white fence and the snow.
        scene.dot(x + 0.5, y + 0.9, radius * 1.12, ROSE, 0.75)
        flower(scene, x, y, radius, PETALS[place % 3], eye=ROSE)


def _lantern(scene: Scene, x: float, hook: float, drop: float, scale: float, paper: str) -> None:
    scene.line([(x, hook), (x, hook + drop)], 1.1, CORD)
    with placed(scene, x, hook + drop, scale, scene.near(0, 3)):
        halo(scene, 0, 17, 44, "#ff9db8", 0.6)
        scene.ink("M0 32L0 46", 4, ROSE, profile=(0.2, 0.3, 0.9, 1))
        scene.oval(0, 17, 15.7, 15.2, lit(scene, ROSE))
        scene.oval(-0.3, 16.7, 14.8, 14.3, lit(scene, paper))
        if scene.time.lamps:
            scene.airbrush(0, 18, 15, 15, lit(scene, "#fff2cc"), 0.95)
        else:
            scene.airbrush(-4, 12, 11, 11, WHITE, 0.55)
        for width in (5, 10.5):
            scene.line(ellipse(0, 17, width, 14.4), 0.7, lit(scene, ROSE), 0.4)
        flower(scene, 0, 18, 4.6, lit(scene, mix(paper, WHITE, 0.85)), eye=lit(scene, ROSE))
        for top in (0, 30):
            scene.fill(box(-6, top, 12, 4), LACQUER)
