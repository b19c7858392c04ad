"""What happens only at a real table, in words."""

from itertools import groupby
from typing import ClassVar

from games.core.events import Event, Gist, Points
from games.core.scores import gained
from games.core.seats import REFEREE, Seat, quoted, who
from games.core.words import counted, listed
from games.triumph.data import Card
from games.triumph.printed.events import CardEffect, EnemyChosen, Paid, in_turn_of
from games.triumph.printed.pieces import Phase, Scenario


class TableSet(Event, frozen=True):
    scenario: Scenario
    rounds: int

    def tell(self) -> str:
        return (
            f"{self.scenario.full_name}, over {self.rounds} rounds. Bring your army with "
            "Paste a list, /upload or /tabletop roster. The scorekeeper then starts the battle."
        )


class Enlisted(Event, frozen=True):
    owner: Seat
    points: tuple[int, ...]
    reinforcing: bool

    def tell(self) -> str:
        brings = "is reinforced by" if self.reinforcing else "musters"
        units = counted(len(self.points), "unit")
        return f"{who(self.owner)} {brings} {units}, worth {sum(self.points)} points."

    def gists(self) -> tuple[Gist, ...]:
        return () if self.reinforcing else (Gist(self.owner, "muster"),)


class DeckChosen(Event, frozen=True):
    cards: int

    def tell(self) -> str:
        return f"The table plays with its own Treachery deck, of {counted(self.cards, 'card')}."


class PhaseBegan(EnemyChosen, frozen=True):
    active: Seat

    def involved(self) -> tuple[Seat, ...]:
        return (self.active,)

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.active, "face", who(self.enemy)),)


class BattleshockBegan(Event, frozen=True):
    active: Seat

    def tell(self) -> str:
        return "Battleshock phase."

    def involved(self) -> tuple[Seat, ...]:
        return (self.active,)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active)


class ReadOut(CardEffect, frozen=True):
    """A landmark, so that the thread shows the played card at once.

    No card is summed up, since only the players know whose miniatures it touches.
    """

    landmark: ClassVar[bool] = True

    card: Card

    def tell(self) -> str:
        return f"It reads: “{self.card.when}: {self.card.effect}”"


class Stopped(Event, frozen=True):
    """A skip has stopped for neutrals who drew a card. They are alerted, as the room waits."""

    phase: Phase
    gainers: tuple[Seat, ...]

    def tell(self) -> str:
        gainers = listed(map(who, self.gainers))
        return f"⏸️ Stopped in the {self.phase.title} phase, where {gainers} may play a card."

    def alerted(self) -> tuple[Seat, ...]:
        return self.gainers

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, PhaseBegan)


class Announced(Event, frozen=True):
    news: str

    def tell(self) -> str:
        return self.news


class Corrected(Paid, frozen=True):
    landmark: ClassVar[bool] = True

    what: str
    note: int
    """0 for the reverse of an act, which needs no reason."""
    gains: tuple[Points, ...]
    debts: tuple[tuple[Seat, int], ...]
    """Each player whose coins it changes and who is left owing, with how much."""

    def tell(self) -> str:
        told = [f"{who(REFEREE)} {self.what}."]
        for seat, gains in groupby(self.gains, lambda gain: gain.seat):
            causes = ", ".join(f"{gain.cause} {gained(gain.amount)}" for gain in gains)
            told.append(f"{who(seat)}: {causes}.")
        told += (f"{who(seat)} owes the bank {owed}." for seat, owed in self.debts)
        if self.note:
            told.append(f"Reason: {quoted(self.note)}")
        return " ".join(told)

    def scored(self) -> tuple[Points, ...]:
        return self.gains
