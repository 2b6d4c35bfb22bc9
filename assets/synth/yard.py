"""The yard's loops, and the calls that the app scatters over them."""

from collections.abc import Callable, Sequence

import numpy as np

from .waves import Dice, Wave, bubble, drift, glide, mix, noise, outdoors, phase_of, ring, swell, times, wrap

LOOP = 12.0


def _air(dice: Dice, low: float, high: float, gusts: float = 0.25) -> Wave:
    return noise(dice, LOOP, low, high) * drift(dice, LOOP, 0.3, gusts)


def _whistle(dice: Dice, hertz: float) -> Wave:
    """A breathy note that rises with each gust."""
    gust = drift(dice, LOOP, 0.3, 0.45)
    phase = phase_of(hertz * gust ** 0.2)
    whole_turns = 2 * np.pi * round(phase[-1] / (2 * np.pi))
    return np.asarray(np.sin(phase * whole_turns / phase[-1]) * noise(dice, LOOP, 2, 30) * gust)


def _scatter(dice: Dice, count: int, make: Callable[[], Wave]) -> Wave:
    return wrap(mix(*((dice.uniform(0, LOOP), dice.uniform(0.3, 1) ** 2 * make()) for _ in range(count))), LOOP)


def _chirp(hertz: float, pulses: int) -> Wave:
    return mix(*((0.034 * index, glide(0.026, (hertz, hertz * 0.97)) * swell(0.026, 0.01, 0.014))
                 for index in range(pulses)))


def breeze(dice: Dice) -> Wave:
    return _air(dice, 280, 900, 0.4) + 0.45 * _air(dice, 1200, 3200, 0.45)


def leaves(dice: Dice) -> Wave:
    rustle = _air(dice, 1400, 4200, 0.45) * drift(dice, LOOP, 14, 0.3)
    return np.asarray(_air(dice, 250, 750, 0.35) + 0.7 * rustle)


def wind(dice: Dice) -> Wave:
    return np.asarray(_air(dice, 200, 520, 0.4) + 0.8 * _whistle(dice, 460) + 0.35 * _whistle(dice, 700))


def cicadas(dice: Dice) -> Wave:
    buzz = 0.7 + 0.3 * np.sin(2 * np.pi * 42 * times(LOOP))
    return np.asarray(_air(dice, 280, 900, 0.35) + 0.8 * _air(dice, 3700, 4300, 0.45) * buzz)


def crickets(dice: Dice) -> Wave:
    chirps = [(LOOP * index / count + dice.uniform(0, 0.08), level * dice.uniform(0.6, 1) * _chirp(hertz, pulses))
              for hertz, pulses, count, level in ((3900, 3, 17, 1), (4350, 4, 13, 0.55), (3500, 2, 23, 0.35))
              for index in range(count)]
    return wrap(outdoors(dice, mix(*chirps), 0.6), LOOP) + 0.08 * _air(dice, 220, 650)


def pond(dice: Dice) -> Wave:
    ripples = _scatter(dice, 170, lambda: bubble(dice.uniform(0.04, 0.09), dice.uniform(350, 1000)))
    return 0.07 * _air(dice, 250, 800, 0.35) + wrap(outdoors(dice, ripples, 0.5), LOOP)


def rain(dice: Dice) -> Wave:
    drops = _scatter(dice, 700, lambda: bubble(dice.uniform(0.008, 0.02), dice.uniform(900, 3000)))
    return np.asarray(_air(dice, 600, 4200, 0.08) + 0.5 * _air(dice, 200, 700, 0.1) + 6 * drops)


def _song(dice: Dice, notes: Sequence[tuple[float, Sequence[float], float]], overtone: float = 0.04) -> Wave:
    """Each note is a length, the pitches that it passes through, and the rest after it."""
    start = 0.0
    parts = []
    for length, hertz, rest in notes:
        note = glide(length, hertz, (overtone,)) * swell(length, length / 4, length / 2)
        parts.append((start, dice.uniform(0.7, 1) * note))
        start += length + rest
    return outdoors(dice, mix(*parts))


def warbler(dice: Dice) -> Wave:
    return _song(dice, [(0.08, (4300 - 170 * step, 4600 - 170 * step, 3500 - 130 * step), 0.05 + 0.004 * step)
                        for step in range(9)])


def tit(dice: Dice) -> Wave:
    return _song(dice, [(0.09, (4300, 4400), 0.04), (0.13, (3250, 3150), 0.11)] * 3)


def sparrow(dice: Dice) -> Wave:
    return _song(dice, [(0.08, (2900, 4100, 3300, 3700), rest) for rest in (0.22, 0.5, 0)], 0.1)


def finch(dice: Dice) -> Wave:
    trill = [(0.04, (top, top - 900), 0.03) for top in (4400,) * 5 + (3700,) * 4]
    return _song(dice, [*trill, (0.2, (2700, 4200, 3600, 2600), 0)])


def blackbird(dice: Dice) -> Wave:
    return _song(dice, [(0.2, (1750, 2050, 2000), 0.05), (0.12, (2500, 2300), 0.04), (0.24, (1900, 1650, 2200), 0.08),
                        (0.1, (2700, 2900), 0.03), (0.22, (2400, 2750, 2100), 0)])


def dove(dice: Dice) -> Wave:
    return _song(dice, [(0.2, (470, 520, 500), 0.07), (0.45, (490, 560, 530, 480), 0.16), (0.2, (490, 460), 0)], 0.12)


def owl(dice: Dice) -> Wave:
    return _song(dice, [(0.4, (370, 410, 385), 0.45), (0.12, (380, 395), 0.07), (0.55, (385, 410, 395, 360), 0)], 0.08)


def frog(dice: Dice) -> Wave:
    def croak(hertz: float, pulses: int) -> Wave:
        return mix(*((0.021 * index, np.sin(np.pi * (index + 1) / (pulses + 1)) *
                      ring(0.03, hertz + 14 * index, ((1, 1), (2.3, 0.5)))) for index in range(pulses)))

    return outdoors(dice, mix((0, croak(620, 6)), (0.18, croak(720, 4)), (0.7, croak(620, 6)), (0.88, croak(740, 4))))


def cricket(dice: Dice) -> Wave:
    return outdoors(dice, mix(*((0.42 * index, _chirp(3800, 4)) for index in range(5))))


def drip(dice: Dice) -> Wave:
    return outdoors(dice, mix((0, bubble(0.08, 820)), (0.42, 0.5 * bubble(0.06, 1150))))


def chime(dice: Dice) -> Wave:
    strikes = ((0, 1568, 1), (0.28, 1318.5, 0.6), (0.44, 1760, 0.7), (1.0, 1046.5, 0.5))
    tubes = [(start, level * ring(1.8, hertz, ((1, 1), (2.76, 0.2)))) for start, hertz, level in strikes]
    return outdoors(dice, mix(*tubes))


# With the loudness of each.
LOOPS: dict[Callable[[Dice], Wave], float] = {
    breeze: -42, leaves: -42, wind: -42, cicadas: -44, crickets: -44, pond: -41, rain: -40,
}
CALLS: dict[Callable[[Dice], Wave], float] = {
    warbler: -34, tit: -35, sparrow: -35, finch: -35, blackbird: -33, dove: -35, owl: -35, frog: -36, cricket: -38,
    drip: -37, chime: -35,
}
