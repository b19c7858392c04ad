"""Truces, which are watched and never enforced, and the deals that carry them."""

from collections.abc import Iterator

from msgspec import structs

from games.core.deals import Exchange, Terms
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.events import TruceEnded
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import deals
from games.triumph.state import State, Truce

TRUCE = "truce"


def is_untouched(phase: Phase, enemy_fixed: bool) -> bool:
    """A turn in which nothing has happened yet is still its player's next turn."""
    return phase is Phase.HERO and not enemy_fixed


def strike(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    layer, terms = state.layer, deal.terms
    untouched = is_untouched(layer.phase, layer.enemy is not None)
    for pledger, spared, bundle in (deal.maker, taker, terms.give), (taker, deal.maker, terms.get):
        if TRUCE in bundle:
            running = untouched and pledger == layer.active
            state.truces.append(Truce(deal.deal, pledger, spared, running))
    goods = Terms(_goods(terms.give), _goods(terms.get))
    yield from deals.exchange(layer, taker, Exchange(deal.maker, goods))


def begin(state: State) -> None:
    state.truces = [
        structs.replace(truce, running=truce.pledger == state.active) for truce in state.truces
    ]


def breach(state: State, victim: Seat) -> Iterator[Event]:
    """The active player attacks."""
    yield from _end(state, [t for t in state.truces if t.running and t.spared == victim], False)


def honour(state: State) -> Iterator[Event]:
    """The active player's turn is over."""
    yield from _end(state, [truce for truce in state.truces if truce.running], True)


def _end(state: State, truces: list[Truce], kept: bool) -> Iterator[Event]:
    for truce in truces:
        state.truces.remove(truce)
        yield TruceEnded(truce.deal, truce.pledger, kept, truce.spared)


def _goods(bundle: Bundle) -> Bundle:
    return {key: number for key, number in bundle.items() if key != TRUCE}
