"""Keeping a league going: opening its games, and following one round with the next.

All of it is worked out from what is stored, so it can be done again after a crash at any point.
"""

from collections import Counter
from collections.abc import Sequence
from secrets import SystemRandom

from bot import utc
from bot.model.ids import LeagueId
from bot.model.leagues import WIN, Entrant, Fixture, LeagueStage, Season
from bot.model.letters import EntrantNews
from bot.model.player import Counting, Player
from bot.model.table import InLeague, Table
from bot.play.batch import Batch
from bot.play.leagues import entrants, schedule
from bot.play.leagues.finals import going_on
from bot.play.leagues.standings import all_pools, champions
from bot.play.lobbies import opening, starting
from bot.store import leagues, moderation, tables
from bot.store.database import Transaction

AT_ONCE, PAUSE = 4, 30
"""A server's leagues open at most AT_ONCE games in PAUSE seconds. Each takes about ten requests."""
WAIT_FOR_ROOM = 10 * utc.MINUTE
SECOND_TRY = utc.MINUTE


async def advance(batch: Batch, league_id: LeagueId) -> tuple[Season, int | None]:
    """Begin on time, withdraw the absent, settle walkovers, end a round and open the games due.

    Returns the season, and when to run this again even if nothing changes.
    """
    tx, wait = batch.tx, None
    await _withdraw_the_absent(batch, league_id)
    season = await leagues.season(tx, league_id)
    if season.league.stage is LeagueStage.SIGN_UP and not season.league.paused:
        wait = await _begin_if_due(tx, season)
    if season.league.stage is LeagueStage.RUNNING and not season.league.paused:
        await _settle_walkovers(tx, season)
        if all(fixture.is_settled for fixture in season.fixtures):
            await _end_round(tx, season)
        wait = await _open_games(batch, season)
    if season.league.stage is LeagueStage.OVER:
        await _tell_of_titles(batch, season)
    await leagues.set_due(tx, league_id, utc.now() + SECOND_TRY)  # In case showing it fails.
    return season, None if wait is None else utc.now() + wait


async def begin(tx: Transaction, season: Season) -> None:
    """Close the sign-up, and draw the first round."""
    league = season.league
    for removed in [entrant for entrant in season.entrants.values() if entrant.withdrawn]:
        await leagues.remove_entrant(tx, league.id, removed.number)
        del season.entrants[removed.number]
    league.stage, league.began = LeagueStage.RUNNING, utc.now()
    await leagues.set_stage(tx, league)
    await _schedule_round(tx, season, season.remaining)


async def _schedule_round(tx: Transaction, season: Season, field: Sequence[Entrant]) -> None:
    """Store every game of the next round, with pools and seats drawn by lot."""
    seats, first = season.league.seats, len(season.fixtures)
    round = season.fixtures[-1].round + 1 if season.fixtures else 1
    drawn = SystemRandom().sample([entrant.number for entrant in field], len(field))
    games = [
        (order, pool, game)
        for pool, members in enumerate(schedule.pools(drawn, seats), start=1)
        for order, game in enumerate(schedule.games(members, seats))
    ]
    new = [Fixture(n, round, pool, game) for n, (_, pool, game) in enumerate(sorted(games), first)]
    season.fixtures.extend(new)
    await leagues.save_fixtures(tx, season.league.id, new)


async def _begin_if_due(tx: Transaction, season: Season) -> int | None:
    """If its start is still to come, returns the seconds until then."""
    starts, now = season.league.starts, utc.now()
    if starts and starts > now:
        return starts - now
    if starts and len(season.remaining) >= schedule.fewest_entrants(season.league.seats):
        await begin(tx, season)
    return None


def _present(season: Season, fixture: Fixture) -> dict[int, Entrant]:
    """A game's entrants who have not withdrawn, by seat."""
    drawn = (season.entrants[number] for number in fixture.entrants)
    return {seat: entrant for seat, entrant in enumerate(drawn) if not entrant.withdrawn}


def _have_removed_a_rival(season: Season, fixture: Fixture) -> set[int | None]:
    """The entrants who can score nothing in a game, since it was they who emptied a seat of it."""
    return {season.entrants[number].removed_by for number in fixture.entrants}


def _unopened(season: Season) -> list[Fixture]:
    return [fixture for fixture in season.fixtures if fixture.is_to_come]


async def _withdraw_the_absent(batch: Batch, league_id: LeagueId) -> None:
    while True:
        season = await leagues.season(batch.tx, league_id)
        absent = next((entrant for entrant in season.remaining if entrant.absent), None)
        if not (absent and season.league.stage is LeagueStage.RUNNING):
            return
        await entrants.drop(batch, season, absent)
        await entrants.tell(batch, season, absent, EntrantNews.ABSENT)


async def _settle_walkovers(tx: Transaction, season: Season) -> None:
    for fixture in _unopened(season):
        if len(present := _present(season, fixture)) < 2:
            removers = _have_removed_a_rival(season, fixture)
            winners = [seat for seat, entrant in present.items() if entrant.number not in removers]
            fixture.points = [WIN if seat in winners else 0 for seat in range(season.league.seats)]
            fixture.void = not winners
            await leagues.save_fixtures(tx, season.league.id, [fixture])


async def _end_round(tx: Transaction, season: Season) -> None:
    if finalists := going_on(season, season.fixtures[-1].round):
        await _schedule_round(tx, season, finalists)
    else:
        season.league.stage = LeagueStage.OVER
        await leagues.set_stage(tx, season.league)


async def _tell_of_titles(batch: Batch, season: Season) -> None:
    """Tell whoever has gained or lost the title, at the league's end or by a ruling since."""
    league, holders = season.league, [each.number for each in champions(all_pools(season))]
    gained = EntrantNews.SHARED_TITLE if len(holders) > 1 else EntrantNews.GAINED_TITLE
    for number in sorted(set(holders) ^ set(league.crowned)):
        news = gained if number in holders else EntrantNews.LOST_TITLE
        await entrants.tell(batch, season, season.entrants[number], news)
    league.crowned = holders
    await leagues.set_crowned(batch.tx, league)


async def _open_games(batch: Batch, season: Season) -> int | None:
    """Open the games that are due. If one must wait, returns the seconds until the next try."""
    tx, league, wait = batch.tx, season.league, None
    setup = await moderation.setup_of(tx, league.guild_id)
    room = setup.most_tables - await tables.count_in(tx, league.guild_id)
    may_open = AT_ONCE - await leagues.games_opened_since(tx, league.guild_id, utc.now() - PAUSE)
    playing = Counter(n for each in season.fixtures if each.is_running for n in each.entrants)
    seated = await tables.count_by_person(tx, league.guild_id)
    for fixture in _unopened(season):
        present = _present(season, fixture)
        if any(playing[entrant.number] >= league.at_a_time for entrant in present.values()):
            continue
        if any(seated[entrant.user_id] >= setup.most_each for entrant in present.values()):
            wait = WAIT_FOR_ROOM
            continue
        if room <= 0 or may_open <= 0:
            return PAUSE if room > 0 else WAIT_FOR_ROOM
        table = _table_for(season, fixture)
        await opening.open_table(batch, table)
        async with batch.changing(table.id) as change:
            await starting.start_game(change)
        fixture.table_id, room, may_open = table.id, room - 1, may_open - 1
        playing.update(fixture.entrants)
        seated.update(entrant.user_id for entrant in present.values())
        await leagues.save_fixtures(tx, league.id, [fixture])
    return wait


def _table_for(season: Season, fixture: Fixture) -> Table:
    league, removers = season.league, _have_removed_a_rival(season, fixture)
    table = opening.new_table(league.game, league.guild_id, league.channel_id, None)
    table.league = InLeague(league.id, league.name, league.began)
    table.not_before = league.not_before
    table.options, table.pace, table.seating.size = league.options, league.pace, league.seats
    for seat, entrant in _present(season, fixture).items():
        assert entrant.user_id, "whoever deletes their data is withdrawn"
        counting = Counting.ONLY_A_LOSS if entrant.number in removers else Counting.ALWAYS
        table.seating.players.append(Player(entrant.user_id, seat, entrant.name, counting=counting))
    return table
