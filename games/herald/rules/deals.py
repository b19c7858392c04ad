"""What a faction can trade, and the exchange with its effect on sealed orders."""

from collections.abc import Iterator

from games.core.deals import Exchange
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Wares
from games.herald.printed.data import HEROES
from games.herald.printed.rules import deals
from games.herald.rules.orders import update_orders
from games.herald.state import State
from games.herald.view import View


def wares(view: View) -> Wares:
    return deals.wares(view.catalogue)


def holdings(view: View) -> Bundle:
    mine = view.mine
    goals, favours = (goal.name for goal in mine.goals), (card.name for card in mine.favours)
    return deals.holdings(mine.stores, goals, favours)


def is_seen_to_lack(view: View, seat: Seat, bundle: Bundle) -> bool:
    """Of a faction's stores, only its Heroes are public."""
    return bundle.get(HEROES, 0) > view.factions[seat].heroes


def exchange(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    had = {side: list(state.economy.factions[side].goals) for side in (taker, deal.maker)}
    yield from deals.exchange(state.economy, taker, deal)
    for side, goals in had.items():
        state.players[side].dealt = True
        update_orders(state, side, goals)
