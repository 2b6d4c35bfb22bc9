"""Renders the yard's layers and writes lawn.json, which says where friends may stand."""

import argparse
import json
from pathlib import Path

from . import layers
from .elements import bed, house, jetty, lawn, pond, swing, tree
from .footing import obstacle_around
from .light import TIMES_OF_DAY
from .scene import HEIGHT, WIDTH
from .seasons import SEASONS, SUMMER, WINTER

VARIANTS = {f"{season.name}-{time.name}": (season, time) for season in SEASONS for time in TIMES_OF_DAY}
DEFAULT_OUT = Path(__file__).resolve().parents[2] / "scenery"
WEBP_QUALITY = 89


def write_lawn(file: Path) -> None:
    places = {
        "size": [WIDTH, HEIGHT],
        "lawn": lawn.WALKABLE,
        "obstacles": {"bed": obstacle_around(*bed.EXTENT), "pond": obstacle_around(*pond.EXTENT, *jetty.EXTENT)},
        "plots": bed.PLOTS,
        "bed": bed.WATERING_PLACE,
        "jetty": {"step": jetty.STEP, "seat": jetty.SEAT, "float": jetty.FLOAT},
        "pond": pond.OPEN_WATER,
        "swing": {"step": swing.STEP, "seat": swing.SEAT, "box": swing.SPRITE_BOX},
        "shelters": house.SHELTERS + tree.SHELTERS,
        "tints": {time.name: time.sprite_tint for time in TIMES_OF_DAY if time.sprite_tint},
    }
    file.write_text(json.dumps(places) + "\n")


def write_swings(directory: Path) -> None:
    layers.swing_sprite(SUMMER).save(directory / "swing.png", optimize=True)
    layers.swing_sprite(WINTER).save(directory / "swing-snow.png", optimize=True)


def write_layers(variant: str, directory: Path) -> None:
    for name, render in (("back", layers.back), ("front", layers.front)):
        file = directory / f"{variant}-{name}.webp"
        print(f"  {file.name} ... ", end="", flush=True)
        render(*VARIANTS[variant]).save(file, quality=WEBP_QUALITY, method=6)
        print(f"{file.stat().st_size // 1000} KB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.scenery", description=__doc__)
    parser.add_argument("variants", nargs="*", default=["summer-day"], metavar="SEASON-TIME",
                        help=f"any of {', '.join(VARIANTS)} (default: summer-day)")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR",
                        help="where to write (default: assets/scenery)")
    arguments = parser.parse_args()
    for variant in arguments.variants:
        if variant not in VARIANTS:
            parser.error(f"unknown variant '{variant}': choose from {', '.join(VARIANTS)}")
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        write_lawn(arguments.out / "lawn.json")
        write_swings(arguments.out)
        for number, variant in enumerate(arguments.variants, start=1):
            print(f"[{number}/{len(arguments.variants)}] {variant}")
            write_layers(variant, arguments.out)
    except OSError as error:
        raise SystemExit(f"Cannot write to {arguments.out}: {error}") from None


if __name__ == "__main__":
    main()
