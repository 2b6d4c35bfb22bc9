"""From launching `petyard` until its first frame is on the screen, with an empty shelf and a long one."""
import time
from statistics import median

from bench import Bench
from household import Household
from long_shelf import fill_shelf
from screen import shows_a_friend, shows_the_painting


def milliseconds_to_first_frame(bench: Bench, household: Household, mode: str) -> float:
    screen = bench.desktop.screen
    screen.wait_until_empty()
    launched = time.monotonic()
    with household.app(mode):
        shown = screen.moment_when(shows_the_painting if mode == "yard" else shows_a_friend, "a first frame")
        household.wait_for_friends()
    return 1000 * (shown - launched)


def start(bench: Bench) -> None:
    for mode, friends, limit in (("desktop", 10, 200), ("yard", 3, 500)):
        plain, stocked = bench.household(friends, mode), bench.household(friends, mode)
        fill_shelf(bench, stocked)
        # By turns, so that a busy spell of the machine slows both. The first turn fills the caches.
        turns = [[milliseconds_to_first_frame(bench, household, mode) for household in (plain, stocked)]
                 for _ in range(1 + bench.starts)]
        usual, with_shelf = (median(times) for times in zip(*turns[1:]))
        case = f"Start, {mode} with {friends} friends"
        bench.report.add(case, "First frame, warm", usual, "ms", limit)
        bench.report.add(case, "First frame, empty caches", turns[0][0], "ms")
        bench.report.add(case, "With 1,000 imported pets", with_shelf / usual, "×", 1.2)
