"""What ten times the friends costs the yard."""
import time
from statistics import median

from bench import SETTLING_SECONDS, Bench
from household import Household
from programs import require
from start_cases import milliseconds_to_first_frame


def milliseconds_for(household: Household, *words: str) -> float:
    began = time.monotonic()
    household.command(*words)
    return 1000 * (time.monotonic() - began)


def crowd(bench: Bench) -> None:
    household = bench.household(1, "yard")
    first = household.command("friends")[0]["id"]
    figures: dict[str, list[float]] = {}
    units = {"First frame": "ms", "CPU": "%", "PSS": "MiB", "One set": "ms"}
    for friends in (30, 300):
        with household.app("yard"):
            household.wait_for_friends()
            household.invite(friends - len(household.command("friends")), "yard")
            household.wait_for_friends()
        start = median(milliseconds_to_first_frame(bench, household, "yard") for _ in range(3))
        with household.app("yard") as app:
            household.wait_for_friends()
            bench.desktop.nudge_pointer()
            time.sleep(SETTLING_SECONDS)
            cost = bench.desktop.measure(app.pid, bench.seconds)
            require(bench.desktop.screen.changes_within(1.2) > 0, "nothing moves in the yard")
            sets = [milliseconds_for(household, "set", first, f"size={size}") for size in range(120, 129)]
        bench.report.add_cost(f"Yard, {friends} friends", cost)
        for name, value in zip(units, (start, cost.program.cpu_percent, cost.program.pss_mib, median(sets))):
            figures.setdefault(name, []).append(value)
    for name, (few, many) in figures.items():
        bench.report.add("Yard, 300 friends", name, many, units[name])
        bench.report.add("Yard, 300 friends", f"{name}, against 30", many / few, "×", 3)
    for verb in ("friends", "settings"):
        times = [milliseconds_for(household, verb) for _ in range(9)]
        bench.report.add("No app, 300 friends", f"`{verb}`", median(times), "ms")
