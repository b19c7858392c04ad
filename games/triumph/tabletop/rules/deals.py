"""Dirty Deals: what can be traded, with whom, and the exchange itself."""

from collections.abc import Iterator

from games.core.deals import Exchange
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Wares
from games.triumph.printed.data import COINS
from games.triumph.printed.rules import deals as printed_deals
from games.triumph.tabletop.record import Payment
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def wares(view: View) -> Wares:
    return printed_deals.wares(view.deck)


def holdings(view: View) -> Bundle:
    if view.seat is None or view.keeps_score:
        return {}
    return printed_deals.holdings(view.players[view.seat].spendable, view.hand)


def is_seen_to_lack(view: View, seat: Seat, bundle: Bundle) -> bool:
    player = view.players[seat]
    return printed_deals.exceeds(bundle, player.spendable, player.hand_size)


def partners(view: View) -> list[Seat]:
    """Nobody, while the deck can still be changed."""
    return view.rivals_of(view.seat) if view.round and not view.keeps_score else []


def exchange(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    if net := deal.terms.get.get(COINS, 0) - deal.terms.give.get(COINS, 0):
        state.record += Payment(state.now, deal.maker, net), Payment(state.now, taker, -net)
    return printed_deals.exchange(state.printed, taker, deal)
