"""Films Xvfb's screen, pointer included, and writes the film as an animated WebP."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

FRAME_SECONDS = 0.066


class Film:
    def __init__(self, framebuffer: Path, size: tuple[int, int]) -> None:
        self._framebuffer = framebuffer
        self._size = size
        self._frames: list[Image.Image] = []
        self._times: list[float] = []

    @contextmanager
    def rolling(self) -> Iterator[None]:
        stop = threading.Event()
        camera = threading.Thread(target=self._shoot, args=(stop,))
        camera.start()
        try:
            yield
        finally:
            stop.set()
            camera.join()

    def _shoot(self, stop: threading.Event) -> None:
        due = time.monotonic()
        while not stop.wait(max(due - time.monotonic(), 0)):
            self._times.append(time.monotonic())
            due = self._times[-1] + FRAME_SECONDS
            pixels = self._framebuffer.read_bytes()[-self._size[0] * self._size[1] * 4:]
            self._frames.append(Image.frombytes("RGB", self._size, pixels, "raw", "BGRX"))

    def save(self, path: Path) -> float:
        """Returns the film's length in seconds."""
        ends = self._times[1:] + [self._times[-1] + FRAME_SECONDS]
        durations = [round((end - start) * 1000) for start, end in zip(self._times, ends)]
        # With no key frames, each frame holds only what changed.
        self._frames[0].save(path, "WEBP", save_all=True, append_images=self._frames[1:], duration=durations,
                             quality=92, method=3, kmin=0, kmax=0)
        return sum(durations) / 1000
