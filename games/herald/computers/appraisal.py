"""What any holdings would be worth to a computer, in Talents. It depends on its secrets."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeAlias

from msgspec import structs

from games.core.chance import Chance
from games.core.wares import Bundle
from games.herald import data
from games.herald.computers import evaluation
from games.herald.computers.guessing import Forecast
from games.herald.computers.planning import Planner
from games.herald.moves.suggested_orders import (
    after_harbour,
    best_purchase,
    left_over,
    rivals_ahead,
)
from games.herald.pieces import Delivery, Orders, Play
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE
from games.herald.printed.rules.deals import goal_key
from games.herald.view import View, best_first

Worth: TypeAlias = Callable[[Bundle], float]
Appraiser: TypeAlias = Callable[[View], Worth]

# What things are worth to `easy`.
_ARETE = 28
_GOOD = 1
_FAVOUR = 6
_KEPT = {TALENTS: 1, TYCHE: 3, HEROES: 3, COLOSSUS: 2 * _ARETE, MEGAPROJECT: 12}


def after(held: Mapping[str, int], paid: Bundle, got: Bundle) -> Counter[str]:
    return Counter(held) - Counter(paid) + Counter(got)


def by_rule_of_thumb(view: View) -> Worth:
    """`easy` counts the goals that the holdings would complete, and what would be left."""
    # Once Ready a computer is not asked again, so its errands are fixed.
    sealed = view.mine.orders if view.me.ready else None

    @_remembered
    def worth(held: Bundle) -> float:
        seen = _as_if_holding(view, held)
        stores = seen.mine.stores
        stores = after_harbour(stores, sealed.errands if sealed else [best_purchase(seen, stores)])
        wants = seen.wants(stores)
        left, earned = left_over(stores, wants), 0.0
        for want in wants:
            if want.met:
                over = min((left[good] for good in want.goal.needs), default=0)
                safety = min(over / (view.act * rivals_ahead(view)), 1)
                earned += _ARETE * want.goal.act * (0.7 + 0.3 * safety)
        kept = sum(left[key] * each for key, each in _KEPT.items())
        kept += _GOOD * sum(left[good] for good in view.tracks) + _FAVOUR * _favours_in(view, held)
        return earned + kept * (1 if view.rounds_left else evaluation.AFTER_THE_END)

    return worth


def by_best_orders(view: View) -> Worth:
    """`strong` plans its round with the holdings. Its guesses are the same all round long."""

    @cache
    def forecast() -> Forecast:
        return Forecast(view, Chance(b"appraisal", f"{view.round}/{view.seat}"))

    @_remembered
    def worth(held: Bundle) -> float:
        seen = _as_if_holding(view, held)
        planner, orders = Planner(seen, forecast()), _without_errands(seen)
        # Once Ready a computer is not asked again, so its errands and cards are fixed.
        if view.me.ready and (sealed := view.mine.orders):
            orders = structs.replace(sealed, deliveries=orders.deliveries)
            judged = planner.worth(orders, seen.mine.stores)
        else:
            judged = planner.best_worth(orders, seen.mine.stores)
        return judged + evaluation.FAVOUR * _favours_in(view, held)

    return worth


def _remembered(worth: Worth) -> Worth:
    of_items = cache(lambda items: worth(dict(items)))
    return lambda held: of_items(frozenset(held.items()))


def _without_errands(view: View) -> Orders:
    plays = [Play(card.name) for card in view.mine.cards if card == data.SWIFT_SHIP]
    return Orders(plays=(*plays,), deliveries=tuple(Delivery(g.name) for g in view.mine.goals))


def _favours_in(view: View, held: Bundle) -> int:
    return sum(held.get(name, 0) for name in view.catalogue.favours)


def _as_if_holding(view: View, held: Bundle) -> View:
    """The view with just these stores and goals."""
    goals = best_first(
        goal
        for name, goal in view.catalogue.goals.items()
        for _ in range(held.get(goal_key(name), 0))
    )
    stores = {key: held.get(key, 0) for key in view.mine.stores}
    return structs.replace(view, private=structs.replace(view.mine, goals=goals, stores=stores))
