"""What happens on the field, in words."""

from typing import ClassVar

from games.core.deals import Verdict
from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.core.words import counted, tallied
from games.triumph.board import Unit
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.pieces import Held, Scenario
from games.triumph.roster import ARMIES
from games.triumph.state import Stance
from games.triumph.wording import STANCES, held_as

ARMED = "It could have set off an armed card."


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


class Returned(Event, frozen=True):
    unit: Unit

    def tell(self) -> str:
        return f"Back at {self.unit.hex}: {self.unit.title}."


class EnemyChanged(Event, frozen=True):
    seat: Seat
    enemy: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} turns on {who(self.enemy)}."


class NeutralsRolled(Event, frozen=True):
    choices: tuple[EnemyChosen, ...]

    def tell(self) -> str:
        gainers = sorted(seat for choice in self.choices for seat in choice.gainers)
        return f"Cards for neutrals: {tallied(map(who, gainers)) if gainers else 'none'}."

    def detail(self) -> str:
        return "\n".join(choice.detail() for choice in self.choices)


class SpellCast(Event, frozen=True):
    final: ClassVar[str] = ARMED

    target: Unit
    ward: bool
    needed: int
    roll: int
    unbinding: int | None
    wounds: int = 0

    @property
    def works(self) -> bool:
        return self.roll >= max(self.needed, self.unbinding or 0)

    def tell(self) -> str:
        spell = f"A ward on {self.target.title}" if self.ward else f"A bolt at {self.target.title}"
        if not self.works:
            return f"{spell} {'fails' if self.roll < self.needed else 'is unbound'}."
        return f"{spell} holds." if self.ward else f"{spell}: −{self.wounds}."

    def detail(self) -> str:
        unbinding = f", unbinding {self.unbinding}" if self.unbinding else ""
        return f"Casting on {self.needed}+: {self.roll}{unbinding}"


class Stabbed(Event, frozen=True):
    target: Unit
    wounds: int

    def tell(self) -> str:
        return f"It deals {counted(self.wounds, 'wound')} to {self.target.title}."


class Prepared(Secret, frozen=True):
    held: Held

    def tell(self) -> str:
        return f"In secret: {self.held.card} is {held_as(self.held) or 'neither armed nor kept'}."


class StanceTaken(Secret, frozen=True):
    stance: Stance

    def tell(self) -> str:
        return f"In secret, a standing order: {STANCES[self.stance].lower()}."


class TruceEnded(Verdict, frozen=True):
    spared: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.pledger, self.spared)

    def tell(self) -> str:
        keeps = "keeps" if self.kept else "breaks"
        return f"{who(self.pledger)} {keeps} the truce with {who(self.spared)}."
