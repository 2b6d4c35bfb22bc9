"""Ten walking friends on a headless sway, against the web view there."""
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import SETTLING_SECONDS, Bench
from desktop import Desktop
from desktop_cases import WALKING_SHARE, web_view_command
from programs import require, running, wait_until
from screen import HEIGHT, WIDTH

NOBODY = 65534
CONFIG = f"""xwayland disable
default_border none
for_window [app_id=".*"] floating enable
output * mode {WIDTH}x{HEIGHT} background #406080 solid_color
"""


@contextmanager
def private_sway(beside: Desktop) -> Iterator[Desktop]:
    with TemporaryDirectory(prefix="petyard-sway-") as name:
        folder = Path(name)
        (folder / "config").write_text(CONFIG)
        control = str(folder / "control")
        environment = {"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name, "SWAYSOCK": control,
                       "WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman", "WLR_LIBINPUT_NO_DEVICES": "1"}
        command = ["sway", "--unsupported-gpu", "--config", str(folder / "config")]
        # Sway refuses to run as root.
        if os.geteuid() == 0:
            os.chown(folder, NOBODY, NOBODY)
            command = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", *command]
        with running(command, environment, beside.folder / "sway.log") as sway:
            wait_until(lambda: os.path.exists(control) and any(folder.glob("wayland-?")), "sway")
            time.sleep(1)
            clients = {**beside.environment, "WAYLAND_DISPLAY": str(next(folder.glob("wayland-?"))),
                       "SWAYSOCK": control, "QT_QPA_PLATFORM": "wayland"}
            del clients["DISPLAY"]
            yield Desktop(beside.folder, clients, sway.pid, None)


def require_motion(desktop: Desktop) -> None:
    def screenshot() -> bytes:
        return subprocess.run(["grim", "-t", "ppm", "-"], env=desktop.environment, capture_output=True).stdout

    before = screenshot()
    time.sleep(0.5)
    require(screenshot() != before, "nothing moves on sway")


def sway(bench: Bench) -> None:
    with private_sway(bench.desktop) as desktop:
        with running(web_view_command(bench), desktop.environment, desktop.folder / "baseline.log") as view:
            time.sleep(2 * SETTLING_SECONDS)
            baseline = desktop.measure(view.pid, bench.seconds)
            require_motion(desktop)
        household = replace(bench, desktop=desktop).household(10, "desktop", "liveliness=tireless")
        household.warm_up("desktop")
        with household.app("desktop") as app:
            household.wait_for_friends()
            time.sleep(SETTLING_SECONDS)
            cost = desktop.measure(app.pid, bench.seconds)
            walking = [friend["visible"] and friend["doing"] == "walking"
                       for _ in range(3) for friend in household.whereabouts()]
            require(sum(walking) >= WALKING_SHARE * len(walking), "the friends on sway are not walking")
            require_motion(desktop)
    bench.report.add_cost("Web view on sway, 10 walking", baseline)
    bench.report.add_cost("10 walking on sway", cost)
    bench.report.add("10 walking on sway", "Whole cost, of the web view's there",
                     cost.whole_percent / baseline.whole_percent, "×", 0.2)
