"""The frame of a portrait, which is drawn in head space."""

from PIL import Image

from ...drawing.canvas import Canvas, Material
from ...drawing.geometry import rotate, stretch, symmetric
from ...drawing.raster import rasterise
from ..pose import SIDES, Pose
from .head_rig import CHIN, HeadRig

SIZE = 512
_SPAN = 390


def portrait_rig(turn: float, tilt: float) -> HeadRig:
    """The eyes stay on the viewer while the head turns."""
    pose = Pose(turn=(turn, 0), look=(-0.6 * turn, 0), tilt=tilt, droop=-0.15)
    return HeadRig(lambda points: rotate(points, tilt, (0, CHIN)), pose, fine=True)


def draw_throat(canvas: Canvas, skin: Material, half_width: float) -> None:
    outline = symmetric(f"M0 50L{half_width + 2} 50C{half_width} 90 {half_width - 2} 112 {half_width + 9} 127"
                        "C60 144 90 150 110 158L110 240L0 240")
    with canvas.shape(outline, skin, 0.5, (7, 0), 5):
        canvas.fill("M-50 60L50 60L46 100Q14 128 -10 119Q-30 110 -46 88", "#b4674c", 0.42, blur=4)
        for side in SIDES:
            canvas.ink(stretch("M9 159Q24 151 50 152", side), 3, skin.shadow, blur=1.6)


def rasterise_portrait(canvas: Canvas, top: float) -> Image.Image:
    """`top` has to leave the hair inside the circle that an avatar is cropped to."""
    # A blur fades at the edge of the view, so the view runs on below the picture.
    large = rasterise(canvas.svg(), (-_SPAN / 2, top, _SPAN, _SPAN * 17 / 16), 2 * SIZE, 2 * SIZE * 17 // 16)
    return large.crop((0, 0, 2 * SIZE, 2 * SIZE)).resize((SIZE, SIZE), Image.HAMMING)
