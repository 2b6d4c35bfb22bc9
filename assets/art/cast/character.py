"""What the renderer needs to know about a character, however it is drawn."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from PIL import Image

from .action_sheet import Actions
from .pose import Pose

CellRenderer: TypeAlias = Callable[[Pose], Image.Image]


@dataclass(frozen=True)
class Character:
    # The folder under pets/.
    id: str
    # By file name in that folder: one sheet for each outfit.
    sheets: Mapping[str, CellRenderer]
    # By path from the repository's root: portraits and icons.
    pictures: Mapping[str, Callable[[], Image.Image]] = field(default_factory=dict)
    actions: Actions[Any] | None = None
