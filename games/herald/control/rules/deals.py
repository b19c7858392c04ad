"""What a faction can trade and with whom, and the exchange, which Control hears of."""

from collections.abc import Iterator

from games.core.deals import Exchange
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Wares
from games.herald.control.events.factions import DealStruck, Exchanged
from games.herald.control.state import Phase
from games.herald.control.view import View
from games.herald.printed.rules import deals
from games.herald.printed.state import Economy


def wares(view: View) -> Wares:
    return deals.wares(view.catalogue)


def holdings(view: View) -> Bundle:
    mine = view.private
    return deals.holdings(mine.stores, mine.goals, mine.favours) if mine else {}


def partners(view: View) -> list[Seat]:
    """None while an upload may still change the wares."""
    dealing = view.private and view.phase is not Phase.SETUP
    return [seat for seat in view.seats if dealing and seat != view.seat]


def exchange(economy: Economy, taker: Seat, deal: Exchange) -> Iterator[Event]:
    _, swapped = deals.exchange(economy, taker, deal)
    yield DealStruck(deal.maker, taker)
    yield Exchanged(deal.maker, taker, deal.terms, swapped.give, swapped.get)
