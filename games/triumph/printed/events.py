"""What the printed rules do, in words."""

from typing import ClassVar

from games.core.events import Event, Points, Posting, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.triumph.printed.data import COINS
from games.triumph.printed.pieces import Phase


def coin_postings(*gains: tuple[Seat, int]) -> tuple[Posting, ...]:
    return tuple(Posting(seat, COINS, amount) for seat, amount in gains if amount)


class Paid(Event, frozen=True):
    """Coins come or go. The ledger and the final breakdown have the same amounts."""

    def postings(self) -> tuple[Posting, ...]:
        return coin_postings(*((each.seat, each.amount) for each in self.scored()))


def earnings(cause: str, *gains: tuple[Seat, int]) -> tuple[Points, ...]:
    return tuple(Points(seat, amount, cause) for seat, amount in gains if amount)


class RoundBegan(Event, frozen=True):
    landmark: ClassVar[bool] = True
    final: ClassVar[str] = "Cards were dealt."

    number: int
    rounds: int
    dealt: tuple[int, ...]

    def tell(self) -> str:
        shares = ", ".join(f"{who(seat)} {count}" for seat, count in enumerate(self.dealt))
        dealt = f"Cards dealt, more to the poorer: {shares}"
        if len(set(self.dealt)) == 1:
            dealt = f"Cards dealt: {self.dealt[0]} each"
        return f"Round {self.number} of {self.rounds}. {dealt}."


class TurnBegan(Event, frozen=True):
    final: ClassVar[str] = "A turn card was drawn."

    seat: Seat

    def tell(self) -> str:
        return f"▶ {who(self.seat)}’s turn."


class EnemyChosen(Event, frozen=True):
    phase: Phase
    enemy: Seat
    rolls: tuple[tuple[Seat, int], ...]
    gainers: tuple[Seat, ...]

    def tell(self) -> str:
        gain = f" A card for {listed(map(who, self.gainers))}." if self.gainers else ""
        return f"{self.phase.title} phase: the enemy is {who(self.enemy)}.{gain}"

    def detail(self) -> str:
        rolls = ", ".join(f"{who(seat)} {roll}" for seat, roll in self.rolls)
        return f"{self.phase.title}, against {who(self.enemy)}: {rolls}"


class Drew(Secret, frozen=True):
    final: ClassVar[str] = "A card was drawn."

    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"{who(self.seat)} draws {tallied(self.cards)}."


class Discarded(Secret, frozen=True):
    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"Over the hand limit, {who(self.seat)} discards {tallied(self.cards)}."


class Overflowed(Discarded, frozen=True):
    """A discard that its owner did not choose, and so must not overlook."""

    def tell(self) -> str:
        return f"🗑️ {who(self.seat)}’s hand is full, and loses {tallied(self.cards)}."


class Played(Paid, frozen=True):
    final: ClassVar[str] = "A card was shown, and could have been answered."

    seat: Seat
    card: str
    cost: int

    def tell(self) -> str:
        paying = f", paying {self.cost} coins" if self.cost else ""
        return f"{who(self.seat)} plays {self.card}{paying}."

    def scored(self) -> tuple[Points, ...]:
        return earnings("cards played", (self.seat, -self.cost))


class Foiled(Event, frozen=True):
    what: str

    def tell(self) -> str:
        return f"{self.what} comes to nothing."


class Spied(Secret, frozen=True):
    final: ClassVar[str] = "A hand was seen."

    rival: Seat
    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"{who(self.rival)} holds {tallied(self.cards)}."


class Destroyed(Paid, frozen=True):
    slayer: Seat
    unit: str
    bounty: int

    def tell(self) -> str:
        return f"{who(self.slayer)} destroys {self.unit}: +{self.bounty} coins."

    def scored(self) -> tuple[Points, ...]:
        return earnings("kills", (self.slayer, self.bounty))


class Robbed(Paid, frozen=True):
    thief: Seat
    victim: Seat
    amount: int

    def tell(self) -> str:
        return f"{who(self.thief)} takes {self.amount} coins from {who(self.victim)}."

    def scored(self) -> tuple[Points, ...]:
        return earnings("thefts", (self.victim, -self.amount), (self.thief, self.amount))


class Rewarded(Paid, frozen=True):
    seats: tuple[Seat, ...]
    amount: int
    reason: str
    cause: str

    def tell(self) -> str:
        each = " each" if len(self.seats) > 1 else ""
        return f"{self.reason}: {listed(map(who, self.seats))} +{self.amount}{each}."

    def scored(self) -> tuple[Points, ...]:
        return earnings(self.cause, *((seat, self.amount) for seat in self.seats))


class Unclaimed(Event, frozen=True):
    prize: str

    def tell(self) -> str:
        return f"{self.prize} pays nobody: it is empty, or tied."


class DealStruck(Event, frozen=True):
    """All that the table sees of a Dirty Deal."""

    landmark: ClassVar[bool] = True
    final: ClassVar[str] = "A deal was struck."

    payments: tuple[tuple[Seat, int, int], ...]
    """Each party, with the coins and the number of cards that it hands over."""

    def tell(self) -> str:
        parties = listed(who(seat) for seat, _, _ in self.payments)
        paid = []
        for seat, coins, cards in self.payments:
            goods = [f"{coins} coins"] if coins else []
            if cards:
                goods.append(counted(cards, "card"))
            paid += [f" {who(seat)} hands over {listed(goods)}."] if goods else []
        return f"{parties} strike a deal.{''.join(paid)}"

    def postings(self) -> tuple[Posting, ...]:
        (maker, given, _), (taker, got, _) = self.payments
        return coin_postings((maker, got - given), (taker, given - got))

    def scored(self) -> tuple[Points, ...]:
        (maker, given, _), (taker, got, _) = self.payments
        return earnings("deals", (maker, -given), (taker, given), (taker, -got), (maker, got))


class Counted(Event, frozen=True):
    paychests: tuple[int, ...]

    def tell(self) -> str:
        chests = ", ".join(f"{who(seat)} {coins}" for seat, coins in enumerate(self.paychests))
        return f"The Paychests are counted: {chests}."
