"""The cats' clips. Each is a function of a physique, so that one performance fits a lean cat and a round one."""

from collections.abc import Callable

from ...action_sheet import Clip
from ..posture import Posture
from ..stance import Physique
from .handling import carried, fall, land, petted, poked, sulk
from .pastimes import dance, eat, hold, play
from .resting import lie, perch, sit, sleep, stretch
from .travelling import climb, hang, run


def repertoire(physique: Physique, *tricks: Callable[[Physique], Clip[Posture]]) -> list[Clip[Posture]]:
    shared = (sit, perch, lie, sleep, stretch, run, carried, fall, land, climb, hang, eat, hold, petted, poked, sulk,
              play, dance)
    return [perform(physique) for perform in (*shared, *tricks)]
