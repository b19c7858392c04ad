"""What a faction could trade, and how it would stand after a deal."""

from collections import Counter

from msgspec import structs

from games.core.wares import Bundle
from games.herald.printed.rules import deals
from games.herald.view import View, best_first

MOST_OFFERS = 2
"""That a computer makes in a round."""


def holdings(view: View) -> Bundle:
    sheet = view.mine
    goals, favours = (goal.name for goal in sheet.goals), (card.name for card in sheet.favours)
    return deals.holdings(sheet.stores, goals, favours)


def after(held: Bundle, paid: Bundle, got: Bundle) -> Bundle:
    return Counter(held) - Counter(paid) + Counter(got)


def favours_in(view: View, held: Bundle) -> int:
    return sum(held.get(name, 0) for name in view.catalogue.favours)


def as_if_holding(view: View, held: Bundle) -> View:
    """The view with just these stores and goals."""
    goals = best_first(
        goal
        for name, goal in view.catalogue.goals.items()
        for _ in range(held.get(deals.goal_key(name), 0))
    )
    stores = {key: held.get(key, 0) for key in view.mine.stores}
    return structs.replace(view, sheet=structs.replace(view.mine, goals=goals, stores=stores))
