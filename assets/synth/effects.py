"""Touches, landings, toys, snacks and catches. Tunes keep to C major's five notes, so that any two agree."""

from collections.abc import Callable, Sequence

from .waves import Dice, Wave, bubble, glide, mix, noise, ring, struck, swell

C5, E5, G5, A5, C6, E6, G6 = 523.3, 659.3, 784.0, 880.0, 1046.5, 1318.5, 1568.0
WOOD = ((1, 1), (3.9, 0.18), (9.2, 0.02))
MUSIC_BOX = ((1, 1), (2, 0.2), (4.2, 0.06))


def knock(dice: Dice, length: float, hertz: float, fluff: float) -> Wave:
    """Something soft is hit. The overtones let a laptop's speakers carry it."""
    body = glide(length, (hertz * 1.35, hertz, hertz * 0.9, hertz * 0.85), (0.35, 0.12)) * struck(length, 0.004)
    return mix((0, body), (0, fluff * noise(dice, length / 2, 250, 1400) * struck(length / 2, 0.004)))


def tune(notes: Sequence[float], step: float, partials: Sequence[tuple[float, float]]) -> Wave:
    last = len(notes) - 1
    return mix(*((step * index, ring(0.6 if index == last else 0.3, note, partials))
                 for index, note in enumerate(notes)))


def _bubbles(dice: Dice, length: float, count: int) -> Wave:
    return mix(*((dice.uniform(0, length), dice.uniform(0.2, 1) * bubble(dice.uniform(0.03, 0.06), hertz))
                 for hertz in dice.uniform(600, 1900, count)))


def pat(dice: Dice) -> Wave:
    return mix((0, knock(dice, 0.1, 260, 0.3)), (0.13, 0.7 * knock(dice, 0.1, 290, 0.3)))


def stroke(dice: Dice) -> Wave:
    return noise(dice, 0.5, 500, 2200) * swell(0.5, 0.2, 0.3)


def poke(dice: Dice) -> Wave:
    return bubble(0.09, 420)


def lift(dice: Dice) -> Wave:
    return glide(0.16, (330, 620), (0.12,)) * swell(0.16, 0.04, 0.1)


def land(dice: Dice) -> Wave:
    return mix((0, knock(dice, 0.1, 210, 0.4)), (0.045, 0.5 * knock(dice, 0.08, 240, 0.4)))


def thump(dice: Dice) -> Wave:
    return mix((0, knock(dice, 0.24, 150, 0.45)), (0.15, 0.3 * knock(dice, 0.12, 200, 0.3)))


def bounce(dice: Dice) -> Wave:
    return glide(0.15, (250, 330, 370, 390), (0.3, 0.08)) * struck(0.15)


def kick(dice: Dice) -> Wave:
    return mix((0, knock(dice, 0.09, 340, 0.25)), (0, 0.5 * ring(0.12, C5, WOOD)))


def munch(dice: Dice) -> Wave:
    def chew(start: float, level: float) -> list[tuple[float, Wave]]:
        crumbs = [(start + dice.uniform(0, 0.06), level * 0.3 * noise(dice, 0.025, 900, 3200) * struck(0.025, 0.002))
                  for _ in range(5)]
        return [(start, level * knock(dice, 0.09, 230, 0.1)), *crumbs]

    return mix(*chew(0, 1), *chew(0.19, 0.75), *chew(0.37, 0.5))


def pour(dice: Dice) -> Wave:
    water = mix((0, 0.12 * noise(dice, 1.3, 1200, 4500)), (0, _bubbles(dice, 1.2, 70)))
    return water * swell(1.3, 0.2, 0.6)


def bite(dice: Dice) -> Wave:
    return mix((0, bubble(0.14, 380)), (0.16, 0.8 * bubble(0.12, 520)), (0.1, 0.15 * _bubbles(dice, 0.25, 5)))


def catch_fish(dice: Dice) -> Wave:
    splash = mix((0, 0.3 * noise(dice, 0.4, 600, 3800) * struck(0.4, 0.02)), (0.02, 0.4 * _bubbles(dice, 0.3, 12)))
    return mix((0, splash), (0.22, tune((C5, E5, G5, C6), 0.09, WOOD)))


def catch_bug(dice: Dice) -> Wave:
    swish = 0.2 * noise(dice, 0.2, 800, 3000) * swell(0.2, 0.12, 0.08)
    return mix((0, swish), (0.2, tune((G5, C6, E6, G6), 0.07, MUSIC_BOX)))


def volume(dice: Dice) -> Wave:
    return tune((E5, A5), 0.1, WOOD)


def call(dice: Dice) -> Wave:
    """It rises, as a question does."""
    return tune((G5, G5, C6), 0.16, MUSIC_BOX)


def finished(dice: Dice) -> Wave:
    return tune((G6, E6, C6), 0.11, MUSIC_BOX)


# With the loudness of each. One that plays under a voice, or often, is softer.
EFFECTS: dict[Callable[[Dice], Wave], float] = {
    pat: -30, stroke: -37, poke: -28, lift: -29, land: -31, thump: -28, bounce: -28, kick: -28, munch: -31, pour: -29,
    bite: -24, catch_fish: -23, catch_bug: -24, volume: -24, call: -22, finished: -25,
}
