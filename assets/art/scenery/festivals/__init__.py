"""The festivals' decorations, one module each.

A decoration is laid over any season, so it hangs on or stands by what every season has, and keeps off the lawn.
"""

from ..scene import Painter
from . import blossom, fireflies, harvest, lights, newyear

FESTIVALS: dict[str, Painter] = {
    "blossom": blossom.paint,
    "fireflies": fireflies.paint,
    "harvest": harvest.paint,
    "lights": lights.paint,
    "newyear": newyear.paint,
}
