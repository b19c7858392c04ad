"""Dirty Deals: what can be traded, with whom, and the exchange itself."""

from collections.abc import Iterator

from games.core.deals import Exchange
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Wares
from games.triumph.printed.rules import deals as printed_deals
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def wares(view: View) -> Wares:
    return printed_deals.wares(view.deck)


def holdings(view: View) -> Bundle:
    if view.seat is None or view.keeps_score:
        return {}
    return printed_deals.holdings(view.players[view.seat].paychest, view.hand)


def is_seen_to_lack(view: View, seat: Seat, bundle: Bundle) -> bool:
    return printed_deals.exceeds(bundle, view.players[seat].paychest, view.players[seat].hand_size)


def partners(view: View) -> list[Seat]:
    """Nobody, while the deck can still be changed."""
    return view.rivals_of(view.seat) if view.round and not view.keeps_score else []


def exchange(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    return printed_deals.exchange(state.printed, taker, deal)
