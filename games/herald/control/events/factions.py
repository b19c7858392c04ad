"""What a faction does by itself: it buys, delivers, builds and trades."""

from games.core.deals import Terms
from games.core.events import Event, Gist, Posting
from games.core.seats import REFEREE, Seat, who
from games.core.words import counted, tallied
from games.herald.control.events.common import FactionSecret, News, gains
from games.herald.control.words import placed, the
from games.herald.printed.events import Traded, delivering, placing
from games.herald.printed.words import amounts


class Drew(FactionSecret, frozen=True):
    noun: str
    names: tuple[str, ...]

    def tell(self) -> str:
        drawn = counted(len(self.names), self.noun)
        return f"The {who(self.seat)} draw {drawn}: {tallied(self.names)}."

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Spent)


class Spent(FactionSecret, frozen=True):
    cost: dict[str, int]
    purpose: str

    def tell(self) -> str:
        spent = amounts({item: n for item, n in self.cost.items() if n})
        return f"The {who(self.seat)} spend {spent} on {self.purpose}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.cost, -1)


class Supplied(News, frozen=True):
    seat: Seat
    goal: str | None
    paid: dict[str, int]
    rise: int

    def tell(self) -> str:
        purpose = f"for their {self.goal} goal" if self.goal else "without a goal"
        hunger = ", ".join(f"{good} {n + self.rise}" for good, n in self.paid.items())
        return f"The {who(self.seat)} deliver {amounts(self.paid)} {purpose}. Hunger: {hunger}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, self.paid, -1)

    def gists(self) -> tuple[Gist, ...]:
        return (delivering(self.seat, self.goal),)


class WorkPlaced(Event, frozen=True):
    seat: Seat
    work: str

    def tell(self) -> str:
        return f"The {who(self.seat)} place a {self.work}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, {self.work: -1, placed(self.work): 1})

    def gists(self) -> tuple[Gist, ...]:
        return (placing(self.seat, self.work),)


class DealStruck(Traded, frozen=True):
    def tell(self) -> str:
        return f"The {who(self.maker)} and {the(self.taker)} strike a deal."

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.maker, "trade with", the(self.taker)),)


class Exchanged(Event, frozen=True):
    maker: Seat
    taker: Seat
    terms: Terms
    give: str
    get: str

    def tell(self) -> str:
        return f"The {who(self.maker)} give {the(self.taker)} {self.give}, for {self.get}."

    def audience(self) -> tuple[Seat, ...]:
        return self.maker, self.taker, REFEREE

    def postings(self) -> tuple[Posting, ...]:
        sides = (self.maker, 1), (self.taker, -1)
        return tuple(
            posting
            for seat, sign in sides
            for posting in gains(seat, self.terms.give, -sign) + gains(seat, self.terms.get, sign)
        )

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, DealStruck)
