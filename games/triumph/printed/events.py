"""What the printed rules do, in words."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import ClassVar

from msgspec import structs

from games.core.events import Event, Gist, Points, Posting, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, signed, tallied, times
from games.triumph.printed.data import BONUSES, COINS, KILLS, THEFTS
from games.triumph.printed.pieces import Phase


def coin_postings(*gains: tuple[Seat, int]) -> tuple[Posting, ...]:
    return tuple(Posting(seat, COINS, amount) for seat, amount in gains if amount)


class Paid(Event, frozen=True):
    """Coins come or go. The ledger and the final breakdown have the same amounts."""

    def postings(self) -> tuple[Posting, ...]:
        return coin_postings(*((each.seat, each.amount) for each in self.scored()))


def earnings(cause: str, *gains: tuple[Seat, int]) -> tuple[Points, ...]:
    return tuple(Points(seat, amount, cause) for seat, amount in gains if amount)


def in_turn_of(active: Seat | None, *gists: Gist) -> tuple[Gist, ...]:
    """Gists that are summed up with the active player's turn, whoever's deeds they are."""
    return (Gist(active), *gists)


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

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat),)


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
    effects: tuple[str, ...] = ()
    """What each card does. `explaining_draws` adds these, as the printed rules know no deck."""

    def tell(self) -> str:
        effects = dict(zip(self.cards, self.effects, strict=False))
        kinds = (
            times(card, copies, effects.get(card, ""))
            for card, copies in Counter(self.cards).items()
        )
        return f"{who(self.seat)} draws {listed(kinds)}."


def explaining_draws(events: Iterable[Event], effect_of: Callable[[str], str]) -> list[Event]:
    return [
        structs.replace(event, effects=tuple(map(effect_of, event.cards)))
        if isinstance(event, Drew)
        else event
        for event in events
    ]


class Discarded(Secret, frozen=True):
    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"Over the hand limit, {who(self.seat)} discards {tallied(self.cards)}."


class Overflowed(Discarded, frozen=True):
    """A discard that its owner did not choose, and so must not overlook."""

    still_held: tuple[str, ...]

    def tell(self) -> str:
        lost = (
            f"one {card}" if copies == 1 and card in self.still_held else times(card, copies)
            for card, copies in Counter(self.cards).items()
        )
        return f"🗑️ {who(self.seat)}’s hand is full, and loses {listed(lost)}."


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


class CardEffect(Event, frozen=True):
    """What comes of a card. It is never told apart from the playing of that card."""

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Played)


class Foiled(CardEffect, frozen=True):
    what: str

    def tell(self) -> str:
        return f"Nothing comes of {self.what}."


class Spied(Secret, frozen=True):
    final: ClassVar[str] = "A hand was seen."

    rival: Seat
    cards: tuple[str, ...]

    def tell(self) -> str:
        return f"{who(self.rival)} holds {tallied(self.cards)}."


class Harm(Event, frozen=True):
    """Something that can destroy a unit."""


class Destroyed(Paid, frozen=True):
    slayer: Seat
    unit: str
    bounty: int
    active: Seat | None

    def tell(self) -> str:
        return f"{who(self.slayer)} destroys {self.unit}: +{self.bounty} coins."

    def scored(self) -> tuple[Points, ...]:
        return earnings(KILLS, (self.slayer, self.bounty))

    def follows_from(self, earlier: Event) -> bool:
        return isinstance(earlier, Harm)

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active, Gist(self.slayer, "slay", "unit", 1))


class Robbed(Paid, CardEffect, frozen=True):
    thief: Seat
    victim: Seat
    amount: int

    def tell(self) -> str:
        return f"{who(self.thief)} takes {self.amount} coins from {who(self.victim)}."

    def scored(self) -> tuple[Points, ...]:
        return earnings(THEFTS, (self.victim, -self.amount), (self.thief, self.amount))

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.thief, "rob", who(self.victim)),)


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


class Earned(Rewarded, frozen=True):
    """A bonus or a laurel. Unlike a final prize, it is an everyday part of a turn."""

    active: Seat | None
    for_a_kill: bool

    def follows_from(self, earlier: Event) -> bool:
        return self.for_a_kill and isinstance(earlier, Destroyed) and earlier.slayer in self.seats

    def gists(self) -> tuple[Gist, ...]:
        """A kill's laurel is told with the kill. A bonus comes later, so it needs words."""
        if self.cause == BONUSES:
            earned = [Gist(seat, "earn", "bonus", 1, "bonuses") for seat in self.seats]
        else:
            earned = [Gist(seat, "earn", "laurel", 1) for seat in self.seats if not self.for_a_kill]
        return in_turn_of(self.active, *earned)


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
        chests = ", ".join(f"{who(seat)} {signed(n)}" for seat, n in enumerate(self.paychests))
        return f"The Paychests are counted: {chests}."
