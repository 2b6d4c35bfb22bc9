"""A week of use on a fake clock, which the program `SimulatedWeek` plays."""
import json

from bench import Bench
from programs import output_of, require

CASE = "A simulated week"


def week(bench: Bench) -> None:
    program = bench.build / "tests" / "SimulatedWeek"
    days = [json.loads(line) for line in output_of([program], bench.desktop.environment, 1800).splitlines()]
    first, last = days[0], days[-1]
    require(last["day"] == 7 and last["moves"] >= 100_000 and last["events"] >= 10_000, f"the week ended at {last}")
    bench.report.add(CASE, "Anonymous memory after day 1", first["anonymousKiB"] / 1024, "MiB")
    bench.report.add(CASE, "Anonymous memory after day 7", last["anonymousKiB"] / 1024, "MiB")
    bench.report.add(CASE, "Growth", 100 * (last["anonymousKiB"] / first["anonymousKiB"] - 1), "%", 5)
