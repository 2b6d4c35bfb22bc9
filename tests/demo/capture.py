#!/usr/bin/python3
"""Makes the README's animated capture from the real app."""

import argparse
import json
import time
from pathlib import Path

from desk import SCREEN, WINDOW, Desk, Point, open_desk
from film import Film

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 3_000_000

# Where the controls are in the yard's window.
WELCOME_CLOVER = (500, 488)
CHAT_TAB = (793, 42)
CLOVER = (342, 360)
BELOW_THE_WINDOW = (420, 650)
OUT_OF_THE_WAY = (900, 420)


def middle_of(desk: Desk, name: str) -> Point:
    friend = next(each for each in json.loads(desk.petyard("where", "--json"))["friends"] if each["name"] == name)
    x, y, width, height = friend["box"]
    return x + width // 2 - WINDOW[0], y + height // 3 - WINDOW[1]


def meet(desk: Desk) -> None:
    time.sleep(0.7)
    desk.click(WELCOME_CLOVER, 1.8)
    desk.click(CHAT_TAB, 0.2)
    desk.send("I'm Sam")
    time.sleep(1.5)
    desk.drag(CLOVER, BELOW_THE_WINDOW, 0.9, 0.3)


def play_on_the_desktop(desk: Desk) -> None:
    desk.petyard("settings", "chatter=off", "wander=true", "liveliness=calm")
    for pet in ("pip", "tabby"):
        desk.petyard("set", json.loads(desk.petyard("invite", pet, "--json"))["id"], "place=desktop")
    time.sleep(1.2)
    desk.petyard("act", "Tabby", "climb")
    # Let go below the window, since a friend who is dropped on the painting goes in.
    x, y = middle_of(desk, "Pip")
    desk.drag((x, y), (x + (150 if x < 500 else -150), y - 65), 0.1, 0)
    time.sleep(2.2)
    desk.petyard("toy", "ball", "--friend", "Pip")
    time.sleep(1.5)
    x, y = middle_of(desk, "Clover")
    for stroke in range(8):
        desk.glide((x + (20 if stroke % 2 else -20), y), 0.2)
    desk.glide(OUT_OF_THE_WAY)
    desk.petyard("act", "Clover", "sleep")
    time.sleep(4)


def check_outcome(desk: Desk) -> None:
    """A control that has moved makes a click miss."""
    places = {friend["place"] for friend in json.loads(desk.petyard("friends", "--json"))}
    if places != {"desktop"} or "Sam" not in desk.petyard("memories", "Clover"):
        raise SystemExit("A click missed: Clover is not on the desktop, or has learnt no name.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", default=":82", help="a free display")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/petyard")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/images/demo.webp")
    options = parser.parse_args()

    with open_desk(options.display, options.program.resolve()) as desk:
        film = Film(desk.framebuffer, SCREEN)
        with film.rolling():
            meet(desk)
            play_on_the_desktop(desk)
        check_outcome(desk)
    seconds = film.save(options.out)
    size = options.out.stat().st_size
    print(f"{options.out}: {seconds:.1f} s, {size / 1e6:.2f} MB")
    if size > MOST_BYTES:
        raise SystemExit(f"That is over {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
