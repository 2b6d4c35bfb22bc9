"""What is seen on and in the pond. The float's waterline passes through the origin."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, box, ellipse, stretch
from .brush import LINE, SIDES, WHITE, gloss, solid, spots, stick
from .materials import RED, SNOW, WATER, YELLOW

_SPLASH = Material(WHITE, WATER.base, WATER.shadow)


def draw_float(canvas: Canvas) -> None:
    _draw_ripples(canvas, 27, 41)
    canvas.fill(ellipse(1, 4, 18, 7), "#2c7da6", 0.4)
    stick(canvas, "M0 -24L0 -44", 5, YELLOW)
    with canvas.shape("M-16 0C-23 -16 -12 -30 0 -30C12 -30 23 -16 16 0Q0 8 -16 0Z", SNOW, LINE, (4, 0)):
        solid(canvas, "M-22 -14Q0 -3 22 -14L22 -34L-22 -34Z", RED, (9, 0))
        gloss(canvas, "M-12 -17Q-10 -24 -3 -26", 3.5, 0.8)


def draw_bite(canvas: Canvas) -> None:
    _draw_ripples(canvas, 22, 33, 44)
    canvas.fill(ellipse(0, 7, 14, 10), RED.shadow, 0.45, blur=1.5)
    stick(canvas, "M1 -4L6 -22", 5, YELLOW)
    solid(canvas, "M-12 1Q0 -16 12 1Q0 6 -12 1Z", RED, (3, 0))
    for side in SIDES:
        canvas.part(stretch("M10 4C12 -10 17 -28 23 -27C29 -24 20 -14 21 -7C27 -16 37 -19 37 -13C35 -8 25 -5 22 4"
                            "Q15 8 10 4Z", side), _SPLASH, 1, (1, 3))
    for x, y, radius in ((-29, -37, 3.6), (-12, -41, 2.6), (17, -43, 3.4), (35, -30, 2.8), (-40, -25, 2.2)):
        canvas.part(ellipse(x, y, radius), _SPLASH, 1, None)


def draw_swimming_fish(canvas: Canvas) -> None:
    body = "M42 -1C41 -12 20 -14 4 -9Q-8 -5 -20 1Q-6 6 6 8C22 12 41 10 42 -1Z"
    canvas.fill(ellipse(8, 8, 30, 7), "#1f6c94", 0.25, blur=2.5)
    canvas.fill("M-14 1Q-26 -16 -44 -12Q-40 -2 -32 2Q-39 8 -41 17Q-24 17 -14 1Z", "#ffb581", 0.75, blur=0.7)
    for side in SIDES:
        canvas.fill(stretch("M26 7Q22 21 10 20Q11 12 18 6Z", 1, side, (0, -1)), "#ffb581", 0.75, blur=0.7)
    canvas.fill(body, ("#ffa450", "#f2763c"), 0.95, blur=0.5)
    canvas.ink("M24 -2Q8 -3 -10 0", 3.5, "#ffd9ab", opacity=0.8)
    spots(canvas, [(34, -6.5, 1.7), (34, 4.5, 1.7)], "#6b3d3a", 0.8)
    with canvas.clip(body):
        canvas.fill(box(-24, 3, 70, 12), WATER.shadow, 0.25, blur=2)


def _draw_ripples(canvas: Canvas, *radii: float) -> None:
    for ring, radius in enumerate(radii):
        canvas.ink(ellipse(0, 2, radius, 0.36 * radius), 3 - 0.6 * ring, WHITE, EVEN, 0.85 - 0.22 * ring)
