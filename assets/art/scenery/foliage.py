"""Brushes for things that grow."""

import math

from ..drawing.geometry import box, shift
from .colour import Ramp, tone
from .scene import Scene

# Few enough steps of light that the dabs read as mixed paint and not as a gradient.
_LEAF_TONES = 7


def clump(scene: Scene, x: float, y: float, x_radius: float, y_radius: float, ramp: Ramp,
          tones: tuple[float, float], leaf_size: float, density: float = 1) -> None:
    """A ball of leaves, lit from the upper left. `tones` is the part of the ramp that it spans."""
    darkest, span = tones[0], tones[1] - tones[0]
    # The core fills the gaps between leaves. It sits low, or its smooth rim would show above them.
    scene.oval(x, y + y_radius * 0.07, x_radius * 0.88, y_radius * 0.84, tone(ramp, darkest + 0.12 * span))
    dabs = []
    for _ in range(int(density * 15 * x_radius * y_radius / leaf_size**2)):
        angle, reach = scene.between(0, math.tau), scene.between(0, 1) ** 0.45
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        light = scene.near(0.44 - 0.24 * across - 0.46 * down + 0.12 * (1 - reach**2), 0.04)
        droop = scene.near(math.degrees(math.atan2(down + 0.8, across)), 28)
        dabs.append((light, x + across * x_radius * 0.94, y + down * y_radius * 0.94 - leaf_size * 0.3, droop))
    for light, leaf_x, leaf_y, droop in sorted(dabs):
        colour = tone(ramp, darkest + span * round(light * _LEAF_TONES) / _LEAF_TONES)
        scene.leaf(leaf_x, leaf_y, leaf_size * scene.between(0.8, 1.3), droop, colour, 0.42)


def bush(scene: Scene, x: float, ground: float, radius: float, ramp: Ramp, tones: tuple[float, float] = (0, 1),
         leaf_size: float = 8, density: float = 1) -> None:
    for across, up, size in ((0.05, 0.62, 0.55), (-0.52, 0.34, 0.48), (0.55, 0.3, 0.45), (0, 0.24, 0.46)):
        clump(scene, x + across * radius, ground - up * radius, size * radius, size * radius * 0.8, ramp, tones,
              leaf_size, density)


def flower(scene: Scene, x: float, y: float, radius: float, colour: str, eye: str = "#f5b642") -> None:
    turn = scene.between(0, 6)
    for petal in range(5):
        angle = turn + petal * math.tau / 5
        scene.oval(x + math.cos(angle) * radius * 0.72, y + math.sin(angle) * radius * 0.65,
                   radius * 0.56, radius * 0.5, colour)
    scene.dot(x, y, radius * 0.36, eye)


def tuft(scene: Scene, x: float, ground: float, height: float, colour: str, blades: int = 4,
         opacity: float = 1) -> None:
    for blade in range(blades):
        fan = blade - (blades - 1) / 2
        scene.leaf(x + fan * height * 0.13, ground, height * scene.between(0.65, 1.1), scene.near(-88 + fan * 19, 6),
                   colour, 0.13, opacity)


def grass_at_foot(scene: Scene, x: float, ground: float, height: float, lightness: float) -> None:
    """Hides the place where something meets the lawn, with grass or with snow."""
    if scene.snowy:
        scene.oval(x, ground - 1, height, 3.5, tone(scene.season.lawn, lightness + 0.25))
    else:
        tuft(scene, x, ground, height * scene.between(0.75, 1.25),
             tone(scene.season.lawn, lightness + scene.between(-0.14, 0.14)), blades=5)


def pine(scene: Scene, x: float, ground: float, height: float, ramp: Ramp) -> None:
    scene.fill(box(x - height * 0.025, ground - height * 0.15, height * 0.05, height * 0.15), tone(ramp, 0))
    for tier in range(5):
        reach = height * (0.29 - tier * 0.048)
        hem = ground - height * (0.08 + tier * 0.165)
        tip = hem - height * (0.34 - tier * 0.02)
        scene.fill(_pine_tier(x, tip, hem, reach, height), [tone(ramp, 0.1), tone(ramp, 0.25 + tier * 0.06)])
        lit_side = _pine_tier(x, tip, hem - height * 0.04, reach * 0.8, height)
        if scene.snowy:
            scene.fill(lit_side, ["#c8d7ef", "#f6f9fe"])
        else:
            with scene.clip(_pine_tier(x, tip, hem, reach, height)):
                scene.fill(shift(lit_side, (-reach * 0.2, 0)), [tone(ramp, 0.3), tone(ramp, 0.65 + tier * 0.07)])


def _pine_tier(x: float, tip: float, hem: float, reach: float, tree_height: float) -> str:
    def at(across: float, down: float) -> str:
        return f"{x + across * reach} {hem + down * tree_height}"

    return (f"M{x} {tip}Q{at(-0.4, -0.1)} {at(-1, -0.02)}Q{at(-0.7, 0.02)} {at(-0.45, -0.01)}"
            f"Q{at(-0.2, 0.04)} {at(0.1, 0)}Q{at(0.35, 0.035)} {at(0.55, -0.01)}Q{at(0.8, 0.015)} {at(1, -0.02)}"
            f"Q{at(0.4, -0.1)} {x} {tip}")
