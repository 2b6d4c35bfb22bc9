"""Renders the yard's fish, bugs, flowers, gifts and props."""

import argparse
import json
from pathlib import Path

from .inventory import list_pictures
from .picture import fits

SCENERY = Path(__file__).resolve().parents[2] / "scenery"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.things", description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""], metavar="PREFIX",
                        help="render only the pictures whose names start so, such as fish or bug-snail")
    parser.add_argument("--out", type=Path, default=SCENERY / "things", metavar="DIR",
                        help="where to write (default: assets/scenery/things)")
    arguments = parser.parse_args()
    pictures = list_pictures(json.loads((SCENERY / "catalog.json").read_text(encoding="utf-8")))
    for prefix in arguments.prefixes:
        if not any(name.startswith(prefix) for name in pictures):
            parser.error(f"no picture's name starts with '{prefix}'")
    names = [name for name in pictures if name.startswith(tuple(arguments.prefixes))]
    misfits = []
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        for name in names:
            image = pictures[name].render()
            image.save(arguments.out / f"{name}.png")
            if not fits(image):
                misfits.append(name)
    except OSError as error:
        raise SystemExit(f"Cannot write to {arguments.out}: {error}") from None
    if misfits:
        raise SystemExit(f"Empty, or cut by the edge: {', '.join(misfits)}")
    print(f"Wrote {len(names)} pictures to {arguments.out}")


if __name__ == "__main__":
    main()
