"""The paddock's fences, the sown pasture and the grass that animals graze."""

from ...drawing.canvas import Material
from ...drawing.geometry import ellipse, taper
from ...scenery.colour import WHITE, tone
from ...scenery.foliage import flower, tuft
from ...scenery.scene import Scene
from ..carpentry import contact_shadow, rail_fence

# Deeper and bluer than any season's meadow, so that what can be eaten stands out.
_LUSH = ("#276a50", "#35895a", "#52ab5c", "#86cc6c", "#c4ea90")
# Where each tuft stands and how tall it is, for patches of one to four.
_TUFTS = (((0, -4, 17),), ((-7, -6, 21), (7, -3, 18)), ((0, -9, 25), (-9, -4, 20), (9, -3, 20)),
          ((-5, -10, 27), (7, -9, 26), (-9, -3, 21), (7, -3, 22)))


def paddock_back(scene: Scene) -> None:
    _fence(scene, 42)


def paddock_front(scene: Scene) -> None:
    _fence(scene, 46)


def _fence(scene: Scene, height: float) -> None:
    for post in range(7):
        contact_shadow(scene, 9, -3, -160 + post * 320 / 6)
    rail_fence(scene, -160, 160, -2, height, 6)


def pasture(scene: Scene) -> None:
    scene.fill(ellipse(0, -20, 78, 15), _LUSH[1], 0.6, blur=2)
    for ground, reach in ((-33, 54), (-26, 68)):
        for x in range(-reach, reach + 1, 6):
            _oat(scene, scene.near(x, 1), scene.near(ground, 1), scene.between(20, 27))
    for row, (ground, reach) in enumerate(((-27, 68), (-22, 72), (-17, 69), (-12, 56))):
        for x in range(-reach, reach + 1, 8):
            _clover(scene, scene.near(x, 1.2), scene.near(ground, 1.4), scene.near(0.4 + row * 0.09, 0.12))
    for x in range(-72, 73, 8):
        tuft(scene, scene.near(x, 1), -2 - 11 * (x / 72) ** 2, scene.between(7, 11), tone(_LUSH, scene.near(0.55, 0.1)))
    for x in range(-60, 61, 15):
        flower(scene, scene.near(x, 3), scene.between(-28, -13), 2.8, scene.dice.choice((WHITE, "#fbb5c8")))


def _oat(scene: Scene, x: float, ground: float, height: float) -> None:
    top = scene.near(x + 2, 1.5)
    scene.line([(x, ground), (top, ground - height)], 1, _LUSH[1])
    for side in (-1, 1):
        scene.leaf(x, ground, height * 0.75, -88 + side * 16, tone(_LUSH, scene.between(0.3, 0.8)), 0.12)
        for down in (1, 4.5, 8):
            scene.leaf(top, ground - height + down, 5.5, -88 + side * 32, "#fbe595" if side < 0 else "#dcb556", 0.32)


def _clover(scene: Scene, x: float, y: float, lightness: float) -> None:
    scene.oval(x, y + 1.5, 6.4, 5, _LUSH[0])
    for across, down, light in ((2.8, 1, -0.1), (-2.8, 1, 0.05), (0, -2.6, 0.2)):
        scene.oval(x + across, y + down, 3.1, 2.7, tone(_LUSH, lightness + light))


def grass(scene: Scene, tufts: int) -> None:
    contact_shadow(scene, 11 + 2.5 * tufts)
    for x, ground, height in _TUFTS[tufts - 1]:
        for fan, rise, lightness in ((-2, 0.62, 0.6), (2, 0.6, 0.35), (-1, 0.9, 0.8), (1, 0.86, 0.5), (0.1, 1, 0.7)):
            tip = ground - height * rise
            blade = f"M{x + fan} {ground}Q{x + fan * 1.8} {(ground + tip) / 2 - 2} {x + fan * height * 0.25} {tip}"
            material = Material(tone(_LUSH, lightness), tone(_LUSH, lightness - 0.22), _LUSH[0])
            scene.part(taper(blade, 4, (0.7, 1, 0.7, 0.05)), material, 0.5, (1.2, 0))
    if tufts == len(_TUFTS):
        flower(scene, 8, -25, 3.4, WHITE)
