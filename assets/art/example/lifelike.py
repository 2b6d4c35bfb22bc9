"""Pebble in the realistic style: the same body, with no outlines, and a coat of single hairs."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..cast.pose import SIDES, Eyes, Mouth
from ..drawing.canvas import Material, Warp, unwarped
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from ..drawing.paths import Point, Points, sample, spline
from .figure import FUR, TAIL_RADII, Pebble
from .posture import BODY_RADII, HEAD_RADII

Values = NDArray[np.float64]

# From shadow to light.
GREY = np.array([(44, 42, 50), (112, 110, 118), (205, 203, 205)])
WHITE = np.array([(126, 118, 120), (214, 207, 202), (255, 252, 246)])
SKIN = Material("#dcb4ac", "#a9827f", "#7d6364")
EAR = Material("#8d878d", "#615b63", "#4a454d")
LIGHT = np.array((-0.45, -0.55, 0.7))
SHADES = 12
BEAD = "#120e10"


def _colour(light: float, whiteness: float) -> str:
    ramp = GREY + (WHITE - GREY) * whiteness
    return "#" + "".join(f"{round(float(np.interp(light, (0, 0.5, 1), shades))):02x}" for shades in ramp.T)


def _lit(outwards: Points) -> Values:
    """The light on a ball, at offsets from its middle as shares of its radius."""
    depth = np.sqrt(np.clip(1 - np.sum(outwards**2, axis=1), 0, 1))
    light: Values = 0.2 + 0.56 * np.clip(np.column_stack([outwards, depth]) @ LIGHT, -0.15, 1)
    return light


def _fade(distance: Values, edge: float, width: float) -> Values:
    """1 well inside the edge, and 0 well outside."""
    return np.clip(0.5 + (edge - distance) / width, 0, 1)


class LifelikePebble(Pebble):
    backdrop = "#e9dfcf"

    def draw_hairs(self, roots: Points, ways: Points, light: Values, whiteness: Values, width: float = 1) -> None:
        """In cell space. Hairs of one colour share a path, and the lighter lie on top."""
        shades = np.round(np.clip(light, 0, 1) * SHADES) * 4 + np.round(whiteness * 3)
        for shade in np.unique(shades):
            lines = np.column_stack([roots, ways])[shades == shade].tolist()
            data = "".join(f"M{x:.1f} {y:.1f}l{right:.1f} {down:.1f}" for x, y, right, down in lines)
            self.canvas.elements.append(f'<path d="{data}" stroke="{_colour(shade // 4 / SHADES, shade % 4 / 3)}" '
                                        f'stroke-width="{width}" stroke-linecap="round" stroke-opacity="0.6"/>')

    def draw_ball(self, warp: Warp, radii: Point, degrees: float, parting: Point,
                  marking: Callable[[Points], tuple[Values, Values]]) -> None:
        """The coat flows away from the parting. `marking` gives the whiteness and the added light at each root."""
        with self.canvas.warped(warp):
            self.canvas.fill(ellipse(0, 0, radii[0] - 2, radii[1] - 2), _colour(0.4, 0))
        # A fixed seed keeps each hair in its place from frame to frame.
        dice = np.random.default_rng(1)
        for count, length, width, mottle in ((1500, 2, 4.5, 0.02), (3000, 5, 0.7, 0.085)):
            angles, spread = dice.uniform(0, 2 * np.pi, count), np.sqrt(dice.uniform(0, 1, count))
            disc = spread[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
            roots = disc * (np.asarray(radii) - 2 - width / 2)
            flow = roots - np.asarray(parting)
            flow = flow / np.linalg.norm(flow, axis=1)[:, None] + dice.normal(0, 0.2, (count, 2))
            whiteness, glow = marking(roots)
            clumps = 0.03 * np.sin(0.5 * roots[:, 0] + 2 * np.sin(0.3 * roots[:, 1])) * np.sin(0.4 * roots[:, 1])
            light = _lit(rotate(disc, degrees)) + glow + clumps + dice.normal(0, mottle, count) * (1 - 0.6 * whiteness)
            ways = warp(roots + flow * length * dice.uniform(0.5, 1, (count, 1))) - warp(roots)
            self.draw_hairs(warp(roots), ways, light, whiteness, width)

    def draw_coat(self, joints: Points, radii: Sequence[float], count: int, length: float, glow: float) -> None:
        """Fur on a tube, flowing along it."""
        self.canvas.fill(limb(joints, [0.8 * radius for radius in radii]), _colour(0.42 + glow, 0))
        curve, dice = spline(np.column_stack([joints, radii]), 32), np.random.default_rng(2)
        along = np.gradient(curve[:, :2], axis=0)
        along /= np.linalg.norm(along, axis=1)[:, None] + 1e-9
        for hairs, width, mottle in ((count // 3, 3, 0.02), (count, 0.7, 0.09)):
            places, across = dice.integers(0, len(curve), hairs), dice.uniform(-1, 1, (hairs, 1))
            outwards = rotate(along[places], 90) * across
            ways = (along[places] + 0.7 * outwards + dice.normal(0, 0.15, (hairs, 2))) * length / max(width, 1)
            self.draw_hairs(curve[places, :2] + 0.8 * outwards * curve[places, 2:], ways,
                            _lit(outwards) + glow + dice.normal(0, mottle, hairs), np.zeros(hairs), width)

    def draw_tube(self, joints: Points, radii: Sequence[float], material: Material) -> None:
        self.draw_coat(joints, radii, 260, 3.5, 0 if material is FUR else -0.14)

    def draw_tail(self) -> None:
        self.draw_coat(self.tail_spine(), [0.8 * radius for radius in TAIL_RADII], 1500, 8, -0.04)

    def draw_body(self) -> None:
        posture = self.posture

        def marking(roots: Points) -> tuple[Values, Values]:
            belly = np.linalg.norm((roots - (24 * posture.facing, 10)) / (25, 36), axis=1)
            under_head = np.linalg.norm((self.on_body(roots) - posture.head - (2, 5)) / HEAD_RADII, axis=1)
            return _fade(belly, 1, 0.5) * (not posture.is_turned_away), -0.22 * _fade(under_head, 1.05, 0.4)

        self.draw_ball(self.on_body, (BODY_RADII[0] + 2, BODY_RADII[1]), posture.lean, (0, -70), marking)

    def draw_skull(self) -> None:
        posture = self.posture
        shows_face = not posture.is_turned_away or posture.is_cross
        nose, *eyes = self.turned(sample([(0, 14), (-23, 0), (23, 0)]))

        def marking(roots: Points) -> tuple[Values, Values]:
            muzzle = np.linalg.norm((roots - nose - (0, 13)) / (19, 15), axis=1)
            rings = np.minimum(*(np.linalg.norm(roots - eye, axis=1) for eye in eyes))
            bridge = np.linalg.norm((roots - nose + (0, 14)) / (8, 20), axis=1)
            return (np.asarray(np.maximum(_fade(muzzle, 1, 0.9), 0.4 * _fade(rings, 10, 7)) * shows_face),
                    np.asarray((0.14 * _fade(muzzle, 0.8, 1) - 0.12 * _fade(bridge, 1, 1.2)) * shows_face + 0.03))

        self.draw_ball(self.on_head, (HEAD_RADII[0] - 2, HEAD_RADII[1]), posture.tilt, nose, marking)

    def draw_ear(self, side: int) -> None:
        canvas = self.canvas
        with canvas.shape(symmetric("M0 -46C12 -46 18 -35 18 -23C18 -10 11 2 0 5"), EAR, 0.4, (3, 1), 2):
            if not self.posture.is_turned_away:
                canvas.fill(ellipse(side, -21, 12.5, 20), "#c9a5a2", blur=2)
                canvas.fill(ellipse(-2 * side, -12, 7, 15), "#5e464c", blur=3)
                for x in (-9, -4, 1, 6):
                    canvas.ink(f"M{x / 2} -2Q{x} -10 {1.3 * x + 2} -19", 0.8, "#e3dcda", opacity=0.7)

    def draw_foot(self, side: int) -> None:
        x, y, toes = self.posture.feet[side > 0]
        with self.canvas.warped(lambda points: shift(rotate(points, toes), (x, y))):
            for across in (-3.2, 0, 3.2):
                self.canvas.part(limb([(4, across / 2), (14 - abs(across) / 2, across)], (2.6, 1.8)), SKIN, 0.35, None)
            self.canvas.part(ellipse(-1, 0, 9.5, 5.4), SKIN, 0, (0, 1.6), 1.2)

    def draw_paw(self, centre: Point) -> None:
        for across in (-2.6, 0, 2.6):
            finger = shift([(across / 2, 0), (across, 4.4 - abs(across) / 3)], centre)
            self.canvas.part(limb(finger, (1.9, 1.3)), SKIN, 0.3, None)
        self.canvas.fill(ellipse(centre[0], centre[1] - 0.6, 4.2, 3.4), "#ddd3cf", blur=0.7)

    def draw_face(self) -> None:
        canvas, mouth = self.canvas, self.posture.mouth
        for side in SIDES:
            self.draw_eye(side)
            canvas.ink(stretch("M0 17L0 20.6Q3 24 7 21.4", side), 0.9, "#5f4d50", EVEN, 0.8)
        if mouth is Mouth.ROUND or (mouth is Mouth.LAUGH and self.posture.eyes is Eyes.SQUEEZED):
            canvas.fill(ellipse(0, 25.6, 3, 2.8), "#573338", blur=0.5)
        canvas.part(symmetric("M0 11.6Q5.6 11 5.2 13.6Q2.6 16 0 18.4"), SKIN, 0, (0, 1.4), 0.7)
        for side in SIDES:
            canvas.fill(ellipse(2.9 * side, 14.6, 1.7, 0.8, -30 * side), "#573e42")

    def draw_eye(self, side: int) -> None:
        canvas, posture = self.canvas, self.posture
        x, y = 23 * side + posture.look[0], posture.look[1]
        if not self.is_eye_open(side):
            bend = 5 if posture.eyes is Eyes.SHUT else -3
            canvas.ink(shift(f"M-7 1Q0 {1 + bend} 7 1", (x, y)), 2.2, BEAD)
            return
        canvas.fill(ellipse(x, y, 7.4, 7.8), "#3a3338", blur=0.9)
        canvas.fill(ellipse(x, y, 6.2, 7, 14 * side), (BEAD, BEAD, "#3b2a26"))
        canvas.fill(ellipse(x - 0.6, y - 3.4, 4, 2.2), "#9fb0c8", 0.35, 0.6)
        canvas.fill(ellipse(x - 2.2, y - 3, 1.4, 1.2), "white", 0.95)

    def draw_whiskers(self) -> None:
        with self.canvas.warped(unwarped):
            for number, stroke in enumerate(self.whiskers(5, 49)):
                self.canvas.ink(stroke, 0.6, "#f2eeea" if number % 2 else "#39343a", (1, 0.8, 0.3), 0.8)
