"""Everyone who can be rendered: each folder of pets/ is drawn by the module of its name."""

from importlib import import_module
from pathlib import Path

from .character import Character

REPOSITORY = Path(__file__).resolve().parents[3]


def names() -> list[str]:
    return sorted(manifest.parent.name for manifest in REPOSITORY.glob("pets/*/pet.json"))


def load(name: str) -> Character:
    character: Character = import_module(f".{name.replace('-', '_')}", __package__).CHARACTER
    return character
