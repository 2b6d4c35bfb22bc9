"""The festivals' gifts, standing on the origin."""

from random import Random

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, stretch, weld
from .brush import LINE, SIDES, WHITE, Drawing, blush, gloss, ground_shadow, placed, put, solid, spots, stick
from .materials import CHARCOAL, CREAM, DEEP_LEAF, LEAF, ORANGE, PINK, RED, SNOW, TEAL, WOOD, YELLOW

_BLOSSOM = Material("#ffd3e2", "#f9a9c8", "#cf729b")
_BARK = Material("#a06c52", "#7d4e40", "#523029")
_RIND = Material("#8ad062", "#58ab52", "#27603a")
_VINE_LEAF = "M0 0Q-20 2 -22 -14Q-12 -16 -16 -30Q-6 -30 2 -42Q8 -30 20 -28Q15 -18 24 -12Q18 2 0 0Z"


def draw_cherry_sapling(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, 0, 56)
    for branch in ("M-1 -80Q-24 -96 -48 -134", "M0 -92Q28 -104 48 -140"):
        stick(canvas, branch, 9, _BARK, (1, 0.5))
    stick(canvas, "M0 -8C6 -50 -8 -90 2 -170", 17, _BARK, (1.2, 0.8, 0.5))
    solid(canvas, "M-34 0Q0 -26 34 0Q0 9 -34 0Z", WOOD)
    for side in SIDES:
        solid(canvas, stretch("M0 -52L13 -30L18 -36Z", side), RED, None)
        solid(canvas, stretch("M1 -54C24 -76 30 -42 1 -52Z", side), RED, (1, 3))
    solid(canvas, ellipse(0, -53, 5), RED, (1, 1))
    random = Random(4)
    for x, y, material in ((-36, -178, PINK), (40, -176, PINK), (0, -196, _BLOSSOM), (56, -140, _BLOSSOM),
                           (-56, -138, _BLOSSOM), (-2, -152, _BLOSSOM)):
        puffs = [put(ellipse(25, 0, random.uniform(12, 15)), (0, 0), degrees) for degrees in range(0, 360, 40)]
        cloud = stretch(weld([ellipse(0, 0, 27), *puffs], (0, 0)), 1, 0.84)
        canvas.part(put(cloud, (x, y)), material, 1.2, (5, 9))
        for degrees in (20, 140, 260):
            _draw_blossom(canvas, *put([(19, 0)], (x, y), degrees + random.uniform(-30, 30))[0])
    for x, y in ((-56, -84), (62, -70), (44, -26), (-48, 2), (52, 4)):
        canvas.part(ellipse(x, y, 5.5, 3.4, x), _BLOSSOM, 0.7, None)


def _draw_blossom(canvas: Canvas, x: float, y: float) -> None:
    for degrees in range(0, 360, 72):
        canvas.fill(put(ellipse(0, -5, 3.8, 4.4), (x, y), degrees + x), WHITE)
    spots(canvas, [(x, y, 2.6)], "#ee6d9b")


def draw_watermelon(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 98)
    stick(canvas, "M-18 -130C-20 -152 4 -158 6 -146C6 -138 -6 -142 0 -152Q8 -160 20 -152", 4, LEAF)
    solid(canvas, put(_VINE_LEAF, (-24, -130), -55, 0.9), DEEP_LEAF)
    with canvas.shape(ellipse(-18, -68, 78, 68), _RIND, LINE, (11, 9)):
        for bulge in (-92, -56, -19, 19, 56, 92):
            canvas.ink(f"M-18 -136C{bulge - 18} -120 {bulge - 18} -18 -18 0", 14, "#2f7f48",
                       (0.1, 0.6, 0.45, 1, 0.65, 1.1, 0.7, 1.1, 0.6, 0.9, 0.4, 0.1))
        gloss(canvas, "M-78 -84Q-68 -114 -38 -123", 9, 0.5)
    with placed(canvas, (50, -48), -12):
        with canvas.shape("M-54 0L54 0C52 66 -52 66 -54 0Z", DEEP_LEAF, LINE, None):
            canvas.fill("M-48 -2L48 -2C46 58 -46 58 -48 -2Z", "#f0f9cf")
            canvas.fill("M-42 -2L42 -2C40 51 -40 51 -42 -2Z", ("#ff7a78", "#f04e5c"))
        for degrees in (-64, -32, 0, 32, 64):
            canvas.fill(put(ellipse(0, 23, 2.4, 4), (0, 1), degrees), "#5c2a34")


def draw_pumpkin(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -2, 88)
    for x, y, width, height in ((-26, -82, 34, 44), (26, -82, 34, 44), (-54, -63, 36, 54), (54, -63, 36, 54),
                                (-30, -58, 34, 56), (30, -58, 34, 56), (0, -55, 27, 56)):
        canvas.part(ellipse(x, y, width, height), ORANGE._replace(line="#b4531f"), LINE, (8, 7))
    for stroke in ("M-80 -66Q-78 -92 -62 -105", "M-52 -66Q-50 -90 -38 -102", "M-15 -66Q-14 -88 -6 -99"):
        gloss(canvas, stroke, 6, 0.45)
    stick(canvas, "M6 -118C30 -146 56 -140 50 -128C42 -120 36 -138 66 -140", 3.4, LEAF)
    solid(canvas, put(_VINE_LEAF, (-8, -116), -68, 1.15), LEAF)
    canvas.ink("M-10 -117L-44 -129", 2.6, DEEP_LEAF.base)
    solid(canvas, "M-15 -110Q-4 -122 -4 -140Q0 -154 16 -150L18 -140Q6 -136 15 -110Q0 -103 -15 -110Z",
          Material("#98a253", "#6f7d41", "#434d28"), (5, 0))


def draw_snowman(canvas: Canvas) -> None:
    ground_shadow(canvas, 0, -1, 68)
    for twig in ("M-44 -82L-92 -106", "M-76 -98L-82 -118", "M44 -86L88 -126", "M73 -112L96 -110"):
        stick(canvas, twig, 5, _BARK)
    canvas.part("M-36 -1C-84 -24 -66 -112 0 -112C66 -112 84 -24 36 -1Q0 5 -36 -1Z", SNOW, LINE, (12, 8), 2)
    canvas.part(ellipse(0, -138, 48, 42), SNOW, LINE, (8, 5), 2)
    with canvas.shape("M16 -102L36 -106Q48 -80 46 -58L25 -55Q26 -80 16 -102Z", RED, LINE):
        for y in (-66, -78):
            canvas.ink(f"M18 {y}L50 {y - 4}", 4.5, CREAM.base, EVEN)
    stick(canvas, "M-37 -108Q0 -88 37 -108", 17, RED)
    with placed(canvas, (-3, -168), -8):
        solid(canvas, "M-38 0C-38 -52 38 -52 38 0Z", TEAL, (8, 0))
        stick(canvas, "M-38 2Q0 -10 38 2", 14, YELLOW)
        solid(canvas, ellipse(0, -46, 12), YELLOW)
    for x, y, radius in ((-17, -143, 5.6), (18, -145, 5.6), (-2, -70, 6), (-2, -44, 6)):
        spots(canvas, [(x, y, radius)], CHARCOAL.line)
        spots(canvas, [(x - 1.8, y - 2, 1.9)], WHITE)
    for side in SIDES:
        blush(canvas, 29 * side, -129, 9)
    canvas.ink("M-11 -122Q1 -112 12 -122", 3, CHARCOAL.shadow)
    solid(canvas, "M0 -139Q14 -138 28 -131Q12 -127 0 -128Q-6 -133 0 -139Z", ORANGE, (0, 3))


GIFTS: dict[str, Drawing] = {
    "cherry_sapling": draw_cherry_sapling,
    "watermelon": draw_watermelon,
    "pumpkin": draw_pumpkin,
    "snowman": draw_snowman,
}
