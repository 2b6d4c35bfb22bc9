"""The trees that can be planted, in each season, standing on the origin."""

from random import Random
from typing import NamedTuple

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, stretch, weld
from ..drawing.paths import Point
from .brush import WHITE, ground_shadow, put, solid, spots, stick
from .materials import DEEP_LEAF, LEAF, ORANGE, PINK, RED, SNOW, YELLOW

SEASONS = ("spring", "summer", "autumn", "winter")
_BARK = Material("#a06c52", "#7d4e40", "#523029")
_PALE_BARK = Material("#f6f1e6", "#d5cfc8", "#6d6470")
_YOUNG = Material("#b4e070", "#82c25a", "#4c8540")
_BLOSSOM = Material("#ffd3e2", "#f9a9c8", "#cf729b")
_RUSSET = Material("#d99a48", "#b87238", "#75431f")
_NEEDLES = Material("#3f9470", "#2b7460", "#1b4a42")
# The middle and the radius of each mass of leaves, from the back to the front.
_CROWNS: dict[str, tuple[tuple[float, float, float], ...]] = {
    "round": ((-38, -172, 38), (38, -170, 38), (0, -188, 38), (-60, -126, 38), (60, -124, 38), (0, -134, 46)),
    "wide": ((-44, -166, 40), (44, -164, 40), (0, -180, 40), (-78, -120, 36), (78, -118, 36), (-26, -124, 40),
             (30, -122, 40)),
    "tall": ((0, -198, 28), (-24, -166, 30), (24, -162, 30), (-32, -120, 32), (32, -114, 32), (0, -138, 32)),
    "cone": ((0, -192, 26), (-18, -150, 32), (20, -148, 32), (-42, -88, 36), (42, -86, 36), (0, -98, 44)),
}


class Tree(NamedTuple):
    crown: str
    # By season; None is bare.
    leaves: tuple[Material | None, Material | None, Material | None, Material | None]
    # The season that the album shows.
    best: str
    # What hangs on it then, and how large.
    fruit: tuple[Material, float] | None = None
    bark: Material = _BARK

    def draw(self, canvas: Canvas, season: str) -> None:
        ground_shadow(canvas, 0, 0, 74)
        leaves = self.leaves[SEASONS.index(season)]
        if self.crown == "tiers":
            _draw_conifer(canvas, season == "winter")
            return
        masses = _CROWNS["round" if self.crown == "weeping" else self.crown]
        self._draw_wood(canvas, [(x, y) for x, y, _ in masses], leaves is None)
        random = Random(len(self.crown))
        for x, y, radius in masses if leaves else ():
            _draw_mass(canvas, (x, y), radius, leaves or LEAF, random)
            if season == "winter":
                canvas.part(ellipse(x - 2, y - 0.62 * radius, 0.6 * radius, 0.22 * radius), SNOW, 1, (1, 3))
            for degrees in (30, 150, 270) if self.fruit and season == self.best else ():
                at = put([(0.5 * radius, 0)], (x, y + 4), degrees + random.uniform(-30, 30))[0]
                self._draw_fruit(canvas, at[0], at[1])
        for x in range(-88, 100, 22) if leaves and self.crown == "weeping" else ():
            top = -160 + abs(x) * 0.25
            stick(canvas, f"M{x * 0.7} {top}Q{x * 1.15} {top + 30} {x * 1.08} {random.uniform(-62, -30)}", 15,
                  leaves or LEAF, (0.3, 1, 0.9, 0.3))

    def _draw_wood(self, canvas: Canvas, tips: list[Point], is_bare: bool) -> None:
        for x, y in tips:
            stick(canvas, f"M0 {y * 0.42}Q{x * 0.7} {y * 0.6} {x * 1.1} {y - 14}", 10, self.bark, (1, 0.7, 0.25))
            if is_bare:
                side = 1 if x >= 0 else -1
                stick(canvas, f"M{x * 0.8} {y * 0.78}L{x + 24 * side} {y + 2}", 5, self.bark, (1, 0.3))
                canvas.part(ellipse(x * 0.9 + 6 * side, y * 0.8 - 4, 11, 4.5), SNOW, 1, (0, 2))
        stick(canvas, "M0 -8C4 -40 -4 -70 0 -104", 16 if self.crown == "tall" else 24, self.bark, (1.25, 0.9, 0.6))
        for y in (-18, -36, -56, -74) if self.bark is _PALE_BARK else ():
            canvas.ink(f"M{y % 7 - 7} {y}L{y % 7 + 1} {y - 1}", 3, self.bark.line, EVEN)

    def _draw_fruit(self, canvas: Canvas, x: float, y: float) -> None:
        if self.fruit:
            material, radius = self.fruit
            canvas.part(ellipse(x, y, radius), material, 0.9, (0.3 * radius, 0.3 * radius))
            spots(canvas, [(x - 0.3 * radius, y - 0.35 * radius, 0.25 * radius)], WHITE, 0.8)


def _draw_mass(canvas: Canvas, at: Point, radius: float, leaves: Material, random: Random) -> None:
    puffs = [put(ellipse(0.7 * radius, 0, random.uniform(0.3, 0.4) * radius), (0, 0), degrees)
             for degrees in range(0, 360, 36)]
    canvas.part(put(stretch(weld([ellipse(0, 0, 0.75 * radius), *puffs], (0, 0)), 1, 0.88), at), leaves, 1.2, (6, 11))
    for _ in range(5):
        x, y = at[0] + random.uniform(-0.6, 0.3) * radius, at[1] + random.uniform(-0.55, 0.1) * radius
        canvas.fill(ellipse(x, y, 5, 2.6, -30), WHITE, 0.25)


def _draw_conifer(canvas: Canvas, has_snow: bool) -> None:
    stick(canvas, "M0 -8L0 -60", 22, _BARK, (1.2, 0.9))
    for y, size in ((-40, 1.0), (-86, 0.8), (-128, 0.6), (-166, 0.42)):
        tier = "M0 -110Q-36 -40 -88 -6Q-62 10 -44 -2Q-22 14 0 2Q22 14 44 -2Q62 10 88 -6Q36 -40 0 -110Z"
        solid(canvas, put(stretch(tier, size, 0.3 + 0.5 * size), (0, y)), _NEEDLES, (12, 6))
        if has_snow:
            canvas.ink(put("M-74 -12Q-40 -22 -20 -14Q20 -8 70 -14", (0, y), size=size), 11, SNOW.base)


TREES: dict[str, Tree] = {
    "cherry": Tree("wide", (_BLOSSOM, LEAF, ORANGE, None), "spring", (PINK, 4.5)),
    "maple": Tree("round", (_YOUNG, LEAF, RED, None), "autumn"),
    "pine": Tree("tiers", (_NEEDLES, _NEEDLES, _NEEDLES, _NEEDLES), "summer"),
    "oak": Tree("wide", (_YOUNG, DEEP_LEAF, _RUSSET, None), "summer", (_RUSSET, 4.5)),
    "birch": Tree("tall", (_YOUNG, LEAF, YELLOW, None), "summer", bark=_PALE_BARK),
    "willow": Tree("weeping", (_YOUNG, LEAF, YELLOW, None), "spring"),
    "ginkgo": Tree("cone", (_YOUNG, LEAF, YELLOW, None), "autumn"),
    "persimmon": Tree("round", (_YOUNG, DEEP_LEAF, LEAF, None), "autumn", (ORANGE, 8)),
    "magnolia": Tree("round", (_YOUNG, DEEP_LEAF, _RUSSET, None), "spring", (_BLOSSOM, 10)),
    "holly": Tree("cone", (DEEP_LEAF, DEEP_LEAF, DEEP_LEAF, DEEP_LEAF), "winter", (RED, 5)),
}
