"""A horse under a saddle, and in harness."""

from ..drawing.canvas import Material
from ..drawing.geometry import EVEN, ellipse, taper
from .horse import BayHorse, ChestnutHorse, GreyHorse

_LEATHER = Material("#9c5a3c", "#7a4230", "#42241e")
_BLANKET = Material("#5fbdb0", "#429896", "#27565a")
_RED = Material("#e8604f", "#c44646", "#702a30")
_BRASS = Material("#ffd95e", "#e8a93c", "#7a5224")


class Bridled(BayHorse):
    def draw_head(self) -> None:
        super().draw_head()
        for strap in ("M-25 -6Q-20 18 8 27", "M8 33Q10 14 32 9"):
            self.canvas.ink(strap, 3, _RED.shadow, EVEN)
        self.canvas.part(ellipse(9, 27, 3), _BRASS, 0.6, None)


class Saddled(Bridled):
    def draw_over_body(self) -> None:
        canvas = self.canvas
        with canvas.nested(self.on_body):
            canvas.part(taper("M-4 0L-3 23", 5, EVEN), _LEATHER, 0.6, None)
            with canvas.shape("M-25 -25Q-6 -21 13 -25L14 2Q-6 7 -26 2Z", _BLANKET, 1, (2, 2)):
                canvas.ink("M-27 -2Q-6 3 15 -2", 2.4, "#fff8ec", EVEN)
            canvas.part("M-25 -32Q-19 -33 -17 -26Q-6 -22 5 -27L8 -32Q14 -31 11 -21Q6 -6 -6 -7Q-20 -8 -25 -32Z",
                        _LEATHER, 1)
            canvas.ink("M-5 -14L-5 6", 2.4, _LEATHER.line, EVEN)
            canvas.ink("M-5 5L-9 13L-1 13L-5 5", 2, _BRASS.shadow, EVEN)
        super().draw_over_body()


class Harnessed(Bridled):
    def draw_over_body(self) -> None:
        canvas = self.canvas
        with canvas.nested(self.on_body):
            for strap in ("M-28 -23Q-33 -10 -30 4", "M-4 -23Q-8 0 -4 23", "M26 2Q-10 8 -44 2"):
                canvas.part(taper(strap, 4.5, EVEN), _LEATHER, 0.6, None)
            canvas.part(taper("M12 -25Q16 2 41 9", 9, EVEN), _RED, 0.9, (2, 2))
            for x, y in ((-5, 5), (-30, 4), (21, -4)):
                canvas.part(ellipse(x, y, 3.2), _BRASS, 0.6, None)
        super().draw_over_body()


COATS = {"bay": BayHorse, "grey": GreyHorse, "chestnut": ChestnutHorse}
TACK = {"saddled": Saddled, "harnessed": Harnessed}


def in_tack(tack: type[BayHorse], coat: type[BayHorse]) -> type[BayHorse]:
    return type(tack.__name__ + coat.__name__, (tack, coat), {})
