"""Deals between two seats. Offers are kept outside the game; only an acceptance is a move."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import msgspec

from games.core.ask import allowed
from games.core.chance import Chance
from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.core.stored import StoredValue
from games.core.wares import MOST, Bundle, Nature, Wares, told

View = TypeVar("View")

GONE = "That offer no longer stands."
"""All that a failed acceptance says, since the reason may be a card in the other's hand."""


class Terms(StoredValue, frozen=True):
    """As the offer's maker would say them."""

    give: Bundle = msgspec.field(default_factory=dict)
    get: Bundle = msgspec.field(default_factory=dict)


class Exchange(StoredValue, frozen=True, tag=True):
    """The action of accepting, made by the other seat. Each card in its terms is named."""

    maker: Seat
    terms: Terms
    deal: int = 0


class Verdict(Event, frozen=True):
    """A pledge has been kept or broken. A game subclasses this to put it in words."""

    deal: int
    pledger: Seat
    kept: bool


class Objection(StoredValue, frozen=True):
    """Why a computer has declined."""

    reason: str
    """A sentence or two in its own voice."""
    price: Terms | None = None
    """What to offer instead, as the maker would say it."""


@dataclass(frozen=True)
class Haggler(Generic[View]):
    """How a computer deals. It reads no free text."""

    propose: Callable[["Trading[View]", View, Chance], Sequence[tuple[Seat, Terms]]]
    """The offers to make now, and to whom."""
    weigh: Callable[["Trading[View]", View, Seat, Terms, Chance], Bundle | None]
    """To accept a maker's terms, what it pays, with each card named; to decline, None."""
    explain: Callable[["Trading[View]", View, Seat, Terms], Objection]
    """Why the computer in that seat declined. It gets the maker's view, so it tells no secret."""


@dataclass(frozen=True, kw_only=True)
class Trading(Generic[View]):
    wares: Callable[[View], Wares]
    """Everything that can be named. It is the same for every seat, all game long."""
    holdings: Callable[[View], Bundle]
    """What this seat could give now, with 1 for each pledge."""
    partners: Callable[[View], Sequence[Seat]]
    haggles_now: Callable[[View], bool] = lambda _view: False
    """True before just one move of a turn: the moment for a computer to make its offers."""
    why_busy: Callable[[View], str | None] = allowed
    """A public reason why this seat cannot deal just now. Its offers keep until it can."""
    hagglers: Mapping[str, Haggler[View]] = field(default_factory=dict)
    """One for each computer player apart from `random`."""

    def check_offer(self, view: View, taker: Seat, terms: Terms) -> None:
        """Judged from the maker's view, so it never confirms what the other side holds."""
        if taker not in self.partners(view):
            raise Refused("An offer goes to another player of this game.")
        wares = self.wares(view)
        for key, number in [*terms.give.items(), *terms.get.items()]:
            _check_lot(wares, key, number)
        if any(wares[key].nature is Nature.ANY for key in terms.give):
            raise Refused("Name the card that you give.")
        self._check_holds(view, terms.give)

    def can_pay(self, view: View, bundle: Bundle) -> bool:
        return not Counter(bundle) - Counter(self.holdings(view))

    def to_choose(self, view: View, asked: Bundle) -> tuple[int, list[str]]:
        """How many cards the payer of `asked` must choose, and from which."""
        wares = self.wares(view)
        kinds = {key: n for key, n in asked.items() if wares[key].nature is Nature.ANY}
        fixed = {key: n for key, n in asked.items() if key not in kinds}
        self._check_holds(view, fixed)
        spare = Counter(self.holdings(view)) - Counter(fixed)
        cards = [key for key, n in spare.items() if wares[key].kind in kinds for _ in range(n)]
        if short := Counter(kinds) - Counter(wares[key].kind for key in cards):
            raise Refused(f"You are short of {told(short, wares)}.")
        return sum(kinds.values()), cards

    def payment(self, view: View, asked: Bundle, chosen: Sequence[str]) -> Bundle:
        """`asked`, with the chosen cards in place of each "any card"."""
        wares = self.wares(view)
        kinds = Counter({key: n for key, n in asked.items() if wares[key].nature is Nature.ANY})
        if Counter(wares[key].kind if key in wares else "" for key in chosen) != kinds:
            raise Refused(f"This offer leaves you to choose {told(kinds, wares)}.")
        paid = dict(Counter(asked) - kinds + Counter(chosen))
        self._check_holds(view, paid)
        return paid

    def check_exchange(self, taker: View, maker: View, terms: Terms) -> None:
        wares = self.wares(taker)
        for key, number in [*terms.give.items(), *terms.get.items()]:
            _check_lot(wares, key, number)
        self._check_holds(taker, terms.get)
        if not self.can_pay(maker, terms.give):
            raise Refused(GONE)

    def _check_holds(self, view: View, bundle: Bundle) -> None:
        if short := Counter(bundle) - Counter(self.holdings(view)):
            raise Refused(f"You are short of {told(short, self.wares(view))}.")


def _check_lot(wares: Wares, key: str, number: int) -> None:
    ware = wares.get(key)
    if ware is None or not 0 < number <= MOST:
        raise Refused("That is nothing that can be traded in this game.")
    refuse_if(ware.forbidden)
    if number % ware.step:
        raise Refused(f"{ware.label} come in multiples of {ware.step}.")
    if ware.nature is Nature.PLEDGE and number > 1:
        raise Refused(f"{ware.label} can be promised only once in a deal.")
