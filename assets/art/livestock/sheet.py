"""Renders an animal's cells, and assembles its sheet."""

from PIL import Image

from ..drawing.raster import rasterise
from .acting import FRAMES, ROWS
from .animal import Animal
from .framing import GROUND, HEIGHT, MARGIN, WIDTH, Framing, Subject, drawn, frame


class Misfit(Exception):
    """A cell is empty, or reaches into its margin."""


def _render_cell(figure: Animal, framing: Framing) -> Image.Image:
    middle, scale = framing
    # The feet's ink ends on the ground line.
    view = (figure.pose.facing * middle - WIDTH / 2 / scale, (1 - GROUND) / scale, WIDTH / scale, HEIGHT / scale)
    return rasterise(figure.canvas.svg(), view, 2 * WIDTH, 2 * HEIGHT).resize((WIDTH, HEIGHT), Image.HAMMING)


def _check_cell(cell: Image.Image, place: str) -> None:
    bounds = cell.getchannel("A").getbbox()
    if bounds is None:
        raise Misfit(f"{place} is empty")
    left, top, right, bottom = bounds
    if min(left, top, WIDTH - right, HEIGHT - bottom) < MARGIN:
        raise Misfit(f"{place} comes within {MARGIN} px of its edge: {bounds}")


def render_sheet(subject: Subject) -> Image.Image:
    framing = frame(subject)
    sheet = Image.new("RGBA", (FRAMES * WIDTH, len(ROWS) * HEIGHT))
    for row, poses in enumerate(ROWS):
        for column, pose in enumerate(poses):
            cell = _render_cell(drawn(subject.animal, pose), framing)
            _check_cell(cell, f"row {row}, frame {column}")
            sheet.paste(cell, (column * WIDTH, row * HEIGHT))
    return sheet
