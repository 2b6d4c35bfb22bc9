"""Each companion's wordless voice: a few soft harmonics, shaped by moving vowels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .waves import Dice, Wave, band, curve, mix, noise, phase_of, ring, swell, times

# The first two formants, in Hz. "m" is a hum.
VOWELS = {"a": (800, 1250), "e": (520, 1900), "i": (320, 2300), "o": (500, 880), "u": (340, 760), "m": (250, 500)}
LOUDNESS = -26


@dataclass(frozen=True)
class Syllable:
    vowels: str
    length: float
    semitones: Sequence[float]
    rest: float = 0.02
    rolls: bool = False  # As a cat's "brrp".


Phrases = Mapping[str, Sequence[Syllable]]


@dataclass(frozen=True)
class Voice:
    phrases: Phrases
    hertz: float
    throat: float = 1  # A smaller throat has higher formants.
    pace: float = 1
    lilt: float = 1  # How far its tunes rise and fall.
    breath: float = 0.02
    purrs: bool = False
    bell: bool = False


def _babble(vowels: str, semitones: Sequence[float]) -> list[Syllable]:
    return [Syllable("m" + vowel * 2, 0.075, (note - 0.5, note)) for vowel, note in zip(vowels, semitones)]


PERSON: Phrases = {
    "say": _babble("aoe", (0, -1, 3)),
    "tell": _babble("eaoiua", (2, 0, 4, 2, -1, 0)),
    "hello": (Syllable("ee", 0.11, (4, 5)), Syllable("oou", 0.2, (1, 0, 2))),
    "glad": (Syllable("ei", 0.07, (3, 4), 0.03), Syllable("ei", 0.13, (6, 8, 7))),
    "content": (Syllable("mum", 0.5, (0, 3, 1, -2)),),
    "oh": (Syllable("uoo", 0.14, (1, 5, 8)),),
    "hmph": (Syllable("mu", 0.09, (0, 1), 0.05), Syllable("um", 0.22, (-1, -3, -6))),
}
CAT: Phrases = {
    "say": (Syllable("mieu", 0.22, (0, 3, 1)),),
    "tell": (Syllable("mie", 0.12, (0, 2), 0.05), Syllable("miaou", 0.32, (0, 4, 2, -2))),
    "hello": (Syllable("mue", 0.16, (-4, -2, 2), 0, True), Syllable("eau", 0.18, (3, 5, 2))),
    "glad": (Syllable("mue", 0.24, (-5, -3, 3), rolls=True),),
    "content": (Syllable("mu", 0.2, (-6, -3), rolls=True),),
    "oh": (Syllable("ie", 0.11, (3, 7, 6)),),
    "hmph": (Syllable("maou", 0.38, (-4, -3, -6, -8)),),
}
PUPPY: Phrases = {
    "say": (Syllable("uau", 0.09, (-2, 3, -3), 0.07), Syllable("uau", 0.09, (-1, 4, -2))),
    "tell": (Syllable("uau", 0.09, (-2, 3, -3), 0.05), Syllable("uou", 0.09, (-2, 1, -3), 0.05),
             Syllable("uaou", 0.22, (-2, 4, 5, 2))),
    "hello": (Syllable("ua", 0.09, (-2, 3), 0), Syllable("ouu", 0.24, (4, 7, 5))),
    "glad": (Syllable("iau", 0.08, (3, 9, 4), 0.06), Syllable("iau", 0.08, (4, 11, 5))),
    "content": (Syllable("muum", 0.45, (2, 5, 1, -3)),),
    "oh": (Syllable("iei", 0.09, (6, 12, 9)),),
    "hmph": (Syllable("uou", 0.2, (-7, -6, -7), 0.03, True), Syllable("uou", 0.1, (-5, -2, -8))),
}
# For an animal of any kind.
CRITTER: Phrases = {
    "say": (Syllable("ui", 0.08, (0, 4), 0.04), Syllable("ui", 0.1, (2, 6))),
    "tell": [Syllable("ui", 0.07, (note, note + 3), 0.035) for note in (0, 3, -1, 2, 4)],
    "hello": (Syllable("uiu", 0.12, (0, 6, 3)), Syllable("ui", 0.15, (2, 8))),
    "glad": (Syllable("ui", 0.22, (0, 3, 8), rolls=True),),
    "content": (Syllable("muum", 0.42, (-3, 0, -4), rolls=True),),
    "oh": (Syllable("ii", 0.09, (3, 10)),),
    "hmph": (Syllable("uu", 0.08, (-2, -3), 0.04), Syllable("um", 0.18, (-4, -8))),
}


def _bleeps(*semitones: float) -> list[Syllable]:
    return [Syllable("uu", 0.075, (note, note)) for note in semitones]


TOY: Phrases = {
    "say": _bleeps(0, 4, 2), "tell": _bleeps(0, 4, 2, 7, 4, 2), "hello": _bleeps(0, 7, 4, 9), "glad": _bleeps(4, 7, 12),
    "content": (Syllable("uu", 0.4, (0, 4, 0)),), "oh": _bleeps(12), "hmph": _bleeps(0, -3, -8),
}

# By the pet's folder, and for other pets by their group.
VOICES = {
    "daisy": Voice(PERSON, 440, throat=1.3, pace=1.15, lilt=1.2),
    "aria-mini": Voice(PERSON, 370, throat=1.22),
    "noah-mini": Voice(PERSON, 277, throat=1.12, pace=1.05, lilt=0.9),
    "aria": Voice(PERSON, 247, throat=1.05, pace=0.85, lilt=0.65, breath=0.035),
    "noah": Voice(PERSON, 147, throat=0.92, pace=0.8, lilt=0.55, breath=0.03),
    "clover": Voice(CAT, 740, throat=1.55, pace=1.2, purrs=True),
    "tabby": Voice(CAT, 622, throat=1.4, pace=1.1, lilt=1.25, purrs=True),
    "smoky": Voice(CAT, 523, throat=1.3, pace=0.9, lilt=0.7, purrs=True, bell=True),
    "mochi": Voice(CAT, 415, throat=1.15, pace=0.72, lilt=0.8, breath=0.04, purrs=True),
    "pip": Voice(PUPPY, 392, throat=1.15, breath=0.05),
    "people": Voice(PERSON, 311, throat=1.15),
    "animals": Voice(CRITTER, 587, throat=1.35),
    "other": Voice(TOY, 523, throat=1.6, breath=0),
}


def _sing(dice: Dice, voice: Voice, syllable: Syllable) -> Wave:
    length = syllable.length / voice.pace
    t = times(length)
    semitones = voice.lilt * curve(length, syllable.semitones) + 0.15 * np.sin(2 * np.pi * 6.5 * t)
    pitch = voice.hertz * 2 ** (semitones / 12)
    first, second = (voice.throat * curve(length, [VOWELS[vowel][index] for vowel in syllable.vowels])
                     for index in (0, 1))
    phase = phase_of(pitch)
    wave = np.sin(phase)
    for number in range(1, round(5000 / voice.hertz)):
        hertz = number * pitch
        vowel = 2.4 / (1 + ((hertz - first) / 170) ** 2) + 1.5 / (1 + ((hertz - second) / 240) ** 2)
        wave += vowel / number ** 1.15 * np.sin(number * phase)
    wave += voice.breath * noise(dice, length, 900, 3200)
    if syllable.rolls:
        wave *= 0.62 + 0.38 * np.cos(2 * np.pi * 29 * t)
    # Small speakers cannot play what is lower.
    return np.asarray(band(wave, 240, 5000) * swell(length, min(0.025, length / 4), length / 2))


def _purr(dice: Dice, length: float) -> Wave:
    flutter = (0.5 + 0.5 * np.sin(phase_of(curve(length, (23, 27, 24))))) ** 3
    return np.asarray(noise(dice, length, 110, 520) * flutter * swell(length, 0.2, 0.45))


def say(dice: Dice, voice: Voice, phrase: str) -> Wave:
    # An answer to a touch comes a moment after it.
    start = 0.05 if phrase in ("glad", "oh", "content") else 0.0
    parts = []
    for syllable in voice.phrases[phrase]:
        parts.append((start, _sing(dice, voice, syllable)))
        start += (syllable.length + syllable.rest) / voice.pace
    if voice.purrs and phrase == "content":
        parts.append((0.15, 1.6 * _purr(dice, 1.2)))
    if voice.bell and phrase in ("hello", "glad", "oh"):
        parts += [(at, 0.22 * ring(0.3, 2637, ((1, 1), (1.51, 0.4)))) for at in (0, 0.09)]
    return mix(*parts)
