"""Units, the board that they stand on, and the other values that a battle is made of."""

from collections import Counter
from enum import StrEnum
from typing import Literal

from msgspec import field, structs

from games.core.seats import Seat, who
from games.core.stored import Stored, StoredValue
from games.triumph.data import ROSTER, Kind, Profile
from games.triumph.geometry import Hex, Objective, Terrain, neighbours, terrain
from games.triumph.printed.pieces import Phase, Scenario


class Unit(StoredValue, frozen=True, omit_defaults=True):
    """No army has two of a kind."""

    seat: Seat
    kind: Kind
    hex: Hex
    strength: int
    """The wounds that the whole unit can still take."""
    warded: bool = False
    spent: tuple[Phase, ...] = ()
    """The phases of this turn in which it can do no more."""
    losses: int = 0
    """Models lost this turn."""
    hurt_by: Seat | None = None
    """The last opponent to wound it this turn."""

    @property
    def profile(self) -> Profile:
        return ROSTER[self.kind]

    @property
    def models(self) -> int:
        return -(-self.strength // self.profile.wounds)

    @property
    def title(self) -> str:
        return f"{who(self.seat)}’s {self.kind}"


class Board(Stored):
    """The units on the field. All of it is public."""

    seats: int
    scenario: Scenario
    units: dict[Hex, Unit] = field(default_factory=dict)
    boons: tuple[tuple[Seat, str], ...] = ()
    """The cards that last for the rest of this phase, each with its player."""

    @property
    def terrain(self) -> Terrain:
        return terrain(self.seats, self.scenario)

    def copy(self) -> "Board":
        return Board(self.seats, self.scenario, dict(self.units), self.boons)

    def army(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def others(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat != seat]

    def touching(self, here: Hex, seat: Seat) -> list[Unit]:
        """The units within 3" of a hex that are not this seat's."""
        near = (self.units.get(there) for there in neighbours(here))
        return [unit for unit in near if unit and unit.seat != seat]

    def change(self, unit: Unit, **changes: object) -> Unit:
        changed = structs.replace(self.units.pop(unit.hex), **changes)
        self.units[changed.hex] = changed
        return changed

    def spend(self, unit: Unit, *phases: Phase) -> Unit:
        return self.change(unit, spent=(*unit.spent, *phases))

    def has_boon(self, seat: Seat, card: str) -> bool:
        return (seat, card) in self.boons

    def holder(self, objective: Objective) -> Seat | None:
        """Whoever has the most models there. A tie is nobody."""
        models: Counter[Seat] = Counter()
        for here in self.units.keys() & objective.hexes:
            models[self.units[here].seat] += self.units[here].models
        leaders = [seat for seat, count in models.items() if count == max(models.values())]
        return leaders[0] if len(leaders) == 1 else None


class Stance(StrEnum):
    """How a player's units pick targets in other players' turns: their “standing order”."""

    BOUNTY = "bounty"
    WEAKEST = "weakest"
    WARLORD = "warlord"


class Mark(StoredValue, frozen=True):
    """Something that a unit did, for the picture. A ward goes from the Wizard to a friend."""

    seat: Seat
    deed: Literal["move", "charge", "spell", "shot", "blow"]
    start: Hex
    end: Hex


class Truce(StoredValue, frozen=True):
    deal: int
    pledger: Seat
    spared: Seat
    running: bool = False
    """The turn that it covers has come."""

    def is_known_to(self, seat: Seat | None) -> bool:
        return seat in (self.pledger, self.spared)
