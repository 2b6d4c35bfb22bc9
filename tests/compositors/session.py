"""A scratch home and a session bus, in which a test starts a desktop and the real app."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from PIL import ImageChops, ImageGrab


class Session(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)
        self.environment = {
            "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self.home}/bus",
            **{name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")}}
        self.start("dbus-daemon", "--session", "--nofork", "--address", self.environment["DBUS_SESSION_BUS_ADDRESS"])
        self.eventually((self.home / "bus").exists)
        self.petyard("invite", "clover")
        self.petyard("set", "Clover", "place=desktop")
        self.petyard("settings", "chatter=off", "liveliness=calm", "makeWay=false")

    def start(self, *command, **more):
        with self.log_of(command[0]).open("ab") as log:
            process = subprocess.Popen(command, env={**self.environment, **more}, stdin=subprocess.PIPE, stdout=log,
                                       stderr=log, start_new_session=True)
        self.addCleanup(self.end, process)
        return process

    def log_of(self, program):
        return self.home / f"{Path(program).name}.log"

    @staticmethod
    def end(process):
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()

    def eventually(self, holds, seconds=40):
        deadline = time.monotonic() + seconds
        while not (held := holds()):
            if time.monotonic() > deadline:
                self.fail(f"It never held. {self.petyard('where')}")
            time.sleep(0.15)
        return held

    def run_tool(self, *command):
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def petyard(self, *words):
        return json.loads(self.run_tool("petyard", *words, "--json"))

    def friend(self):
        return next(iter(self.petyard("where").get("friends", [])), {})

    def feet(self):
        friend = self.friend()
        return friend["x"], friend["y"]

    def open_window(self):
        self.window = self.start(sys.executable, str(Path(__file__).with_name("window.py")),
                                 GDK_BACKEND="wayland" if "WAYLAND_DISPLAY" in self.environment else "x11")
        self.eventually(self.window_box)
        # It may still be fading in.
        time.sleep(1)

    def have_window(self, deed):
        self.window.stdin.write(deed.encode() + b"\n")
        self.window.stdin.flush()

    @staticmethod
    def window_box():
        """By the screen's pixels, and not by anything that Petyard says."""
        red, green, blue = ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).split()
        bright = ImageChops.darker(ImageChops.darker(red, blue), ImageChops.invert(green))
        return bright.point(lambda value: 255 * (value > 250)).getbbox()

    @staticmethod
    def mouse(*script):
        subprocess.run(["xdotool", *map(str, script)], check=True)

    def drag(self, start, end):
        self.mouse("mousemove", *start, "sleep", 0.4, "mousedown", 1)
        for step in range(1, 13):
            self.mouse("sleep", 0.06, "mousemove", *(a + (b - a) * step // 12 for a, b in zip(start, end)))
        self.mouse("sleep", 0.5, "mouseup", 1, "sleep", 0.3)
