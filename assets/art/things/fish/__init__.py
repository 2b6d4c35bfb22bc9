"""The fish, by their ids in the catalog."""

from . import bottom_dwellers, carps, cold_water, spiny
from .anatomy import Fish

FISH = {
    "bluegill": Fish(spiny.draw_bluegill, -6, 1.04),
    "carp": Fish(carps.draw_carp),
    "catfish": Fish(bottom_dwellers.draw_catfish, -10, 0.98),
    "eel": Fish(bottom_dwellers.draw_eel, -4),
    "goldfish": Fish(carps.draw_goldfish, -4),
    "grayling": Fish(cold_water.draw_grayling, -14, 0.97),
    "koi": Fish(carps.draw_koi, -16, 0.98),
    "loach": Fish(carps.draw_loach, -26, 0.96),
    "minnow": Fish(carps.draw_minnow, -18, 0.92),
    "perch": Fish(spiny.draw_perch),
    "pike": Fish(cold_water.draw_pike, -33, 0.94),
    "rainbow_trout": Fish(cold_water.draw_rainbow_trout, -24, 0.97),
    "stickleback": Fish(spiny.draw_stickleback),
    "sturgeon": Fish(bottom_dwellers.draw_sturgeon, -28, 0.87),
}
