"""What can be dug up, about the origin."""

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, box, ellipse, weld
from ..drawing.paths import Points
from .brush import LINE, SIDES, WHITE, Drawing, gloss, placed, put, solid, spots, stick
from .materials import CHARCOAL, CREAM, DEEP_LEAF, LEAF, ORANGE, PINK, RED, TEAL, WATER, WOOD, YELLOW

_STONE = Material("#aab2c0", "#868fa6", "#4d546b")
_SANDSTONE = Material("#e6d2ac", "#c7ab84", "#7c6246")
_CLAY = Material("#dd8a5c", "#bb6446", "#733526")
_SEA_GLASS = Material("#a6e8cf", "#6cc7b0", "#3a8a7c")
_LILAC = Material("#ece0fb", "#c5b0ea", "#7a62ab")
_BLUE = Material("#62a8f0", "#4479d2", "#274585")
_BRASS = Material("#dcb45c", "#b4863c", "#694a1f")
_PEBBLE = "M-66 8C-68 -40 -10 -56 30 -44C74 -30 78 22 44 42C6 60 -64 52 -66 8Z"


def _star(points: int, outer: float, inner: float) -> Points:
    corners = [put([(0, -(inner if step % 2 else outer))], (0, 0), step * 180 / points)[0]
               for step in range(2 * points)]
    return put("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "Z", (0, 0))


def _glint(canvas: Canvas, x: float, y: float) -> None:
    canvas.part(put(_star(4, 15, 4), (x, y)), YELLOW, 0.8, None)


def draw_striped_pebble(canvas: Canvas) -> None:
    with canvas.shape(_PEBBLE, _STONE, LINE, (9, 10)):
        canvas.ink("M-22 -58Q8 -4 -8 60", 13, WHITE, EVEN)
        canvas.ink("M2 -58Q28 -4 14 60", 4, WHITE, EVEN)


def draw_sea_glass(canvas: Canvas) -> None:
    solid(canvas, "M-58 30Q-70 14 -52 -8L-14 -52Q0 -62 16 -48L60 4Q68 26 46 36L-30 52Q-48 50 -58 30Z", _SEA_GLASS,
          (10, 12))
    gloss(canvas, "M-44 4L-6 -38", 10)


def draw_leaf_fossil(canvas: Canvas) -> None:
    solid(canvas, "M-70 -30L-30 -62L50 -54L72 10L40 60L-52 54Z", _SANDSTONE, (8, 8))
    with placed(canvas, (0, 0), 40):
        canvas.ink("M0 50L0 -50", 4, _SANDSTONE.line)
        for y in range(-28, 40, 13):
            for side in SIDES:
                canvas.ink(f"M0 {y}L{side * (19 + y * 0.22)} {y - 13}", 7, _SANDSTONE.line, opacity=0.75)


def draw_clay_shard(canvas: Canvas) -> None:
    with canvas.shape("M-68 -36Q0 -60 68 -40L48 4L54 22L8 58L-16 34L-44 36Z", _CLAY, LINE, (8, 8)):
        canvas.ink("M-70 -24Q0 -46 70 -28", 6, CREAM.base, EVEN)
        for x in range(-48, 60, 24):
            canvas.fill(put("M-10 8L0 -10L10 8Z", (x, -6)), _CLAY.line)


def draw_old_button(canvas: Canvas) -> None:
    solid(canvas, ellipse(0, 0, 60), TEAL, (6, 7))
    solid(canvas, ellipse(0, 0, 43), TEAL, (-5, -6))
    spots(canvas, [(x, y, 7) for x in (-13, 13) for y in (-13, 13)], TEAL.line)
    gloss(canvas, "M-50 -14Q-42 -42 -14 -50", 6)


def draw_tiny_shell(canvas: Canvas) -> None:
    solid(canvas, "M-26 34L26 34L22 58L-22 58Z", PINK)
    for degrees in (-54, 54, -36, 36, -18, 18, 0):
        solid(canvas, put("M0 0L-15 -84Q0 -112 15 -84Z", (0, 50), degrees, 1 - abs(degrees) / 300),
              PINK if degrees % 36 else CREAM, (4, 0))


def draw_quartz(canvas: Canvas) -> None:
    for x, degrees, size in ((-16, -30, 0.7), (18, 28, 0.8), (0, -3, 1)):
        solid(canvas, put("M-20 0L-24 -92L0 -124L24 -92L20 0Z", (x, 54), degrees, size), _LILAC, (16, 0))
    solid(canvas, ellipse(0, 56, 46, 14), _STONE)
    _glint(canvas, -44, -48)


def draw_amber(canvas: Canvas) -> None:
    solid(canvas, "M4 -68C30 -40 62 -6 52 30C40 72 -42 72 -52 28C-58 -6 -26 -36 4 -68Z", ORANGE, (9, 10))
    canvas.fill(ellipse(-2, 16, 30, 32), YELLOW.base, 0.7, blur=6)
    canvas.fill(ellipse(0, 18, 7, 16, 30), ORANGE.line, 0.7)
    gloss(canvas, "M-38 12Q-32 -18 -8 -42", 8)


def draw_bottle_cap(canvas: Canvas) -> None:
    solid(canvas, _star(21, 64, 54), _STONE)
    solid(canvas, ellipse(0, 0, 48), RED, (5, 6))
    canvas.fill(_star(5, 30, 13), WHITE)


def draw_glass_marble(canvas: Canvas) -> None:
    with canvas.shape(ellipse(0, 0, 56), WATER, LINE, (9, 10)):
        canvas.ink("M-44 30C-10 44 4 -46 46 -28", 24, RED.base)
        canvas.ink("M-44 30C-20 10 20 -6 46 -28", 13, YELLOW.base)
    gloss(canvas, "M-42 -10Q-36 -36 -10 -43", 10, 0.9)


def draw_old_coin(canvas: Canvas) -> None:
    solid(canvas, ellipse(0, 0, 60), _BRASS, (6, 7))
    solid(canvas, ellipse(0, 0, 48), _BRASS, (-4, -4))
    solid(canvas, "M-32 0Q-6 -28 16 -4L32 -16L32 16L16 4Q-6 28 -32 0Z", YELLOW)
    spots(canvas, [(-18, -3, 3)], _BRASS.line)


def draw_blue_feather(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), 38):
        with canvas.shape("M0 -92C34 -60 34 20 0 58C-34 20 -34 -60 0 -92Z", _BLUE, LINE, (8, 0)):
            for y in range(-56, 50, 22):
                canvas.ink(f"M-32 {y - 12}L0 {y}L32 {y - 12}", 6, _BLUE.line, EVEN)
        stick(canvas, "M0 88L0 -70", 6, CREAM, (1, 0.3))


def draw_pinecone(canvas: Canvas) -> None:
    stick(canvas, "M0 -50L6 -74", 9, WOOD)
    for y, count in ((48, 1), (30, 2), (11, 3), (-8, 4), (-27, 4), (-44, 3)):
        for index in range(count):
            solid(canvas, put("M-14 -10L14 -10Q16 12 0 22Q-16 12 -14 -10Z", (24 * index - 12 * (count - 1), y)), WOOD)


def draw_old_key(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), -38):
        solid(canvas, "M44 0L78 0L78 34L68 34L68 22L56 22L56 34L44 34Z", _BRASS)
        stick(canvas, "M-26 0L80 0", 13, _BRASS)
        stick(canvas, "M-26 0C-26 -38 -82 -38 -82 0C-82 38 -26 38 -26 0", 13, _BRASS)
        stick(canvas, "M-12 -11L-12 11", 8, _BRASS)


def draw_spinning_top(canvas: Canvas) -> None:
    with placed(canvas, (0, 0), 14):
        stick(canvas, "M0 -68L0 64", 13, WOOD, (1, 1, 0.4))
        with canvas.shape("M-64 -10C-60 -46 60 -46 64 -10Q44 30 0 54Q-44 30 -64 -10Z", CREAM, LINE, (9, 6)):
            canvas.ink("M-68 -14Q0 16 68 -14", 14, RED.base, EVEN)
            canvas.ink("M-50 14Q0 38 50 14", 9, TEAL.base, EVEN)


def draw_freshwater_pearl(canvas: Canvas) -> None:
    for y, height in ((-18, 46), (34, 28)):
        solid(canvas, ellipse(0, y, 68, height), CHARCOAL)
        canvas.fill(ellipse(0, y - 2, 57, height - 9), _LILAC.shadow)
    solid(canvas, ellipse(0, 14, 26), CREAM, (5, 6))
    spots(canvas, [(-9, 4, 6)], "#ffffff")


def draw_four_leaf_clover(canvas: Canvas) -> None:
    stick(canvas, "M0 -8Q4 50 26 74", 7, DEEP_LEAF)
    for degrees in range(40, 400, 90):
        solid(canvas, put("M0 0C-52 -36 -20 -80 0 -54C20 -80 52 -36 0 0Z", (0, -10), degrees), LEAF)
        canvas.ink(put("M-14 -26L0 -36L14 -26", (0, -10), degrees), 4, WHITE, opacity=0.6)


def draw_star_fragment(canvas: Canvas) -> None:
    rays = [put(ellipse(0, -30, 19, 34), (0, 0), degrees) for degrees in range(10, 370, 72)]
    solid(canvas, weld([ellipse(0, 0, 32), *rays], (0, 0)), YELLOW, (7, 8))
    _glint(canvas, -58, -54)
    _glint(canvas, 62, 46)


def draw_toy_robot(canvas: Canvas) -> None:
    stick(canvas, "M0 -56L0 -72", 4, _STONE)
    solid(canvas, ellipse(0, -75, 7), RED)
    for side in SIDES:
        stick(canvas, f"M{16 * side} 40L{18 * side} 68", 19, RED)
        stick(canvas, f"M{32 * side} 0L{52 * side} 28", 13, _STONE)
    solid(canvas, box(-33, -10, 66, 56), TEAL, (7, 5))
    solid(canvas, box(-29, -58, 58, 46), _STONE, (6, 4))
    for x, y in ((-13, -40), (13, -40), (0, 16)):
        solid(canvas, ellipse(x, y, 8), YELLOW, None)
    canvas.ink("M-11 -23L11 -23", 4, _STONE.line, EVEN)


def draw_tiny_crown(canvas: Canvas) -> None:
    solid(canvas, "M-50 40L-64 -30L-28 0L0 -48L28 0L64 -30L50 40Q0 56 -50 40Z", YELLOW, (9, 6))
    for x, y, material in ((-64, -34, CREAM), (0, -52, CREAM), (64, -34, CREAM), (-30, 26, TEAL), (0, 28, RED),
                           (30, 26, TEAL)):
        solid(canvas, ellipse(x, y, 9), material, (2, 2))


TREASURES: dict[str, Drawing] = {
    "striped_pebble": draw_striped_pebble,
    "sea_glass": draw_sea_glass,
    "leaf_fossil": draw_leaf_fossil,
    "clay_shard": draw_clay_shard,
    "old_button": draw_old_button,
    "tiny_shell": draw_tiny_shell,
    "quartz": draw_quartz,
    "amber": draw_amber,
    "bottle_cap": draw_bottle_cap,
    "glass_marble": draw_glass_marble,
    "old_coin": draw_old_coin,
    "blue_feather": draw_blue_feather,
    "pinecone": draw_pinecone,
    "old_key": draw_old_key,
    "spinning_top": draw_spinning_top,
    "freshwater_pearl": draw_freshwater_pearl,
    "four_leaf_clover": draw_four_leaf_clover,
    "star_fragment": draw_star_fragment,
    "toy_robot": draw_toy_robot,
    "tiny_crown": draw_tiny_crown,
}
