#!/usr/bin/python3
"""Makes the README's animated capture from the real app."""

import argparse
import json
import time
from pathlib import Path

from desk import SCREEN, Desk, open_desk
from film import Film

ROOT = Path(__file__).resolve().parents[2]
MOST_BYTES = 3_000_000

# Where the controls are in the yard's window.
WELCOME_CLOVER = (500, 488)
FRIENDS_TAB, INVITE_TAB, CHAT_TAB = (688, 42), (755, 42), (823, 42)
ANIMALS = (852, 151)
INVITE_DAISY, INVITE_PIP = (735, 368), (900, 368)
CLOVER = (328, 385)
CHAT_FIELD = (790, 562)
SEND_OUT_THIRD = (889, 286)
OUT_OF_THE_WAY = (900, 420)


def await_walk(desk: Desk) -> None:
    deadline = time.monotonic() + 6
    while [friend["doing"] for friend in json.loads(desk.petyard("where", "--json"))["friends"]] != ["walking"]:
        if time.monotonic() > deadline:
            raise SystemExit("Nobody walks on the desktop.")
        time.sleep(0.2)


def play(desk: Desk) -> None:
    time.sleep(0.9)
    desk.click(WELCOME_CLOVER, 0.5)
    desk.click(CLOVER, 0.6)
    desk.click(CHAT_TAB, 0)
    desk.click(CHAT_FIELD, 0)
    desk.send("Good morning!")
    time.sleep(1.5)
    desk.click(INVITE_TAB, 0.2)
    desk.click(INVITE_DAISY, 0.1)
    desk.click(ANIMALS, 0.1)
    desk.click(INVITE_PIP, 0.3)
    desk.petyard("settings", "wander=true", "liveliness=tireless", "climb=false")
    desk.click(FRIENDS_TAB, 0.1)
    desk.click(SEND_OUT_THIRD, 0.2)
    desk.glide(OUT_OF_THE_WAY)
    await_walk(desk)
    time.sleep(1.3)
    desk.petyard("status", "working", "--friend", "Pip", "--agent", "claude", "--project", "shop")
    time.sleep(1.6)
    desk.petyard("status", "done", "--friend", "Pip", "--agent", "claude", "--project", "shop")
    time.sleep(1.4)


def check_outcome(desk: Desk) -> None:
    """A control that has moved makes a click miss."""
    places = {friend["name"]: friend["place"] for friend in json.loads(desk.petyard("friends", "--json"))}
    chatted = any("Good morning!" in desk.petyard("history", name) for name in places)
    if places != {"Clover": "yard", "Daisy": "yard", "Pip": "desktop"} or not chatted:
        raise SystemExit(f"A click missed: the friends are {places}, and the chat was {'' if chatted else 'not '}sent.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--display", default=":82", help="a free display")
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/petyard")
    parser.add_argument("--out", type=Path, default=ROOT / "docs/images/demo.webp")
    options = parser.parse_args()

    with open_desk(options.display, options.program.resolve()) as desk:
        film = Film(desk.framebuffer, SCREEN)
        with film.rolling():
            play(desk)
        check_outcome(desk)
    seconds = film.save(options.out)
    size = options.out.stat().st_size
    print(f"{options.out}: {seconds:.1f} s, {size / 1e6:.2f} MB")
    if size > MOST_BYTES:
        raise SystemExit(f"That is over {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
