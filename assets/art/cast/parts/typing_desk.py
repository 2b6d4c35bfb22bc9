"""A laptop on a small table, whose work scrolls, passes or fails. It is drawn in cell space, on the left."""

from math import sin, tau

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import EVEN, box, ellipse, limb, shift, stretch, weld
from ...drawing.paths import Points
from .. import cell
from ..pose import Prop
from ..skeleton import Skeleton
from .sketching import WOOD

_CASE = Material("#d5dbe6", "#aab3c6", "#454c63")
_SMOKE = Material("#c5c8d2", "#a2a6b6", "#5d6175")
_SCREENS = {Prop.TASK: "#2d3550", Prop.SUCCESS: "#4dbb72", Prop.MISHAP: "#e55a55"}
# Indent, length and colour. There are as many lines as frames, so the scrolling loops.
_LINES = ((0, 13, "#7fd6f2"), (3, 16, "#ffd964"), (3, 9, "#f7f3ea"), (6, 13, "#ff9fb2"), (3, 14, "#9be08a"),
          (0, 6, "#f7f3ea"))


def draw_typing_desk(canvas: Canvas, skeleton: Skeleton, x: float = -63, height: float = 44, scale: float = 1) -> None:
    """`x` and `height` above the ground place the middle of the table's top, which is 48 px wide at a scale of 1.

    The keys are then about 8 px right of that and 4 px above. Draw the typing hands afterwards.
    """
    pose = skeleton.pose
    if pose.prop is None:
        return
    with canvas.warped(lambda points: shift(stretch(points, scale, scale), (x, cell.GROUND - height))):
        _draw_table(canvas, height / scale)
        draw_laptop(canvas, pose.prop, pose.phase)


def draw_laptop(canvas: Canvas, stage: Prop, phase: float) -> None:
    """About the middle of its underside, turned to face both the viewer and a typist on the right."""
    if stage is Prop.MISHAP:
        _draw_smoke(canvas, phase)
    with canvas.shape("M-19 -3L7 -8L22 -3.5L22 -1.7L-3 4L-19 -1.2Z", _CASE, 0.9, (0, 1.8)):
        canvas.fill("M-14 -2.8L6.6 -6.8L15 -4.2L-5.6 0Z", _CASE.line, 0.6)
    with canvas.nested(_onto_lid):
        canvas.part(box(-14, -12, 28, 24), _CASE, 0.9, None)
        screen = box(-12.4, -10.4, 24.8, 20.4)
        canvas.fill(screen, _SCREENS[stage])
        with canvas.clip(screen):
            _draw_screen(canvas, stage, phase)


def _onto_lid(points: Points) -> Points:
    x, y = points.T
    return np.column_stack([0.94 * x + 0.14 * y - 7.6, y - 0.18 * x - 17.6])


def _draw_screen(canvas: Canvas, stage: Prop, phase: float) -> None:
    if stage is Prop.TASK:
        for row in range(4):
            indent, length, colour = _LINES[(row + round(6.6 * phase)) % len(_LINES)]
            y = 4.6 * row - 7
            canvas.ink([(indent - 9, y), (indent - 9 + length, y)], 2.2, colour, EVEN)
        return
    size = 1 + 0.1 * sin(tau * phase)
    strokes = ("M-6.5 0L-2 5", "M-2 5L6.5 -5") if stage is Prop.SUCCESS else ("M-5 -5L5 5", "M5 -5L-5 5")
    for stroke in strokes:
        canvas.ink(stretch(stroke, size, size), 3.6, "#ffffff", EVEN)


def _draw_smoke(canvas: Canvas, phase: float) -> None:
    for across, delay in ((-13, 0), (-4, 0.5)):
        risen = (phase + delay) % 1
        size = 0.35 + 0.75 * sin(tau * risen / 2)
        puff = weld([ellipse(-3, 1, 3.6), ellipse(0, -2, 4), ellipse(3.4, 1, 3.4)], (0, 0))
        canvas.part(shift(stretch(puff, size, size), (across - 3 * risen, -29 - 17 * risen)), _SMOKE, 0.7, (1, 1.4))


def _draw_table(canvas: Canvas, ground: float) -> None:
    spread, foot = min(20, 14 + 0.07 * ground), ground - 1.6
    canvas.part(limb([(0, 4), (1, foot - 3)], [1.7, 1.3]), WOOD._replace(base=WOOD.shadow), 0.8, None)
    canvas.part(limb([(-0.8 * spread, 0.62 * ground), (0.8 * spread, 0.62 * ground)], [1.1, 1.1]), WOOD, 0.8, (0, 1))
    for side in (-1, 1):
        canvas.part(limb([(10 * side, 4), (spread * side, foot)], [2.1, 1.6]), WOOD, 0.8, (1.3, 0))
    top = "M-24 0C-24 -8.5 24 -8.5 24 0L24 3C24 11 -24 11 -24 3Z"
    with canvas.shape(top, WOOD._replace(base=WOOD.shadow), 0.9, None):
        canvas.fill(ellipse(0, -0.3, 24, 6.3), WOOD.base)
