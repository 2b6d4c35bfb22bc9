"""What the yard's window costs."""
import time

from bench import SETTLING_SECONDS, Bench
from programs import require
from screen import shows_the_painting


def yard(bench: Bench) -> None:
    desktop = bench.desktop
    household = bench.household(3, "yard")
    household.warm_up("yard")
    with household.app("yard") as app:
        household.wait_for_friends()
        desktop.screen.moment_when(shows_the_painting, "the painting")
        desktop.nudge_pointer()
        time.sleep(SETTLING_SECONDS)
        # Twice as long, since these friends walk and rest as they please.
        clear = desktop.measure(app.pid, 2 * bench.seconds)
        bench.report.add_cost("Yard, 3 friends", clear, cpu=3, pss=90)
        require(desktop.screen.changes_within(1.2) > 0, "nothing moves in the yard")

        for weather in ("rain", "snow"):
            household.command("settings", f"weather={weather}")
            time.sleep(SETTLING_SECONDS)
            cost = desktop.measure(app.pid, bench.seconds)
            bench.report.add_cost(f"Yard, {weather}", cost, cpu=6, pss=180)
            bench.report.add(f"Yard, {weather}", "CPU, against a clear day",
                             cost.program.cpu_percent / clear.program.cpu_percent, "×", 1.5)

        desktop.xdotool("windowminimize", desktop.yard_window())
        desktop.screen.wait_until_empty()
        time.sleep(SETTLING_SECONDS)
        bench.report.add_cost("Yard, minimised", desktop.measure(app.pid, bench.seconds), wakeups=1)
