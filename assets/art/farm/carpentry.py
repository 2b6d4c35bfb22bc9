"""What the farm is built of, and the brushes for boards, shingles, straw and snow."""

from contextlib import AbstractContextManager

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, box, shift, taper
from ..drawing.paths import Outline, sample
from ..scenery.colour import SNOW, WOOD, Ramp, glowing, mix, tone
from ..scenery.scene import Scene

RED = Material("#dc6a5a", "#b9504e", "#8a3f44")
TRIM = Material("#fdf5e4", "#e0d0bc", "#a8897a")
PINEWOOD = Material("#ecc78f", "#cfa06c", "#956a48")
TIN = Material("#d5dde4", "#a3b0c4", "#6f7c96")
HAY = Material("#f3d277", "#d9a951", "#a57838")
BURLAP = Material("#ecd5a8", "#cfae80", "#8f6c4a")
SLATE = ("#4f6c80", "#66899a", "#85aab2", "#b0cfcc")
VERDIGRIS = ("#3b6f70", "#4a948f", "#68b5a9", "#9fd6c2")
DARKNESS = ("#3d2f3c", "#4a3740", "#664a46")
SHADE = "#6f3f58"


def moved(scene: Scene, x: float, y: float, size: float = 1, degrees: float = 0) -> AbstractContextManager[None]:
    """Moves a whole drawing. Unlike a warp, it takes the scene's dabs along."""
    return scene.group(f'transform="translate({x} {y}) rotate({degrees}) scale({size})"')


def contact_shadow(scene: Scene, reach: float, y: float = -4, x: float = 0) -> None:
    """Blue-grey, to suit grass and snow alike. It fades out just above a sprite's bottom edge."""
    scene.airbrush(x, y, reach, -y, "#27404f", 0.5)


def beam(scene: Scene, stroke: Outline, width: float, material: Material = WOOD) -> None:
    scene.part(taper(stroke, width, EVEN), material, 0.5, (0.28 * width, 0.28 * width))


def boards(scene: Scene, outline: Outline, material: Material, width: int, level: bool = False) -> None:
    """A wall of weathered boards, upright unless `level`."""
    points = sample(outline)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    with scene.shape(points, material, 0.6, None):
        for at in range(int(top if level else left), int(bottom if level else right), width):
            board = box(left, at, right - left, width) if level else box(at, top, width, bottom - top)
            scene.fill(board, material.shadow, scene.between(0, 0.45))
            scene.line(board[:2] if level else board[::3], 0.8, material.line, 0.45)
            for _ in range(3):
                across, length = at + scene.between(0.3, 0.7) * width, scene.between(4, 13)
                x, y = (scene.between(left, right), across) if level else (across, scene.between(top, bottom))
                scene.oval(x, y, length, 0.5, scene.dice.choice((material.line, "#fff0d0")), 0.2, 0 if level else 90)


def shingles(scene: Scene, outline: Outline, ramp: Ramp, size: int = 14) -> None:
    points = sample(outline)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    half = size / 2
    tile = sample(f"M{-half} {-half}L{-half} {half * 0.4}C{-half} {half * 1.5} {half} {half * 1.5} {half} {half * 0.4}"
                  f"L{half} {-half}", 6)
    with scene.shape(points, Material(ramp[1], ramp[0], mix(ramp[0], SHADE, 0.2)), 0.8):
        for row, y in reversed(list(enumerate(range(int(top), int(bottom) + size, int(size * 0.7))))):
            for x in range(int(left - row % 2 * half), int(right) + size, size):
                scene.fill(shift(tile, (x + 0.5, y + 1.8)), ramp[0], 0.6)
                scene.fill(shift(tile, (x, y)), tone(ramp, scene.near(0.76 - 0.3 * (y - top) / (bottom - top), 0.09)))


def eaves(scene: Scene, stroke: Outline, ramp: Ramp) -> None:
    """The edge of a small gable's roof."""
    strokes = [((0, 4), 7, "#ecd0a4"), ((0, -1), 10, mix(ramp[0], SHADE, 0.3)), ((0, -1.4), 8, ramp[1]),
               ((-1, -3), 3, ramp[2])]
    if scene.snowy:
        strokes += [((0, -5), 10, SNOW.shadow), ((-1, -7), 8, SNOW.base)]
    for offset, width, colour in strokes:
        scene.line(shift(stroke, offset), width, colour)


def footing(scene: Scene, left: int, right: int, courses: int = 2) -> None:
    """Fieldstones along the foot of a wall, which must clip them."""
    scene.fill(box(left, -9 * courses, right - left, 9 * courses + 2), "#a59a98")
    for course in range(courses):
        for x in range(left + course % 2 * 9, right + 9, 18):
            scene.fill(scene.blob(x, -4 - 9 * course, 9, 4.6, 0.14, 6), mix("#dccfc0", "#b4a9a8", scene.between(0, 1)))


def straw(scene: Scene, outline: Outline, degrees: float = 90, line: float = 0.5) -> None:
    """A heap of hay whose stalks lie at about this angle."""
    points = sample(outline)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    with scene.shape(points, HAY, line, ((right - left) * 0.12, (bottom - top) * 0.14), softness=1.5):
        for _ in range(int((right - left) * (bottom - top) / 14)):
            scene.leaf(scene.between(left, right), scene.between(top - 3, bottom), scene.between(5, 11),
                       scene.near(degrees, 20), scene.dice.choice(("#fff0b0", "#fbe595", "#c8964a")), 0.07, 0.75)


def snow(scene: Scene, outline: Outline) -> None:
    """Draws nothing outside winter."""
    if scene.snowy:
        scene.part(outline, SNOW, 0.5, (2.5, 4.5), softness=1.6)


def window(scene: Scene, outline: Outline, frame: float = 2.4) -> None:
    points = sample(outline)
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    x, y = (left + right) / 2, (top + bottom) / 2
    scene.part(points, TRIM._replace(line=TRIM.base), frame + 0.6, None)
    scene.fill(points, [glowing("#ffd27a"), glowing("#fff2b8")] if scene.time.lamps else ["#6f9fc8", "#b5dcec"])
    # Pale bars would vanish against lit panes.
    bars = WOOD.shadow if scene.time.lamps else TRIM.base
    scene.line([(left, y), (right, y)], frame * 0.8, bars)
    scene.line([(x, top), (x, bottom)], frame * 0.8, bars)


def rail_fence(scene: Scene, left: float, right: float, ground: float, height: float, spans: int,
               material: Material = WOOD) -> list[float]:
    """Returns where its posts stand."""
    posts = [left + (right - left) * post / spans for post in range(spans + 1)]
    for start, end in zip(posts, posts[1:]):
        for rise in (0.34, 0.72):
            y = ground - height * rise
            beam(scene, [(start, scene.near(y, 0.6)), (end, scene.near(y, 0.6))], height * 0.12, material)
    for x in posts:
        lean = scene.near(x, 0.7)
        beam(scene, [(x, ground - height * 0.08), (lean, ground - height * 0.9)], height * 0.18, material)
        if scene.snowy:
            scene.oval(lean, ground - height * 0.96, height * 0.14, height * 0.09, SNOW.base)
    return posts
