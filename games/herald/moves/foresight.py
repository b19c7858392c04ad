"""What the rules make of a faction's orders, played on a stand-in built from its view."""

from typing import NamedTuple

from msgspec import structs

from games.core.chance import Chance
from games.herald.events import GOALS
from games.herald.pieces import Orders, Play
from games.herald.printed.pieces import Roll
from games.herald.printed.state import Economy, Faction
from games.herald.rules.rounds import fight_battle, resolve
from games.herald.state import Player, State, doom_cost
from games.herald.view import View


class Foresight(NamedTuple):
    goals: list[str]
    """Those completed."""
    arete: int
    """From those goals."""
    income: int
    """The change."""


def foresee(view: View, orders: Orders) -> Foresight:
    """If no rival does anything, and no card that needs a roll is played."""
    state, seat = stand_in(view), view.me.seat
    sure = tuple(play for play in orders.plays if not is_rolled(view, play))
    state.players[seat].orders = structs.replace(orders, plays=sure)
    told = [points for event in resolve(state, Chance(b"")) for points in event.scored()]
    (chronicle,) = state.chronicles
    goals = [made.goal for made in chronicle.deliveries if made.goal]
    arete = sum(points.amount for points in told if points.cause == GOALS)
    return Foresight(goals, arete, chronicle.incomes[seat])


def after_battle(view: View) -> tuple[dict[str, int], int]:
    """The stores that errands will find, and the Arête lost on the way."""
    state, seat = stand_in(view), view.me.seat
    fight_battle(state)
    return state.economy.factions[seat].stores, view.me.arete - state.score(seat)


def is_rolled(view: View, play: Play) -> bool:
    return view.catalogue.card(play.card).roll is not Roll.AUTOMATIC


def stand_in(view: View) -> State:
    """Decks are empty, and so are the rivals' stores, hands and orders."""
    factions = [
        Faction(
            name=each.name,
            income=each.income,
            stores=dict.fromkeys(view.mine.stores, 0),
            placed=list(each.placed),
            arete=each.arete + doom_cost(each.doom),
            doom=each.doom,
        )
        for each in view.factions
    ]
    own, mine = factions[view.me.seat], view.mine
    own.stores, own.goals = dict(mine.stores), [goal.name for goal in mine.goals]
    own.cards = [card.name for card in mine.hand]
    economy = Economy(
        catalogue=view.catalogue,
        factions=factions,
        tracks=dict(view.tracks),
        stasis=view.stasis,
        act=view.act,
        outlawed=view.outlawed,
    )
    players = [Player(list(each.homes), fed=each.fed) for each in view.factions]
    return State(economy=economy, players=players, first=view.first, round=view.round)
