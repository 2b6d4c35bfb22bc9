"""Renders the farm's backdrops, sprites, icons and road map."""

import argparse
from pathlib import Path

from ..scenery.light import DAY, EVENING
from ..scenery.seasons import SEASONS
from . import interior, painting
from .inventory import list_pictures

BACKDROPS = {f"farm-{season.name}-{time.name}": (season, time) for season in SEASONS for time in (DAY, EVENING)}
INTERIORS = {f"farm-inside-{house}": house for house in ("coop", "barn")}
DEFAULT_OUT = Path(__file__).resolve().parents[2] / "scenery"
WEBP_QUALITY = 88


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.farm", description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""], metavar="PREFIX",
                        help="render only the pictures whose names start so, such as farm-winter, silo or item")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR",
                        help="where to write backdrops; the rest go in DIR/things/farm (default: assets/scenery)")
    arguments = parser.parse_args()
    pictures = list_pictures()
    for prefix in arguments.prefixes:
        if not any(name.startswith(prefix) for name in (*pictures, *BACKDROPS, *INTERIORS)):
            parser.error(f"no picture's name starts with '{prefix}'")
    names = [name for name in (*pictures, *BACKDROPS, *INTERIORS) if name.startswith(tuple(arguments.prefixes))]
    things = arguments.out / "things" / "farm"
    try:
        things.mkdir(parents=True, exist_ok=True)
        for name in names:
            if name in pictures:
                pictures[name]().save(things / f"{name}.png", optimize=True)
                continue
            print(name, flush=True)
            backdrop = painting.render(*BACKDROPS[name]) if name in BACKDROPS else interior.render(INTERIORS[name])
            backdrop.save(arguments.out / f"{name}.webp", quality=WEBP_QUALITY, method=6)
    except OSError as error:
        raise SystemExit(f"Cannot write to {arguments.out}: {error}") from None
    print(f"Wrote {len(names)} pictures to {arguments.out}")


if __name__ == "__main__":
    main()
