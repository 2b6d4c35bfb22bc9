"""The big tree. Its wood and its crown are painted separately, so that the swing can hang between them."""

import math

from ...drawing.geometry import limb, shift
from ...drawing.paths import Point, sample
from ..colour import WHITE
from ..foliage import clump, flower, grass_at_foot
from ..scene import Scene
from ..seasons import SPRING

BARK = ("#6c4f4c", "#8d6650", "#b08663", "#cfa77c")
TRUNK = ("M928 506Q962 490 966 440Q974 384 956 348Q944 320 926 305L944 296L964 304L960 280L984 278L992 296L996 270"
         "L1020 270L1022 294L1046 276L1060 296Q1020 330 1021 380Q1022 410 1026 440Q1030 488 1070 504"
         "Q1040 510 1018 500Q1004 516 984 502Q958 512 928 506")
# Joints, and the radius at each.
BOUGHS = (
    (((985, 350), (935, 296), (870, 276), (800, 272)), (20, 13, 9, 4)),
    (((1005, 340), (1058, 280), (1120, 248), (1170, 205)), (19, 13, 8, 3)),
    (((990, 340), (965, 250), (922, 180), (900, 120)), (20, 14, 8, 3)),
    (((1000, 330), (1014, 230), (1040, 165), (1036, 110)), (18, 13, 8, 3)),
)
INNER_CROWN = ((880, 236, 78), (1000, 220, 110), (1120, 246, 86), (960, 140, 110), (1080, 150, 100))
# Centre, radius, and how much sun it catches.
OUTER_CROWN = ((985, 74, 84, 0.5), (1085, 108, 74, 0.3), (888, 108, 72, 0.52), (1165, 178, 64, 0.2),
               (812, 176, 62, 0.46), (1052, 176, 76, 0.28), (932, 172, 70, 0.44), (1196, 244, 46, 0.08),
               (778, 240, 44, 0.3), (1118, 250, 56, 0.12), (866, 232, 48, 0.26), (1010, 246, 44, 0.1),
               (946, 246, 36, 0.14), (812, 262, 25, 0.16))
FROSTED_CROWN = ((985, 84, 92), (1085, 116, 80), (888, 116, 78), (1158, 186, 66), (818, 190, 66), (1052, 186, 80),
                 (932, 184, 76), (1120, 240, 50), (812, 244, 44))
SHELTERS = [(776, 494), (864, 544), (964, 532), (1064, 534)]


def paint_wood(scene: Scene) -> None:
    scene.dice.seed(8)
    if scene.snowy:
        for x, y, radius in FROSTED_CROWN:
            clump(scene, x, y, radius, radius * 0.7, scene.season.tree, (0.05, 0.95), leaf_size=8, density=0.9)
        _twigs(scene)
    else:
        for x, y, radius in INNER_CROWN:
            clump(scene, x, y, radius, radius * 0.62, scene.season.tree, (0, 0.34), leaf_size=14)
    scene.ground_shadow(1005, 505, 105, 16, 0.6)
    _trunk_and_boughs(scene)
    if scene.snowy:
        for joints, radii in BOUGHS[:2]:
            scene.fill(limb([(x, y - radius) for (x, y), radius in zip(joints[1:], radii[1:])], [2, 6, 3]), WHITE)
    for x in (934, 962, 986, 1012, 1046, 1066):
        grass_at_foot(scene, x, 511, height=17, lightness=0.26)


def paint_crown(scene: Scene) -> None:
    if scene.snowy:
        return
    scene.dice.seed(18)
    leaves = scene.season.tree
    for x, y, radius, sun in OUTER_CROWN:
        clump(scene, x + radius * 0.1, y + radius * 0.2, radius * 1.02, radius * 0.62, leaves,
              (sun * 0.3, sun * 0.3 + 0.2), leaf_size=12, density=0.8)
        for across, down, size in ((-0.66, 0.16, 0.44), (0.62, 0.2, 0.42), (0, -0.06, 0.9)):
            clump(scene, x + across * radius, y + down * radius, radius * size, radius * size * 0.62, leaves,
                  (sun * 0.5 + 0.14, sun + 0.6), leaf_size=10.5, density=1.25)
        if scene.season is SPRING:
            for _ in range(7):
                flower(scene, x + scene.between(-0.7, 0.5) * radius, y + scene.between(-0.35, 0.3) * radius,
                       scene.between(2.6, 4), "#fff6f4", eye="#ec9ab4")


def _trunk_and_boughs(scene: Scene) -> None:
    pieces = [limb(joints, radii) for joints, radii in BOUGHS] + [sample(TRUNK)]
    for piece in pieces:
        scene.fill(piece, BARK[1])
    # Shading them as one piece leaves no seam where a bough meets the trunk.
    with scene.clip_to_all(pieces):
        for joints, radii in BOUGHS:
            scene.fill(limb(shift(joints[1:], (2, 5)), [radius * 0.5 for radius in radii[1:]]), BARK[0], 0.4, blur=3)
        scene.fill("M925 505Q972 470 968 370L950 325L988 360Q996 460 960 510", BARK[2], 0.9, blur=5)
        scene.fill("M1050 290L1010 335Q1002 450 1030 515L1080 510L1070 300", BARK[0], 0.7, blur=5)
        if not scene.snowy:
            scene.airbrush(1005, 275, 130, 62, "#54424a", 0.75)
        for _ in range(40):
            x, y = scene.between(962, 1030), scene.between(310, 480)
            flare = (x - 996) * (y - 330) / 420
            scene.ink(f"M{x} {y}Q{scene.near(x, 3)} {y + 18} {x + flare} {y + scene.between(26, 46)}",
                      scene.between(1.2, 2.6), BARK[3] if x < 986 else BARK[0], opacity=0.4)
    scene.oval(998, 398, 10, 14, BARK[2])
    scene.oval(999, 399, 6.5, 10, BARK[0])
    scene.oval(998.4, 397, 5, 7.4, "#54424a")


def _twigs(scene: Scene) -> None:
    # How far a twig turns from its bough at each of the bough's three outer joints, in radians.
    turns = ((0.75, 0.75, 0), (-0.7, -0.7, 0), (-0.8, 0.8, 0), (-0.8, 0.8, 0))
    for (joints, radii), bough_turns in zip(BOUGHS, turns):
        for before, joint, radius, turn in zip(joints, joints[1:], radii[1:], bough_turns):
            heading = math.atan2(joint[1] - before[1], joint[0] - before[0]) + turn
            length, forks = (26, 2) if joint == joints[-1] else (46, 3)
            twig(scene, joint, heading, length, min(5, radius * 0.9), forks)


def twig(scene: Scene, start: Point, heading: float, length: float, radius: float, forks: int) -> None:
    x, y = start
    end = (x + length * math.cos(heading), y + length * math.sin(heading))
    joints = [(x, y), (scene.near((x + end[0]) / 2, length * 0.07), scene.near((y + end[1]) / 2, length * 0.07)), end]
    scene.fill(limb(joints, [radius, radius * 0.8, radius * 0.58]), BARK[1])
    level_enough_for_snow = abs(math.cos(heading)) > 0.4
    if level_enough_for_snow:
        scene.fill(limb(shift(joints, (0, -radius * 0.9)), [radius * 0.3, radius * 0.8 + 0.5, radius * 0.4]), WHITE)
    if forks:
        for side in (-1, 1):
            twig(scene, end, heading + side * scene.between(0.25, 0.6), length * scene.between(0.56, 0.7),
                 radius * 0.58, forks - 1)
    elif scene.chance(0.3):
        clump(scene, *end, scene.between(10, 17), scene.between(7, 10), scene.season.tree, (0.4, 1), leaf_size=6)
