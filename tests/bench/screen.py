"""The pixels that are really on the screen, from the file that Xvfb draws into."""
import mmap
import struct
import time
from collections.abc import Callable
from pathlib import Path

from programs import require

WIDTH, HEIGHT = 1920, 1080
ROW_STEP = 24
XWD_COLOUR_BYTES = 12

Rows = list[bytes]


def colours(row: bytes) -> int:
    return len(set(memoryview(row).cast("I")[::2]))


def shows_a_friend(rows: Rows) -> bool:
    """More colours than an empty desktop or a blank window has."""
    return any(colours(row) > 8 for row in rows)


def shows_the_painting(rows: Rows) -> bool:
    """Text and friends make a few rows this colourful; only the painting does so for half the window's height."""
    return sum(colours(row) > 150 for row in rows) * ROW_STEP >= 360


class Screen:
    def __init__(self, xwd: Path) -> None:
        with xwd.open("rb") as file:
            self._file = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack_from(">20I", self._file)
        header_bytes, self._stride, colour_count = header[0], header[12], header[19]
        self._start = header_bytes + colour_count * XWD_COLOUR_BYTES

    def pixels(self) -> bytes:
        return self._file[self._start:self._start + HEIGHT * self._stride]

    def rows(self) -> Rows:
        """A sample that is cheap enough to take every few milliseconds."""
        starts = range(self._start, self._start + HEIGHT * self._stride, ROW_STEP * self._stride)
        return [self._file[start:start + self._stride] for start in starts]

    def moment_when(self, shows: Callable[[Rows], bool], what: str) -> float:
        """Waits, and gives the monotonic time of the first sample that passes."""
        deadline = time.monotonic() + 30
        judged: Rows = []
        while True:
            rows, now = self.rows(), time.monotonic()
            if rows != judged and shows(rows):
                return now
            require(now < deadline, f"the screen never showed {what}")
            judged = rows
            time.sleep(0.002)

    def wait_until_empty(self) -> None:
        self.moment_when(lambda rows: not shows_a_friend(rows), "an empty desktop")

    def changes_within(self, seconds: float) -> int:
        """How many of ten looks a second differ from the one before."""
        changes, before = 0, self.pixels()
        for _ in range(round(seconds * 10)):
            time.sleep(0.1)
            now = self.pixels()
            changes += now != before
            before = now
        return changes
