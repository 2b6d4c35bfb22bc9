"""The back of a collar, pulled up to a point by whoever is carrying its wearer."""

from ...drawing.canvas import Canvas, Material
from ...drawing.paths import sample
from ..skeleton import Skeleton


def draw_scruff(canvas: Canvas, skeleton: Skeleton, cloth: Material | None) -> None:
    """For a body that faces right."""
    if skeleton.pose.scruff is None or cloth is None:
        return
    neck_y = skeleton.build.neck_y
    x, y = skeleton.place(skeleton.pose.scruff)
    (back_x, back_y), (front_x, front_y) = skeleton.bend(sample([(-17, neck_y + 36), (-8, neck_y - 2)]))
    middle_x, middle_y = (back_x + front_x) / 2, (back_y + front_y) / 2
    outline = (f"M{back_x} {back_y}Q{x - 3} {y + 24} {x - 4} {y + 4}C{x - 9} {y - 7} {x + 9} {y - 7} {x + 4} {y + 4}"
               f"Q{x + 8} {y + 18} {front_x} {front_y}Z")
    with canvas.shape(outline, cloth, 1.1, (2.4, 0)):
        for spread in (-8, 3):
            canvas.ink(f"M{x + 0.15 * spread} {y + 3}Q{x + 2} {y + 18} {middle_x + spread} {middle_y}", 1.2, cloth.line,
                       opacity=0.55)
