"""A scripted person among computers, with a trick or without one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from games.core import haggling
from games.core.chance import Chance, derived_key
from games.core.deals import Exchange, Objection, Terms
from games.core.game import LENGTH, AnyGame
from games.core.match import MOVE_LIMIT, Match
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle

SEATS = 3


@dataclass(frozen=True)
class Hustler:
    name: str
    policy: str
    """The computer player whose moves it makes, and whose answers it gives."""
    trick: Callable[["Table"], None] | None = None
    """Called before every move of any seat, to make offers."""
    answer: Callable[["Table", Seat, Terms], Bundle | None] | None = None
    """In place of the policy's: what it pays for a computer's offer, or None to decline."""
    move: Callable[["Table"], Any] | None = None
    """In place of the policy's."""

    @property
    def twin(self) -> "Hustler":
        return replace(self, name="honest", trick=None, answer=None, move=None)


class Outcome(NamedTuple):
    share: float
    """The person's share of the win."""
    lead: int
    """The person's score, less the better computer's."""
    own_deals: int
    other_deals: int
    """Those that the computers struck with each other."""


class Table(Match[Any, Any, Any]):
    """As in the bot, computers move as soon as they can, and their chance is fixed by the log."""

    def __init__(
        self, game: AnyGame, length: str, level: str, hustler: Hustler, number: int, seed: str
    ) -> None:
        super().__init__(game, SEATS, f"hustlers {seed}/{number}".encode(), {LENGTH: length})
        assert game.trading is not None
        self.trading, self.level, self.hustler = game.trading, level, hustler
        self.person: Seat = number % SEATS
        self.computers = [seat for seat in range(SEATS) if seat != self.person]
        self.deals: list[tuple[Seat, Exchange]] = []
        """Each with its taker."""
        self.notes: dict[Any, Any] = {}
        """For the hustler to remember things in."""
        self._drafts: dict[Seat, list[Terms]] = {}
        """Each computer's offers to the person, which wait for the end of its turn."""

    @property
    def seen(self) -> Any:
        return self.view(self.person)

    def chance(self, purpose: str) -> Chance:
        return Chance(derived_key(self.key, f"computer {purpose} {self.moves}"))

    def offer(self, taker: Seat, terms: Terms) -> bool:
        """Put the person's terms to a computer. Says whether the deal was struck."""
        return self._put(self.person, taker, terms)

    def objection(self, taker: Seat, terms: Terms) -> Objection:
        """What the computer tells the person on declining."""
        return haggling.explain(self.trading, self.level, self.seen, taker, terms)

    def strike(self, taker: Seat, maker: Seat, terms: Terms) -> None:
        exchange = Exchange(maker, terms, len(self.deals))
        self.play(taker, exchange)
        self.deals.append((taker, exchange))

    def policy_move(self) -> Any:
        return self.game.think(self.hustler.policy, self.seen, self.chance("move"))

    def policy_answer(self, maker: Seat, terms: Terms) -> Bundle | None:
        return self._weigh(self.hustler.policy, maker, self.person, terms)

    def run(self) -> Outcome:
        while self.waiting and self.moves < MOVE_LIMIT:
            if self.hustler.trick:
                self.hustler.trick(self)
            seat = next((seat for seat in self.waiting if seat != self.person), self.person)
            if seat == self.person:
                self.play(seat, (self.hustler.move or Table.policy_move)(self))
            else:
                self._computer_acts(seat)
        winners = self.result.winners if self.result else ()
        share = 1 / len(winners) if self.person in winners else 0
        own_deals = sum(self.person in (taker, deal.maker) for taker, deal in self.deals)
        scores = self.game.scoring.of(self.seen)
        lead = scores[self.person] - max(scores[seat] for seat in self.computers)
        return Outcome(share, lead, own_deals, len(self.deals) - own_deals)

    def _computer_acts(self, seat: Seat) -> None:
        if self.trading.haggles_now(view := self.view(seat)):
            offers = haggling.propose(self.trading, self.level, view, self.chance("offers"))
            self._drafts[seat] = [terms for taker, terms in offers if taker == self.person]
            for taker, terms in offers:
                if taker != self.person:
                    self._put(seat, taker, terms)
        self.play(seat, self.game.think(self.level, self.view(seat), self.chance("move")))
        if self.waiting and (seat not in self.waiting or self.trading.haggles_now(self.view(seat))):
            for terms in self._drafts.pop(seat, ()):
                self._put(seat, self.person, terms)

    def _put(self, maker: Seat, taker: Seat, terms: Terms) -> bool:
        made = self.view(maker)
        try:
            self.trading.check_offer(made, taker, terms)
        except Refused:
            return False
        if self.trading.why_busy(made) or self.trading.why_busy(self.view(taker)):
            return False
        if taker == self.person:
            paid = (self.hustler.answer or Table.policy_answer)(self, maker, terms)
        else:
            paid = self._weigh(self.level, maker, taker, terms)
        if paid is not None:
            self.strike(taker, maker, Terms(terms.give, paid))
        return paid is not None

    def _weigh(self, level: str, maker: Seat, taker: Seat, terms: Terms) -> Bundle | None:
        chance = self.chance("answer")
        return haggling.weigh(self.trading, level, self.view(taker), maker, terms, chance)
