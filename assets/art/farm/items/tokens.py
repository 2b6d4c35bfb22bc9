"""Curios, and the signs of goals, requests, building and outings."""

from math import cos, sin, tau

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, symmetric, weld
from ...things.brush import LINE, SIDES, WHITE, Drawing, gloss, placed, put, solid, spots, stick
from ...things.materials import BAMBOO, CHARCOAL, CREAM, DEEP_LEAF, LEAF, RED, TEAL, WOOD, YELLOW

_STEEL = Material("#c9d4e0", "#9aa8be", "#566482")
_AMETHYST = Material("#c9a0f0", "#9c6cd4", "#553a86")


def _points(count: int, outer: float, inner: float) -> list[tuple[float, float]]:
    radii = [outer, inner] * count
    return [(radius * sin(tau * at / len(radii)), -radius * cos(tau * at / len(radii)))
            for at, radius in enumerate(radii)]


def _horseshoe(canvas: Canvas) -> None:
    stick(canvas, "M-19 -32C-48 8 -22 31 0 31C22 31 48 8 19 -32", 16, _STEEL)
    spots(canvas, [(side * x, y, 2.4) for side in SIDES for x, y in ((25, -18), (29, 2), (20, 22))], _STEEL.line)


def _nest(canvas: Canvas) -> None:
    with canvas.shape("M-41 -6C-40 44 40 44 41 -6Z", WOOD, LINE, (4, 5)):
        for stroke in ("M-38 6Q-4 26 34 8", "M-28 20Q6 12 38 2", "M-34 2Q-10 30 20 24"):
            canvas.ink(stroke, 3, BAMBOO.base)
    solid(canvas, ellipse(0, -6, 41, 15), BAMBOO, None)
    canvas.fill(ellipse(0, -6, 30, 9), WOOD.line)
    solid(canvas, "M0 -4Q2 -30 26 -34Q26 -10 0 -4Z", TEAL)


def _cowbell(canvas: Canvas) -> None:
    stick(canvas, "M-11 -22C-14 -44 14 -44 11 -22", 6, RED)
    solid(canvas, ellipse(0, 31, 9), CHARCOAL)
    solid(canvas, symmetric("M0 -25L14 -25Q22 -22 23 -10L31 27L0 29"), YELLOW, (7, 2))
    gloss(canvas, "M-14 -14L-20 16", 5)


def _antler(canvas: Canvas) -> None:
    for tine in ("M-14 18Q-30 4 -30 -14", "M2 4Q-10 -12 -6 -34", "M12 -4Q28 0 38 -8", "M-26 36Q20 4 22 -38"):
        stick(canvas, tine, 12, CREAM, (1, 0.8, 0.35))


def _geode(canvas: Canvas) -> None:
    solid(canvas, ellipse(0, 0, 39, 35, -15), CHARCOAL)
    solid(canvas, ellipse(-2, -2, 30, 26, -15), CREAM, None)
    solid(canvas, put(_points(9, 24, 15), (-2, -2)), _AMETHYST, (-4, -4))
    spots(canvas, [(-8, -8, 3), (6, 4, 2)], WHITE)


def _hammer(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), 38):
        stick(canvas, "M0 42L0 -26", 11, WOOD)
        solid(canvas, "M-24 -36L14 -36Q26 -32 28 -20L14 -24L14 -16L-24 -16Z", _STEEL)


def _board(canvas: Canvas) -> None:
    with placed(canvas, (0, 2), -7):
        solid(canvas, box(-28, -34, 56, 68), CREAM)
        for y in (-8, 5, 18):
            canvas.ink(f"M-17 {y}L17 {y}", 4, CREAM.line, EVEN)
        solid(canvas, ellipse(0, -28, 8), RED, (2, 2))


def _rosette(canvas: Canvas) -> None:
    blue = Material("#6fb0ea", "#4c8bd0", "#2f5590")
    for side in SIDES:
        solid(canvas, put("M-9 0L9 0L9 42L0 34L-9 42Z", (5 * side, -2), -18 * side), blue)
    solid(canvas, weld([ellipse(0, -12, 22), *(ellipse(x, y - 12, 8) for x, y in _points(5, 22, 22))], (0, -12)), blue)
    solid(canvas, ellipse(0, -12, 15), YELLOW, (2, 3))


def _star(canvas: Canvas) -> None:
    solid(canvas, put(_points(5, 42, 22), (0, 3)), YELLOW, (5, 5))
    gloss(canvas, "M-22 -7L-9 -9L-3 -22", 4, 0.8)


def _trail(canvas: Canvas) -> None:
    for x, size, material in ((17, 0.8, LEAF), (-10, 1, DEEP_LEAF)):
        with placed(canvas, (x, 38), 0, size):
            stick(canvas, "M0 -3L0 -18", 9, WOOD)
            solid(canvas, symmetric("M0 -78L18 -50L10 -50L24 -30L16 -30L29 -12L0 -12"), material)


def _unknown(canvas: Canvas) -> None:
    pale = Material("#d9cdbb", "#c4b6a2", "#a8977f")
    stick(canvas, "M-16 -16C-16 -40 22 -38 17 -14C14 -2 0 -4 0 10", 11, pale)
    solid(canvas, ellipse(0, 29, 7), pale, None)


TOKENS: dict[str, Drawing] = {
    "horseshoe": _horseshoe, "nest": _nest, "cowbell": _cowbell, "antler": _antler, "geode": _geode, "hammer": _hammer,
    "board": _board, "rosette": _rosette, "star": _star, "trail": _trail, "unknown": _unknown,
}
