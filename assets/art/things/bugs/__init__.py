"""The bugs, by their ids in the catalog."""

from typing import Protocol

from ...drawing.canvas import Canvas
from . import beetles, grass_dwellers, hoverers, scaly_wings


class Bug(Protocol):
    def __call__(self, canvas: Canvas, beat: bool) -> None:
        """Draws about the origin. `beat` chooses the second of its two frames."""


BUGS: dict[str, Bug] = {
    "bumblebee": hoverers.draw_bumblebee,
    "cricket": grass_dwellers.draw_cricket,
    "december_moth": scaly_wings.draw_december_moth,
    "firefly": beetles.draw_firefly,
    "ladybug": beetles.draw_ladybug,
    "luna_moth": scaly_wings.draw_luna_moth,
    "red_dragonfly": hoverers.draw_red_dragonfly,
    "snail": grass_dwellers.draw_snail,
    "stag_beetle": beetles.draw_stag_beetle,
    "swallowtail": scaly_wings.draw_swallowtail,
}
