"""What the factions do, in words. Their names are plurals, and Control hears every secret."""

from collections.abc import Mapping
from typing import ClassVar

from games.core.deals import Terms
from games.core.events import Event, Posting
from games.core.seats import REFEREE, Seat, quoted, who
from games.core.words import counted, tallied
from games.herald.control.state import Attempt, Success
from games.herald.printed.pieces import Throw
from games.herald.printed.words import amounts

_BONUSES = {2: " with a double", 3: " with a triple"}


def the(seat: Seat) -> str:
    return f"the {who(seat)}"


def gains(seat: Seat, bundle: Mapping[str, int], times: int = 1) -> tuple[Posting, ...]:
    return tuple(Posting(seat, item, n * times) for item, n in bundle.items() if n)


def named(attempt: Attempt) -> str:
    """'Piracy by the Medes against the Tyrants'. It never gives a plan's words."""
    against = "" if attempt.target is None else f" against {the(attempt.target)}"
    return f"{attempt.card or 'A plan'} by {the(attempt.seat)}{against}"


def with_bonus(success: Success) -> str:
    return named(success.attempt) + _BONUSES.get(success.alike, "")


class News(Event, frozen=True):
    """The thread is told at once, with the board."""

    landmark: ClassVar[bool] = True


class Confided(Event, frozen=True):
    """Between one faction and Control."""

    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return self.seat, REFEREE


class Drew(Confided, frozen=True):
    noun: str
    names: tuple[str, ...]

    def tell(self) -> str:
        drawn = counted(len(self.names), self.noun)
        return f"The {who(self.seat)} draw {drawn}: {tallied(self.names)}."


class Spent(Confided, frozen=True):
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


class Raised(Event, frozen=True):
    seat: Seat
    work: str

    def tell(self) -> str:
        return f"The {who(self.seat)} place a {self.work}."

    def postings(self) -> tuple[Posting, ...]:
        return gains(self.seat, {self.work: -1, placed(self.work): 1})


def placed(work: str) -> str:
    return f"Placed {work}"


class Bargained(Event, frozen=True):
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


class Approached(News, frozen=True):
    final: ClassVar[str] = "Control may have read it."
    seat: Seat

    def tell(self) -> str:
        return f"The {who(self.seat)} put a plan to Control."


class Proposed(Confided, frozen=True):
    number: int
    note: int

    def tell(self) -> str:
        return f"Plan {self.number}: {quoted(self.note)}"


class Challenged(News, frozen=True):
    final: ClassVar[str] = "It has called for a roll."
    attempt: Attempt

    def tell(self) -> str:
        return f"{named(self.attempt)} goes to the dice. Tyche is chosen in secret."


class Outcome(Event, frozen=True):
    attempt: Attempt
    thrown: Throw | None
    """None for a card that needs no roll."""
    hearers: tuple[Seat, ...] | None

    def tell(self) -> str:
        if self.thrown is None:
            return f"{named(self.attempt)} succeeds."
        bonus = _BONUSES.get(self.thrown.alike, "")
        verdict = f"succeeds{bonus}" if self.thrown.success else "fails"
        totals = (str(sum(dice)) for dice in (self.thrown.dice, self.thrown.against) if dice)
        return f"{named(self.attempt)} {verdict}: {' against '.join(totals)}."

    def detail(self) -> str:
        if self.thrown is None:
            return ""
        rolls = (self.attempt.seat, self.thrown.dice), (self.attempt.target, self.thrown.against)
        return "\n".join(
            f"{who(seat)}: {' + '.join(map(str, dice))}"
            for seat, dice in rolls
            if dice and seat is not None
        )

    def audience(self) -> tuple[Seat, ...] | None:
        return self.hearers


class OpenOutcome(Outcome, frozen=True):
    landmark: ClassVar[bool] = True


class Wasted(Confided, frozen=True):
    attempt: Attempt

    def tell(self) -> str:
        return f"{named(self.attempt)} does nothing: the target’s hand is not the larger."
