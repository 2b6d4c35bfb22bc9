"""Names each sheet's animal."""

from .cat import Cat
from .cow import Calf, Cow
from .dog import Dog
from .duck import Duck, Duckling
from .framing import Subject
from .goat import Goat, Kid
from .hen import Chick, Hen
from .horse import BayFoal, BayHorse, ChestnutFoal, ChestnutHorse, GreyFoal, GreyHorse
from .pig import Pig, Piglet
from .sheep import Lamb, Sheep, ShornSheep
from .tack import COATS, TACK, in_tack

ANIMALS = {
    "hen": Subject(Hen), "hen-young": Subject(Chick, Hen, 0.62),
    "duck": Subject(Duck), "duck-young": Subject(Duckling, Duck, 0.64),
    "cow": Subject(Cow), "cow-young": Subject(Calf, Cow, 0.74),
    "goat": Subject(Goat), "goat-young": Subject(Kid, Goat, 0.74),
    "sheep": Subject(Sheep), "sheep-shorn": Subject(ShornSheep, Sheep), "sheep-young": Subject(Lamb, Sheep, 0.7),
    "pig": Subject(Pig), "pig-young": Subject(Piglet, Pig, 0.7),
    "cat": Subject(Cat), "dog": Subject(Dog),
    "horse-bay": Subject(BayHorse), "horse-bay-young": Subject(BayFoal, BayHorse, 0.76),
    "horse-grey": Subject(GreyHorse), "horse-grey-young": Subject(GreyFoal, GreyHorse, 0.76),
    "horse-chestnut": Subject(ChestnutHorse), "horse-chestnut-young": Subject(ChestnutFoal, ChestnutHorse, 0.76),
    **{f"horse-{colour}-{name}": Subject(in_tack(tack, coat), coat)
       for colour, coat in COATS.items() for name, tack in TACK.items()},
}
