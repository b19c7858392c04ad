"""The offers that factions usually make."""

from games.core.deals import Terms
from games.core.seats import Seat
from games.herald.control.view import View
from games.herald.printed.moves.offers import swaps
from games.herald.printed.rules.stores import shortfall


def usual_offers(view: View, _taker: Seat) -> list[Terms]:
    """For what the faction's goals lack."""
    stores = view.mine.stores
    demand = view.demand(g for name in view.mine.goals for g in view.catalogue.goals[name].needs)
    return swaps({good: stores[good] for good in view.tracks}, shortfall(stores, demand))
