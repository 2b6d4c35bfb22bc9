"""Renders the starter into assets/starter/."""

from ..cast.roster import REPOSITORY
from .actions import render_actions, write_keys
from .states import render_states


def main() -> None:
    folder = REPOSITORY / "assets" / "starter"
    folder.mkdir(exist_ok=True)
    names = ("spritesheet.png", "guide.png", "actions.png", "actions-guide.png")
    for name, image in zip(names, (*render_states(), *render_actions()), strict=True):
        image.save(folder / name, optimize=True)
    write_keys(folder / "actions.json", "actions.png")


if __name__ == "__main__":
    main()
