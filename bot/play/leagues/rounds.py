"""Keeping a league going: opening its games, and following one round with the next.

All of it is worked out from what is stored, so it can be done again after a crash at any point.
"""

from collections import Counter
from collections.abc import Sequence
from secrets import SystemRandom

from bot import utc
from bot.model.ids import LeagueId
from bot.model.leagues import WIN, Entrant, Fixture, LeagueStage, Season
from bot.model.player import Player
from bot.model.table import InLeague, Table
from bot.play.batch import Batch
from bot.play.leagues import schedule
from bot.play.leagues.standings import all_pools, latest_round
from bot.play.lobbies import opening, starting
from bot.store import leagues, moderation, tables
from bot.store.database import Transaction

AT_ONCE, PAUSE = 4, 30
"""A server's leagues open at most AT_ONCE games in PAUSE seconds. Each takes about ten requests."""
WAIT_FOR_ROOM = 10 * utc.MINUTE
SECOND_TRY = utc.MINUTE


async def advance(batch: Batch, league_id: LeagueId) -> tuple[Season, int | None]:
    """Settle walkovers, end a finished round and open the games that are due.

    Returns the season, and when to run this again even if nothing changes.
    """
    tx, wait = batch.tx, None
    season = await leagues.season(tx, league_id)
    if season.league.stage is LeagueStage.RUNNING:
        await _settle_walkovers(tx, season)
        if all(fixture.is_settled for fixture in season.fixtures):
            await _end_round(tx, season)
        wait = await _open_games(batch, season)
    await leagues.set_due(tx, league_id, utc.now() + SECOND_TRY)  # In case showing it fails.
    return season, wait and utc.now() + wait


async def schedule_round(tx: Transaction, season: Season, entrants: Sequence[Entrant]) -> None:
    """Store every game of the next round, with pools and seats drawn by lot."""
    seats, first = season.league.seats, len(season.fixtures)
    round = season.fixtures[-1].round + 1 if season.fixtures else 1
    drawn = SystemRandom().sample([entrant.number for entrant in entrants], len(entrants))
    games = [
        (order, pool, game)
        for pool, members in enumerate(schedule.pools(drawn, seats), start=1)
        for order, game in enumerate(schedule.games(members, seats))
    ]
    new = [Fixture(n, round, pool, game) for n, (_, pool, game) in enumerate(sorted(games), first)]
    season.fixtures.extend(new)
    await leagues.save_fixtures(tx, season.league.id, new)


def _present(season: Season, fixture: Fixture) -> dict[int, Entrant]:
    """A game's entrants who have not withdrawn, by seat."""
    entrants = (season.entrants[number] for number in fixture.entrants)
    return {seat: entrant for seat, entrant in enumerate(entrants) if not entrant.withdrawn}


def _unopened(season: Season) -> list[Fixture]:
    return [each for each in season.fixtures if not (each.table_id or each.is_settled)]


async def _settle_walkovers(tx: Transaction, season: Season) -> None:
    for fixture in _unopened(season):
        if len(present := _present(season, fixture)) < 2:
            fixture.points = [WIN if seat in present else 0 for seat in range(season.league.seats)]
            fixture.void = not present
            await leagues.save_fixtures(tx, season.league.id, [fixture])


async def _end_round(tx: Transaction, season: Season) -> None:
    """End the league, or schedule a round for the pool winners.

    If the winners are too few to fill a table, the best of the rest join them.
    """
    league, pools = season.league, latest_round(all_pools(season))
    winners = [leader for pool in pools for leader in pool.leaders]
    field = [each for pool in pools for each in pool.standings if not each.entrant.withdrawn]
    field.sort(key=lambda s: (s.entrant not in winners, s.place, -s.points, -s.tiebreak))
    going_on = [standing.entrant for standing in field[: max(len(winners), league.seats)]]
    undecided = league.final and len(pools) > 1 and len(winners) > 1
    # If everyone is level, another round would only be the same again.
    if undecided and league.seats <= len(going_on) < sum(len(pool.standings) for pool in pools):
        await schedule_round(tx, season, going_on)
    else:
        league.stage = LeagueStage.OVER
        await leagues.set_stage(tx, league)


async def _open_games(batch: Batch, season: Season) -> int | None:
    """Open the games that are due. If one must wait, returns the seconds until the next try."""
    tx, league, wait = batch.tx, season.league, None
    setup = await moderation.setup_of(tx, league.guild_id)
    room = setup.most_tables - len(await tables.live_in(tx, league.guild_id))
    turns = AT_ONCE - await leagues.games_opened_since(tx, league.guild_id, utc.now() - PAUSE)
    playing = Counter(n for each in season.fixtures if each.is_running for n in each.entrants)
    seated = await tables.count_by_person(tx, league.guild_id)
    for fixture in _unopened(season):
        present = _present(season, fixture)
        if any(playing[entrant.number] >= league.at_a_time for entrant in present.values()):
            continue
        if any(seated[entrant.user_id] >= setup.most_each for entrant in present.values()):
            wait = WAIT_FOR_ROOM
            continue
        if room <= 0 or turns <= 0:
            return PAUSE if room > 0 else WAIT_FOR_ROOM
        table = _table_for(season, present)
        await opening.open_table(batch, table)
        async with batch.changing(table.id) as change:
            await starting.start_game(change)
        fixture.table_id, room, turns = table.id, room - 1, turns - 1
        playing.update(fixture.entrants)
        seated.update(entrant.user_id for entrant in present.values())
        await leagues.save_fixtures(tx, league.id, [fixture])
    return wait


def _table_for(season: Season, present: dict[int, Entrant]) -> Table:
    league = season.league
    table = opening.new_table(league.game, league.guild_id, league.channel_id, None)
    table.league = InLeague(league.id, league.name, league.began)
    table.options, table.pace, table.seating.size = league.options, league.pace, league.seats
    table.seating.players = [
        Player(entrant.user_id, seat, entrant.name)
        for seat, entrant in present.items()
        if entrant.user_id
    ]
    return table
