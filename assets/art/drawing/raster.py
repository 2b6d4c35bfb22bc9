"""Turns SVG elements into pixels. It takes librsvg: QtSvg has neither clip paths nor blur."""

import io
import subprocess

from PIL import Image


def rasterise(elements: str, view_box: tuple[float, float, float, float], width: int, height: int) -> Image.Image:
    """Renders the view box (left, top, width, height) as an RGBA image of the given size."""
    document = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
                f'viewBox="{" ".join(map(str, view_box))}">{elements}</svg>')
    try:
        png = subprocess.run(["rsvg-convert"], input=document.encode(), stdout=subprocess.PIPE, check=True).stdout
    except FileNotFoundError:
        raise SystemExit("rsvg-convert is missing: install the librsvg2-bin package.") from None
    return Image.open(io.BytesIO(png)).convert("RGBA")
