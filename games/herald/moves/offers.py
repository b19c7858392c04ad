"""The offers that people usually make."""

from games.core.deals import Terms
from games.core.seats import Seat
from games.herald.data import HARBOUR_PRICE
from games.herald.printed.data import TALENTS
from games.herald.printed.moves.offers import swaps
from games.herald.view import View


def usual_offers(view: View, taker: Seat) -> list[Terms]:
    """For what the taker harvests: first as much as a goal lacks, or else a harvest of it."""
    theirs, stores = view.factions[taker].homes, view.mine.stores
    needs = [need for want in view.wants() if not want.dead for need in want.needs]
    wanted = {need.good: need.missing for need in needs if need.missing and need.good in theirs}
    wanted |= {good: view.harvest for good in theirs if good not in (*wanted, *view.me.homes)}
    spare = {good: min(stores[good], view.harvest) for good in view.me.homes if good not in theirs}
    return [
        *swaps({good: stores[good] for good in view.tracks}, wanted),
        *(Terms({TALENTS: HARBOUR_PRICE * n}, {good: n}) for good, n in wanted.items()),
        *(Terms({good: n}, {TALENTS: HARBOUR_PRICE * n}) for good, n in spare.items() if n),
    ]
