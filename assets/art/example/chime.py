"""The sound of the trick `ring`."""

import wave
from collections.abc import Sequence
from pathlib import Path

import numpy as np

RATE = 22050
PITCH = 1568
# A small bell's partials: the multiple of the pitch, the loudness, and the seconds in which each falls to a third.
PARTIALS = ((1, 1, 0.22), (1.004, 0.5, 0.25), (2.32, 0.35, 0.1), (4.1, 0.12, 0.04))
RINGING_OUT = 0.9
PEAK = 0.3


def write_chime(path: Path, strikes: Sequence[float]) -> None:
    """One strike at each of those seconds."""
    time = np.arange(round(RATE * (strikes[-1] + RINGING_OUT))) / RATE
    sound = np.zeros_like(time)
    for number, strike in enumerate(strikes):
        since = np.maximum(time - strike, 0)
        # The backswing is softer, and the short rise keeps a strike from clicking.
        force = (0.65 if number % 2 else 1) * np.minimum(since / 0.002, 1)
        for multiple, loudness, decay in PARTIALS:
            sound += force * loudness * np.exp(-since / decay) * np.sin(2 * np.pi * PITCH * multiple * since)
    sound *= PEAK / np.abs(sound).max() * np.minimum((time[-1] - time) / 0.1, 1)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(sound), "NONE", ""))
        file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
