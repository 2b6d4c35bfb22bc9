"""The same day of a friend on each desktop."""

import json
import os
import re
import shutil
import socketserver
import threading
import time

from session import Session


class Day:
    sees_pointer = True
    # What lies above the window's own pixels.
    tallest_border = 4

    def launch(self):
        self.app = self.start("petyard", "open", "desktop")
        self.eventually(lambda: self.friend().get("visible"))

    def place_window(self):
        left, top, _, _ = self.window_box()
        self.drag((left + 30, top + 30), (330, 330))

    def perch(self):
        self.open_window()
        self.place_window()
        self.launch()
        left, top, right, _ = self.window_box()
        self.petyard("act", "Clover", "sit")
        x, y, width, height = self.friend()["box"]
        self.drag((x + width // 2, y + height // 2), ((left + right) // 2, top - 150))
        self.eventually(lambda: self.friend()["surface"] == "ledge")
        self.assertLessEqual(abs(self.feet()[1] - top), self.tallest_border)

    def test_a_friend_perches_rides_comes_hides_and_raises(self):
        self.perch()
        self.assertEqual(self.petyard("where")["senses"],
                         {"windows": True, "pointer": self.sees_pointer, "idle": True, "fullscreen": True})

        self.petyard("act", "Clover", "sit")
        (x, y), before = self.feet(), self.window_box()
        self.drag((before[0] + 30, before[1] + 30), (before[0] + 190, before[1] + 120))
        after = self.window_box()
        self.assertGreater(after[0], before[0] + 80)
        self.eventually(lambda: self.feet() == (x + after[0] - before[0], y + after[1] - before[1]), 5)

        if self.sees_pointer:
            self.mouse("mousemove", after[2] - 30, after[1] + 100, "sleep", 0.3, "mousemove_relative", 5, 5)
            time.sleep(1)
            self.petyard("act", "Clover", "come")
            self.eventually(lambda: self.feet()[0] > after[2] - 160, 8)

        self.have_window("fullscreen")
        self.eventually(lambda: not self.friend()["visible"])
        self.have_window("windowed")
        self.eventually(lambda: self.friend()["visible"])

        self.have_window("ask")
        self.eventually(lambda: self.petyard("sessions"))
        self.hide_window()
        self.eventually(lambda: not self.window_box() and self.friend()["surface"] == "floor")
        self.assertTrue(self.petyard("jump")["raised"])
        self.eventually(self.window_box)
        self.assertEqual(self.log_of("petyard").read_text(), "")

    def hide_window(self):
        self.have_window("minimise")


class WithHelper(Day):
    def test_the_helper_tells_no_title_and_can_go_and_come(self):
        self.start("dbus-monitor", "interface=org.petyard.Desktop")
        self.perch()
        told = self.log_of("dbus-monitor").read_text()
        self.assertIn("frame", told)
        self.assertNotIn("private title", told)
        self.petyard("desktop-helper", "remove")
        self.eventually(lambda: not self.petyard("where")["senses"]["windows"])
        self.eventually(lambda: self.friend()["surface"] == "floor" and self.friend()["visible"])
        self.petyard("desktop-helper", "install")
        self.eventually(lambda: self.petyard("where")["senses"]["windows"])


class GnomeTest(WithHelper, Session):
    def setUp(self):
        super().setUp()
        self.environment["XDG_CURRENT_DESKTOP"] = "GNOME"
        self.petyard("desktop-helper", "install")
        self.run_tool("gsettings", "set", "org.gnome.shell", "welcome-dialog-last-shown-version", "'999'")
        self.run_tool("gsettings", "set", "org.gnome.desktop.interface", "enable-animations", "false")
        self.start("gnome-shell", "--nested", "--wayland", "--wayland-display", "nested",
                   DBUS_SYSTEM_BUS_ADDRESS=self.environment["DBUS_SESSION_BUS_ADDRESS"],
                   MUTTER_DEBUG_DUMMY_MODE_SPECS="1400x800")
        log = self.log_of("gnome-shell")
        self.eventually(lambda: "GNOME Shell started" in log.read_text())
        # It starts in its overview.
        self.mouse("mousemove", 700, 400, "sleep", 1, "key", "Escape")
        self.environment.update(WAYLAND_DISPLAY="nested", XAUTHORITY=str(next(self.home.glob(".mutter-Xw*"))),
                                DISPLAY=re.search(r"public X11 display (:\d+)", log.read_text())[1])


class KWinTest(WithHelper, Session):
    def setUp(self):
        super().setUp()
        self.environment["XDG_CURRENT_DESKTOP"] = "KDE"
        self.petyard("desktop-helper", "install")
        # The packaged one has a file capability, which a container refuses.
        program = shutil.copy(shutil.which("kwin_wayland"), self.home)
        self.start(program, "--x11-display", self.environment.pop("DISPLAY"), "--width", "1400", "--height", "800",
                   "--no-lockscreen", "--socket", "nested", KWIN_COMPOSE="Q")
        self.eventually((self.home / "nested").exists)
        self.environment["WAYLAND_DISPLAY"] = "nested"


class OnSway(Session):
    def setUp(self):
        super().setUp()
        folder = self.home / "sway"
        folder.mkdir()
        (folder / "config").write_text('xwayland disable\noutput * mode 1400x800\ndefault_border none\n'
                                       'for_window [app_id=".*"] floating enable\n')
        shutil.copy(self.environment["XAUTHORITY"], folder / "xauthority")
        # Sway refuses to run as root.
        as_nobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
        if as_nobody:
            self.home.chmod(0o711)
            self.run_tool("chown", "-R", "65534", str(folder))
        self.environment["SWAYSOCK"] = str(folder / "control")
        self.start(*as_nobody, "sway", "--unsupported-gpu", "--config", str(folder / "config"), HOME=str(folder),
                   XDG_RUNTIME_DIR=str(folder), XAUTHORITY=str(folder / "xauthority"), WLR_BACKENDS="x11",
                   WLR_RENDERER="pixman")
        self.eventually((folder / "control").exists)
        self.home.chmod(0o700)
        del self.environment["DISPLAY"]
        self.environment["WAYLAND_DISPLAY"] = str(next(folder.glob("wayland-?")))


class SwayTest(Day, OnSway):
    @property
    def sees_pointer(self):
        version = re.search(r"(\d+)\.(\d+)", self.run_tool("sway", "--version"))
        return (int(version[1]), int(version[2])) >= (1, 11)

    def hide_window(self):
        self.run_tool("swaymsg", "move", "to", "workspace", "2")


class HyprlandMockTest(OnSway):
    """Sway draws, while a mock answers as Hyprland's documentation says."""

    def test_its_windows_and_pointer_are_read(self):
        client = {"address": "0x1", "mapped": True, "hidden": False, "at": [0, 400], "size": [1400, 200],
                  "workspace": {"id": 1}, "floating": True, "pid": 1, "fullscreen": 0, "focusHistoryID": 0}
        answers = {b"j/clients": [client], b"j/cursorpos": {"x": 20, "y": 20}, b"j/monitors": [
            {"x": 0, "y": 0, "width": 2800, "height": 1600, "scale": 2, "transform": 0, "reserved": [0, 0, 0, 0],
             "activeWorkspace": {"id": 1}, "specialWorkspace": {"id": 0}}]}
        listeners = []

        class Requests(socketserver.BaseRequestHandler):
            def handle(self):
                self.request.sendall(json.dumps(answers.get(self.request.recv(100))).encode())

        class Events(socketserver.BaseRequestHandler):
            def handle(self):
                listeners.append(self.request)
                self.request.recv(1)

        folder = self.home / "hypr/mock"
        folder.mkdir(parents=True)
        for name, handler in ((".socket.sock", Requests), (".socket2.sock", Events)):
            server = socketserver.ThreadingUnixStreamServer(str(folder / name), handler)
            self.addCleanup(server.server_close)
            threading.Thread(target=server.serve_forever, daemon=True).start()
        del self.environment["SWAYSOCK"]
        self.start("petyard", "open", "desktop", HYPRLAND_INSTANCE_SIGNATURE="mock")
        x, y, width, height = self.eventually(lambda: self.friend().get("box"))
        self.assertTrue(all(self.petyard("where")["senses"].values()))
        self.drag((x + width // 2, y + height // 2), (700, 200))
        self.eventually(lambda: self.feet()[1] == 400)
        client.update(fullscreen=2, at=[0, 0], size=[1400, 800])
        listeners[-1].sendall(b"fullscreen>>1\n")
        self.eventually(lambda: not self.friend()["visible"])


class Xfwm4Test(Day, Session):
    def setUp(self):
        super().setUp()
        self.start("xfwm4", "--compositor=on")
        self.eventually(lambda: "Xfwm4" in self.run_tool("wmctrl", "-m"))


class I3Test(Day, Session):
    def setUp(self):
        super().setUp()
        (self.home / "i3.conf").write_text('# i3 config file (v4)\nfont pango:sans 8\n'
                                           'for_window [class=".*"] floating enable\n')
        self.start("i3", "-c", str(self.home / "i3.conf"))
        self.eventually(lambda: "i3" in self.run_tool("wmctrl", "-m"))

    def hide_window(self):
        self.run_tool("i3-msg", "move", "to", "workspace", "2")

    def test_a_lone_tiled_window_is_not_fullscreen(self):
        self.open_window()
        self.run_tool("i3-msg", "floating disable, border none")
        self.eventually(lambda: self.window_box() == (0, 0, 1400, 800))
        self.launch()
        self.assertFalse(self.petyard("where")["monitors"][0]["fullscreen"])
