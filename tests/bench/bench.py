"""What every case is given."""
from dataclasses import dataclass
from pathlib import Path

from desktop import Desktop
from household import Household
from report import Report

# Long enough for friends to land, and for the worker threads to end.
SETTLING_SECONDS = 4


@dataclass(frozen=True)
class Bench:
    build: Path
    seconds: float
    starts: int
    desktop: Desktop
    report: Report

    @property
    def builtin_pets(self) -> Path:
        return self.build / "share" / "petyard" / "pets"

    def household(self, friends: int, place: str, *settings: str) -> Household:
        household = Household(self.build, self.desktop)
        household.command("settings", *settings)
        household.invite(friends, place)
        return household
