"""Renders the built-in characters and previews their sheets."""

import argparse
import sys
from functools import partial
from pathlib import Path

from PIL import Image

from .cast import roster
from .cast.character import Character
from .cast.preview import save_animation, save_contact_sheet
from .cast.roster import REPOSITORY
from .cast.sheet import CellOverflow, render_sheet


def render(character: Character) -> None:
    for file_name, render_cell in character.sheets.items():
        path = f"pets/{character.id}/{file_name}"
        try:
            _save(render_sheet(render_cell, partial(_show_progress, path)), path)
        except CellOverflow as error:
            sys.exit(f"\n{path}: {error}")
    for path, render_picture in character.pictures.items():
        _save(render_picture(), path)


def preview(character: Character, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file_name in character.sheets:
        source = REPOSITORY / "pets" / character.id / file_name
        if not source.exists():
            sys.exit(f"{source} is missing: run `python3 -m art render {character.id}` first.")
        sheet = Image.open(source).convert("RGBA")
        for ending, save in (("contact.png", save_contact_sheet), ("animated.webp", save_animation)):
            path = folder / f"{character.id}-{source.stem}-{ending}"
            save(sheet, path)
            print(path)


def _show_progress(path: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{path}: {done}/{total} cells", end="\r" if done < total else "\r\033[K", file=sys.stderr)
    elif done % 16 == 0:
        print(f"{path}: {done}/{total} cells", file=sys.stderr)


def _save(image: Image.Image, path: str) -> None:
    target = REPOSITORY / path
    target.parent.mkdir(parents=True, exist_ok=True)
    image.save(target, optimize=True)
    print(f"{path}: {target.stat().st_size // 1000} kB")


def _character_named(name: str) -> Character:
    if name not in roster.names():
        raise argparse.ArgumentTypeError(f"no character is called {name!r}; choose from {', '.join(roster.names())}")
    return roster.load(name)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    render_command = commands.add_parser("render", help="render sheets into pets/")
    preview_command = commands.add_parser("preview", help="make a contact sheet and an animation of each sheet")
    for command in (render_command, preview_command):
        command.add_argument("characters", nargs="*", metavar="NAME", type=_character_named, help="default: everyone")
    preview_command.add_argument("--out", required=True, metavar="DIR", type=Path, help="the folder to write to")
    arguments = parser.parse_args()

    for character in arguments.characters or map(roster.load, roster.names()):
        if arguments.command == "render":
            render(character)
        else:
            preview(character, arguments.out)


if __name__ == "__main__":
    main()
