"""Stones, ferns and toadstools along the near edge, below where any feet go."""

from ...drawing.canvas import Material
from ...drawing.geometry import heading, shift, stretch
from ...drawing.paths import sample
from ..colour import WHITE, tone
from ..foliage import grass_at_foot
from ..scene import Scene
from . import stone

# Centre and radius, from the back.
STONES = ((404, 888, 27), (436, 900, 14), (892, 886, 22), (866, 897, 12))
FERNS = ((384, 890), (912, 888))
# Place, ground and scale.
TOADSTOOLS = ((462, 892, 0.75), (934, 906, 1.15), (954, 911, 0.75))
CAP = Material("#ea7c68", "#cb5c58", "#a9504f")
STALK = Material("#fff4dc", "#e6d0b4", "#b8987c")


def paint(scene: Scene) -> None:
    scene.dice.seed(20)
    if not scene.snowy:
        for fern in FERNS:
            _fern(scene, *fern)
    for x, y, radius in STONES:
        stone.paint(scene, x, y, radius)
        for side in (-0.7, 0.6):
            grass_at_foot(scene, x + side * radius, y + radius * stone.FLATNESS + 2, height=15, lightness=0.26)
    if not scene.snowy:
        for toadstool in TOADSTOOLS:
            _toadstool(scene, *toadstool)


def _fern(scene: Scene, x: float, ground: float) -> None:
    for reach, height in ((-14, 52), (16, 48), (-38, 32), (38, 30)):
        colour = tone(scene.season.bush, scene.between(0.15, 0.4))
        frond = sample(f"M{x} {ground}Q{x + reach * 0.2} {ground - height} {x + reach} {ground - height}", 9)
        scene.line(frond, 1.2, colour)
        for place in range(2, len(frond)):
            for side in (-42, 42):
                scene.leaf(frond[place][0], frond[place][1], 17 - place * 1.2,
                           heading(frond[place - 1], frond[place]) + side, colour, 0.27)


def _toadstool(scene: Scene, x: float, ground: float, scale: float) -> None:
    scene.ground_shadow(x + 3, ground, 15 * scale, 4, 0.5)
    with scene.warped(lambda points: shift(stretch(points, scale, scale), (x, ground))):
        scene.part("M-3 -12L3 -12L4 0Q0 2 -4 0", STALK, line=0.4, shade=(2, 0))
        scene.part("M-12 -11C-11 -26 11 -26 12 -11Q0 -7 -12 -11", CAP, line=0.4, shade=(2, 2))
    for across, up in ((-6, 14), (0, 19), (5, 14)):
        scene.oval(x + across * scale, ground - up * scale, 1.9 * scale, 1.4 * scale, WHITE, 0.9)
