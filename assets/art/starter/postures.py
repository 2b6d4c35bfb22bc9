"""The mannequin in each clip. Every clip has four frames, so a row of the sheet holds two."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from ..cast import cell
from ..cast.action_sheet import Clip
from ..cast.pose import LEFT, RIGHT, Eyes, Mouth

Spot: TypeAlias = tuple[float, float]

# The middle of a hand or an ankle that rests on the ground.
SOLE = 195.5
WALL, CEILING, SEAT = -58, 44, 164


@dataclass(frozen=True)
class Posture:
    """Points are in cell space. A pair is left and right, or in a side view far and near."""

    torso: Spot = (0, 151)
    lean: float = 0
    facing: int = 0
    # The head's offset from its place on the torso, and its own angle.
    nod: Spot = (0, 0)
    tilt: float = 0
    hands: tuple[Spot, Spot] = ((-28, 161), (28, 161))
    feet: tuple[Spot, Spot] = ((-11, SOLE), (11, SOLE))
    # The way that the toes point, in degrees from straight ahead.
    toes: float = 0
    eyes: Eyes = Eyes.OPEN
    mouth: Mouth = Mouth.SMILE
    is_turned_away: bool = False


def _apart(x: float, y: float) -> tuple[Spot, Spot]:
    return (-x, y), (x, y)


def _blinking(rest: Posture, stirred: Posture) -> list[Posture]:
    return [rest, replace(rest, eyes=Eyes.SHUT), rest, stirred]


_SEATED = Posture(torso=(0, 177), hands=_apart(31, 190), feet=_apart(28, SOLE), toes=-70)
_PERCHED = Posture(torso=(0, SEAT - 22), hands=_apart(29, SEAT - 7), feet=((-12, SEAT + 24), (12, SEAT + 24)))
_LYING = Posture(torso=(-14, 184), lean=84, facing=RIGHT, nod=(-5, -22), tilt=4, hands=((36, 196), (22, 196)),
                 feet=((-50, 172), (-56, 192)))
_ASLEEP = replace(_LYING, nod=(-5, -14), tilt=30, feet=((-44, 190), (-38, SOLE)), eyes=Eyes.SHUT)
_LEANING = Posture(torso=(WALL + 24, 153), lean=-8, facing=RIGHT, nod=(18, 1), tilt=-6,
                   hands=((WALL + 42, 148), (WALL + 44, 152)), feet=((WALL + 40, SOLE), (WALL + 12, 186)))
_HOLDING = Posture(facing=RIGHT, hands=((-16, 162), (26, 148)), feet=_apart(7, SOLE))
_BLINK = (1600, 130, 1200, 900)

CLIPS: list[Clip[Posture]] = [
    Clip("sit", _blinking(_SEATED, replace(_SEATED, tilt=9, toes=-45)), _BLINK),
    Clip("perch", [replace(_PERCHED, tilt=swing / 2, feet=((-12, SEAT + 19 + swing), (12, SEAT + 19 - swing)))
                   for swing in (6, 0, -6, 0)], 500, anchor=[(0, SEAT)]),
    Clip("lie", _blinking(_LYING, replace(_LYING, feet=((-56, 188), (-46, 172)))), _BLINK, faces="right"),
    Clip("sleep", [replace(_ASLEEP, torso=(-14, 184 - breath), nod=(-5, breath - 14)) for breath in (0, 1.5, 3, 1.5)],
         1320, faces="right"),
    Clip("stretch", [
        Posture(torso=(0, 155), nod=(0, 4), hands=_apart(14, 134), eyes=Eyes.SHUT),
        Posture(lean=-7, tilt=-10, hands=((-42, 130), (36, 122)), eyes=Eyes.SHUT),
        Posture(lean=7, tilt=10, hands=((-36, 122), (42, 130)), eyes=Eyes.SHUT),
        Posture(eyes=Eyes.HAPPY)], (400, 600, 600, 400), loops=False),
    Clip("run", [
        Posture(torso=(0, y), lean=16, facing=RIGHT, tilt=6, hands=hands, feet=feet) for y, hands, feet in (
            (153, ((28, 144), (-18, 152)), ((-28, 182), (13, SOLE))),
            (152, ((-6, 162), (16, 160)), ((10, 182), (-13, SOLE))),
            (153, ((-18, 152), (28, 144)), ((13, SOLE), (-28, 182))),
            (152, ((16, 160), (-6, 162)), ((-13, SOLE), (10, 182))))], 130, faces="right"),
    Clip("carried", [Posture(torso=(0, 138), nod=(0, 7), hands=_apart(22, 152), toes=60,
                             feet=((kick - 11, 182 - abs(kick) / 2), (11 + kick, 182))) for kick in (-6, 0, 6, 0)],
         220, anchor=[(0, 62)]),
    Clip("fall", [Posture(torso=(0, 148), hands=((-42, 130 + flap), (42, 130 - flap)), mouth=Mouth.FROWN, toes=-30,
                          feet=((-24, 186 - flap), (24, 186 + flap))) for flap in (-8, 0, 8, 0)], 100),
    Clip("land", [
        Posture(torso=(0, 168), nod=(0, 4), hands=_apart(40, 150), feet=_apart(20, SOLE), eyes=Eyes.SHUT),
        Posture(torso=(0, 177), nod=(0, 10), hands=_apart(34, 190), feet=_apart(26, SOLE), eyes=Eyes.SHUT),
        Posture(torso=(0, 160), hands=_apart(36, 162), feet=_apart(15, SOLE)),
        Posture()], (80, 160, 130, 130), loops=False),
    Clip("climb", [
        Posture(torso=(WALL + 31, 146), lean=0, facing=LEFT, nod=(9, 0), tilt=16, toes=-80,
                hands=((WALL + 6, 134 - reach), (WALL + 6, 134 + reach)),
                feet=((WALL + 7, 172 + reach), (WALL + 7, 172 - reach))) for reach in (-8, 0, 8, 0)],
         160, faces="left", anchor=[(WALL, 146)]),
    Clip("hang", [
        Posture(torso=(16, CEILING + 31), lean=-90, facing=RIGHT, nod=(2, 10), tilt=-96, toes=-90,
                hands=((8 - reach, CEILING + 6), (8 + reach, CEILING + 6)),
                feet=((42 + reach, CEILING + 7), (42 - reach, CEILING + 7))) for reach in (-8, 0, 8, 0)],
         160, faces="left", anchor=[(0, CEILING)]),
    Clip("lean", _blinking(_LEANING, replace(_LEANING, tilt=2)), _BLINK, faces="right", anchor=[(WALL, cell.GROUND)]),
    Clip("eat", [Posture(nod=(0, bite), hands=_apart(7, 144 - bite), eyes=Eyes.HAPPY if bite else Eyes.OPEN)
                 for bite in (0, 6, 3, 6)], 240, hand=[(0, 144 - bite) for bite in (0, 6, 3, 6)]),
    Clip("hold", _blinking(_HOLDING, replace(_HOLDING, tilt=5)), _BLINK, faces="right", hand=[_HOLDING.hands[1]]),
    Clip("petted", [Posture(torso=(0, 154), lean=tilt / 3, nod=(0, 3), tilt=tilt, hands=_apart(6, 154), eyes=Eyes.HAPPY)
                    for tilt in (-12, 0, 12, 0)], 220),
    Clip("poked", [
        Posture(torso=(0, 158), nod=(0, 5), hands=_apart(12, 156), eyes=Eyes.SHUT),
        Posture(torso=(0, 138), hands=_apart(42, 122), feet=_apart(22, 178), mouth=Mouth.FROWN),
        Posture(torso=(0, 156), tilt=-8, hands=_apart(8, 140), eyes=Eyes.HAPPY),
        Posture(tilt=4, eyes=Eyes.HAPPY)], (90, 210, 200, 200), loops=False),
    Clip("sulk", [*(replace(_SEATED, nod=(0, slump), hands=_apart(6, 176), is_turned_away=True) for slump in (4, 8, 4)),
                  replace(_SEATED, facing=RIGHT, tilt=-8, hands=((14, 176), (18, 178)), mouth=Mouth.FROWN,
                          feet=((22, SOLE), (28, SOLE)))], 700),
    Clip("play", [
        Posture(torso=(x, 152), lean=lean, facing=RIGHT, tilt=10, hands=hands, feet=((x - 2, SOLE), foot), toes=toes)
        for x, lean, hands, foot, toes in (
            (4, 12, ((-14, 158), (32, 150)), (-22, 184), 0), (16, -10, ((36, 146), (-12, 150)), (44, 184), -30),
            (14, -14, ((34, 138), (-16, 144)), (42, 170), -60), (4, 0, ((-10, 162), (16, 162)), (12, SOLE), 0))],
         (300, 100, 150, 150), loops=False, faces="right"),
    Clip("dance", [
        Posture(torso=(5 * sway, 156 - 6 * abs(sway)), lean=9 * sway, tilt=14 * sway, eyes=Eyes.HAPPY,
                hands=((-38 + 8 * sway, 146 - 20 * sway), (38 + 8 * sway, 146 + 20 * sway)),
                feet=((-22, 184) if sway > 0 else (-11, SOLE), (22, 184) if sway < 0 else (11, SOLE)))
        for sway in (-1, 0, 1, 0)], 180),
    # A trick: any name that is not one of the above.
    Clip("bow", [Posture(torso=(-lean / 8, 151 + lean / 14), lean=lean, facing=RIGHT, tilt=lean, feet=_apart(6, SOLE),
                         hands=((-20, 156), (14, 158)), eyes=Eyes.SHUT if lean > 10 else Eyes.HAPPY)
                 for lean in (0, 24, 50, 8)], (200, 150, 700, 300), loops=False, faces="right"),
]
