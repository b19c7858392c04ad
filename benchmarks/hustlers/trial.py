"""A scripted person among computers, with a trick and, on the same seeds, without it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from heapq import nlargest
from math import sqrt
from statistics import NormalDist, mean, stdev
from typing import Any, NamedTuple, cast

from benchmarks.timing import Rows
from games.core import haggling
from games.core.chance import Chance, derived_key
from games.core.deals import Exchange, Objection, Terms
from games.core.game import LENGTH, AnyGame
from games.core.match import MOVE_LIMIT, Match
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle

LEVELS = "strong", "easy"
SEATS = 3
RETRIED = 3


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
    own_deals: int
    other_deals: int
    """Those that the computers struck with each other."""


class Table(Match[Any, Any, Any]):
    """As in the bot, computers move as soon as they can, and their chance is fixed by the log."""

    def __init__(
        self, game: AnyGame, length: str, level: str, hustler: Hustler, number: int, seed: str = ""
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

    @property
    def seen(self) -> Any:
        return self.view(self.person)

    def chance(self, purpose: str) -> Chance:
        return Chance(derived_key(self.key, f"computer {purpose} {self.moves}"))

    def offer(self, taker: Seat, terms: Terms) -> bool:
        """Put the person's terms to a computer. Says whether the deal was struck."""
        return self._put(self.person, taker, terms)

    def would_take(self, taker: Seat, terms: Terms) -> bool:
        """A short cut for a search that a person makes by improving an offer until it is taken."""
        return self._weigh(self.level, self.person, taker, terms) is not None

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
            self._hustle()
            seat = next((seat for seat in self.waiting if seat != self.person), self.person)
            if seat == self.person:
                self.play(seat, (self.hustler.move or Table.policy_move)(self))
            else:
                self._computer_acts(seat)
        winners = self.result.winners if self.result else ()
        share = 1 / len(winners) if self.person in winners else 0
        own_deals = sum(self.person in (taker, deal.maker) for taker, deal in self.deals)
        return Outcome(share, own_deals, len(self.deals) - own_deals)

    def _hustle(self) -> None:
        if self.hustler.trick:
            self.hustler.trick(self)

    def _computer_acts(self, seat: Seat) -> None:
        if self.trading.haggles_now(view := self.view(seat)):
            offers = haggling.propose(self.trading, self.level, view, self.chance("offers"))
            for taker, terms in offers:
                self._put(seat, taker, terms)
        if seat in self.waiting:
            self.play(seat, self.game.think(self.level, self.view(seat), self.chance("move")))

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


def compare(
    game: AnyGame, hustlers: Sequence[Hustler], level: str, length: str, games: int, again: int
) -> Rows:
    """Try every hustler, and then the best few on other seeds: the best of many reads high."""
    rows = measure(game, hustlers, level, length, games, "")
    gains = {row["hustler"]: cast(float, row["gain_in_points"]) for row in rows}
    best = nlargest(RETRIED, hustlers, key=lambda hustler: gains[hustler.name])
    return rows + measure(game, best, level, length, again, "retrial")


def measure(
    game: AnyGame, hustlers: Sequence[Hustler], level: str, length: str, games: int, seed: str
) -> Rows:
    """A row for each hustler."""

    @cache
    def play(hustler: Hustler) -> list[Outcome]:
        return [Table(game, length, level, hustler, n, seed).run() for n in range(games)]

    setting = {"game": game.key, LENGTH: length, "against": level, "games": games}
    return [
        setting
        | {"hustler": hustler.name, "moves_as": hustler.policy}
        | _figures(play(hustler), play(hustler.twin))
        for hustler in hustlers
    ]


def _figures(hustled: Sequence[Outcome], honest: Sequence[Outcome]) -> dict[str, object]:
    """The interval is of 95%, from the differences between games on the same seed."""
    gains = [100 * (one.share - twin.share) for one, twin in zip(hustled, honest, strict=True)]
    gain = mean(gains)
    reach = NormalDist().inv_cdf(0.975) * stdev(gains) / sqrt(len(gains))
    return {
        "wins": round(mean(one.share for one in hustled), 3),
        "honest_wins": round(mean(twin.share for twin in honest), 3),
        "gain_in_points": round(gain, 1),
        "interval": (round(gain - reach, 1), round(gain + reach, 1)),
        "its_deals_a_game": round(mean(one.own_deals for one in hustled), 1),
        "honest_games_where_computers_deal": round(
            mean(twin.other_deals > 0 for twin in honest), 3
        ),
    }
