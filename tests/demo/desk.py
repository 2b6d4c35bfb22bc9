"""A scratch desktop with the real app on it, and a hand to work it."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

SCREEN = (1100, 800)
WINDOW = (50, 46, 1000, 600)
# Festivals follow the date, and this one has none.
DATE = "2027-05-10 10:00"

Point = tuple[int, int]


class Desk:
    def __init__(self, home: Path, display: str, program: Path) -> None:
        self.framebuffer = home / "Xvfb_screen0"
        self._program = str(program)
        self._pointer = (700, 680)
        self._environment = {
            "PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "DISPLAY": display,
            "LANG": "C.UTF-8", "TZ": "Europe/London", "FAKETIME_DONT_FAKE_MONOTONIC": "1", "NO_FAKE_STAT": "1",
        }

    def run(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self._environment, check=True, timeout=30,
                              stdout=subprocess.PIPE, text=True).stdout

    @contextmanager
    def running(self, *command: object) -> Iterator["subprocess.Popen[bytes]"]:
        with subprocess.Popen([str(word) for word in command], env=self._environment,
                              stdout=subprocess.PIPE) as process:
            try:
                yield process
            finally:
                process.terminate()

    def petyard(self, *arguments: str) -> str:
        return self.run(self._program, *arguments)

    def glide(self, target: Point, seconds: float = 0.4) -> None:
        """Moves the pointer to a point of the yard's window, easing in and out."""
        steps = round(seconds * 30)
        command: list[object] = ["xdotool"]
        for step in range(1, steps + 1):
            part = (step / steps) ** 2 * (3 - 2 * step / steps)
            x, y = (round(start + (end - start) * part) for start, end in zip(self._pointer, target))
            command += ["mousemove", WINDOW[0] + x, WINDOW[1] + y, "sleep", 0.03]
        self.run(*command)
        self._pointer = target

    def click(self, target: Point, then_wait: float) -> None:
        self.glide(target)
        self.run("xdotool", "click", 1)
        time.sleep(then_wait)

    def drag(self, start: Point, end: Point, seconds: float, then_hold: float) -> None:
        self.glide(start)
        self.run("xdotool", "mousedown", 1)
        self.glide(end, seconds)
        time.sleep(then_hold)
        self.run("xdotool", "mouseup", 1)

    def send(self, text: str) -> None:
        self.run("xdotool", "type", "--delay", 70, text)
        self.run("xdotool", "key", "Return")


@contextmanager
def open_desk(display: str, program: Path) -> Iterator[Desk]:
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        desk = Desk(home, display, program)
        server = stack.enter_context(desk.running(
            "Xvfb", display, "-screen", 0, "{}x{}x24".format(*SCREEN), "-fbdir", home, "-noreset", "-displayfd", 1))
        if server.stdout is None or not server.stdout.readline():
            raise SystemExit(f"Xvfb did not start on {display}. Choose another with --display.")

        # Openbox's default theme is looked for in the home first.
        theme = home / ".themes/Clearlooks/openbox-3"
        theme.mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("themerc"), theme)
        desk.run("hsetroot", "-add", "#cfe6f2", "-add", "#e9dff0", "-gradient", 0)
        stack.enter_context(desk.running("openbox"))
        stack.enter_context(desk.running("picom", "--config", os.devnull, "--backend", "xrender"))
        time.sleep(1)

        desk.petyard("settings", "season=spring", "weather=clear", "timeOfDay=day", "tray=false", "wander=false")
        stack.enter_context(desk.running("faketime", DATE, program))
        stack.callback(desk.petyard, "quit")
        window = desk.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Petyard$").split()[0]
        desk.run("xdotool", "windowsize", window, *WINDOW[2:], "windowmove", window, *WINDOW[:2])
        desk.glide((700, 660))
        time.sleep(3)
        yield desk
