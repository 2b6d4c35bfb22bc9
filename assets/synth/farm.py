"""The farm's animals and chores."""

from collections.abc import Callable, Sequence

import numpy as np

from .effects import C5, C6, E5, E6, G5, G6, MUSIC_BOX, WOOD, knock, pour, tune
from .voices import Syllable, Voice, say
from .waves import RATE, Dice, Wave, bubble, glide, mix, noise, ring, struck, swell, times


def _call(dice: Dice, hertz: float, throat: float, syllables: Sequence[Syllable], breath: float = 0.04) -> Wave:
    return say(dice, Voice({"call": syllables}, hertz, throat, breath=breath), "call")


def _quaver(wave: Wave, hertz: float) -> Wave:
    return np.asarray(wave * (0.65 + 0.35 * np.cos(2 * np.pi * hertz * times(len(wave) / RATE))))


def hen(dice: Dice) -> Wave:
    return _call(dice, 430, 1.2, [*[Syllable("uo", 0.06, (0, -2), 0.07)] * 3, Syllable("uaa", 0.2, (0, 7, 6))])


def duck(dice: Dice) -> Wave:
    return _call(dice, 250, 1.35, [Syllable("uaee", 0.15, (1, 2, -2), 0.08, True)] * 2, 0.12)


def cow(dice: Dice) -> Wave:
    return _call(dice, 135, 0.95, [Syllable("mmuoou", 0.95, (-3, 0, 2, 2, -2))])


def goat(dice: Dice) -> Wave:
    return _quaver(_call(dice, 360, 1.15, [Syllable("meee", 0.55, (0, 2, 1, 0))]), 13)


def sheep(dice: Dice) -> Wave:
    return _quaver(_call(dice, 265, 1.1, [Syllable("maae", 0.65, (0, 2, 1, -1))]), 9)


def pig(dice: Dice) -> Wave:
    return _call(dice, 150, 1, [Syllable("uoi", 0.14, (-2, 3, 0), 0.07, True)] * 2, 0.25)


def horse(dice: Dice) -> Wave:
    return _quaver(_call(dice, 520, 1.1, [Syllable("iieeau", 0.8, (4, 9, 5, 0, -5, -10))], 0.08), 11)


def cat(dice: Dice) -> Wave:
    return _call(dice, 560, 1.3, [Syllable("miaou", 0.4, (0, 4, 2, -2))])


def dog(dice: Dice) -> Wave:
    return _call(dice, 300, 1, [Syllable("uau", 0.11, (-2, 3, -4), 0.09)] * 2, 0.1)


def rooster(dice: Dice) -> Wave:
    return _call(dice, 520, 1.25, [Syllable("uo", 0.11, (-2, 0)), Syllable("ua", 0.1, (2, 3)),
                                   Syllable("ou", 0.14, (4, 5)),
                                   Syllable("uoou", 0.5, (6, 7, 6, 2))])


def coins(dice: Dice) -> Wave:
    return mix(*((0.06 * index, ring(0.25, note, MUSIC_BOX)) for index, note in enumerate((E6, G6, 2 * C6))))


def hammer(dice: Dice) -> Wave:
    return mix(*((0.17 * blow, mix((0, knock(dice, 0.07, 380, 0.4)), (0, 0.4 * ring(0.08, G5, WOOD))))
                 for blow in range(3)))


def pluck(dice: Dice) -> Wave:
    return mix((0, bubble(0.08, 520)), (0.07, 0.6 * ring(0.22, C6, WOOD)))


def straw(dice: Dice) -> Wave:
    return noise(dice, 0.32, 1200, 5200) * swell(0.32, 0.1, 0.2)


def door(dice: Dice) -> Wave:
    creak = _quaver(glide(0.24, (300, 360, 340), (0.5, 0.4, 0.2)), 45) * swell(0.24, 0.06, 0.1)
    return mix((0, 0.4 * creak), (0.25, knock(dice, 0.12, 190, 0.4)))


def water(dice: Dice) -> Wave:
    return pour(dice)


def hooves(dice: Dice) -> Wave:
    return mix(*((0.3 * (step // 2) + 0.11 * (step % 2), ring(0.07, (640, 500)[step % 2], WOOD)) for step in range(8)))


def cart(dice: Dice) -> Wave:
    bumps = [(dice.uniform(0, 1), 0.5 * noise(dice, 0.05, 250, 900) * struck(0.05)) for _ in range(14)]
    return mix((0, 0.2 * noise(dice, 1.2, 200, 700)), *bumps) * swell(1.2, 0.15, 0.6)


def fanfare(dice: Dice) -> Wave:
    return tune((C5, E5, G5, C6, E6), 0.09, MUSIC_BOX)


SOUNDS: dict[Callable[[Dice], Wave], float] = {
    hen: -31, duck: -31, cow: -31, goat: -31, sheep: -31, pig: -31, horse: -31, cat: -31, dog: -31, rooster: -30,
    coins: -28, hammer: -29, pluck: -28, straw: -35, door: -32, water: -30, hooves: -31, cart: -33, fanfare: -24,
}
