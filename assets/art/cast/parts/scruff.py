"""The back of a collar, pulled up to a point by whoever is carrying its wearer."""

import numpy as np

from ...drawing.canvas import Canvas, Material
from ...drawing.paths import sample
from ..skeleton import Skeleton


def draw_scruff(canvas: Canvas, skeleton: Skeleton, cloth: Material | None) -> None:
    """For a body that faces right. It goes over hair and ears, and its base is left open to join the back."""
    if skeleton.pose.scruff is None or cloth is None:
        return
    neck_y = skeleton.build.neck_y
    x, y = skeleton.place(skeleton.pose.scruff)
    back, middle, front = skeleton.bend(sample([(-19, neck_y + 26), (-11, neck_y + 16), (-1, neck_y + 8)]))
    edge = sample(f"M{back[0]} {back[1]}Q{x - 4} {y + 20} {x - 4} {y + 4}C{x - 11} {y - 8} {x + 11} {y - 8} {x + 4} "
                  f"{y + 4}Q{x + 7} {y + 16} {front[0]} {front[1]}")
    canvas.fill(np.vstack([edge, middle]), cloth.base)
    canvas.ink([(x + 1, y + 5), (x + 5, y + 17), (front + middle) / 2], 5, cloth.shadow)
    canvas.ink(edge, 1.4, cloth.line, (0.5, 1, 1, 1, 1, 0.5))
    for start, end in ((-2, (back + middle) / 2), (1, middle)):
        canvas.ink([(x + start, y + 2), ((x + end[0]) / 2, (y + end[1]) / 2), end], 1.1, cloth.line, opacity=0.5)
