"""Names every picture, and matches the catalog's entries with their drawings."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeAlias, TypeVar

from ..drawing.canvas import Canvas
from . import decorations, pond, props, seedlings, snacks, toys, treat
from .brush import Drawing, placed
from .bugs import BUGS
from .fish import FISH
from .flowers import FLOWERS
from .gifts import GIFTS
from .homeware import HOMEWARE
from .painterly import PainterlyCanvas
from .picture import Frame, Picture
from .treasures import TREASURES
from .trees import SEASONS, TREES
from .visitors import VISITORS

Catalog: TypeAlias = Mapping[str, Sequence[Mapping[str, object]]]
Art = TypeVar("Art")

_ALBUM = Frame(192, 192, (96, 96))
_PLANT = Frame(144, 216, (72, 204))
_GIFT = Frame(256, 256, (128, 236))
_PROP = Frame(256, 256)
_FLOAT = Frame(96, 96, (48, 56))

_UNCATALOGUED = {
    "plant-seed": Picture(_PLANT, seedlings.draw_seed, PainterlyCanvas),
    "plant-sprout": Picture(_PLANT, seedlings.draw_sprout, PainterlyCanvas),
    "plant-wet": Picture(_PLANT, seedlings.draw_wet_soil),
    "prop-rod": Picture(_PROP, props.draw_rod),
    "prop-net": Picture(_PROP, props.draw_net),
    "prop-can": Picture(_PROP, props.draw_can),
    "prop-umbrella": Picture(_PROP, props.draw_umbrella),
    "float": Picture(_FLOAT, pond.draw_float),
    "float-bite": Picture(_FLOAT, pond.draw_bite),
    "pond-fish": Picture(Frame(96, 48, (48, 24)), pond.draw_swimming_fish),
    "treat": Picture(Frame(128, 128, (64, 112)), treat.draw_treat),
    "letter": Picture(_ALBUM, decorations.draw_letter),
    "mound": Picture(_GIFT, decorations.draw_mound),
    "mailbox": Picture(_GIFT, partial(decorations.draw_mailbox, is_full=False)),
    "mailbox-full": Picture(_GIFT, partial(decorations.draw_mailbox, is_full=True)),
}


def list_pictures(catalog: Catalog) -> dict[str, Picture]:
    """Every picture, by its file's name without the extension."""
    pictures = _UNCATALOGUED | _playthings()
    for name, fish in _catalogued(catalog, "fish", FISH).items():
        pictures[f"fish-{name}"] = Picture(_ALBUM, fish.draw)
    for name, bug in _catalogued(catalog, "bugs", BUGS).items():
        pictures[f"bug-{name}"] = Picture(_ALBUM, partial(bug, beat=False))
        pictures[f"bug-{name}-beat"] = Picture(_ALBUM, partial(bug, beat=True))
    for name, flower in _catalogued(catalog, "flowers", FLOWERS).items():
        pictures[f"flower-{name}"] = Picture(_ALBUM, flower.draw_close_up)
        pictures[f"plant-{name}-bud"] = Picture(_PLANT, flower.draw_in_bud, PainterlyCanvas)
        pictures[f"plant-{name}-bloom"] = Picture(_PLANT, flower.draw_in_bloom, PainterlyCanvas)
    for name, gift in _catalogued(catalog, "gifts", GIFTS | decorations.DECORATIONS | HOMEWARE).items():
        pictures[f"gift-{name}"] = Picture(_GIFT, gift)
    for name, tree in _catalogued(catalog, "trees", TREES).items():
        pictures[f"tree-{name}"] = Picture(_GIFT, partial(tree.draw, season=tree.best))
        for season in SEASONS:
            pictures[f"tree-{name}-{season}"] = Picture(_GIFT, partial(tree.draw, season=season))
    for name, treasure in _catalogued(catalog, "treasures", TREASURES).items():
        pictures[f"treasure-{name}"] = Picture(_ALBUM, treasure)
    for name, visitor in _catalogued(catalog, "visitors", VISITORS).items():
        pictures[f"visitor-{name}"] = Picture(_ALBUM, visitor)
    return pictures


def _playthings() -> dict[str, Picture]:
    pictures = {
        "toy-cushion": _in_points(toys.draw_cushion, -90, -48, 180, 50),
        "toy-box": _in_points(toys.draw_box, -106, -116, 212, 118),
        "toy-box-front": _in_points(toys.draw_box_front, -106, -116, 212, 118),
        "toy-desk": _in_points(toys.draw_desk, -66, -76, 132, 78),
        "toy-shadow": _in_points(toys.draw_shadow, -48, -12, 96, 24),
        "snack-plate": _in_points(snacks.draw_plate, -36, -22, 72, 24),
    }
    for turn in range(toys.BALL_TURNS):
        pictures[f"toy-ball-{turn}"] = _in_points(partial(toys.draw_ball, turn=turn), -24, -46, 48, 48)
    for index, tilt in enumerate(toys.FEATHER_TILTS):
        pictures[f"toy-feather-{index}"] = _in_points(partial(toys.draw_feather, tilt=tilt), -42, -84, 84, 84)
    for name, snack in snacks.SNACKS.items():
        for bites in range(snacks.BITES):
            pictures[f"snack-{name}-{bites}"] = _in_points(partial(snack.draw, bites=bites), -28, -28, 56, 56)
    return pictures


def _in_points(drawing: Drawing, left: int, top: int, width: int, height: int) -> Picture:
    """At two pixels a point, to stay sharp beside a large friend."""
    def draw(canvas: Canvas) -> None:
        with placed(canvas, (0, 0), size=2):
            drawing(canvas)
    return Picture(Frame(2 * width, 2 * height, (-2 * left, -2 * top)), draw)


def _catalogued(catalog: Catalog, kind: str, drawings: Mapping[str, Art]) -> dict[str, Art]:
    names = [str(entry["id"]) for entry in catalog[kind]]
    if missing := [name for name in names if name not in drawings]:
        raise SystemExit(f"The catalog lists {kind} with no drawing: {', '.join(missing)}")
    return {name: drawings[name] for name in names}
