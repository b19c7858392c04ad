"""What is worth trading for before the suggested orders, which cannot trade."""

from games.herald.moves.suggested_orders import after_harbour
from games.herald.pieces import Orders
from games.herald.view import View


def tip(view: View, orders: Orders) -> str:
    # In the last round goods have no later use, so a seller wants only what its own goals lack.
    if not view.rounds_left:
        return ""
    wants = view.wants(after_harbour(view.mine.stores, orders.errands))
    needs = (need for want in wants if not want.dead for need in want.needs)
    lacked = next((need.good for need in needs if need.missing and need.harvesters), None)
    return f"First, trade for {lacked}?" if lacked else ""
