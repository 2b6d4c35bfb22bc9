"""The firefly festival: wind chimes, jars of fireflies, and lanterns afloat on the pond."""

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse
from ...drawing.paths import Outline
from ..colour import WHITE, WOOD, glowing
from ..scene import Scene
from .trimmings import BOUGH_HOOKS, CORD, FENCE, GABLE, ROOF_TO_BOUGH, halo, lit, placed, spaced

GLOW = "#eef56a"
CHIME_COLOURS = ("#4f8fd8", "#f0705f", "#f5b642")
GLOBE_PAPERS = (("#4062b8", "#6a9cec"), ("#d0a838", "#fbec78"))
# Each chime's hook, and the length of its thread.
CHIMES = ((462, 366, 4), (590, 366, 4), (284, 352, 8), (*BOUGH_HOOKS[1], 12), (*BOUGH_HOOKS[3], 36))
# They ring the open water, which is left to the fish and the float.
FLOATING_LANTERNS = ((968, 622, 0.85), (1022, 626, 0.9), (1056, 664, 1), (940, 694, 1.05), (1026, 708, 1.15))
# The centre and spread of each swarm, and how many fly in it.
SWARMS = ((660, 400, 45, 10), (830, 380, 50, 10), (1080, 400, 50, 12), (1040, 570, 50, 9), (240, 430, 45, 8),
          (520, 455, 45, 6))


def paint(scene: Scene) -> None:
    scene.dice.seed(22)
    scene.line(ROOF_TO_BOUGH, 1.2, CORD)
    for place, (x, y) in enumerate(spaced(ROOF_TO_BOUGH, 38)[1:]):
        if place % 2:
            _jar(scene, x, y, 2, 1.05)
        else:
            _chime(scene, x, y, 3, CHIME_COLOURS[place % 3])
    for place, (x, y, drop) in enumerate(CHIMES):
        _chime(scene, x, y, drop, CHIME_COLOURS[place % 3])
    _jar(scene, *BOUGH_HOOKS[2], 22, 1.3)
    for line in (GABLE, *FENCE):
        _paper_globes(scene, line)
    for run in FENCE[1:]:
        for x, y in spaced(run, 125):
            _jar(scene, x, y - 16, 0, 1)
    for lantern in FLOATING_LANTERNS:
        _floating_lantern(scene, *lantern)
    for centre_x, centre_y, spread, count in SWARMS:
        for _ in range(count):
            _firefly(scene, scene.near(centre_x, spread), scene.near(centre_y, spread * 0.5), scene.between(1.5, 2.5))


def _firefly(scene: Scene, x: float, y: float, radius: float) -> None:
    scene.airbrush(x, y, radius * 5.5, radius * 5.5, glowing(GLOW), 0.5 + 0.1 * scene.time.lamps)
    scene.dot(x, y, radius, glowing("#fdffd0"))


def _paper_globes(scene: Scene, cord: Outline) -> None:
    scene.line(cord, 1.1, CORD)
    for place, (x, y) in enumerate(spaced(cord, 20)):
        rim, paper = GLOBE_PAPERS[place % len(GLOBE_PAPERS)]
        halo(scene, x, y + 6, 17, paper, 0.45)
        scene.dot(x, y + 6, 6.2, lit(scene, rim))
        scene.dot(x - 0.4, y + 5.5, 5.2, lit(scene, paper))
        scene.airbrush(x - 1, y + 4.5, 4.5, 4.5, lit(scene, WHITE), 0.7)


def _chime(scene: Scene, x: float, hook: float, drop: float, colour: str) -> None:
    scene.line([(x, hook), (x, hook + drop)], 1, CORD)
    with placed(scene, x, hook + drop, 1.2):
        halo(scene, 0, 10, 24, "#bfe6ff", 0.35)
        scene.line("M0 14Q0 22 2 26", 0.9, CORD)
        scene.fill("M-2 25L6 24Q7 36 13 45L5 48Q-1 38 -2 25", lit(scene, colour))
        scene.line("M2 29Q3 37 7 43", 1.2, WHITE, 0.8)
        glass = Material(lit(scene, "#e2f6fa"), lit(scene, "#a9d8ec"), "#5f93b8")
        with scene.shape("M-9 17C-17 -5 17 -5 9 17Q0 19 -9 17", glass, line=0.6, shade=(2.5, 1)):
            scene.line("M-12 13Q-6 9 0 13Q6 17 12 12", 3.4, lit(scene, colour))
            scene.oval(-4, 5, 1.6, 2.8, WHITE, degrees=30)


def _jar(scene: Scene, x: float, hook: float, drop: float, scale: float) -> None:
    scene.line([(x, hook), (x, hook + drop)], 1, CORD)
    with placed(scene, x, hook + drop, scale):
        halo(scene, 0, 22, 42, GLOW)
        scene.line("M-7 9Q0 -8 7 9", 1, CORD)
        # The glass is deep blue, so that the fireflies show by day.
        glass = Material(lit(scene, "#4a5cb0"), lit(scene, "#3c4896"), "#343c78")
        with scene.shape("M-7 10Q-11 13 -11 17L-11 30Q-11 34 -6 34L6 34Q11 34 11 30L11 17Q11 13 7 10", glass, line=0.6):
            scene.airbrush(0, 24, 16, 16, glowing(GLOW), 0.2 + 0.7 * scene.time.lamps)
            for across, down in ((-4, 27), (4, 18), (5, 29), (-2, 20)):
                _firefly(scene, scene.near(across, 0.8), down, 1.7)
            scene.line("M-8 17L-8 25", 1.4, WHITE, 0.7)
        scene.part(box(-8, 7, 16, 4.5), WOOD, line=0.4, shade=(2, 0))


def _floating_lantern(scene: Scene, x: float, waterline: float, scale: float) -> None:
    with placed(scene, x, waterline, scale):
        scene.line(ellipse(0, 1, 19, 5), 1, WHITE, 0.55)
        for ripple in range(3):
            scene.oval(scene.near(0, 1.5), 5 + ripple * 3.5, 10 - ripple * 2, 1, lit(scene, "#ffd98a"), 0.7)
        halo(scene, 0, -12, 40, "#ffbe5c", 0.6)
        scene.part("M-13 -2L13 -2L11 2L-11 2", WOOD, line=0.4, shade=(0, 1.5))
        scene.fill("M-10 -22L4 -21L4 -1L-9 -2", [lit(scene, "#fff6d4"), lit(scene, "#ffd27a")])
        scene.fill("M4 -21L10 -23L9 -3L4 -1", [lit(scene, "#ffd98a"), lit(scene, "#f5a05a")])
        scene.fill("M-10 -22L-4 -24L10 -23L4 -21", lit(scene, "#f5a05a"))
        scene.airbrush(-3, -8, 7, 9, lit(scene, "#ff9a3c"), 0.8)
        scene.leaf(-3, -4, 10, -90, glowing("#fffbe0"), 0.3)
        scene.line([(4, -1), (4, -21), (-10, -22), (-9, -2)], 0.9, WOOD.line)
        scene.line([(4, -21), (10, -23), (9, -3)], 0.9, WOOD.line)
