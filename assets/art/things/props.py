"""What a friend holds, in pixels of the picture. Each is gripped at (64, 192) and points right."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse
from ..drawing.paths import sample
from .brush import LINE, WHITE, gloss, placed, put, solid, spots, stick
from .materials import BAMBOO, CREAM, DEEP_LEAF, LEAF, RED, TEAL, WATER, WOOD, YELLOW

GRIP = (64, 192)
ROD_TIP = (248, 40)

_DROP = "M0 -8Q6 1 4.5 4Q0 9 -4.5 4Q-6 1 0 -8Z"
_MESH = Material("#f4fbff", "#cfe2f2", "#6f8fb0")


def draw_rod(canvas: Canvas) -> None:
    pole = sample(f"M{GRIP[0]} {GRIP[1]}Q142 92 {ROD_TIP[0]} {ROD_TIP[1]}", 20)
    canvas.ink([(88, 182), pole[8] + (4, 7), pole[14] + (3, 6), ROD_TIP], 1.4, WHITE, EVEN)
    stick(canvas, pole, 9, BAMBOO, (1, 0.75, 0.35))
    for joint in (5, 8, 11, 14, 17):
        canvas.ink([pole[joint] - (0.8, -0.8), pole[joint], pole[joint] + (0.8, -0.8)], 11 - 0.35 * joint,
                   RED.base if joint in (8, 14) else WOOD.shadow, EVEN)
    stick(canvas, "M52 208L76 177", 12, TEAL)
    solid(canvas, ellipse(87, 185, 11), CREAM, (2, 2))
    solid(canvas, ellipse(87, 185, 4), RED, None)
    stick(canvas, "M87 185L98 195", 3, WOOD)
    spots(canvas, [(*ROD_TIP, 3)], RED.shadow)


def draw_net(canvas: Canvas) -> None:
    bag = "M176 40C214 14 240 50 246 100C250 140 236 164 218 158C196 150 178 122 164 98Z"
    with canvas.group('opacity="0.85"'), canvas.shape(bag, _MESH, LINE, (9, 5)):
        for offset in range(-90, 140, 13):
            canvas.ink(f"M150 {offset}L260 {offset + 100}", 1.3, _MESH.line, EVEN, 0.55)
            canvas.ink(f"M150 {offset + 110}L260 {offset + 20}", 1.3, _MESH.line, EVEN, 0.55)
    stick(canvas, "M52 204L162 94", 8, BAMBOO)
    stick(canvas, "M52 204L77 179", 12, RED)
    hoop = ellipse(191, 63, 43, 30, -45)
    canvas.fill(hoop, _MESH.shadow, 0.55)
    canvas.ink(hoop, 10, TEAL.line, EVEN)
    canvas.ink(hoop, 6.4, TEAL.base, EVEN)
    gloss(canvas, "M158 66Q166 42 192 30", 2.6)
    stick(canvas, "M151 105L161 95", 11, TEAL)


def draw_can(canvas: Canvas) -> None:
    with placed(canvas, GRIP, 24):
        stick(canvas, "M20 -18C-7 -24 -7 18 18 16", 6.5, TEAL)
        stick(canvas, "M54 14L84 -17", 11, TEAL, (1, 0.65))
        solid(canvas, "M78 -17L84 -33L100 -17L84 -11Z", YELLOW, (1, 2))
        solid(canvas, ellipse(92, -25, 12.5, 5, 45), YELLOW, None)
        with canvas.shape("M18 -24L56 -24L61 21Q38 31 13 21Z", TEAL, LINE, (8, 1)):
            canvas.ink("M12 14Q38 23 62 14", 2.4, TEAL.line, EVEN, 0.45)
            gloss(canvas, "M23 -16L20 10", 4)
            spots(canvas, [(38, -6, 4), (43, -2, 4), (41, 4, 4), (35, 4, 4), (33, -2, 4)], WHITE)
            spots(canvas, [(38, 0, 3)], YELLOW.shadow)
        solid(canvas, ellipse(37, -24, 19, 5.5), TEAL._replace(base="#257b80"), None)
    for x, y, degrees in ((174, 203, -70), (190, 212, -52), (203, 227, -35), (174, 218, -42), (186, 233, -28),
                          (211, 244, -22), (166, 231, -18), (174, 245, -10), (195, 246, -18)):
        canvas.part(put(_DROP, (x, y), degrees, 0.8), WATER, 0.9, (1.5, 1.5))


def draw_umbrella(canvas: Canvas) -> None:
    solid(canvas, "M10 56Q126 20 246 58Q200 76 128 68Q56 72 10 56Z", DEEP_LEAF, None)
    stick(canvas, "M52 200C58 196 60 194 64 192C130 166 156 120 134 52", 8, LEAF, (1.15, 0.9, 0.8))
    canopy = ("M6 58C20 22 74 8 126 8C180 8 234 22 250 60Q230 49 210 59Q186 47 160 57Q130 45 100 56"
              "Q72 45 48 57Q26 48 6 58Z")
    with canvas.shape(canopy, LEAF, LINE, (10, 6)):
        for x in (10, 48, 100, 160, 210, 246):
            canvas.ink(f"M126 10Q{126 + 0.75 * (x - 126)} 18 {x} 58", 3, "#c4ec92")
        gloss(canvas, "M34 36Q56 20 88 16", 5, 0.45)
    for x, y in ((247, 74), (9, 72)):
        canvas.part(put(_DROP, (x, y), 0, 0.9), WATER, 0.9, (1.5, 1.5))
