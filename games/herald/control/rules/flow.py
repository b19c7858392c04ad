"""Starting Control's table, making a move at it, and the result."""

from collections.abc import Iterable, Iterator

from games.core.chance import Chance
from games.core.deals import Exchange
from games.core.events import Event
from games.core.game import Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.core.words import winning
from games.herald.control import actions, data
from games.herald.control.events.factions import Drew, Spent, WorkPlaced
from games.herald.control.pieces import RoundRecord
from games.herald.control.rules import (
    deals,
    deliveries,
    effects,
    grants,
    plays,
    reversing,
    rounds,
    setting_up,
)
from games.herald.control.rules.phases import why_not_now
from games.herald.control.state import Phase, State
from games.herald.control.view import view
from games.herald.control.words import what_it_does
from games.herald.printed.data import TYCHE
from games.herald.printed.rules import works
from games.herald.printed.rules.cards import buy_cards
from games.herald.printed.rules.dice import is_mutual
from games.herald.printed.rules.goals import draw_extra_goal
from games.herald.words import as_drawn


def start(seats: int, options: Options, _chance: Chance) -> tuple[State, Iterable[Event]]:
    catalogue = data.stock(slaves=options["slaves"] == "on")
    economy = setting_up.starting_economy(catalogue, seats, is_mutual(options))
    state = State(economy=economy, deeds=[RoundRecord() for _ in range(seats)])
    return state, [setting_up.set_out(catalogue)]


def apply(state: State, seat: Seat, action: actions.Action, chance: Chance) -> Iterable[Event]:
    if isinstance(action, Exchange):
        return deals.exchange(state.economy, seat, action)
    refuse_if(why_not_now(view(state, seat), action.verb))
    if isinstance(action, actions.FactionMove):
        return _by_faction(state, seat, action, chance)
    if isinstance(action, actions.Load):
        return setting_up.load(state, action)
    if isinstance(action, actions.RoundMove):
        return _advance(state, action, chance)
    if isinstance(action, actions.Reverse):
        return reversing.reverse(state, action)
    return _decide(state, action, chance)


def result(state: State) -> Result | None:
    if state.phase is not Phase.OVER:
        return None
    end = view(state, None)
    arete, income = end.ranking[0].score
    summary = f"The {winning(end.winners, 'win')} with {arete} Arête and income {income}."
    return Result(end.winners, summary)


def _by_faction(
    state: State, seat: Seat, move: actions.FactionMove, chance: Chance
) -> Iterator[Event]:
    economy = state.economy
    match move:
        case actions.Deliver(goal):
            yield deliveries.deliver(state, seat, goal)
        case actions.Feed(good):
            yield deliveries.feed(state, seat, good)
        case actions.Buy(payment):
            _, drawn = buy_cards(economy, seat, payment, chance)
            yield Spent(seat, payment, "cards")
            cards = map(economy.catalogue.card, drawn.cards)
            yield Drew(seat, "card", tuple(as_drawn(c, what_it_does(c)) for c in cards))
        case actions.DrawGoal():
            cost = {TYCHE: economy.factions[seat].goals_drawn}
            goals = draw_extra_goal(economy, seat, chance).goals
            yield Spent(seat, cost, "a goal")
            yield Drew(seat, "goal", goals)
        case actions.Place(work):
            works.place(economy, seat, work)
            yield WorkPlaced(seat, work)
        case actions.Play():
            yield from plays.play(state, seat, move, chance)
        case actions.Answer():
            yield from plays.answer(state, seat, move, chance)
        case actions.Propose():
            yield from plays.propose(state, seat, move.note)


def _advance(state: State, move: actions.RoundMove, chance: Chance) -> Iterator[Event]:
    match move:
        case actions.Upkeep(act):
            yield from rounds.upkeep(state, act, chance)
        case actions.Open():
            yield from rounds.open_round(state, move)
        case actions.Close():
            yield rounds.close_round(state)
        case actions.EndBattle():
            yield rounds.end_battle(state, move)
        case actions.Finish():
            yield from rounds.finish(state, move)


def _decide(state: State, move: actions.Decision, chance: Chance) -> Iterator[Event]:
    match move:
        case actions.Grant():
            yield from grants.grant(state.economy, move)
        case actions.SetHarvest():
            yield from grants.set_harvest(state, move)
        case actions.SetTrack():
            yield grants.set_track(state.economy, move)
        case actions.Outlaw():
            yield grants.outlaw(state.economy, move.note)
        case actions.Award(merits):
            yield from grants.award(state, merits)
        case actions.Certify():
            yield deliveries.certify(state, move)
        case actions.Judge():
            yield from plays.judge(state, move)
        case actions.Proceed(contest):
            yield from plays.proceed(state, contest, chance)
        case actions.Apply():
            yield from effects.apply(state, move)
        case actions.CarryOut(successes):
            yield from plays.carry_out(state, successes)
