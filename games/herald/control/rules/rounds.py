"""The upkeep, opening and closing a round, the battle and the end."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.herald import data as race
from games.herald.control.actions import EndBattle, Finish, Open
from games.herald.control.events.attempts import Abandoned
from games.herald.control.events.factions import Drew
from games.herald.control.events.rounds import (
    ActionClosed,
    ActionOpened,
    BattleEnded,
    DiplomacyOpened,
    Harvested,
    Ranked,
    Settled,
    Started,
)
from games.herald.control.events.rulings import SuggestionsDropped
from games.herald.control.pieces import RoundRecord
from games.herald.control.rules.grants import award
from games.herald.control.state import Phase, State
from games.herald.control.view import View, view
from games.herald.printed.data import ACTS, INCOME
from games.herald.printed.rules import rounds
from games.herald.printed.rules.stores import gain
from games.herald.printed.state import Economy


def next_acts(act: int) -> list[int]:
    return [each for each in (act, act + 1) if 1 <= each <= ACTS]


def settle_round(economy: Economy) -> list[Event]:
    """What a closed round does to incomes, Stasis and Hunger."""
    return [Settled(rounds.settle_goals(economy).changes), rounds.check_stasis(economy)]


def upkeep(state: State, act: int, chance: Chance) -> Iterator[Event]:
    economy = state.economy
    if act not in next_acts(economy.act):
        raise Refused(f"There are {ACTS} Acts, and they come in order.")
    if state.round:
        yield from settle_round(economy)
    else:
        yield Started(len(state.seats), {INCOME: race.INCOME, **race.STARTING_STORES})
    if act > economy.act:
        rounds.begin_act(economy)
    state.phase, state.round, state.feeders = Phase.DIPLOMACY, state.round + 1, {}
    incomes = tuple(faction.income for faction in economy.factions)
    yield DiplomacyOpened(act, state.round, incomes, rounds.battle_due(economy.stasis))
    for drawn in rounds.open_diplomacy(economy, chance):
        yield Drew(drawn.seat, "goal", drawn.goals)
    for seat, harvest in sorted(state.harvests.items()):
        gain(economy.factions[seat], harvest)
        yield Harvested(seat, harvest)


def _settle_suggestions(state: State, move: Open | Finish) -> Iterator[Event]:
    if move.awarded:
        yield from award(state, move.awarded)
    if move.dropped:
        yield SuggestionsDropped(move.dropped)


def open_round(state: State, move: Open) -> Iterator[Event]:
    yield from _settle_suggestions(state, move)
    state.phase, state.deeds = Phase.ACTION, [RoundRecord() for _ in state.seats]
    state.battle = rounds.battle_due(state.economy.stasis)
    yield ActionOpened(state.battle)


def why_not_close(seen: View) -> str | None:
    if seen.battle:
        return "Enter the Stasis battle’s result first."
    return "A roll is waiting for Tyche. Wait for it, or proceed." if seen.contests else None


def close_round(state: State) -> Event:
    refuse_if(why_not_close(view(state, None)))
    state.phase = Phase.CLOSED
    return ActionClosed()


def why_no_battle(seen: View) -> str | None:
    return None if seen.battle else "No Stasis battle is being fought."


def end_battle(state: State, result: EndBattle) -> Event:
    refuse_if(why_no_battle(view(state, None)))
    state.battle, state.economy.stasis = False, result.stasis
    for seat in result.victors:
        state.economy.factions[seat].arete += result.arete
    return BattleEnded(result)


def finish(state: State, move: Finish) -> Iterator[Event]:
    """The last round's goals still count, since income breaks a tie."""
    yield from _settle_suggestions(state, move)
    yield from (Abandoned(each.seat, each) for each in move.abandoned)
    yield from settle_round(state.economy)
    state.phase, state.contests, state.feeders = Phase.OVER, {}, {}
    end = view(state, None)
    yield Ranked(tuple((end.rank(each), each.seat, *each.score) for each in end.ranking))
