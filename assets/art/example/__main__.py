"""Renders the example pet into assets/examples/pebble/."""

from collections.abc import Iterator

from PIL import Image

from ..cast.action_sheet import Actions, file_name_for
from ..cast.roster import REPOSITORY
from ..cast.sheet import render_sheet
from .chime import write_chime
from .clips import CLIPS
from .figure import Pebble
from .lifelike import LifelikePebble
from .outfits import PyjamaPebble, RaincoatPebble, SpringPebble, WinterPebble
from .posture import posture_of

LOOKS: dict[str, type[Pebble]] = {
    "spritesheet.webp": Pebble, "spring.webp": SpringPebble, "winter.webp": WinterPebble,
    "pyjamas.webp": PyjamaPebble, "raincoat.webp": RaincoatPebble, "realistic.webp": LifelikePebble}
ACTIONS = Actions(CLIPS, {sheet: look.render for sheet, look in LOOKS.items()})
# When the bell turns, in the seconds of the clip `ring`.
STRIKES = (0.4, 0.58, 0.76, 0.94)


def _pictures() -> Iterator[tuple[str, Image.Image]]:
    for sheet, look in LOOKS.items():
        yield sheet, render_sheet(lambda pose: look.render(posture_of(pose)), lambda done, total: None)
        yield file_name_for(sheet), ACTIONS.render_sheet(sheet)
    yield "portrait.webp", Pebble.render_portrait()
    yield "realistic-portrait.webp", LifelikePebble.render_portrait()


def main() -> None:
    folder = REPOSITORY / "assets" / "examples" / "pebble"
    for name, picture in _pictures():
        # Lossy, since the example is in every download and is worn by few.
        picture.save(folder / name, quality=92)
    write_chime(folder / "ring.wav", STRIKES)
    ACTIONS.write_manifest(folder / "pet.json", sounds={"ring": "ring.wav"})


if __name__ == "__main__":
    main()
