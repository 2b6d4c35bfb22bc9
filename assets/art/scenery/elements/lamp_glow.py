"""The light of the lamps and of the setting sun, as it falls on the land."""

from ..colour import WHITE, glowing
from ..light import EVENING
from ..scene import Scene
from . import bed, house, house_openings, jetty, string_lights

# Centre, radii and strength of each area that the lamps light.
POOLS = ((388, 420, 135, 125, 0.9), (512, 425, 100, 85, 0.75), (340, 312, 62, 62, 0.5), (380, 520, 210, 70, 0.75),
         (700, 470, 230, 75, 0.4), (724, 370, 110, 80, 0.4), (880, 632, 150, 80, 0.8), (620, 690, 520, 240, 0.3),
         (250, 640, 170, 80, 0.5))
HALO = glowing("#ffbe5c")


def paint(scene: Scene) -> None:
    """The haloes around the lights themselves."""
    if scene.time is EVENING:
        scene.airbrush(690, 500, 330, 95, glowing("#ffd98a"), 0.36)
        scene.airbrush(655, 310, 260, 90, glowing("#ffdca0"), 0.4)
    strength = scene.time.lamps
    if not strength:
        return
    for window, radius in ((house_openings.WING_WINDOW, 60), (house_openings.ATTIC_WINDOW, 46),
                           (house_openings.DOOR_WINDOW, 30)):
        scene.airbrush(*window, radius, radius, HALO, 0.3 * strength)
    for x, base in (house.PORCH_LANTERN, jetty.LANTERN, bed.LANTERN):
        scene.airbrush(x, base - 10, 48, 48, HALO, 0.58 * strength)
    for x, y in string_lights.BULBS:
        scene.airbrush(x, y, 21, 21, HALO, 0.55 * strength)
        scene.oval(x, y, 2.8, 3.6, glowing("#fffbe0"))


def paint_pools(scene: Scene) -> None:
    """A mask that is opaque where the land is lit by lamps."""
    for x, y, x_radius, y_radius, strength in POOLS:
        scene.airbrush(x, y, x_radius, y_radius, WHITE, strength * scene.time.lamps)
