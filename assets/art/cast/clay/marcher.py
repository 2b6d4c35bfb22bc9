"""Compiles and runs march.cpp, which finds the surface of a scene."""

import atexit
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from .. import cell
from .sculpt import Form, Scene, Stroke
from .space import Vector

OVERSAMPLING = 3
HEIGHT = cell.HEIGHT * OVERSAMPLING
GAMMA = 2.2

# Clay has no outline, so it stands where the outline of a drawn sole ends.
_GROUND = cell.GROUND + 1.1
# The layout of Sample in march.cpp.
_SAMPLE = np.dtype([("column", "i4"), ("row", "i4"), ("part", "i4"), ("position", "f4", 3), ("normal", "f4", 3),
                    ("colour", "f4", 3), ("sunlight", "f4"), ("openness", "f4")])


def march(scene: Scene, sun: Vector, width: int) -> NDArray[np.void]:
    """One sample for each covered pixel of an oversampled cell of that width. Its colour is linear and unlit."""
    lines = [_line(width * OVERSAMPLING, HEIGHT, -width / 2, _GROUND, 1 / OVERSAMPLING, *sun, len(scene.parts))]
    for number, part in enumerate(scene.parts):
        centre, radius = part.bounds()
        lines += [_line(number, *centre, radius, part.weld, len(part.strokes)), *map(_describe, part.strokes)]
    output = subprocess.run([_program()], input="\n".join(lines).encode(), stdout=subprocess.PIPE, check=True).stdout
    return np.frombuffer(output, _SAMPLE)


def _describe(stroke: Stroke) -> str:
    shape = stroke.shape
    step_scale = np.linalg.norm(shape.frame[:3, :3], axis=0).min()
    if shape.form is Form.CONE:
        length, start_radius, end_radius = shape.size
        step_scale /= np.hypot(1, (end_radius - start_radius) / length)
    to_local = np.linalg.inv(shape.frame)
    colour = ((level / 255) ** GAMMA for level in ImageColor.getrgb(stroke.colour))
    return _line(shape.form, stroke.role, stroke.blend, float(step_scale), *to_local[:3, :3].flat, *to_local[:3, 3],
                 *shape.size, shape.rounding, *colour)


def _line(*numbers: float) -> str:
    return " ".join(f"{number:.6g}" for number in numbers)


@cache
def _program() -> Path:
    folder = TemporaryDirectory(prefix="petyard-clay-")
    atexit.register(folder.cleanup)
    program = Path(folder.name) / "march"
    try:
        subprocess.run(["g++", "-std=c++20", "-O3", "-march=native", "-ffast-math", "-Wno-psabi", "-o", program,
                        Path(__file__).with_name("march.cpp")], check=True)
    except FileNotFoundError:
        raise SystemExit("g++ is missing: install the g++ package.") from None
    return program
