"""Ogg Vorbis files, by way of SoX."""

import subprocess
from pathlib import Path

import numpy as np

from .waves import RATE, Wave

_RAW = ["-t", "f64", "-r", str(RATE), "-c", "1", "-"]


def write(wave: Wave, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # With -R the same wave gives the same bytes.
    subprocess.run(["sox", "-R", *_RAW, "-C", "0", "--comment", "", str(path)], input=wave.tobytes(), check=True)


def read(path: Path) -> Wave:
    return np.frombuffer(subprocess.run(["sox", str(path), *_RAW], stdout=subprocess.PIPE, check=True).stdout)
