#!/usr/bin/python3
"""Measures what Petyard costs, against its targets. Exits with 1 on a miss. See docs/performance.md."""
import argparse
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import desktop_cases
from agent_cases import agents
from bench import Bench
from chat_case import chat
from farm_case import farm
from crowd_case import crowd
from desktop import private_desktop
from long_shelf import scrolling
from programs import BrokenCase
from report import Report
from shimeji_case import shimeji
from start_cases import start
from sway_case import sway
from week_case import week
from yard_cases import yard

REPOSITORY = Path(__file__).resolve().parents[2]

# In the order of a run: a ratio needs the case that it compares with to have gone before.
CASES: dict[str, Callable[[Bench], None]] = {
    "idle": desktop_cases.idle,
    "asleep": desktop_cases.asleep,
    "baseline": desktop_cases.baseline,
    "walk10": desktop_cases.ten_walking,
    "shimeji": shimeji,
    "walk50": desktop_cases.fifty_walking,
    "sway": sway,
    "hidden": desktop_cases.hidden,
    "yard": yard,
    "crowd": crowd,
    "agents": agents,
    "farm": farm,
    "chat": chat,
    "start": start,
    "shelf": scrolling,
    "week": week,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES), metavar="CASE",
                        help="some of: " + ", ".join(CASES))
    parser.add_argument("--build", type=Path, default=REPOSITORY / "build", metavar="FOLDER")
    parser.add_argument("--no-compositor", action="store_true", help="leave picom out")
    parser.add_argument("--seconds", type=float, default=10, help="how long each cost is sampled (default 10)")
    parser.add_argument("--starts", type=int, default=9, help="how many starts give a median (default 9)")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures there")
    options = parser.parse_args()

    if options.seconds < 1 or options.starts < 1:
        parser.error("--seconds and --starts must be at least 1")
    if not (options.build / "bin" / "petyard").is_file():
        parser.error(f"{options.build} has no bin/petyard: build first, or give --build")
    for tool in ["Xvfb", "openbox", "xdotool"] + ([] if options.no_compositor else ["picom"]):
        if shutil.which(tool) is None:
            parser.error(f"{tool} is not installed")
    return options


def main() -> int:
    options = parse_arguments()
    # As an exception, so that the programs started here are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    report = Report()
    for name in (name for name in CASES if name in options.only):
        print(f"{name}…", file=sys.stderr)
        try:
            with private_desktop(not options.no_compositor) as desktop:
                CASES[name](Bench(options.build.resolve(), options.seconds, options.starts, desktop, report))
        except (BrokenCase, OSError, subprocess.TimeoutExpired) as error:
            report.broken[name] = str(error)
    print(report.markdown())
    if options.json:
        options.json.write_text(report.as_json() + "\n")
    return 0 if report.passed() else 1


if __name__ == "__main__":
    sys.exit(main())
