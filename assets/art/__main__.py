"""Renders the built-in characters and previews their sheets."""

import argparse
import sys
from functools import partial
from pathlib import Path

from PIL import Image

from .cast import roster
from .cast.action_preview import save_clip_strips
from .cast.action_sheet import file_name_for
from .cast.cell import CellOverflow
from .cast.character import Character
from .cast.preview import save_animation, save_contact_sheet
from .cast.roster import REPOSITORY
from .cast.sheet import render_sheet


def render(character: Character) -> None:
    for file_name, render_cell in character.sheets.items():
        path = f"pets/{character.id}/{file_name}"
        try:
            _save(render_sheet(render_cell, partial(_show_progress, path)), path)
        except CellOverflow as error:
            sys.exit(f"\n{path}: {error}")
    for path, render_picture in character.pictures.items():
        _save(render_picture(), path)


def render_actions(character: Character) -> None:
    if character.actions is None:
        return
    for outfit in character.actions.outfits:
        path = f"pets/{character.id}/{file_name_for(outfit)}"
        try:
            _save(character.actions.render_sheet(outfit), path)
        except CellOverflow as error:
            sys.exit(f"{path}: {error}")
    character.actions.write_manifest(REPOSITORY / "pets" / character.id / "pet.json")


def preview_clips(character: Character, names: list[str], outfit: str, folder: Path) -> None:
    actions = character.actions
    if actions is None or outfit not in actions.outfits:
        sys.exit(f"{character.id} has no clips for {outfit}.")
    known = [clip.name for clip in actions.clips]
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"{character.id} has no clip called {unknown[0]!r}; choose from {', '.join(known)}.")
    clips = [clip for clip in actions.clips if clip.name in names or not names]
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{character.id}-{Path(outfit).stem}-clips.png"
    save_clip_strips([(clip, actions.render_frames(clip, outfit)) for clip in clips], path)
    print(path)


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
    image.save(target, optimize=True, lossless=True)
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
    actions_command = commands.add_parser("actions", help="render action sheets into pets/, and list their clips there")
    clips_command = commands.add_parser("clips", help="draw clips afresh as strips, with their anchors")
    for command in (render_command, preview_command, actions_command, clips_command):
        command.add_argument("characters", nargs="*", metavar="NAME", type=_character_named, help="default: everyone")
    for command in (preview_command, clips_command):
        command.add_argument("--out", required=True, metavar="DIR", type=Path, help="the folder to write to")
    clips_command.add_argument("--only", nargs="+", default=[], metavar="CLIP", help="default: all")
    clips_command.add_argument("--outfit", default="spritesheet.png", metavar="SHEET")
    arguments = parser.parse_args()

    for character in arguments.characters or map(roster.load, roster.names()):
        if arguments.command == "render":
            render(character)
        elif arguments.command == "actions":
            render_actions(character)
        elif arguments.command == "clips":
            preview_clips(character, arguments.only, arguments.outfit, arguments.out)
        else:
            preview(character, arguments.out)


if __name__ == "__main__":
    main()
