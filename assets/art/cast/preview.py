"""Pictures for judging a rendered sheet."""

from bisect import bisect_right
from itertools import accumulate
from pathlib import Path

from PIL import Image

from . import cell
from .acting import ANIMATIONS, GAZES
from .sheet import COLUMNS, cut_cell

_BACKGROUNDS = ("#ffffff", "#20242c")
_GAZE_MILLISECONDS = 140
_PREVIEW_MILLISECONDS = 4480
_PREVIEW_COLUMNS = 5


def save_contact_sheet(sheet: Image.Image, path: Path) -> None:
    """Every cell at full and half size, on light and on dark."""
    half = sheet.resize((sheet.width // 2, sheet.height // 2), Image.HAMMING)
    contact = Image.new("RGB", (2 * sheet.width + half.width, sheet.height))
    for index, background in enumerate(_BACKGROUNDS):
        contact.paste(_flatten(sheet, background), (index * sheet.width, 0))
        contact.paste(_flatten(half, background), (2 * sheet.width, index * half.height))
    contact.save(path)


def save_animation(sheet: Image.Image, path: Path) -> None:
    """An animated WebP of the nine rows and the gazes side by side, each at its own timing."""
    loops = [_Loop([cut_cell(sheet, row, column) for column in range(len(animation.poses))], animation.milliseconds)
             for row, animation in enumerate(ANIMATIONS)]
    gazes = [cut_cell(sheet, len(ANIMATIONS) + index // COLUMNS, index % COLUMNS) for index in range(len(GAZES))]
    loops.append(_Loop(gazes, (_GAZE_MILLISECONDS,) * len(gazes)))

    starts = sorted({time for loop in loops for time in loop.changes_before(_PREVIEW_MILLISECONDS)})
    durations = [end - start for start, end in zip(starts, [*starts[1:], _PREVIEW_MILLISECONDS])]
    first, *rest = (_frame_at(start, loops) for start in starts)
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, lossless=True, method=0)


class _Loop:
    def __init__(self, cells: list[Image.Image], milliseconds: tuple[int, ...]) -> None:
        self._cells = cells
        *self._starts, self._length = accumulate(milliseconds, initial=0)

    def changes_before(self, end: int) -> list[int]:
        return [lap + start for lap in range(0, end, self._length) for start in self._starts if lap + start < end]

    def cell_at(self, time: int) -> Image.Image:
        return self._cells[bisect_right(self._starts, time % self._length) - 1]


def _frame_at(time: int, loops: list[_Loop]) -> Image.Image:
    grid = Image.new("RGBA", (_PREVIEW_COLUMNS * cell.WIDTH, len(loops) // _PREVIEW_COLUMNS * cell.HEIGHT))
    for index, loop in enumerate(loops):
        row, column = divmod(index, _PREVIEW_COLUMNS)
        grid.paste(loop.cell_at(time), (column * cell.WIDTH, row * cell.HEIGHT))
    frame = Image.new("RGB", (grid.width, len(_BACKGROUNDS) * grid.height))
    for index, background in enumerate(_BACKGROUNDS):
        frame.paste(_flatten(grid, background), (0, index * grid.height))
    return frame


def _flatten(image: Image.Image, background: str) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, background), image).convert("RGB")
