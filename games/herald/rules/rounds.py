"""A round from its Diplomacy to its chronicle."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.herald import data
from games.herald.events import (
    BATTLES,
    Battle,
    BattleFought,
    DoomChanged,
    Reported,
    Resolved,
    RoundBegan,
    Standings,
)
from games.herald.printed.data import TALENTS
from games.herald.printed.rules import rounds
from games.herald.printed.rules.goals import demand, outlaw_slavery
from games.herald.printed.rules.stores import gain
from games.herald.rules.action_round import ActionRound
from games.herald.rules.deliveries import Deliveries
from games.herald.rules.errands import run_errands
from games.herald.rules.plays import play_cards, tell_cards
from games.herald.state import Chronicle, State, doom_cost
from games.herald.view import view


def begin_round(state: State, chance: Chance) -> Iterator[Event]:
    economy = state.economy
    state.round += 1
    if economy.act < state.pace.act_of(state.round):
        rounds.begin_act(economy)
    table = view(state, None)
    for player, faction in zip(state.players, economy.factions, strict=True):
        player.homes, player.new_homes = list(dict.fromkeys(player.homes + player.new_homes)), []
        player.ready = player.moved = player.dealt = player.abolitionist = False
        gain(faction, dict.fromkeys(player.homes, table.harvest))
    yield RoundBegan(
        state.round, state.pace.rounds, economy.act, state.first, table.voting, table.battle_due
    )
    yield from rounds.open_diplomacy(economy, chance)


def resolve(state: State, chance: Chance) -> Iterator[Event]:
    economy, seats, now = state.economy, range(len(state.players)), ActionRound(state, chance)
    scores = [state.score(seat) for seat in seats]
    last = state.round == state.pace.rounds

    opening_battle = fight_battle(state)
    run_errands(now)
    doom = [faction.doom for faction in economy.factions]
    plays = play_cards(now)
    deliveries = Deliveries(now)
    deliveries.run()
    incomes = rounds.settle_goals(economy)
    stasis = rounds.check_stasis(economy, happiness_calms=state.pace.happiness_calms)
    closing_battle = fight_battle(state) if last else ()
    majority = 2 * sum(player.abolitionist for player in state.players) > len(seats)
    abolition = [outlaw_slavery(economy)] if majority else []

    chronicle = Chronicle(
        round=state.round,
        act=economy.act,
        battles=tuple(each.battle for each in opening_battle + closing_battle),
        plays=tuple(each.play for each in plays),
        order=tuple(deliveries.wave(0)),
        deliveries=tuple(deliveries.made),
        priced_out=tuple(deliveries.priced_out),
        opening=deliveries.opening,
        closing=demand(economy.tracks, economy.tracks),
        stasis=stasis,
        incomes=incomes.changes,
        arete=tuple(state.score(seat) - scores[seat] for seat in seats),
        outlawed=majority,
    )
    state.chronicles.append(chronicle)
    for player in state.players:
        player.orders = None
    yield Resolved(state.round)
    yield from (*opening_battle, *tell_cards(plays), *_doom_changes(state, doom))
    yield from (*deliveries.told, *deliveries.priced_out)
    yield from (incomes, stasis, *closing_battle, *abolition)
    yield Standings(tuple(map(state.score, seats)))
    yield from (Reported(seat, tuple(notes)) for seat, notes in enumerate(now.notes) if notes)
    if last:
        ranks = [(state.score(seat), economy.factions[seat].income) for seat in seats]
        state.winners = tuple(seat for seat in seats if ranks[seat] == max(ranks))
    else:
        state.first = (state.first + 1) % len(seats)
        yield from begin_round(state, chance)


def _doom_changes(state: State, before: list[int]) -> Iterator[Event]:
    for seat, (had, faction) in enumerate(zip(before, state.economy.factions, strict=True)):
        if faction.doom != had:
            yield DoomChanged(seat, had, faction.doom, doom_cost(had) - doom_cost(faction.doom))


def fight_battle(state: State) -> tuple[BattleFought, ...]:
    """If one is due."""
    economy = state.economy
    if not rounds.battle_due(economy.stasis):
        return ()
    least = min(player.fed for player in state.players)
    blamed = tuple(seat for seat, player in enumerate(state.players) if player.fed == least)
    for seat, faction in enumerate(economy.factions):
        faction.stores[TALENTS] -= faction.stores[TALENTS] // 2
        state.players[seat].fed = 0
    economy.stasis = state.pace.starting_stasis[len(state.players)]
    losses = tuple(state.award(seat, -data.BATTLE_ARETE, BATTLES) for seat in blamed)
    return (BattleFought(Battle(blamed, economy.stasis), least, losses),)
