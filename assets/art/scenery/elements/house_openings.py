"""The cottage's door and windows."""

from collections.abc import Iterator
from contextlib import contextmanager

from ...drawing.canvas import Material
from ...drawing.geometry import box, ellipse, rotate, shift, stretch
from ...drawing.paths import Points
from ..colour import TEAL, WHITE, WOOD, glowing
from ..scene import Scene

ATTIC_WINDOW = (340, 312)
WING_WINDOW = (512, 408)
DOOR_WINDOW = (340, 408)
DOOR = "M311 480L311 408C311 368 369 368 369 408L369 480"


def paint(scene: Scene) -> None:
    _wing_window(scene)
    with _window(scene, ellipse(*ATTIC_WINDOW, 18), *ATTIC_WINDOW):
        pass
    _door(scene)


@contextmanager
def _window(scene: Scene, pane: Points, x: float, y: float) -> Iterator[None]:
    """The block paints behind the glazing bars, which cross at (x, y)."""
    scene.line(pane, 7, WOOD.line)
    scene.line(pane, 5, WOOD.base)
    scene.fill(pane, [glowing("#ffc262"), glowing("#fff0b0")] if scene.time.lamps else ["#6d9cbd", "#bfe2ea"])
    with scene.clip(pane):
        if not scene.time.lamps:
            scene.fill(rotate(box(x - 12, y - 40, 8, 80), 30, (x, y)), WHITE, 0.35)
        yield
        _glazing_bars(scene, x, y, reach=30, width=2.4, colour=WOOD.shadow)


def _glazing_bars(scene: Scene, x: float, y: float, reach: float, width: float, colour: str) -> None:
    scene.line([(x, y - reach), (x, y + reach)], width, colour)
    scene.line([(x - reach, y), (x + reach, y)], width, colour)


def _wing_window(scene: Scene) -> None:
    x, y = WING_WINDOW
    for left in (x - 37, x + 25):
        with scene.shape(box(left, y - 17, 12, 41), TEAL, line=0.5, shade=(2, 1)):
            for slat in range(5):
                scene.line(shift([(3, -12), (9, -12)], (left, y + slat * 7.7)), 1, TEAL.shadow)
    with _window(scene, shift("M-21 24L-21 -9.6C-21 -30 21 -30 21 -9.6L21 24L-21 24", WING_WINDOW), x, y):
        for side in (-1, 1):
            curtain = shift(stretch("M0 -26Q6 0 21 10L21 -26", side), WING_WINDOW)
            scene.fill(curtain, glowing("#f5a05a") if scene.time.lamps else "#fff6e8", 0.8)


def _door(scene: Scene) -> None:
    scene.line(DOOR, 13, "#b4a49c")
    scene.line(DOOR, 10.5, "#e2d5c4")
    with scene.shape(DOOR, TEAL, line=0.7, shade=(-3, -4), softness=1):
        for seam in range(322, 369, 12):
            scene.line([(seam, 370), (seam, 480)], 1, TEAL.shadow)
    scene.dot(*DOOR_WINDOW, 12, TEAL.line)
    scene.dot(*DOOR_WINDOW, 10, glowing("#ffe39a") if scene.time.lamps else "#cde9ee")
    _glazing_bars(scene, *DOOR_WINDOW, reach=10, width=1.5, colour=TEAL.line)
    scene.dot(360.6, 441, 3.4, TEAL.line, 0.6)
    scene.dot(360, 440, 3.2, "#f7cf62")
    scene.dot(359, 439, 1, "#fff6d0")
    scene.part("M302 479L378 479L384 490L296 490", Material("#e9dfd0", "#b4a9a8", "#968a8c"), line=0.5, shade=(0, 4))
