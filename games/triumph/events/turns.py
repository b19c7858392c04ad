"""Mustering, choosing enemies, standing orders, truces and moves."""

from msgspec import Struct

from games.core.deals import Verdict
from games.core.events import Event, Gist, Secret
from games.core.seats import Seat, who
from games.core.words import listed, tallied
from games.triumph.data import ARMIES, Kind
from games.triumph.events.merging import Mergeable
from games.triumph.geometry import Hex
from games.triumph.pieces import Stance, Unit
from games.triumph.printed.events import EnemyChosen, in_turn_of
from games.triumph.printed.pieces import Scenario
from games.triumph.words import as_order


class Opened(Event, frozen=True):
    scenario: Scenario
    rounds: int

    def tell(self) -> str:
        return f"{self.scenario.full_name}, over {self.rounds} rounds. Everyone picks an army."


class Mustered(Event, frozen=True):
    seat: Seat
    army: str

    def tell(self) -> str:
        return f"{who(self.seat)} musters the {ARMIES[self.army].name}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "muster"),)


class Returned(Event, frozen=True):
    unit: Unit

    def tell(self) -> str:
        return f"Back from the dead, just once: {self.unit.title}, at {self.unit.hex}."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.unit.seat, "bring back", f"the {self.unit.kind}"),)


class EnemyChanged(Event, frozen=True):
    seat: Seat
    enemy: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} turns on {who(self.enemy)}."

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.seat)


class NeutralsRolled(Event, frozen=True):
    choices: tuple[EnemyChosen, ...]
    active: Seat

    @property
    def gainers(self) -> list[Seat]:
        """A seat for each card won."""
        return sorted(seat for choice in self.choices for seat in choice.gainers)

    def tell(self) -> str:
        if not self.gainers:
            return "The neutral players roll for cards, and win none."
        return f"Cards won on neutrals’ dice: {tallied(map(who, self.gainers))}."

    def detail(self) -> str:
        return "\n".join(choice.detail() for choice in self.choices)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active, *(Gist(seat, "win", "card", 1) for seat in self.gainers))


class StanceTaken(Secret, frozen=True):
    stance: Stance

    def tell(self) -> str:
        return f"In secret, a standing order: {as_order(self.stance)}."


class TruceEnded(Verdict, frozen=True):
    spared: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.pledger, self.spared)

    def tell(self) -> str:
        keeps = "keeps" if self.kept else "breaks"
        return f"{who(self.pledger)} {keeps} the truce with {who(self.spared)}."


class UnitMove(Struct, frozen=True):
    kind: Kind
    to: Hex
    run: int | None


class Moved(Mergeable, frozen=True):
    parts: tuple[UnitMove, ...]
    seat: Seat

    def tell(self) -> str:
        marches = ", ".join(f"{march.kind} to {march.to}" for march in self.parts)
        return f"{who(self.seat)} moves: {marches}." if marches else f"{who(self.seat)} holds."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "move" if self.parts else ""),)

    def detail(self) -> str:
        return "\n".join(f'Run, {each.kind}: +{each.run}"' for each in self.parts if each.run)


class RanShort(Mergeable, frozen=True):
    parts: tuple[tuple[Kind, Hex], ...]
    seat: Seat

    def tell(self) -> str:
        runs = listed(f"{kind} ran for {aim}" for kind, aim in self.parts)
        return f"{who(self.seat)}’s {runs}, but rolled short."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Moved)


class StanceShown(Mergeable, frozen=True):
    """A stance other than the usual one is made public, since its targets give it away."""

    parts: tuple[tuple[Seat, Stance], ...]
    active: Seat

    def tell(self) -> str:
        seat, stance = self.parts[0]
        return f"{who(seat)}’s standing order: {as_order(stance)}."

    def involved(self) -> tuple[Seat, ...]:
        return (self.active,)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active)
