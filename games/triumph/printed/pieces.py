"""The phases of a turn, the scenarios, and a card in a hand."""

from enum import IntEnum, StrEnum

from games.core.seats import Seat
from games.core.stored import StoredValue


class Phase(IntEnum):
    HERO = 1
    MOVEMENT = 2
    SHOOTING = 3
    CHARGE = 4
    COMBAT = 5
    BATTLESHOCK = 6

    @property
    def title(self) -> str:
        return self.name.title()


class Scenario(StrEnum):
    BLOOD = "blood"
    ARTEFACT = "artefact"
    MIGHT = "might"
    TOWER = "tower"

    @property
    def full_name(self) -> str:
        return _SCENARIO_NAMES[self]


_SCENARIO_NAMES = {
    Scenario.BLOOD: "Field of Blood",
    Scenario.ARTEFACT: "Artefact of Ultimate Power",
    Scenario.MIGHT: "Might is Right",
    Scenario.TOWER: "Tower of Screaming Death",
}


class Held(StoredValue, frozen=True, omit_defaults=True):
    """A Treachery card in a hand, with what its holder has secretly decided about it."""

    card: str
    armed: bool = False
    against: Seat | None = None
    """The one player whom an armed card waits for. None is anyone."""
    kept: bool = False
    """The hand limit takes it last."""
