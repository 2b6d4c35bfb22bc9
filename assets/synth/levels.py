"""Measures and sets how loud a sound seems."""

import numpy as np

from .waves import RATE, Wave, frequencies

# The player turns down whatever peaks above 0.35, and encoding adds a little.
HIGHEST_PEAK = 0.3


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def loudness(wave: Wave) -> float:
    """The A-weighted RMS of the loudest tenth of a second, in dB of full scale."""
    squared = frequencies(wave) ** 2
    weight = 1.259 * 12194 ** 2 * squared ** 2 / (
        (squared + 20.6 ** 2) * np.sqrt((squared + 107.7 ** 2) * (squared + 737.9 ** 2)) * (squared + 12194 ** 2))
    window = RATE // 10
    energy = np.cumsum(np.pad(np.fft.irfft(np.fft.rfft(wave) * weight, len(wave)) ** 2, window))
    return decibels(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def at_loudness(wave: Wave, wanted: float) -> Wave:
    """Or softer, if its peak would be too high."""
    return np.asarray(wave * min(10 ** ((wanted - loudness(wave)) / 20), HIGHEST_PEAK / np.max(np.abs(wave))))
