"""The `strong` player: draw and buy what it can spare, then search for its orders."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from games.core.chance import Chance
from games.herald import data
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal
from games.herald.computers.easy import routine_move
from games.herald.computers.evaluation import Prospects
from games.herald.computers.guessing import Forecast
from games.herald.computers.planning import Planner
from games.herald.pieces import Delivery
from games.herald.printed.data import BATTLE_AT, FREE_GOALS, MEGAPROJECT, TALENTS
from games.herald.printed.moves.paying import payment
from games.herald.printed.rules.cards import cards_for, price, worth
from games.herald.view import View

_MOST_CARDS = 7
_CARD_MONEY = 3
"""The Talents that it adds to its surplus goods."""
_FEED_FROM = BATTLE_AT - 2
"""The Stasis from which it feeds, if a battle would blame it."""


def strong(view: View, chance: Chance) -> Action:
    mine = view.mine
    if mine.stores[MEGAPROJECT]:
        return Place(MEGAPROJECT, Prospects(view).best_home())
    if action := routine_move(view):
        return action
    if mine.goals_drawn == FREE_GOALS <= mine.tyche:
        return DrawGoal()
    planner = Planner(view, Forecast(view, chance))
    if not mine.cards_bought and (purchase := _cards(view, planner.needs)):
        return purchase
    orders = planner.best()
    _, left = planner.result(orders, mine.stores)
    deliveries = (*orders.deliveries, *_feeding(view, left))
    defence = min(orders.spare(mine.tyche), 2) if view.act == data.SCANDAL.act else 0
    return Seal(structs.replace(orders, deliveries=deliveries, defence=defence), ready=True)


def _cards(view: View, needs: Mapping[str, int]) -> Buy | None:
    """Cards that are kept thin the deck, so that those played come back the sooner."""
    mine, kept = view.mine, view.harvest * min(view.rounds_left, 1)
    spare = {good: max(mine.stores[good] - needs[good] - kept, 0) for good in view.tracks}
    spare[TALENTS] = min(mine.talents, _CARD_MONEY)
    cards = min(cards_for(worth(spare)), mine.deck_size, _MOST_CARDS)
    sources = [*sorted(view.tracks, key=lambda good: -spare[good]), TALENTS]
    return Buy(payment(spare, sources, price(cards))) if cards else None


def _feeding(view: View, left: Mapping[str, float]) -> Iterator[Delivery]:
    """At the end all that is left, which may price a rival out; before, only to avert blame."""
    blamed = all(view.me.fed < view.factions[rival].fed for rival in view.rivals)
    for good, track in view.tracks.items():
        if left[good] < track.hunger:
            continue
        if not view.rounds_left:
            yield Delivery(good, feed=True)
        elif view.stasis >= _FEED_FROM and blamed:
            yield Delivery(good, feed=True, limit=track.hunger)
