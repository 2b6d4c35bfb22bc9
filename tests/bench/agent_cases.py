"""What a hook costs the agent that waits for it, and what a working friend costs."""
import json
import os
import signal
import time
from statistics import median

from bench import SETTLING_SECONDS, Bench
from household import Household
from programs import require

CALLS = 51


def hook_milliseconds(household: Household, calls: int, event: str, output_bytes: int = 2000) -> list[float]:
    payload = json.dumps({"hook_event_name": event, "session_id": "bench", "cwd": "/projects/shop",
                          "tool_response": "x" * output_bytes}).encode()
    times = []
    for _ in range(calls):
        started = time.monotonic()
        household.hook(payload)
        times.append(1000 * (time.monotonic() - started))
    return times


def require_status(household: Household, status: str) -> None:
    require(household.command("friends")[0]["status"] == status, f"the friend is not {status}")


def agents(bench: Bench) -> None:
    report = bench.report
    household = bench.household(1, "desktop", "wander=false")
    report.add("Hook", "No app, median", median(hook_milliseconds(household, CALLS, "PostToolUse")), "ms", 20)
    household.warm_up("desktop")
    with household.app("desktop") as app:
        household.wait_for_friends()
        bench.desktop.nudge_pointer()
        report.add("Hook", "Running app, median", median(hook_milliseconds(household, CALLS, "PostToolUse")), "ms", 20)
        require_status(household, "working")
        huge = hook_milliseconds(household, 5, "Stop", 10_000_000)
        report.add("Hook", "10 MB event, median", median(huge), "ms", 500)
        require_status(household, "done")

        os.kill(app.pid, signal.SIGSTOP)
        try:
            # More calls than the socket's queue holds.
            report.add("Hook", "Frozen app, longest", max(hook_milliseconds(household, 60, "PreToolUse")), "ms", 500)
        finally:
            os.kill(app.pid, signal.SIGCONT)
        # Twice as long, for the bubble to go.
        time.sleep(2 * SETTLING_SECONDS)
        require_status(household, "working")
        report.add_cost("1 working", bench.desktop.measure(app.pid, bench.seconds), cpu=0.3, wakeups=12, pss=50)
