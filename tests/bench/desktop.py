"""A private X server with a window manager and a compositor, new for each case."""
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from programs import output_of, require, running, wait_until
from screen import HEIGHT, WIDTH, Screen
from usage import Meter, Usage, memory_mib


@dataclass(frozen=True)
class Cost:
    program: Usage
    server_cpu_percent: float
    compositor_cpu_percent: float | None
    server_growth_mib: float
    # What the display costs with nothing on it.
    empty_percent: float

    @property
    def whole_percent(self) -> float:
        display = self.server_cpu_percent + (self.compositor_cpu_percent or 0)
        return self.program.cpu_percent + max(display - self.empty_percent, 0)


class Desktop:
    def __init__(self, folder: Path, environment: dict[str, str], server: int, compositor: int | None) -> None:
        self.folder = folder
        self.environment = environment
        self.screen = Screen(folder / "Xvfb_screen0")
        self._server = server
        self._compositor = compositor
        self._empty_server_mib = memory_mib([server], "Anonymous")
        meters = [Meter(pid) for pid in (server, compositor) if pid]
        time.sleep(1)
        self._empty_percent = sum(meter.read().cpu_percent for meter in meters)

    def xdotool(self, *arguments: str | int) -> str:
        return output_of(["xdotool", *map(str, arguments)], self.environment).strip()

    def nudge_pointer(self) -> None:
        """Keeps friends awake, from a corner where they do not notice it."""
        self.xdotool("mousemove", 4, 4, "mousemove_relative", 2, 2)

    def yard_window(self) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Petyard$")

    def measure(self, pid: int, seconds: float) -> Cost:
        server = Meter(self._server)
        compositor = Meter(self._compositor) if self._compositor else None
        program = Meter(pid)
        time.sleep(seconds)
        return Cost(program.read(), server.read().cpu_percent, compositor.read().cpu_percent if compositor else None,
                    memory_mib([self._server], "Anonymous") - self._empty_server_mib, self._empty_percent)


@contextmanager
def private_desktop(with_compositor: bool) -> Iterator[Desktop]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="petyard-bench-")))
        # Nothing of the user's own session is passed on.
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder),
                       "LC_ALL": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

        def start(*command: str) -> int:
            return stack.enter_context(running(command, environment, folder / f"{command[0]}.log")).pid

        def display_numbers() -> list[str]:
            return [line for line in (folder / "Xvfb.log").read_text().splitlines() if line.isdigit()]

        server = start("Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder),
                       "-nolisten", "tcp", "-nocursor", "-noreset")
        wait_until(lambda: bool(display_numbers()), "Xvfb")
        environment["DISPLAY"] = ":" + display_numbers()[0]
        start("openbox", "--startup", f"touch {folder}/managed")
        wait_until((folder / "managed").exists, "openbox")
        compositor = None
        if with_compositor:
            compositor = start("picom", "--config", "/dev/null", "--backend", "xrender",
                               "--write-pid-path", f"{folder}/composited")
            wait_until((folder / "composited").exists, "picom")
            time.sleep(0.3)
        desktop = Desktop(folder, environment, server, compositor)
        require(len(set(desktop.screen.rows())) == 1, "the new desktop is not empty")
        desktop.nudge_pointer()
        yield desktop
