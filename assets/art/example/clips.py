"""Pebble's clips."""

from dataclasses import replace
from math import cos, radians, sin

from ..cast.action_sheet import Clip
from ..cast.pose import LEFT, RIGHT, Eyes, Mouth
from .posture import SOLE, Footing, Posture, Spot

WALL, CEILING, SEAT = -62, 30, 172
BEHIND_LEFT = (190, 120)


def _apart(x: float, y: float) -> tuple[Spot, Spot]:
    return (-x, y), (x, y)


def _splayed(x: float, y: float, toes: float) -> tuple[Footing, Footing]:
    return (-x, y, 180 - toes), (x, y, toes)


def _blinking(rest: Posture, stirred: Posture) -> list[Posture]:
    return [rest, replace(rest, eyes=Eyes.SHUT), rest, stirred]


def _tumbling(degrees: float) -> Posture:
    """Tucked into a ball in the air, and turned that far about its middle."""
    height = 132 - 26 * sin(radians(degrees / 2))

    def placed(x: float, y: float) -> Spot:
        turn = radians(degrees)
        return (x * cos(turn) - y * sin(turn), height + x * sin(turn) + y * cos(turn))

    return Posture(body=placed(0, 26), lean=degrees, head=placed(0, -12), tilt=degrees, turn=(0, 0.4), ears=(14, 14),
                   eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, hands=(placed(-14, 38), placed(14, 38)), shows_soles=True,
                   feet=((*placed(-28, 52), degrees - 110), (*placed(28, 52), degrees - 70)),
                   tail=(degrees - 20, -120))


_BLINK = (1700, 130, 1300, 900)
_SEATED = Posture(body=(0, 166), girth=(1.1, 0.9), head=(0, 118), tilt=-3, hands=_apart(12, 175), shows_soles=True,
                  feet=_splayed(35, 188, -62), tail=(-2, -112))
_PERCHED = Posture(body=(0, SEAT - 35), girth=(1.05, 0.92), head=(0, SEAT - 85), hands=_apart(44, SEAT - 7),
                   turn=(0, 0.3), tail=(-14, -110))
_LYING = Posture(body=(-20, 166), girth=(0.78, 1.2), lean=90, facing=RIGHT, head=(18, 153), tilt=3, turn=(0.7, 0),
                 ears=(22, -4), hands=((40, SOLE - 1), (12, SOLE - 1)), feet=((-52, SOLE, 180), (-46, SOLE, 180)),
                 tail=(222, 85))
_ASLEEP = Posture(body=(24, 164), girth=(1.14, 0.94), facing=LEFT, head=(-18, 156), tilt=-12, turn=(-0.2, 0.2),
                  eyes=Eyes.SHUT, ears=(8, 44), hands=((8, 180), (12, 180)), feet=((30, 190, 180), (36, 190, 180)),
                  tail=(172, 24), is_tail_in_front=True)
_HOLDING = Posture(facing=RIGHT, head=(3, 106), turn=(1, 0), look=(0.6, 0), hands=((38, 162), (48, 158)),
                   feet=((16, SOLE, 0), (-10, SOLE, 0)), tail=BEHIND_LEFT)
_SULKING = replace(_SEATED, is_turned_away=True, head=(0, 123), ears=(34, 34), shows_soles=False,
                   feet=_splayed(42, SOLE - 2, -20), tail=(196, 84), is_tail_in_front=True)
_BOUND = Posture(facing=RIGHT, turn=(1.7, 0), look=(0.7, 0), mouth=Mouth.LAUGH, ears=(38, -36))
_RINGING = Posture(hands=((-14, 162), (60, 140)), tail=BEHIND_LEFT, turn=(0.6, 0), look=(0.9, 0), bell=0)
_CROUCHED = Posture(body=(0, 168), girth=(1.14, 0.84), head=(0, 126), eyes=Eyes.SQUEEZED, ears=(26, 26),
                    hands=_apart(46, 176), tail=(-24, -100))
_BITES = (0, 9, 6, 9, 6, 2)

CLIPS: list[Clip[Posture]] = [
    Clip("sit", _blinking(_SEATED, replace(_SEATED, tilt=7, ears=(-6, 20), tail=(-12, -125))), _BLINK),
    Clip("perch", [replace(_PERCHED, tilt=kick / 2, eyes=eyes, tail=(-14 + kick, -110),
                           feet=((-19, SEAT + 7 + kick, 100), (19, SEAT + 7 - kick, 80)))
                   for kick, eyes in ((6, Eyes.OPEN), (-6, Eyes.OPEN), (6, Eyes.OPEN), (-6, Eyes.HAPPY))],
         620, anchor=[(0, SEAT)]),
    Clip("lie", _blinking(_LYING, replace(_LYING, ears=(8, 10), tail=(230, 100))), _BLINK, faces="right"),
    Clip("sleep", [_ASLEEP, replace(_ASLEEP, body=(24, 162), girth=(1.15, 0.99), head=(-18, 155), ears=(6, 40))],
         1320),
    Clip("stretch", [
        Posture(body=(0, 163), girth=(1.05, 0.94), head=(0, 114), tilt=-6, eyes=Eyes.SHUT, ears=(34, 40),
                hands=((-22, 126), (14, 166))),
        Posture(body=(0, 154), girth=(0.9, 1.14), head=(-3, 92), tilt=-7, turn=(0, -1), eyes=Eyes.SQUEEZED,
                mouth=Mouth.ROUND, ears=(24, 24), hands=_apart(58, 108), tail=(-30, -80)),
        Posture(body=(0, 153), girth=(0.88, 1.17), head=(3, 90), tilt=7, turn=(0, -1.2), eyes=Eyes.SQUEEZED,
                mouth=Mouth.LAUGH, ears=(34, 34), hands=_apart(60, 100), tail=(-38, -70)),
        Posture(eyes=Eyes.HAPPY, ears=(-8, -8))], (500, 400, 700, 400), loops=False),
    Clip("run", [
        replace(_BOUND, body=(-14, 157), girth=(0.9, 1), lean=62, head=(16, 138), hands=((30, 190), (18, 190)),
                feet=((8, SOLE, 0), (0, SOLE, 0)), tail=(226, 70)),
        replace(_BOUND, body=(-14, 150), girth=(0.78, 1.2), lean=60, head=(18, 118), tilt=-6,
                hands=((48, 168), (34, 174)), feet=((-28, 188, 50), (-38, 188, 56)), tail=(220, 70)),
        replace(_BOUND, body=(-16, 146), girth=(0.74, 1.26), lean=86, head=(19, 122), ears=(52, -50),
                hands=((50, 174), (34, 180)), feet=((-62, 168, 150), (-64, 176, 140)), tail=(230, 50)),
        replace(_BOUND, body=(-18, 154), girth=(0.82, 1.12), lean=104, head=(18, 138), tilt=6, ears=(22, -22),
                hands=((24, SOLE - 1), (8, SOLE - 1)), feet=((-46, 180, 80), (-38, 184, 60)), tail=(236, 40))],
         90, faces="right"),
    Clip("carried", [
        Posture(body=(0, 132), girth=(0.84, 1.2), head=(0, 82), turn=(0, 0.5), look=(kick / 8, 0), mouth=Mouth.ROUND,
                ears=(44, 44), hands=_apart(13, 142), feet=((-19, 184 + kick / 2, 100 + 3 * kick),
                                                            (19, 184 - kick / 2, 80 + 3 * kick)),
                tail=(30 + kick, -150)) for kick in (-5, 0, 5, 0)], 240, anchor=[(0, 46)]),
    Clip("fall", [
        Posture(body=(0, 152), head=(0, 102), turn=(0, 0.5), look=(0, 1), mouth=Mouth.ROUND,
                ears=(-16 - flap, flap - 16),
                hands=((-62, 130 + flap), (62, 130 - flap)), feet=_splayed(33, 184, -50 + flap), shows_soles=True,
                tail=(-34, -70 + flap)) for flap in (-8, 8)], 110),
    Clip("land", [
        Posture(body=(0, 175), girth=(1.3, 0.66), head=(0, 142), eyes=Eyes.SQUEEZED, ears=(56, 56),
                hands=_apart(62, 184), feet=_splayed(42, SOLE, 0), tail=(-44, -80)),
        Posture(body=(0, 157), girth=(0.95, 1.08), head=(0, 100), mouth=Mouth.ROUND, ears=(-14, -14),
                hands=_apart(52, 156)),
        Posture(eyes=Eyes.HAPPY, ears=(-8, -8))], (170, 150, 180), loops=False),
    Clip("climb", [
        Posture(body=(WALL + 44, 144 + bob), girth=(0.8, 1.08), facing=LEFT, head=(WALL + 56, 92 + bob), tilt=20,
                turn=(-1.6, -0.3), look=(-0.2, -0.8), ears=(-22, 24), tail=(22 + reach, -120),
                hands=((WALL + 6, 134 - reach), (WALL + 6, 134 + reach)),
                feet=((WALL + 6, 168 + reach, -90), (WALL + 6, 168 - reach, -90)))
        for reach, bob in ((-8, 0), (0, -2), (8, 0), (0.1, -2))], 160, faces="left", anchor=[(WALL, 140)]),
    Clip("hang", [
        Posture(body=(22, CEILING + 46 + bob), girth=(0.82, 1.08), lean=-90, facing=RIGHT,
                head=(-22, CEILING + 66 + bob), tilt=-166, turn=(0.6, 0), look=(0.6, 0), mouth=Mouth.LAUGH,
                ears=(-14 + reach / 2, -12 - reach / 2), tail=(64 + reach, 90),
                hands=((2 - reach, CEILING + 6), (2 + reach, CEILING + 6)),
                feet=((44 + reach, CEILING + 6, 180), (44 - reach, CEILING + 6, 180)))
        for reach, bob in ((-8, 0), (0, 2), (8, 0), (0.1, 2))], 160, faces="left", anchor=[(0, CEILING)]),
    Clip("eat", [replace(_SEATED, head=(0, 118 + bite / 3), turn=(0, 0.5), look=(0, 0.7), hands=_apart(10, 165 - bite),
                         eyes=Eyes.HAPPY if bite > 2 else Eyes.OPEN, ears=(bite, bite),
                         mouth=Mouth.ROUND if bite == 9 else Mouth.SMILE) for bite in _BITES],
         (360, 150, 150, 150, 150, 300), hand=[(0, 162 - bite) for bite in _BITES]),
    Clip("hold", [_HOLDING, replace(_HOLDING, eyes=Eyes.SHUT)], (2600, 130), faces="right", hand=[_HOLDING.hands[1]]),
    Clip("petted", [Posture(body=(0, 163), girth=(1.05, 0.94), head=(sway / 2, 114), tilt=sway, turn=(0, -0.5),
                            eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, ears=(44 - sway, 44 + sway), hands=_apart(9, 162),
                            tail=(-12 + sway, -115)) for sway in (-9, 0, 9, 0)], 220),
    Clip("poked", [
        Posture(body=(0, 142), girth=(1.06, 1.06), head=(0, 86), mouth=Mouth.ROUND, ears=(-18, -18),
                hands=_apart(62, 124), feet=_splayed(30, 184, 40), tail=(-42, -40)),
        Posture(body=(0, 164), girth=(1.08, 0.92), head=(-3, 116), tilt=-9, eyes=Eyes.SQUEEZED, mouth=Mouth.LAUGH,
                ears=(24, 24), hands=_apart(20, 152)),
        Posture(eyes=Eyes.HAPPY, ears=(-8, -8))], (220, 280, 200), loops=False),
    Clip("sulk", [_SULKING, replace(_SULKING, tail=(-30, -70)), _SULKING,
                  replace(_SULKING, turn=(3.4, 0), look=(-1, 0), tilt=-7, mouth=Mouth.FROWN, is_cross=True)],
         (800, 300, 700, 1000)),
    Clip("play", [
        replace(_HOLDING, body=(-6, 163), girth=(1.04, 0.94), lean=-8, head=(-8, 112), turn=(1.4, 0.7), look=(0.8, 0.8),
                hands=((26, 168), (42, 132)), mouth=Mouth.INTENT, tail=(216, 90)),
        replace(_HOLDING, body=(0, 157), girth=(0.92, 1.04), lean=36, head=(18, 120), tilt=12, turn=(1.4, 0.7),
                look=(0.7, 0.9), hands=((36, 190), (58, 188)), mouth=Mouth.LAUGH, ears=(26, -26), tail=(206, 90)),
        replace(_HOLDING, lean=10, head=(12, 108), hands=((32, 166), (62, 152)), eyes=Eyes.HAPPY, mouth=Mouth.LAUGH)],
         (300, 160, 240), loops=False, faces="right"),
    Clip("dance", [
        Posture(body=(4 * sway, 164 - 7 * abs(sway)), girth=(1, 1) if sway else (1.08, 0.92), lean=10 * sway,
                head=(9 * sway, 116 - 14 * abs(sway)), tilt=13 * sway, eyes=Eyes.HAPPY, mouth=Mouth.LAUGH,
                ears=(6 - 12 * sway, 6 + 12 * sway), tail=(-18 + 6 * sway, -115),
                hands=((-54 + 6 * sway, 152 - 22 * sway), (54 + 6 * sway, 152 + 22 * sway)),
                feet=((-34, 182, 220) if sway > 0 else (-22, SOLE, 180),
                      (34, 182, -40) if sway < 0 else (22, SOLE, 0))) for sway in (-1, 0, 1, 0)], 190),
    Clip("ring", [_RINGING, *(replace(_RINGING, bell=swing, tilt=swing / 6, hands=((-14, 162), (62, 138 + swing / 8)),
                                      eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, ears=(-swing / 3, swing / 3))
                              for swing in (-22, 22, -22, 22)), _RINGING],
         (400, 180, 180, 180, 180, 700), loops=False),
    Clip("flip", [_CROUCHED, *(_tumbling(degrees) for degrees in range(60, 360, 60)), replace(_CROUCHED, dust=0.3),
                  Posture(hands=_apart(60, 134), eyes=Eyes.WINK, mouth=Mouth.LAUGH, ears=(-8, -8), tilt=-5, dust=0.9)],
         (350, 80, 80, 80, 80, 80, 160, 700), loops=False),
]
