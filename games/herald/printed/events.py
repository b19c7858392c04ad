"""What happens in the economy, in words."""

from typing import ClassVar

from games.core.events import Event, Gist, Secret
from games.core.scores import gained
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.herald.printed.data import COLOSSUS
from games.herald.printed.words import amounts


def delivering(seat: Seat, goal: str | None) -> Gist:
    return Gist(seat, "complete", "goal", 1) if goal else Gist(seat, "feed", "Atlantis")


def placing(seat: Seat, work: str) -> Gist:
    return Gist(seat, "place", work, 1, "Colossi" if work == COLOSSUS else "")


class DrewGoals(Secret, frozen=True):
    final: ClassVar[str] = "It drew a goal."
    goals: tuple[str, ...]

    def tell(self) -> str:
        return f"{who(self.seat)} draws {counted(len(self.goals), 'goal')}: {tallied(self.goals)}."


class BoughtCards(Event, frozen=True):
    seat: Seat
    count: int

    def tell(self) -> str:
        return f"{who(self.seat)} buys {counted(self.count, 'card')}."

    def gists(self) -> tuple[Gist, ...]:
        """Without their number, so that all who buy share a line."""
        return (Gist(self.seat, "buy", "cards"),)


class DrewCards(Secret, frozen=True):
    final: ClassVar[str] = "It drew cards."
    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"{who(self.seat)} draws {tallied(self.cards)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, BoughtCards)


class Delivered(Event, frozen=True):
    seat: Seat
    goal: str | None
    """None when a track is fed without a goal."""
    paid: dict[str, int]

    def tell(self) -> str:
        if self.goal is None:
            return f"{who(self.seat)} feeds Atlantis {amounts(self.paid)}."
        if not self.paid:
            return f"{who(self.seat)} completes {self.goal}."
        purpose = "a goal" if self.goal in self.paid else self.goal
        return f"{who(self.seat)} delivers {amounts(self.paid)} for {purpose}."

    def gists(self) -> tuple[Gist, ...]:
        return (delivering(self.seat, self.goal),)


class IncomesChanged(Event, frozen=True):
    changes: tuple[int, ...]
    """By seat."""

    def tell(self) -> str:
        each = (f"{who(seat)} {gained(n)}" for seat, n in enumerate(self.changes))
        return f"Income: {', '.join(each)}."


class StasisChecked(Event, frozen=True):
    hungry: tuple[str, ...]
    before: int
    after: int

    def tell(self) -> str:
        mood = f"Still Hungry: {listed(self.hungry)}" if self.hungry else "Every track is Happy"
        return f"{mood}. Stasis {self.before} → {self.after}."


class SlaveryOutlawed(Event, frozen=True):
    def tell(self) -> str:
        return "Slavery is outlawed: no goal that needs Slaves can be completed."


class Placed(Event, frozen=True):
    final: ClassVar[str] = "It showed a work that was hidden."
    seat: Seat
    work: str

    def tell(self) -> str:
        return f"{who(self.seat)} places a {self.work}."

    def gists(self) -> tuple[Gist, ...]:
        return (placing(self.seat, self.work),)


class Traded(Event, frozen=True):
    landmark: ClassVar[bool] = True
    maker: Seat
    taker: Seat

    def tell(self) -> str:
        return f"{who(self.maker)} and {who(self.taker)} strike a deal."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.maker, "trade with", who(self.taker)),)


class Swapped(Event, frozen=True):
    """The terms of a deal, for its two sides."""

    maker: Seat
    taker: Seat
    give: str
    get: str

    def tell(self) -> str:
        return f"{who(self.maker)} gives {self.give}, and {who(self.taker)} gives {self.get}."

    def audience(self) -> tuple[Seat, ...]:
        return self.maker, self.taker

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Traded)
