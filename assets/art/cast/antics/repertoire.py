"""The clips that everyone has, fitted to a body."""

from ..skeleton import Build
from . import playing, reacting, resting, travelling
from .staging import FigureClip


def animal_clips(build: Build) -> list[FigureClip]:
    return [resting.animal_sit(), resting.animal_perch(), resting.animal_sleep(),
            *_shared_clips(build, animal=True)]


def person_clips(build: Build) -> list[FigureClip]:
    return [resting.person_sit(), resting.person_perch(), resting.person_sleep(),
            *_shared_clips(build, animal=False)]


def _shared_clips(build: Build, animal: bool) -> list[FigureClip]:
    return [
        resting.lie(build, animal), resting.stretch(animal),
        travelling.run(build), travelling.carried(build), travelling.fall(), travelling.land(build),
        travelling.climb(build), travelling.hang(build, animal),
        reacting.petted(animal), reacting.poked(build), reacting.sulk(build),
        playing.eat(build), playing.hold(build), playing.play(build), playing.dance(build),
    ]
