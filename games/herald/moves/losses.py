"""What a faction's sealed orders lose if it parts with some of its stores."""

from collections import Counter

from msgspec import structs

from games.core.wares import Bundle
from games.core.words import listed
from games.herald.moves.foresight import foresee, unpaid
from games.herald.pieces import Orders
from games.herald.printed.rules.deals import ANY_GOAL, goal_key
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


def deal_warning(view: View, gives: Bundle, gets: Bundle) -> str:
    """What a deal costs the sealed orders, apart from the goals and cards that it gives away."""
    orders = view.mine.orders
    if orders is None or any(gives.get(key, 0) > held for key, held in view.mine.stores.items()):
        return ""
    after, left = _after_deal(view, orders, gives, gets)
    already = unpaid(view, orders)
    lost = [name for name in unpaid(after, left) if name not in already]
    warnings = [f"cancel your {listed(lost)}"] if lost else []
    # Until it is known which goal goes, it is not known which of them are left short.
    if ANY_GOAL not in gives:
        kept = Counter(goal.name for goal in after.mine.goals)
        paid = Counter(foresee(view, orders).goals) & kept
        if short := list(paid - Counter(foresee(after, left).goals)):
            goals = "goals" if len(short) > 1 else "goal"
            warnings.append(f"leave your {listed(short)} {goals} short")
    return f"With your sealed orders, this would {', and '.join(warnings)}." if warnings else ""


def _after_deal(view: View, orders: Orders, gives: Bundle, gets: Bundle) -> tuple[View, Orders]:
    """Goals and cards that come are left out, since they take nothing from the orders."""
    mine = view.paying({key: gives.get(key, 0) - gets.get(key, 0) for key in view.mine.stores}).mine
    goals = Counter(mine.goals) - Counter({g: gives.get(goal_key(g.name), 0) for g in mine.goals})
    hand = Counter(card.name for card in mine.hand) - Counter(gives)
    plays = []
    for play in orders.plays:
        if hand[play.card]:
            hand[play.card] -= 1
            plays.append(play)
    after = structs.replace(view, private=structs.replace(mine, goals=tuple(goals.elements())))
    return after, structs.replace(orders, plays=tuple(plays))
