"""The setting up, the rounds, and the end of the game."""

from games.core.events import Event, Points, Posting
from games.core.seats import Seat, quoted, who
from games.core.words import counted, listed
from games.herald.control.actions import EndBattle
from games.herald.control.events.common import FactionSecret, News, arete_posted, gains
from games.herald.control.words import factions
from games.herald.printed.data import ARETE, INCOME, TALENTS
from games.herald.printed.events import IncomesChanged
from games.herald.printed.words import amounts, numeral


class SetOut(Event, frozen=True):
    commodities: tuple[str, ...]
    goals: int
    cards: int
    favours: int

    def tell(self) -> str:
        return (
            f"On the table: {listed(self.commodities)}; {counted(self.goals, 'kind')} of goal, "
            f"{self.cards} of faction card and {self.favours} of Divine Favour. "
            "Before the first upkeep, Control may /upload others, and set the factions’ harvests."
        )


class GoalsReplaced(Event, frozen=True):
    def tell(self) -> str:
        return (
            "New commodities clear any harvests, and bring the stock goals back, fitted to them. "
            "Load your goals next."
        )


class DecksSetOut(Event, frozen=True):
    sizes: tuple[int, ...]
    """By seat, over all the Acts."""
    absent: tuple[str, ...]

    def tell(self) -> str:
        sizes = ", ".join(f"{who(seat)} {size}" for seat, size in enumerate(self.sizes))
        unused = f" Not at this table, so without a deck: {listed(self.absent)}."
        return f"Cards in each faction’s own deck: {sizes}.{unused if self.absent else ''}"


class Started(Event, frozen=True):
    seats: int
    start: dict[str, int]

    def tell(self) -> str:
        return f"Each faction starts with {amounts(self.start)}."

    def postings(self) -> tuple[Posting, ...]:
        return tuple(each for seat in range(self.seats) for each in gains(seat, self.start))


class Settled(IncomesChanged, frozen=True):
    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, INCOME, n) for seat, n in enumerate(self.changes) if n)


class DiplomacyOpened(News, frozen=True):
    act: int
    round: int
    incomes: tuple[int, ...]
    battle: bool

    def tell(self) -> str:
        warning = " A Stasis battle will open the Action Round." if self.battle else ""
        return (
            f"Act {numeral(self.act)}, round {self.round}: the Diplomacy Round begins. Each "
            f"faction takes its income and draws its goals.{warning}"
        )

    def postings(self) -> tuple[Posting, ...]:
        return tuple(Posting(seat, TALENTS, n) for seat, n in enumerate(self.incomes) if n)


class Harvested(FactionSecret, frozen=True):
    harvest: dict[str, int]

    def tell(self) -> str:
        return f"The {who(self.seat)} harvest {amounts(self.harvest)}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.harvest)


class ActionOpened(News, frozen=True):
    battle: bool

    def tell(self) -> str:
        start = "The Action Round opens"
        if self.battle:
            start += " with a Stasis battle in Atlantis"
        return f"{start}. Deliveries are first come, first served."


class ActionClosed(News, frozen=True):
    def tell(self) -> str:
        return "The Action Round is closed."


class BattleEnded(News, frozen=True):
    result: EndBattle

    def tell(self) -> str:
        result = self.result
        prize = f", for {result.arete} Arête" if result.arete else ""
        if prize and len(result.victors) > 1:
            prize += " each"
        return (
            f"The Stasis battle is won by {factions(result.victors)}{prize}: "
            f"{quoted(result.note)} Stasis is now {result.stasis}."
        )

    def postings(self) -> tuple[Posting, ...]:
        prize = {ARETE: self.result.arete}
        return tuple(each for seat in self.result.victors for each in gains(seat, prize))

    def scored(self) -> tuple[Points, ...]:
        return arete_posted(self, "battles")


class Ranked(News, frozen=True):
    places: tuple[tuple[int, Seat, int, int], ...]
    """Each faction's rank, seat, Arête and income."""

    def tell(self) -> str:
        each = (f"{rank}. {who(s)} ({arete}, {income})" for rank, s, arete, income in self.places)
        return f"The final ranking, by Arête and then income: {'; '.join(each)}."
