#!/usr/bin/python3
"""Scales the app's icon to the smaller sizes of the hicolor theme."""

from pathlib import Path

from PIL import Image

SIZES = (16, 24, 32, 48, 64, 128)
HERE = Path(__file__).resolve().parent


def main() -> None:
    icon = Image.open(HERE.parents[1] / "assets/icons/petyard.png")
    for size in SIZES:
        icon.resize((size, size), Image.Resampling.LANCZOS).save(HERE / f"icons/{size}.png", optimize=True)


if __name__ == "__main__":
    main()
