"""Synthesises the sounds, and charts them."""

import argparse
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from . import effects, farm, files, voices, yard
from .chart import chart
from .levels import at_loudness
from .waves import Dice, Wave

SOUNDS = Path(__file__).resolve().parent.parent / "sounds"


def recipes() -> dict[str, tuple[Callable[[Dice], Wave], float]]:
    """What makes each file, and its loudness."""
    found = {f"{folder}/{make.__name__.replace('_', '-')}": (make, level)
             for folder, table in (("effects", effects.EFFECTS), ("farm", farm.SOUNDS), ("yard", yard.LOOPS),
                                   ("yard", yard.CALLS))
             for make, level in table.items()}
    for name, voice in voices.VOICES.items():
        for phrase in voice.phrases:
            level = voices.LOUDNESS - (4 if phrase == "content" else 0)
            found[f"voices/{name}/{phrase}"] = (partial(voices.say, voice=voice, phrase=phrase), level)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m synth", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    render_command = commands.add_parser("render", help="render into assets/sounds")
    chart_command = commands.add_parser("chart", help="draw the rendered files' spectrograms, loudness and peaks")
    for command in (render_command, chart_command):
        command.add_argument("starts", nargs="*", metavar="NAME", help="or its start, as voices/pip; default: all")
    chart_command.add_argument("--out", required=True, metavar="PNG", type=Path)
    arguments = parser.parse_args()

    chosen = {name: recipe for name, recipe in recipes().items() if name.startswith(tuple(arguments.starts or [""]))}
    if not chosen:
        parser.error("no sound has such a name; they start with effects/, farm/, voices/ or yard/")
    if arguments.command == "chart":
        chart({name.partition("/")[2]: files.read(SOUNDS / f"{name}.ogg") for name in chosen}).save(arguments.out)
        return
    for name, (make, level) in chosen.items():
        dice = np.random.default_rng(zlib.crc32(name.encode()))
        files.write(at_loudness(make(dice), level), SOUNDS / f"{name}.ogg")


if __name__ == "__main__":
    main()
