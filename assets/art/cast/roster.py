"""Everyone who can be rendered."""

from .clover import CLOVER

CAST = {character.id: character for character in [CLOVER]}
