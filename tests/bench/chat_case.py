"""A conversation of 100,000 messages: opening it in the window, and printing it."""
import sqlite3
import time
from contextlib import closing
from statistics import median

from bench import SETTLING_SECONDS, Bench
from household import Household
from long_shelf import point_at, reply_milliseconds
from programs import require, running
from screen import Rows, shows_the_painting

MESSAGES = 100_000
CASE = "Chat of 100,000 messages"
CHAT_TAB = (-207, 40)
# Forty pixels of the accent colour, which the user's messages are on. The current tab has it in two rows.
ACCENT_RUN = bytes.fromhex("767d1f") + b"\xff"


def shows_messages(rows: Rows) -> bool:
    runs = [ACCENT_RUN * 40, (ACCENT_RUN[:3] + b"\0") * 40]
    return sum(any(run in row for run in runs) for row in rows) >= 5


def fill_history(household: Household) -> None:
    friend = household.command("friends")[0]["id"]
    rows = ((friend, "friend" if number % 2 else "user", f"Message {number}" + " and so on" * (number % 7), number)
            for number in range(MESSAGES))
    with closing(sqlite3.connect(household.data / "petyard.db")) as database, database:
        database.executemany("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, '', 0, '', '')", rows)


def milliseconds_to_open(bench: Bench, household: Household) -> float:
    desktop = bench.desktop
    desktop.screen.wait_until_empty()
    with household.app("yard"):
        desktop.screen.moment_when(shows_the_painting, "the painting")
        point_at(bench, CHAT_TAB)
        desktop.xdotool("sleep", "1", "mousedown", "1")
        require(not shows_messages(desktop.screen.rows()), "messages showed before the click")
        clicked = time.monotonic()
        with running(["xdotool", "mouseup", "1"], desktop.environment, desktop.folder / "xdotool.log"):
            return 1000 * (desktop.screen.moment_when(shows_messages, "the messages") - clicked)


def stall_while_printing(household: Household) -> float:
    friend = household.command("friends")[0]["id"]
    with household.app("yard"):
        household.wait_for_friends()
        time.sleep(SETTLING_SECONDS)
        with household.in_background("history", friend) as history:
            waits = reply_milliseconds(household, lambda: history.poll() is None)
            require(history.returncode == 0, "history failed")
    return max(waits)


def chat(bench: Bench) -> None:
    household = bench.household(3, "yard")
    fill_history(household)
    times = [milliseconds_to_open(bench, household) for _ in range(bench.starts)]
    bench.report.add(CASE, "First opening", median(times), "ms", 100)
    bench.report.add(CASE, "Longest stall during `history`", stall_while_printing(household), "ms")
