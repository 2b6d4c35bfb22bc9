"""A contact sheet of sounds: each one's spectrogram over its outline, with its levels."""

from collections.abc import Mapping

import numpy as np
from PIL import Image, ImageDraw

from .levels import decibels, loudness
from .waves import RATE, Wave

WIDTH, HEIGHT, OUTLINE, CAPTION = 220, 110, 24, 14
COLUMNS = 7
WINDOW = 1024


def _spectrogram(wave: Wave) -> Image.Image:
    """From 80 Hz to 12 kHz in equal octaves, and over the top 60 dB."""
    padded = np.pad(wave, WINDOW // 2)
    starts = np.linspace(0, len(wave) - 1, WIDTH).astype(int)
    spectra = np.abs(np.fft.rfft(padded[starts[:, None] + np.arange(WINDOW)] * np.hanning(WINDOW), 4 * WINDOW))
    rows = spectra[:, (np.geomspace(12_000, 80, HEIGHT) * 4 * WINDOW / RATE).astype(int)].T
    shade = np.clip(1 + np.log10(rows / rows.max() + 1e-9) / 3, 0, 1)
    return Image.fromarray((255 * np.dstack([shade, shade ** 2, shade * (1 - shade) * 2])).astype(np.uint8))


def chart(sounds: Mapping[str, Wave]) -> Image.Image:
    across, down = WIDTH + 6, CAPTION + HEIGHT + OUTLINE + 6
    sheet = Image.new("RGB", (COLUMNS * across, -(-len(sounds) // COLUMNS) * down), "white")
    draw = ImageDraw.Draw(sheet)
    for index, (name, wave) in enumerate(sounds.items()):
        left, top = index % COLUMNS * across, index // COLUMNS * down
        peak = float(np.max(np.abs(wave)))
        draw.text((left, top), f"{name} {len(wave) / RATE:.1f}s {loudness(wave):.0f}/{decibels(peak):.0f}dB", "black")
        sheet.paste(_spectrogram(wave), (left, top + CAPTION))
        base = top + CAPTION + HEIGHT + OUTLINE
        for x, part in enumerate(np.array_split(np.abs(wave), WIDTH)):
            draw.line((left + x, base, left + x, base - OUTLINE * part.max() / peak), "steelblue")
    return sheet
