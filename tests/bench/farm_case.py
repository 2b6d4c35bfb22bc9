"""What the farm costs while it is on screen, and while its window is minimised."""
import time

from bench import SETTLING_SECONDS, Bench
from long_shelf import point_at
from programs import require
from screen import shows_the_painting

# From the window's top right corner.
BARN_BUTTON = (-570, 42)
CLOCK_BUTTON = (-893, 671)


def farm(bench: Bench) -> None:
    desktop = bench.desktop
    household = bench.household(3, "yard")
    for words in ("open --seed 1", "skip-guide", "choose cat", "door coop open", *["buy hen"] * 4):
        household.command("farm", *words.split())
    household.warm_up("yard")
    with household.app("yard") as app:
        desktop.screen.moment_when(shows_the_painting, "the painting")
        for button in (BARN_BUTTON, CLOCK_BUTTON):
            point_at(bench, button)
            desktop.xdotool("sleep", "1", "click", "1")
            time.sleep(SETTLING_SECONDS)
        bench.report.add_cost("Farm, 5 animals", desktop.measure(app.pid, bench.seconds), cpu=3, pss=120)
        require(household.command("farm")["time"] != "06:00", "the farm's clock did not run")

        desktop.xdotool("windowminimize", desktop.yard_window())
        desktop.screen.wait_until_empty()
        time.sleep(SETTLING_SECONDS)
        bench.report.add_cost("Farm, minimised", desktop.measure(app.pid, bench.seconds), wakeups=1)
