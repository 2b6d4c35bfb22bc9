"""The snacks, whole and bitten, in the points of a pet's cell. Each is held at the origin."""

from collections.abc import Callable
from typing import NamedTuple

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, shift, symmetric
from ..drawing.paths import Outline
from .brush import WHITE, gloss, put, spots, stick
from .materials import CREAM, DEEP_LEAF, LEAF, RED, SNOW, TEAL, WOOD

BITES = 3

_LINE = 1.3
_DOUGH = Material("#f6c67c", "#d99a54", "#82502a")
_SCALES = Material("#9cc9e8", "#6fa0cf", "#39557f")
_SPONGE = Material("#ffe3a1", "#f0c377", "#96603c")
_TEETH = "M-30 -12L-19 -9Q-17 1 -8 -2Q-3 8 5 3Q13 9 19 2L30 4"


class Snack(NamedTuple):
    outline: Outline
    skin: Material
    flesh: str
    paint: Callable[[Canvas], None]
    garnish: Callable[[Canvas], None] | None = None

    def draw(self, canvas: Canvas, bites: int) -> None:
        """It is eaten from the top."""
        depth = (0, (-60, -9, 2)[bites])
        with canvas.clip(shift(_TEETH + "L30 90L-30 90Z", depth)):
            with canvas.shape(self.outline, self.skin, _LINE, (2.5, 3)):
                self.paint(canvas)
                canvas.ink(shift(_TEETH, depth), 10, self.flesh, EVEN)
                canvas.ink(shift(_TEETH, depth), 2.6, self.skin.line, EVEN)
        if self.garnish and bites == 0:
            self.garnish(canvas)


def _paint_biscuit(canvas: Canvas) -> None:
    spots(canvas, [(-9, -5, 2.8), (2, -10, 2.4), (9, 0, 3), (-2, 3, 2.4), (-10, 7, 2), (4, 11, 2.2)], "#7c4631")


def _paint_apple(canvas: Canvas) -> None:
    gloss(canvas, "M-13 2Q-14 -7 -7 -9", 3.6)


def _garnish_apple(canvas: Canvas) -> None:
    stick(canvas, "M0 -10Q-1 -16 -3 -20", 2.4, WOOD)
    canvas.part("M0 -15Q4 -24 14 -21Q10 -12 0 -15Z", LEAF, 1, (1, 1.5))


def _paint_fish(canvas: Canvas) -> None:
    canvas.fill(put(ellipse(7, -6, 6, 17), (0, 0), -30), WHITE, 0.7)
    for stroke in ("M-9 -9Q0 -4 9 -9", "M-7 -1Q-4 2 -1 -1", "M-4 4Q-1 7 2 4", "M-3 15L-5 20", "M3 15L5 20"):
        canvas.ink(put(stroke, (0, 0), -30), 1.5, _SCALES.line, opacity=0.6)
    spots(canvas, [(-9, -11.5, 2.2)], _SCALES.line)
    spots(canvas, [(-9.6, -12.2, 0.8)], WHITE)


def _paint_rice(canvas: Canvas) -> None:
    for x, y, degrees in ((-4, -9, 30), (5, -5, -40), (-12, 5, 70), (13, 7, 20), (-3, -2, -20)):
        canvas.fill(ellipse(x, y, 2, 1, degrees), SNOW.shadow)
    canvas.part("M-8 3L8 3L8 20L-8 20Z", DEEP_LEAF._replace(base="#35604c", shadow="#27483c"), 0.6, (2, 0))


def _paint_cake(canvas: Canvas) -> None:
    canvas.ink("M-22 8L22 8", 4.6, "#ff9fb4", EVEN)
    canvas.fill("M-22 -20L22 -20L22 -2Q16 4 11 -1Q6 4 0 -1Q-6 4 -11 -1Q-16 4 -22 -2Z", CREAM.base)
    canvas.ink("M-19 -5L19 -5", 1.2, CREAM.shadow, EVEN)


def _garnish_cake(canvas: Canvas) -> None:
    with canvas.shape(put(symmetric("M0 -8C5 -7 9 4 4 5L0 5"), (6, -14)), RED, 1, (1.5, 1)):
        spots(canvas, [(4, -16, 0.7), (8, -14, 0.7), (4, -12, 0.7)], CREAM.base)


def _paint_custard(canvas: Canvas) -> None:
    canvas.fill("M-22 -20L22 -20L22 -6Q12 0 8 -5Q2 3 -3 -4Q-10 0 -22 -6Z", "#a8602f")
    gloss(canvas, "M-11 2L-14 11", 3)


def _paint_tart(canvas: Canvas) -> None:
    canvas.fill("M-24 -20L24 -20L24 2L-24 2Z", RED.base)
    spots(canvas, [(x, y, 0.9) for x, y in ((-12, -4), (-7, -8), (0, -4), (4, -10), (11, -5))], CREAM.base)
    canvas.ink("M-22 3L22 3", 4, CREAM.base, EVEN)
    for x in range(-12, 13, 6):
        canvas.ink(f"M{x} 7L{0.85 * x} 16", 1.3, _DOUGH.shadow, EVEN)


def _paint_toastie(canvas: Canvas) -> None:
    canvas.fill("M-13 -9L13 -9L13 9Q9 16 6 9Q0 8 -3 12Q-7 15 -8 8L-13 8Z", "#ffd94e")
    spots(canvas, [(-6, -2, 2.2), (5, -4, 1.8), (3, 4, 2)], "#dc9a34")


SNACKS = {
    "biscuit": Snack(ellipse(0, 0, 18, 17), _DOUGH, "#ffe0a4", _paint_biscuit),
    "apple": Snack(symmetric("M0 -10C10 -19 22 -8 17 6C14 16 6 19 0 16"), RED, "#fff3c9", _paint_apple, _garnish_apple),
    "fish": Snack(put(symmetric("M0 -23C13 -15 13 2 3 11Q10 15 11 22L0 18"), (0, 0), -30), _SCALES, "#ffd9cf",
                  _paint_fish),
    "riceball": Snack(symmetric("M0 -18C8 -18 22 6 19 12Q17 17 0 17"), SNOW._replace(line="#66708f"), WHITE,
                      _paint_rice),
    "cake": Snack("M-19 -5L9 -15Q18 -12 19 -5L19 14Q19 17 16 17L-16 17Q-19 17 -19 14Z", _SPONGE, "#fff0c4", _paint_cake,
                  _garnish_cake),
    "custard": Snack(symmetric("M0 -14L10 -14Q13 -13 14 -8L20 14Q10 18 0 18"), _SPONGE._replace(base="#ffe27e"),
                     "#fff0b4",
                     _paint_custard),
    "tart": Snack(symmetric("M0 -15Q7 -16 8 -10Q18 -12 17 0L21 1L16 16L0 17"), _DOUGH, "#ffd9cf", _paint_tart),
    "toastie": Snack(symmetric("M0 -17C22 -19 24 -6 17 -4L17 17L0 17"), _DOUGH, "#ffe9a8", _paint_toastie),
}


def draw_plate(canvas: Canvas) -> None:
    """It stands on the origin."""
    canvas.part(ellipse(0, -5, 19, 3.5), SNOW._replace(base=SNOW.shadow), _LINE, None)
    with canvas.shape(ellipse(0, -11, 32, 7), SNOW, _LINE, (1, 2)):
        canvas.ink(ellipse(0, -11.5, 27, 4.6), 1.5, TEAL.base, EVEN)
