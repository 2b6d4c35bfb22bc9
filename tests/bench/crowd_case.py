"""What ten times the friends costs the yard."""
import time
from statistics import median

from bench import SETTLING_SECONDS, Bench
from programs import require
from start_cases import milliseconds_to_first_frame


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
            sets = []
            for size in range(120, 129):
                began = time.monotonic()
                household.command("set", first, f"size={size}")
                sets.append(1000 * (time.monotonic() - began))
        bench.report.add_cost(f"Yard, {friends} friends", cost)
        for name, value in zip(units, (start, cost.program.cpu_percent, cost.program.pss_mib, median(sets))):
            figures.setdefault(name, []).append(value)
    for name, (few, many) in figures.items():
        bench.report.add("Yard, 300 friends", name, many, units[name])
        bench.report.add("Yard, 300 friends", f"{name}, against 30", many / few, "×", 3)
