"""A shelf of 1,000 imported pets, and scrolling through it."""
import json
import os
import time
from collections.abc import Callable
from pathlib import Path
from statistics import quantiles

from bench import Bench
from household import Household
from programs import require, running
from screen import shows_the_painting
from usage import bytes_read_by_main_thread

PETS = 1000
CASE = "Shelf of 1,000"
# From the top right corner of the yard's window.
INVITE_TAB = (-260, 40)
CARDS = (-100, 300)
WHEEL_DOWN = "5"
NOTCHES_PER_SECOND = 20
# A wait for even the quickest decode of a sheet would take longer.
STALL_MS = 35


def fill_shelf(bench: Bench, household: Household) -> Path:
    """Imports one pet and links its sheet into more folders, which to the app are as many sheets. Gives the sheet."""
    imported: str = household.command("import", str(bench.builtin_pets / "mochi"))[0]["id"]
    first = household.data / "pets" / imported
    manifest = json.loads((first / "pet.json").read_text())
    sheet = first / "spritesheet.png"
    for number in range(1, PETS):
        folder = first.with_name(f"guest-{number}")
        folder.mkdir()
        (folder / "pet.json").write_text(json.dumps({**manifest, "displayName": f"Guest {number}"}))
        os.link(sheet, folder / sheet.name)
    require(sum(not pet["builtin"] for pet in household.command("pets")) == PETS, "the shelf is not full")
    return sheet


def reply_milliseconds(household: Household, goes_on: Callable[[], bool]) -> list[float]:
    """The UI thread serves the socket, so a reply is late by as long as that thread is busy."""
    waits = []
    with household.connect() as connection, connection.makefile("rb") as replies:
        while goes_on():
            asked = time.monotonic()
            connection.sendall(b'{"verb": "settings", "arguments": [], "options": {}}\n')
            reply = replies.readline()
            waits.append(1000 * (time.monotonic() - asked))
            require(json.loads(reply)["code"] == 0, f"the app answered {reply!r}")
            time.sleep(0.005)
    return waits


def point_at(bench: Bench, offset: tuple[int, int]) -> None:
    window = bench.desktop.yard_window()
    geometry = dict(line.split("=") for line in bench.desktop.xdotool("getwindowgeometry", "--shell", window).split())
    bench.desktop.xdotool("mousemove", "--window", window, int(geometry["WIDTH"]) + offset[0], offset[1])


def scrolling(bench: Bench) -> None:
    desktop = bench.desktop
    household = bench.household(3, "yard")
    sheet = fill_shelf(bench, household)

    def waits_during(*xdotool: str) -> list[float]:
        with running(["xdotool", *xdotool], desktop.environment, desktop.folder / "xdotool.log") as hand:
            return reply_milliseconds(household, lambda: hand.poll() is None)

    def thumbnails() -> int:
        return len(list(household.data.glob("cache/thumbnails/*.png")))

    with household.app("yard") as app:
        household.wait_for_friends()
        desktop.screen.moment_when(shows_the_painting, "the painting")
        point_at(bench, INVITE_TAB)
        opening = waits_during("click", "1", "sleep", "2")
        point_at(bench, CARDS)
        made, read = thumbnails(), bytes_read_by_main_thread(app.pid)
        waits = waits_during("click", "--repeat", str(round(bench.seconds * NOTCHES_PER_SECOND)),
                             "--delay", str(1000 // NOTCHES_PER_SECOND), WHEEL_DOWN)
        made, read = thumbnails() - made, bytes_read_by_main_thread(app.pid) - read
    require(made >= bench.seconds, f"scrolling had only {made} sheets decoded")
    report = bench.report
    report.add(CASE, "Longest stall on opening the tab", max(opening), "ms")
    report.add(CASE, "Sheets decoded while scrolling", made, "")
    report.add(CASE, "Read by the UI thread meanwhile", read / sheet.stat().st_size, "sheets", 0.5)
    report.add(CASE, "Stall while scrolling, 99th percentile", quantiles(waits, n=100)[98], "ms", STALL_MS)
    report.add(CASE, "Longest stall while scrolling", max(waits), "ms")
