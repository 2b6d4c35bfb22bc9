"""Another program's magenta window, which is all title bar. Each line of its input is something to do."""

import json
import subprocess
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk  # noqa: E402

window = Gtk.Window(title="A private title", decorated=False, default_width=600, default_height=300)
style = Gtk.CssProvider()
style.load_from_data(b"* { background: #ff00ff; }")
Gtk.StyleContext.add_provider_for_screen(window.get_screen(), style, Gtk.STYLE_PROVIDER_PRIORITY_USER)
surface = Gtk.EventBox()
surface.connect("button-press-event", lambda _, press: window.begin_move_drag(
    press.button, int(press.x_root), int(press.y_root), press.time))
window.add(surface)
window.show_all()


def ask():
    event = {"hook_event_name": "PermissionRequest", "session_id": "s", "cwd": "/shop"}
    subprocess.run(["petyard", "hook", "claude"], input=json.dumps(event), text=True)


def obey(*_):
    deeds = {"fullscreen": window.fullscreen, "windowed": window.unfullscreen, "minimise": window.iconify, "ask": ask}
    deeds[sys.stdin.readline().strip()]()
    return True


GLib.io_add_watch(sys.stdin.fileno(), GLib.IO_IN, obey)
Gtk.main()
