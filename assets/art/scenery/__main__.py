"""Renders the yard's layers, festivals and swing, and writes lawn.json, which says where things are."""

import argparse
import json
from pathlib import Path

from PIL import Image

from . import layers
from .elements import bed, house, jetty, lawn, pond, swing, tree
from .festivals import FESTIVALS
from .footing import obstacle_around
from .light import TIMES_OF_DAY
from .scene import HEIGHT, WIDTH
from .seasons import SEASONS, SUMMER, WINTER

VARIANTS = {f"{season.name}-{time.name}": (season, time) for season in SEASONS for time in TIMES_OF_DAY}
DECORATIONS = {f"festival-{name}-{time.name}": (paint, time)
               for name, paint in FESTIVALS.items() for time in TIMES_OF_DAY}
NAMES = [*VARIANTS, *DECORATIONS]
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
        "door": house.DOORSTEP,
        "gate": lawn.GATE,
        "mailbox": lawn.MAILBOX,
        "mounds": lawn.MOUNDS,
        "visitor": lawn.VISITOR,
        "shelters": house.SHELTERS + tree.SHELTERS,
        "tints": {time.name: time.sprite_tint for time in TIMES_OF_DAY if time.sprite_tint},
    }
    file.write_text(json.dumps(places) + "\n")


def write_swings(directory: Path) -> None:
    layers.swing_sprite(SUMMER).save(directory / "swing.png", optimize=True)
    layers.swing_sprite(WINTER).save(directory / "swing-snow.png", optimize=True)


def write_layers(name: str, directory: Path) -> None:
    if name in DECORATIONS:
        _save(layers.decoration(*DECORATIONS[name]), directory / f"{name}.webp")
    else:
        _save(layers.back(*VARIANTS[name]), directory / f"{name}-back.webp")
        _save(layers.front(*VARIANTS[name]), directory / f"{name}-front.webp")


def _save(picture: Image.Image, file: Path) -> None:
    # The slowest method takes many seconds over an alpha channel, and saves little there.
    picture.save(file, quality=WEBP_QUALITY, method=6 if picture.mode == "RGB" else 4)
    print(f"  {file.name}: {file.stat().st_size // 1000} KB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art.scenery", description=__doc__)
    parser.add_argument("names", nargs="*", default=NAMES, metavar="NAME",
                        help=f"any of {', '.join(NAMES)} (default: all)")
    parser.add_argument("--out", type=Path, default=DEFAULT_OUT, metavar="DIR",
                        help="where to write (default: assets/scenery)")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in NAMES:
            parser.error(f"unknown picture '{name}': choose from {', '.join(NAMES)}")
    try:
        arguments.out.mkdir(parents=True, exist_ok=True)
        write_lawn(arguments.out / "lawn.json")
        write_swings(arguments.out)
        for number, name in enumerate(arguments.names, start=1):
            print(f"[{number}/{len(arguments.names)}] {name}")
            write_layers(name, arguments.out)
    except OSError as error:
        raise SystemExit(f"Cannot write to {arguments.out}: {error}") from None


if __name__ == "__main__":
    main()
