"""Oscillators, noise, envelopes and filters. A wave is one channel at RATE, and times are in seconds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Dice = np.random.Generator

RATE = 48_000


def times(length: float) -> Wave:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def curve(length: float, points: Sequence[float]) -> Wave:
    """Eases through evenly spaced points."""
    position = times(length) / length * (len(points) - 1)
    whole = np.floor(position)
    eased = whole + (1 - np.cos(np.pi * (position - whole))) / 2
    return np.asarray(np.interp(eased, np.arange(len(points)), points))


def phase_of(hertz: Wave) -> Wave:
    return np.asarray(2 * np.pi * np.cumsum(hertz) / RATE)


def swell(length: float, rise: float, fall: float) -> Wave:
    """From silence to 1 and back, without corners."""
    t = times(length)
    ramps = np.clip(t / rise, 0, 1), np.clip((length - t) / fall, 0, 1)
    return np.asarray((np.sin(ramps[0] * np.pi / 2) * np.sin(ramps[1] * np.pi / 2)) ** 2)


def struck(length: float, rise: float = 0.003) -> Wave:
    """A quick rise, and a decay that has died by the end."""
    return np.asarray(swell(length, rise, length / 4) * np.exp(-5 * times(length) / length))


def glide(length: float, hertz: Sequence[float], overtones: Sequence[float] = ()) -> Wave:
    phase = phase_of(curve(length, hertz))
    return np.asarray(sum(level * np.sin(number * phase) for number, level in enumerate((1, *overtones), 1)))


def ring(length: float, hertz: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """A struck bar or bell. Each partial is a ratio and a level, and the higher ones die sooner."""
    t = times(length)
    body = sum(level * np.sin(2 * np.pi * hertz * ratio * t) * np.exp(-2 * (ratio - 1) * t / length)
               for ratio, level in partials)
    return np.asarray(body * struck(length))


def bubble(length: float, hertz: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return np.asarray(np.sin(phase_of(hertz * (1 + 0.9 * times(length) / length))) * struck(length, 0.002))


def frequencies(wave: Wave) -> Wave:
    return np.asarray(np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-3))


def band(wave: Wave, low: float, high: float) -> Wave:
    """It treats the wave as a circle, so a loop stays seamless."""
    hertz = frequencies(wave)
    response = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * response, len(wave)))


def noise(dice: Dice, length: float, low: float, high: float) -> Wave:
    """Seamless, with an RMS of 1."""
    wave = band(dice.standard_normal(len(times(length))), low, high)
    return np.asarray(wave / np.std(wave))


def drift(dice: Dice, length: float, hertz: float, depth: float) -> Wave:
    """A seamless level that wanders about 1, no faster than `hertz`."""
    return np.asarray(np.exp(depth * noise(dice, length, hertz / 8, hertz)))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each wave from its time on."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        total[round(start * RATE):][:len(wave)] += wave
    return total


def wrap(wave: Wave, length: float) -> Wave:
    """A loop, in which whatever runs past the end is heard at the start."""
    size = len(times(length))
    return np.asarray(np.pad(wave, (0, -len(wave) % size)).reshape(-1, size).sum(axis=0))


def outdoors(dice: Dice, wave: Wave, wet: float = 0.3, tail: float = 0.5) -> Wave:
    """With the faint echo that puts a call at a distance."""
    echo = noise(dice, tail, 300, 5000) * struck(tail, 0.03)
    size = len(wave) + len(echo)
    spectrum = np.fft.rfft(wave, size) * np.fft.rfft(echo / np.linalg.norm(echo), size)
    return mix((0, wave), (0, wet * np.fft.irfft(spectrum, size)))
