#!/usr/bin/python3
"""What pets in a web view cost at the least: the smallest WebKitGTK page that walks ten sprites.

It is one clear window just large enough for them, moved by CSS, with no JavaScript and no GPU compositing. Python is in
its total, which an app would not pay; an app's own front end is not.
"""
import sys
from pathlib import Path

import gi  # type: ignore[import]

gi.require_version("Gtk", "3.0")
gi.require_version("Gdk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gdk, Gtk, WebKit2  # type: ignore[import]  # noqa: E402

PETS = 10
WIDTH, HEIGHT = 128, 139
SPACING = 170
# 60 px a second, in 30 steps.
TRAVEL = 180
CYCLE_MS = 960


def page(sheet: Path) -> str:
    pets = "".join(f'<div style="left:{index * SPACING}px;animation-delay:-{index * 137 % CYCLE_MS}ms,0s"></div>'
                   for index in range(PETS))
    return f"""<!doctype html><style>
        body {{ margin:0; overflow:hidden; background:transparent }}
        div {{ position:absolute; top:0; width:{WIDTH}px; height:{HEIGHT}px;
               background:url("{sheet.as_uri()}") 0 {-HEIGHT}px / {8 * WIDTH}px auto;
               animation:play {CYCLE_MS}ms steps(8) infinite, move 3s steps(90) infinite alternate }}
        @keyframes play {{ to {{ background-position-x:{-8 * WIDTH}px }} }}
        @keyframes move {{ to {{ transform:translateX({TRAVEL}px) }} }}
        </style>{pets}"""


def main() -> None:
    sheet = Path(sys.argv[1]).resolve(strict=True)
    view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())
    view.set_background_color(Gdk.RGBA(0, 0, 0, 0))
    view.get_settings().set_hardware_acceleration_policy(WebKit2.HardwareAccelerationPolicy.NEVER)
    view.load_html(page(sheet), sheet.parent.as_uri() + "/")
    window = Gtk.Window(decorated=False, app_paintable=True, accept_focus=False)
    window.set_visual(window.get_screen().get_rgba_visual())
    window.set_keep_above(True)
    window.set_default_size((PETS - 1) * SPACING + WIDTH + TRAVEL, HEIGHT)
    window.add(view)
    window.show_all()
    Gtk.main()


if __name__ == "__main__":
    main()
