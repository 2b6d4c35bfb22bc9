"""Assembles a version 2 sprite sheet from the pose table."""

from collections.abc import Callable

from PIL import Image

from . import cell
from .acting import SHEET_ROWS
from .character import CellRenderer

COLUMNS = 8


def render_sheet(render_cell: CellRenderer, report_progress: Callable[[int, int], None]) -> Image.Image:
    """Calls `report_progress` with the cells done and their total."""
    sheet = Image.new("RGBA", (COLUMNS * cell.WIDTH, len(SHEET_ROWS) * cell.HEIGHT))
    places = [(row, column) for row, poses in enumerate(SHEET_ROWS) for column in range(len(poses))]
    for done, (row, column) in enumerate(places, start=1):
        image = render_cell(SHEET_ROWS[row][column])
        cell.check_margin(image, f"row {row}, column {column}")
        sheet.paste(image, (column * cell.WIDTH, row * cell.HEIGHT))
        report_progress(done, len(places))
    return sheet


def cut_cell(sheet: Image.Image, row: int, column: int) -> Image.Image:
    left, top = column * cell.WIDTH, row * cell.HEIGHT
    return sheet.crop((left, top, left + cell.WIDTH, top + cell.HEIGHT))
