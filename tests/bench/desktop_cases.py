"""What friends on the desktop cost, with no window open."""
import sys
import time
from pathlib import Path

from bench import SETTLING_SECONDS, Bench
from desktop import Cost
from household import Household
from programs import require, running, wait_until
from screen import shows_a_friend

BASELINE = "Web view, 10 walking"
TEN_WALKING = "10 walking"
# A friend who turns round, or waits for another to pass, stands for a moment.
WALKING_SHARE = 0.8
# A nap that was asked for lasts a minute.
LONGEST_NAP_SAMPLE_SECONDS = 45


def require_doing(bench: Bench, household: Household, doing: str, share: float) -> None:
    friends = [friend for _ in range(3) for friend in household.whereabouts()]
    busy = sum(friend["visible"] and friend["doing"] == doing for friend in friends)
    require(busy >= share * len(friends), f"only {busy / len(friends):.0%} of the friends are {doing}")
    require(bench.desktop.screen.changes_within(1.5) > 0, "nothing moves on the screen")


def cost_of_friends(bench: Bench, count: int, setting: str, doing: str, share: float) -> Cost:
    return cost_of_household(bench, bench.household(count, "desktop", setting), doing, share)


def cost_of_household(bench: Bench, household: Household, doing: str, share: float) -> Cost:
    household.warm_up("desktop")
    with household.app("desktop") as app:
        household.wait_for_friends()
        bench.desktop.nudge_pointer()
        time.sleep(SETTLING_SECONDS)
        require_doing(bench, household, doing, share)
        cost = bench.desktop.measure(app.pid, bench.seconds)
        require_doing(bench, household, doing, share)
    return cost


def idle(bench: Bench) -> None:
    household = bench.household(1, "desktop", "wander=false")
    household.warm_up("desktop")
    with household.app("desktop") as app:
        household.wait_for_friends()
        bench.desktop.nudge_pointer()
        time.sleep(SETTLING_SECONDS)
        require_doing(bench, household, "resting", 1)
        # Long enough to take in its sitting down and its tricks.
        cost = bench.desktop.measure(app.pid, 6 * bench.seconds)
        require(household.whereabouts()[0]["doing"] in ("resting", "performing"), "the friend is not idle")
    bench.report.add_cost("1 idle", cost, cpu=0.2, wakeups=10, pss=35)


def asleep(bench: Bench) -> None:
    household = bench.household(1, "desktop", "wander=false")
    household.warm_up("desktop")
    with household.app("desktop") as app:
        household.wait_for_friends()
        household.command("act", household.whereabouts()[0]["id"], "sleep")
        time.sleep(SETTLING_SECONDS)
        cost = bench.desktop.measure(app.pid, min(bench.seconds, LONGEST_NAP_SAMPLE_SECONDS))
        require_doing(bench, household, "dozing", 1)
    bench.report.add_cost("1 asleep", cost, wakeups=2)


def web_view_command(bench: Bench) -> list[str]:
    sheet = bench.builtin_pets / "daisy" / "spritesheet.png"
    return [sys.executable, str(Path(__file__).with_name("web_view.py")), str(sheet)]


def baseline(bench: Bench) -> None:
    desktop = bench.desktop
    log = desktop.folder / "baseline.log"
    with running(web_view_command(bench), desktop.environment, log) as view:
        wait_until(lambda: view.poll() is not None or shows_a_friend(desktop.screen.rows()), "the web view")
        require(view.poll() is None, f"the web view ended: {log.read_text().strip()}")
        time.sleep(SETTLING_SECONDS)
        bench.report.add_cost(BASELINE, desktop.measure(view.pid, bench.seconds))
        require(desktop.screen.changes_within(0.5) > 0, "nothing moves in the web view")


def ten_walking(bench: Bench) -> None:
    cost = cost_of_friends(bench, 10, "liveliness=tireless", "walking", WALKING_SHARE)
    report, view = bench.report, bench.report.costs.get(BASELINE)
    report.add_cost(TEN_WALKING, cost, wakeups=45, pss=50)
    report.add(TEN_WALKING, "Whole cost, of the web view's",
               cost.whole_percent / view.whole_percent if view else None, "×", 0.2)
    report.add(TEN_WALKING, "CPU, of the web view's",
               100 * cost.program.cpu_percent / view.program.cpu_percent if view else None, "%", 5)
    report.add(TEN_WALKING, "PSS, of the web view's",
               100 * cost.program.pss_mib / view.program.pss_mib if view else None, "%", 25)


def fifty_walking(bench: Bench) -> None:
    cost = cost_of_friends(bench, 50, "liveliness=tireless", "walking", WALKING_SHARE)
    ten = bench.report.costs.get(TEN_WALKING)
    bench.report.add_cost("50 walking", cost)
    bench.report.add("50 walking", "Whole cost, against 10 walking",
                     cost.whole_percent / ten.whole_percent if ten else None, "×", 3)
    bench.report.add("50 walking", "CPU, against 10 walking",
                     cost.program.cpu_percent / ten.program.cpu_percent if ten else None, "×", 3)


def hidden(bench: Bench) -> None:
    desktop = bench.desktop
    household = bench.household(10, "desktop", "liveliness=tireless")
    household.warm_up("desktop")
    with household.app("desktop") as app:
        household.wait_for_friends()
        require(desktop.measure(app.pid, 1).program.bytes_written > 0, "painting does not show as bytes written")
        household.command("hide")
        desktop.screen.wait_until_empty()
        time.sleep(SETTLING_SECONDS)
        cost = desktop.measure(app.pid, bench.seconds)
        household.command("show")
        desktop.screen.moment_when(shows_a_friend, "the friends again")
    bench.report.add_cost("10 hidden", cost, wakeups=1)
    bench.report.add("10 hidden", "Sent to the X server", cost.program.bytes_written, "bytes", 0)
