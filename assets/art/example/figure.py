"""Pebble in the illustrated style. An outfit or another style overrides the layers that it changes."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..cast.cell import rasterise_cell
from ..cast.pose import SIDES, Eyes, Mouth
from ..drawing.canvas import Canvas, Material, Warp, unwarped
from ..drawing.geometry import EVEN, ellipse, limb, rotate, shift, stretch, symmetric
from ..drawing.paths import Point, Points, sample, spline, vector
from ..drawing.raster import rasterise
from .posture import BODY_RADII, HEAD_RADII, Posture
from .props import draw_bell, draw_surroundings

LINE = "#4b4163"
FUR = Material("#bdbad6", "#9c97bf", LINE)
FAR_FUR = Material("#9c97bf", "#8983b0", LINE)
CREAM = Material("#fffaf0", "#e6dde6", LINE)
PINK = Material("#ffc9c9", "#f2a3ae", LINE)
PAW = Material("#ffe6e0", "#f5c6c6", LINE)
ROSE, DARK = "#ee8397", "#33283f"
TAIL_RADII = (7, 11, 15, 16, 14, 9)
PORTRAIT_SIDE = 256

SKULL = symmetric("M0 -40C26 -40 42 -26 46 -5C54 6 54 22 42 31C33 38 18 40 0 40")
TUFT = sample("M-10 -37Q-10 -46 -4 -50Q-3 -46 0 -44Q3 -50 10 -50Q7 -45 9 -37Z")
TRUNK = symmetric("M0 -40C24 -40 45 -18 45 9C45 31 28 40 0 40")


class Pebble:
    backdrop = "#d9efdc"

    def __init__(self, posture: Posture) -> None:
        self.posture = posture
        self.canvas = Canvas()

    @classmethod
    def render(cls, posture: Posture) -> Image.Image:
        figure = cls(posture)
        figure.draw()
        return rasterise_cell(figure.canvas.svg())

    @classmethod
    def render_portrait(cls) -> Image.Image:
        figure = cls(Posture(tilt=-6, hands=((-13, 156), (13, 156))))
        figure.draw()
        picture = f'<rect x="-80" width="160" height="200" fill="{cls.backdrop}"/>{figure.canvas.svg()}'
        large = rasterise(picture, (-78, 20, 152, 152), 3 * PORTRAIT_SIDE, 3 * PORTRAIT_SIDE)
        return large.resize((PORTRAIT_SIDE, PORTRAIT_SIDE), Image.HAMMING).convert("RGB")

    def on_body(self, points: Points) -> Points:
        return shift(rotate(stretch(points, *self.posture.girth), self.posture.lean), self.posture.body)

    def on_head(self, points: Points) -> Points:
        return shift(rotate(points, self.posture.tilt), self.posture.head)

    def turned(self, points: Points) -> Points:
        """Slides the face's points round the head, as it turns."""
        radius, (right, down) = HEAD_RADII[0] + 8, self.posture.turn
        around = np.arcsin(np.clip(points[:, 0] / radius, -1, 1)) + np.radians(13 * right)
        return np.column_stack([radius * np.sin(np.clip(around, -np.pi / 2, np.pi / 2)), points[:, 1] + 6 * down])

    def on_face(self, points: Points) -> Points:
        return self.on_head(self.turned(points))

    def on_ear(self, side: int) -> Warp:
        """From an ear that stands upright on the origin."""
        right, down = self.posture.turn
        flop = self.posture.ears[side > 0]
        root = rotate([(side * (27 - 1.5 * abs(right)) - 3 * right, -27 + down)], 0.25 * side * flop)[0]
        return lambda points: self.on_head(shift(rotate(points, side * (27 + flop)), root))

    def draw(self) -> None:
        posture = self.posture
        behind = SIDES if posture.is_turned_away else (-1,) if posture.facing else ()
        if not posture.is_tail_in_front:
            self.draw_tail()
        for side in SIDES:
            self.draw_leg(side)
        for side in behind:
            self.draw_foot(side)
            self.draw_arm(side)
        with self.canvas.warped(self.on_body):
            self.draw_body()
        for side in SIDES:
            if side not in behind:
                self.draw_foot(side)
        self.draw_neck()
        # On all fours, the head is in front of the arms.
        is_upright = abs(posture.lean) < 30 or posture.facing == 0
        if is_upright:
            self.draw_head()
        if posture.bell is not None:
            draw_bell(self.canvas, posture.hands[1], posture.bell)
        for side in SIDES:
            if side not in behind:
                self.draw_arm(side)
        if not is_upright:
            self.draw_head()
        if posture.is_tail_in_front:
            self.draw_tail()
        draw_surroundings(self.canvas, posture)

    def fur_of(self, side: int) -> Material:
        return FAR_FUR if self.posture.facing and side < 0 else FUR

    def draw_tube(self, joints: Points, radii: Sequence[float], material: Material) -> None:
        self.canvas.part(limb(joints, radii), material, shade=(1.5, 2))

    def tail_spine(self) -> Points:
        posture = self.posture
        start, curl = posture.tail
        side = -posture.facing or (1 if np.cos(np.radians(start)) > 0 else -1)
        root = (0, 24) if posture.is_turned_away else (42, 18) if posture.is_tail_in_front else (27 * side, 22)
        headings = np.radians(start + curl * np.linspace(0, 1, len(TAIL_RADII) - 1))
        steps = 15 * np.column_stack([np.cos(headings), np.sin(headings)])
        spine: Points = self.on_body(sample([root])) + np.vstack([(0, 0), np.cumsum(steps, axis=0)])
        return spine

    def draw_tail(self) -> None:
        canvas, spine = self.canvas, self.tail_spine()
        outline = limb(spine, TAIL_RADII)
        # Tufts: the edge swells and falls back.
        middle = spline(spine)
        nearest = middle[np.argmin(np.linalg.norm(outline[:, None] - middle, axis=2), axis=1)]
        swell = 0.9 + 0.2 * np.abs(np.sin(np.arange(len(outline)) * np.pi / 7))
        with canvas.shape(nearest + (outline - nearest) * swell[:, None], FUR, shade=(3, 3)):
            canvas.fill(ellipse(spine[-1][0], spine[-1][1], 17), CREAM.base)

    def draw_leg(self, side: int) -> None:
        posture = self.posture
        hip = self.on_body(sample([(8 * posture.facing if posture.facing else 21 * side, 22)]))[0]
        self.draw_tube(sample([hip, posture.feet[side > 0][:2]]), (11, 5), self.fur_of(side))

    def draw_foot(self, side: int) -> None:
        canvas = self.canvas
        x, y, toes = self.posture.feet[side > 0]
        shows_sole = self.posture.shows_soles
        with canvas.warped(lambda points: shift(rotate(points, toes), (x, y))):
            with canvas.shape(ellipse(2, 0, 13, 9 if shows_sole else 5.6), PAW, shade=None):
                if shows_sole:
                    canvas.fill(ellipse(-2, 0, 5.6, 5), PINK.shadow)
                for across in (-4.4, 0, 4.4) if shows_sole else ():
                    canvas.fill(ellipse(9.5 - abs(across) / 2, across, 2), PINK.shadow)
                for across in () if shows_sole else (-1.6, 1.8):
                    canvas.ink([(10, across), (15, across)], 1, LINE, EVEN)

    def arm_joints(self, side: int) -> Points:
        posture = self.posture
        hand = vector(*posture.hands[side > 0])
        shoulder = self.on_body(sample([(posture.facing * (17 - 5 * side) if posture.facing else 29 * side, -7)]))[0]
        return sample([shoulder, (shoulder + hand) / 2 + vector(0, 1.5), hand])

    def draw_arm(self, side: int) -> None:
        joints = self.arm_joints(side)
        self.draw_tube(joints, (8, 7.2, 5.6), self.sleeve(side))
        self.draw_paw(joints[-1])

    def sleeve(self, side: int) -> Material:
        return self.fur_of(side)

    def draw_paw(self, centre: Point) -> None:
        self.canvas.part(ellipse(centre[0], centre[1], 5.8), PAW, 1, (1, 1.4))

    def draw_body(self) -> None:
        canvas, posture = self.canvas, self.posture
        shade_x, shade_y = rotate([(5, 3)], -posture.lean)[0]
        with canvas.shape(TRUNK, FUR, 1.15, (shade_x, shade_y)):
            if not posture.is_turned_away:
                canvas.part(ellipse(22 * posture.facing, 10, 29, BODY_RADII[1] - 6), CREAM, 0, (shade_x, shade_y))
            self.draw_clothes()

    def draw_clothes(self) -> None:
        """Inside the body's outline."""

    def draw_neck(self) -> None:
        """Over the body and under the head."""

    def draw_head(self) -> None:
        canvas, posture = self.canvas, self.posture
        for side in SIDES:
            with canvas.warped(self.on_ear(side)):
                self.draw_ear(side)
        with canvas.warped(self.on_head):
            self.draw_skull()
        if not posture.is_turned_away or posture.is_cross:
            with canvas.warped(self.on_head), canvas.clip(SKULL), canvas.warped(self.on_face):
                self.draw_face()
            with canvas.warped(unwarped):
                self.draw_whiskers()
        with canvas.warped(self.on_head):
            self.draw_hat()

    def draw_ear(self, side: int) -> None:
        with self.canvas.shape(symmetric("M0 -45C14 -45 21 -34 21 -23C21 -10 12 2 0 5"), FUR, shade=(2, 1)):
            if not self.posture.is_turned_away:
                self.canvas.part(symmetric("M0 -39C10 -39 15 -31 15 -23C15 -13 8 -3 0 0"), PINK, 0, (-2.5, -3))

    def draw_skull(self) -> None:
        canvas = self.canvas
        shade_x, shade_y = rotate([(4, 3.5)], -self.posture.tilt)[0]
        canvas.part(TUFT, FUR, shade=None)
        canvas.part(SKULL, FUR, 1.15, (shade_x, shade_y))
        canvas.fill(shift(stretch(TUFT, 0.9), (0, 1)), FUR.base)

    def draw_hat(self) -> None:
        """On the head."""

    def draw_face(self) -> None:
        canvas = self.canvas
        canvas.fill(symmetric("M0 5C9 5 12 15 22 19C34 24 30 44 0 44"), CREAM.base)
        for side in SIDES:
            canvas.fill(ellipse(33 * side, 17, 7.5, 4.6), "#f7b0bf")
            canvas.fill(ellipse(18 * side, -15, 4.4, 2.6, 14 * side), "#e4e1f0")
            self.draw_eye(side)
        self.draw_mouth()
        canvas.fill(symmetric("M0 9.6Q4.6 9.4 4.2 11.6Q2.6 14.6 0 15"), ROSE)

    def is_eye_open(self, side: int) -> bool:
        eyes = self.posture.eyes
        return eyes in (Eyes.OPEN, Eyes.TEARFUL) or (eyes is Eyes.WINK and side < 0)

    def draw_eye(self, side: int) -> None:
        canvas, posture = self.canvas, self.posture
        x, y = 22.0 * side, 3.0
        if not self.is_eye_open(side):
            lid = {Eyes.SHUT: "M-7.5 1Q0 8 7.5 1", Eyes.SQUEEZED: "M6.5 -4.5L-5.5 1L6.5 5.5"}
            stroke = shift(stretch(lid.get(posture.eyes, "M-7.5 3Q0 -7 7.5 3"), side), (x, y))
            canvas.ink(stroke, 2.8, DARK, (0.6, 1, 0.6))
            return
        x, y = x + 2.4 * posture.look[0], y + 2.4 * posture.look[1]
        with canvas.shape(ellipse(x, y, 7.8, 9.4), Material(DARK, DARK, DARK), 0, None):
            canvas.fill(ellipse(x + 0.5, y + 7.5, 6, 4.6), "#8bd0f0" if posture.eyes is Eyes.TEARFUL else "#77609c")
            canvas.fill(ellipse(x - 2.4, y - 3.6, 3), "white")
            canvas.fill(ellipse(x + 3.2, y + 3, 1.3), "white")
        if posture.is_cross:
            canvas.ink([(x - 9 * side, y - 6), (x + 8 * side, y - 12)], 3, DARK, EVEN)

    def draw_mouth(self) -> None:
        canvas, mouth = self.canvas, self.posture.mouth
        if mouth in (Mouth.LAUGH, Mouth.ROUND):
            opening = ellipse(0, 22.5, 3.4, 4) if mouth is Mouth.ROUND else symmetric("M0 17.5L6 19.5Q5 29 0 29")
            with canvas.shape(opening, Material("#93405a", "#93405a", LINE), 0.6, None):
                canvas.fill(ellipse(0, 28, 4.6, 4), ROSE)
        if mouth is not Mouth.ROUND:
            for side in SIDES:
                lip = "M0 15L0 19Q3 19 5.5 22.5" if mouth is Mouth.FROWN else "M0 15Q0 20.6 4 20.4Q6.6 20 7.6 17.6"
                canvas.ink(stretch(lip, side), 1.3, LINE, EVEN)

    def whiskers(self, count: int, length: float) -> list[Points]:
        """They stand clear of the head, so only their roots turn with it."""
        right = self.posture.turn[0]
        strokes = []
        for side in SIDES:
            reach = length * (1 - 0.22 * abs(right))
            for fan in np.linspace(-1, 1, count):
                root = self.turned(sample([(side * (61 - length), 17 + 2.5 * fan)]))[0]
                stroke = stretch(f"M0 0Q{reach / 2} {4 * fan - 3} {reach} {length * 0.24 * fan - 1}", side)
                strokes.append(self.on_head(shift(stroke, root)))
        return strokes

    def draw_whiskers(self) -> None:
        for stroke in self.whiskers(2, 17):
            self.canvas.ink(stroke, 1.1, LINE, (0.5, 1, 0.4))
