"""Deals between two seats. Offers are kept outside the game; only an acceptance is a move."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import msgspec

from games.core.ask import allowed
from games.core.chance import Chance
from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat, who
from games.core.stored import StoredValue
from games.core.wares import MOST, Bundle, Nature, Ware, Wares, of_nature, told

View = TypeVar("View")

GONE = "That offer no longer stands."
"""It gives no reason, since that may be a card in the other's hand."""


class Terms(StoredValue, frozen=True):
    """What is given and got, from the side of the offer's maker."""

    give: Bundle = msgspec.field(default_factory=dict)
    get: Bundle = msgspec.field(default_factory=dict)

    def told(self, wares: Wares) -> str:
        return f"{told(self.give, wares)} for {told(self.get, wares)}"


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
    """The terms that it would accept instead, from the maker's side."""


@dataclass(frozen=True)
class Haggler(Generic[View]):
    """How a computer deals. It reads no free text."""

    propose: Callable[["Trading[View]", View, Chance], Sequence[tuple[Seat, Terms]]]
    """The offers to make now, and to whom."""
    weigh: Callable[["Trading[View]", View, Seat, Terms], Bundle | None]
    """Weigh a maker's terms. Gives what it pays, with each card named, or None to decline.

    It takes whatever it might propose from the same view, any price that it has named, and all
    terms that are more generous than those. So it gets no chance.
    """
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
    """Whether a computer makes its offers now. It should be true before one move of each turn."""
    why_busy: Callable[[View], str | None] = allowed
    """A public reason why this seat cannot deal just now. Its offers stay open until it can."""
    why_no_cards: Callable[[View], str | None] = allowed
    """Why this seat's cards are left out of its holdings just now."""
    remarks: Callable[[View], Mapping[str, str]] = lambda _view: {}
    """By ware, what this seat should bear in mind before it gives that away."""
    warning: Callable[[View, Bundle, Bundle], str] = lambda _view, _gives, _gets: ""
    """What giving and getting these would at once cost this seat, beyond what the terms say."""
    usual: Callable[[View, Seat], Iterable[Terms]] = lambda _view, _taker: ()
    """What this seat might well offer another, the likeliest first."""
    pledged_for: Callable[[View, Seat], str] = lambda _view, _pledger: ""
    """What a pledge would cover if that seat made it now, such as 'turn in round 3'.

    It is empty if the seat has no turn left, and may depend only on what is public.
    """
    why_already_pledged: Callable[[View, Seat, Terms], str | None] = lambda _view, _to, _terms: None
    """Why a pledge would add nothing, if this seat gave another these terms: it is made already."""
    is_seen_to_lack: Callable[[View, Seat, Bundle], bool] = lambda _view, _seat, _bundle: False
    """Whether the spectators' view, which is the one given, shows that a seat cannot pay this."""
    round_of: Callable[[View], int] = lambda _view: 0
    """The round, in a game with wares that last a round."""
    hagglers: Mapping[str, Haggler[View]] = field(default_factory=dict)
    """One for each computer player apart from `random`."""

    def check_offer(self, view: View, taker: Seat, terms: Terms) -> None:
        """Refuse an offer that cannot be made.

        Only the maker's view is used, so no rival's hand leaks.
        """
        if taker not in self.partners(view):
            raise Refused("An offer goes to another player of this game.")
        wares = self.wares(view)
        for key, number in [*terms.give.items(), *terms.get.items()]:
            check_lot(wares.get(key), number)
        if of_nature(Nature.ANY, terms.give, wares):
            raise Refused("Name the card that you give.")
        pledges = of_nature(Nature.PLEDGE, terms.get, wares)
        if pledges and not self.pledged_for(view, taker):
            raise Refused(f"{who(taker)} has no turn left for {told(pledges, wares)}.")
        self._check_holds(view, terms.give)
        refuse_if(self.why_already_pledged(view, taker, terms))

    def usual_offers(self, view: View, taker: Seat) -> Iterator[Terms]:
        """The `usual` offers that this seat could make now."""
        for terms in self.usual(view, taker):
            with suppress(Refused):
                self.check_offer(view, taker, terms)
                yield terms

    def understood(self, view: View) -> str:
        """What a computer can be asked for, in words."""
        pledges = [ware for ware in self.wares(view).values() if ware.nature is Nature.PLEDGE]
        asked = "".join(f", and {ware.one}: ask for it with “get: {ware.key}”" for ware in pledges)
        return f"only what changes hands{asked}"

    def affordable(self, view: View, bundle: Bundle) -> Bundle:
        """As much of a bundle as this seat could give now."""
        wares, held = self.wares(view), Counter(self.holdings(view))
        spare = Counter(wares[key].kind for key in (held - Counter(bundle)).elements())
        return dict(Counter(bundle) & (held + spare))

    def can_pay(self, view: View, bundle: Bundle) -> bool:
        return not Counter(bundle) - Counter(self.holdings(view))

    def to_choose(self, view: View, asked: Bundle) -> tuple[int, list[str]]:
        """How many cards the payer of `asked` must choose, and from which."""
        wares = self.wares(view)
        kinds = of_nature(Nature.ANY, asked, wares)
        fixed = {key: n for key, n in asked.items() if key not in kinds}
        self._check_holds(view, fixed)
        spare = Counter(self.holdings(view)) - Counter(fixed)
        cards = [key for key, n in spare.items() if wares[key].kind in kinds for _ in range(n)]
        if short := Counter(kinds) - Counter(wares[key].kind for key in cards):
            raise self._shortage(view, short)
        return sum(kinds.values()), cards

    def payment(self, view: View, asked: Bundle, chosen: Sequence[str]) -> Bundle:
        """`asked`, with the chosen cards in place of each "any card"."""
        wares = self.wares(view)
        kinds = Counter(of_nature(Nature.ANY, asked, wares))
        if Counter(wares[key].kind if key in wares else "" for key in chosen) != kinds:
            raise Refused(f"This offer leaves you to choose {told(kinds, wares)}.")
        paid = dict(Counter(asked) - kinds + Counter(chosen))
        self._check_holds(view, paid)
        return paid

    def check_exchange(self, taker: View, maker: View, terms: Terms) -> None:
        wares = self.wares(taker)
        for key, number in [*terms.give.items(), *terms.get.items()]:
            check_lot(wares.get(key), number)
        self._check_holds(taker, terms.get)
        if not self.can_pay(maker, terms.give):
            raise Refused(GONE)

    def _check_holds(self, view: View, bundle: Bundle) -> None:
        if short := Counter(bundle) - Counter(self.holdings(view)):
            raise self._shortage(view, short)

    def _shortage(self, view: View, short: Bundle) -> Refused:
        wares = self.wares(view)
        if pledges := of_nature(Nature.PLEDGE, short, wares):
            return Refused(f"You have no turn left for {told(pledges, wares)}.")
        of_cards = any(wares[key].nature in (Nature.NAMED, Nature.ANY) for key in short)
        withheld = of_cards and self.why_no_cards(view)
        return Refused(withheld or f"You are short of {told(short, wares)}.")


def check_lot(ware: Ware | None, number: int) -> None:
    if ware is None or not 0 < number <= MOST:
        raise Refused("That is nothing that can be traded in this game.")
    refuse_if(ware.forbidden)
    if number % ware.step:
        raise Refused(f"{ware.label} come in multiples of {ware.step}.")
    if ware.nature is Nature.PLEDGE and number > 1:
        raise Refused(f"{ware.label} can be promised only once in a deal.")
