"""What is worth doing before the suggested orders, which can neither buy nor trade."""

from games.core.words import listed
from games.herald.moves.suggested_orders import after_harbour
from games.herald.pieces import Orders
from games.herald.printed.rules.cards import price
from games.herald.printed.rules.goals import why_no_extra_goal
from games.herald.view import View

_CARDS_WORTH_BUYING = 2


def tip(view: View, orders: Orders) -> str:
    mine, buys, deeds = view.mine, [], []
    few = len(mine.cards) < _CARDS_WORTH_BUYING and not mine.cards_bought
    if few and mine.talents >= price(_CARDS_WORTH_BUYING):
        buys.append("cards")
    if not why_no_extra_goal(mine.tyche, mine.goals_drawn):
        buys.append("a goal")
    if buys:
        deeds.append(f"buy {listed(buys, 'or')}")
    wants = (
        want for want in view.wants(after_harbour(mine.stores, orders.errands)) if not want.dead
    )
    lacked = (
        need.good for want in wants for need in want.needs if need.missing and need.harvesters
    )
    if good := next(lacked, None):
        deeds.append(f"trade for {good}")
    return f"First, {', or '.join(deeds)}?" if deeds else ""
