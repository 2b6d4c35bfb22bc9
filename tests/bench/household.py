"""A scratch data folder, and the real programs that run on it."""
import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from desktop import Desktop
from programs import Process, output_of, require, running, wait_until


class Household:
    def __init__(self, build: Path, desktop: Desktop) -> None:
        self.data = Path(mkdtemp(dir=desktop.folder))
        self._program = build / "bin" / "petyard"
        self._environment = {**desktop.environment, "PETYARD_DATA": str(self.data)}
        self._desktop_friends = 0
        self._sheets = 0
        self.command("settings", "season=summer", "weather=clear", "timeOfDay=day")

    def command(self, *words: str) -> Any:
        return json.loads(output_of([self._program, *words, "--json"], self._environment))

    def in_background(self, *words: str) -> AbstractContextManager[Process]:
        return running([self._program, *words, "--json"], self._environment, self.data / "command.log")

    def hook(self, event: bytes) -> None:
        # With its output in a pipe, Python sees its end at once rather than by polling.
        done = subprocess.run([self._program, "hook", "claude"], input=event, env=self._environment,
                              capture_output=True, timeout=30)
        require((done.returncode, done.stdout, done.stderr) == (0, b"", b""), "a hook failed or printed something")

    def invite(self, count: int, place: str, pets: list[str] | None = None) -> None:
        """Those pets in turn, or the built-in ones, so ten friends wear ten sheets."""
        pets = pets or [pet["id"] for pet in self.command("pets") if pet["builtin"]]
        require(len(pets) >= min(count, 10), "there are too few built-in pets")
        for number in range(count):
            friend = self.command("invite", pets[number % len(pets)])
            self.command("set", friend["id"], f"place={place}")
        self._desktop_friends += count if place == "desktop" else 0
        self._sheets = max(self._sheets, min(count, len(pets)))

    def whereabouts(self) -> list[dict[str, Any]]:
        return list(self.command("where")["friends"])

    def wait_for_friends(self) -> None:
        wait_until((self.data / "petyard.sock").exists, "the app's socket")
        wait_until(lambda: len(self.whereabouts()) == self._desktop_friends, "the desktop's friends")
        # A file that is still being written has an ending.
        wait_until(lambda: sum(not file.suffix for file in self.data.glob("cache/frames/*")) >= self._sheets,
                   "the frame cache")

    def connect(self) -> socket.socket:
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(30)
        connection.connect(str(self.data / "petyard.sock"))
        return connection

    @contextmanager
    def app(self, mode: str) -> Iterator[Process]:
        log = self.data / "app.log"
        with running([self._program, "open", mode], self._environment, log) as process:
            try:
                yield process
            finally:
                require(process.poll() is None, f"the app ended early: {log.read_text().strip()}")
            self.command("quit")
            process.wait(30)

    def warm_up(self, mode: str) -> None:
        """A first run fills the caches."""
        with self.app(mode):
            self.wait_for_friends()
