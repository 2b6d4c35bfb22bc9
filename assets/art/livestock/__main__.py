"""Renders the sheets of the farm's animals."""

import argparse
from pathlib import Path

from .roster import ANIMALS
from .sheet import Misfit, render_sheet

SHEETS = Path(__file__).resolve().parents[2] / "scenery" / "animals"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.livestock", description=__doc__)
    parser.add_argument("names", nargs="*", default=list(ANIMALS), metavar="NAME",
                        help=f"render only these, of: {', '.join(ANIMALS)}")
    parser.add_argument("--out", type=Path, default=SHEETS, metavar="DIR",
                        help="where to write (default: assets/scenery/animals)")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in ANIMALS:
            parser.error(f"no animal is called '{name}'")
    for name in arguments.names:
        path = arguments.out / f"{name}.webp"
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
            render_sheet(ANIMALS[name]).save(path, quality=84)
        except Misfit as error:
            raise SystemExit(f"{name}: {error}") from None
        except OSError as error:
            raise SystemExit(f"Cannot write {path}: {error}") from None
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
