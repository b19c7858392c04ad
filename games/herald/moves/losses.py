"""What a faction's sealed orders lose if it parts with some of its stores."""

from bisect import bisect_left
from collections import Counter

from games.herald.moves.foresight import foresee, unpaid
from games.herald.pieces import Orders
from games.herald.view import View


def cancelled(view: View, payment: dict[str, int]) -> list[str]:
    """The sealed work and cards that can be paid for now, but not after this payment."""
    orders = view.mine.orders
    if orders is None:
        return []
    already = unpaid(view, orders)
    return [name for name in unpaid(view.paying(payment), orders) if name not in already]


def missed_goals(view: View, orders: Orders, payment: dict[str, int]) -> list[str]:
    before, after = (foresee(each, orders).goals for each in (view, view.paying(payment)))
    return list(Counter(before) - Counter(after))


def remarks(view: View) -> dict[str, str]:
    """For each store that the sealed orders count on, how much of it they need and for what."""
    orders = view.mine.orders
    if orders is None:
        return {}
    said = {key: _remark(view, orders, key) for key, held in view.mine.stores.items() if held}
    return {key: remark for key, remark in said.items() if remark}


def _remark(view: View, orders: Orders, key: str) -> str:
    def lost(given: int) -> list[str]:
        goals = (f"{name} goal" for name in missed_goals(view, orders, {key: given}))
        return [*cancelled(view, {key: given}), *goals]

    held = view.mine.stores[key]
    if not lost(held):
        return ""
    too_many = bisect_left(range(held), True, key=lambda given: bool(lost(given)))
    return f"keep {held - too_many + 1} for your {lost(too_many)[0]}"
