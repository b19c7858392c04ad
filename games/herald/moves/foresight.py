"""What the rules make of a faction's orders, played on a stand-in built from its view."""

from collections import Counter
from typing import NamedTuple

from msgspec import structs

from games.core.chance import Chance
from games.herald.data import AUDIT, BATTLE_ARETE, QUICK_PACE, VENTURE
from games.herald.events import BATTLES, GOALS
from games.herald.pieces import Orders, Play, Site
from games.herald.printed.pieces import Roll
from games.herald.printed.state import Economy, Faction
from games.herald.rules.action_round import ActionRound
from games.herald.rules.errands import run_errands
from games.herald.rules.plays import play_cards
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
    at_risk: int
    """The Arête that the battle which would close the game takes, if it blames this faction."""


def foresee(view: View, orders: Orders) -> Foresight:
    """If no rival does anything, and no card that needs a roll is played."""
    state, seat = stand_in(view), view.me.seat
    sure = tuple(play for play in orders.plays if not is_rolled(view, play))
    state.players[seat].orders = structs.replace(orders, plays=sure)
    told = [points for event in resolve(state, Chance(b"")) for points in event.scored()]
    (chronicle,) = state.chronicles
    goals = [made.goal for made in chronicle.deliveries if made.goal]
    arete = sum(points.amount for points in told if points.cause == GOALS)
    at_risk = 0
    if len(chronicle.battles) > view.battle_due:
        # Whom it blames here tells nothing, since these rivals have fed nothing this round.
        blamed = seat in chronicle.battles[-1].blamed
        taken = [each for each in told if (each.seat, each.cause) == (seat, BATTLES)]
        held = state.economy.factions[seat].arete
        at_risk = -taken[-1].amount if blamed else min(BATTLE_ARETE, held)
    return Foresight(goals, arete, chronicle.incomes[seat], at_risk)


def unpaid(view: View, orders: Orders) -> list[str]:
    """The work and the cards of these orders that cannot be paid for, whatever the dice say."""
    state, seat = stand_in(view), view.me.seat
    state.players[seat].orders = orders
    fight_battle(state)
    now = ActionRound(state, Chance(b""))
    run_errands(now)
    stores = state.economy.factions[seat].stores
    works = [errand.buys for errand in orders.errands if errand.site is Site.WORKSHOP]
    unbuilt = [work for work in works if stores[work] == view.mine.stores[work]]
    made = [each.play.card for each in play_cards(now)]
    unplayed = Counter(play.card for play in orders.plays) - Counter(made)
    # These two bring Talents by chance, which may pay for a card that is played after them.
    first = min(orders.plays, key=lambda play: play.target is not None, default=None)
    if first and first.card in made and first.card in (VENTURE.name, AUDIT.name):
        return unbuilt
    return [*unbuilt, *unplayed]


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
    quick = view.pace == QUICK_PACE
    return State(economy=economy, players=players, first=view.first, quick=quick, round=view.round)
