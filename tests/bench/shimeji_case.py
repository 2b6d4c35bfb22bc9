"""What a Shimeji pack costs to import, and to keep."""
import time
from pathlib import Path
from statistics import median

from PIL import Image

from bench import Bench
from desktop_cases import TEN_WALKING, WALKING_SHARE, cost_of_household

FRAMES = 46
SIDE = 128


def write_pack(folder: Path, sheet: Path) -> Path:
    """Loose frames, cut from a built-in pet, so that they are as hard to pack as real art."""
    folder.mkdir()
    with Image.open(sheet) as image:
        for number in range(FRAMES):
            left, top = number % 4 * 192, number // 4 % 9 * 208
            image.crop((left, top, left + 192, top + 208)).resize((SIDE, SIDE)).save(folder / f"shime{number + 1}.png")
    return folder


def shimeji(bench: Bench) -> None:
    household = bench.household(0, "desktop", "liveliness=tireless")
    times, pets = [], []
    for pet in [pet["id"] for pet in household.command("pets")]:
        pack = write_pack(bench.desktop.folder / pet, next((bench.builtin_pets / pet).glob("spritesheet.*")))
        started = time.monotonic()
        pets.append(household.command("import", str(pack))[0]["id"])
        times.append(1000 * (time.monotonic() - started))
    bench.report.add("Shimeji", f"Import of {FRAMES} frames, median", median(times), "ms", 1000)

    household.invite(10, "desktop", pets)
    cost, builtin = cost_of_household(bench, household, "walking", WALKING_SHARE), bench.report.costs.get(TEN_WALKING)
    bench.report.add_cost("10 Shimeji walking", cost)
    bench.report.add("10 Shimeji walking", "CPU, against 10 built-in",
                     cost.program.cpu_percent / builtin.program.cpu_percent if builtin else None, "×", 1)
    bench.report.add("10 Shimeji walking", "PSS, against 10 built-in",
                     cost.program.pss_mib / builtin.program.pss_mib if builtin else None, "×", 1)
