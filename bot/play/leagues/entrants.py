"""Signing up for a league, and dropping out of one."""

from bot.model.ids import LeagueId, UserId
from bot.model.leagues import MOST_ENTRANTS, Entrant, LeagueStage, Season
from bot.model.people import Account
from bot.model.player import SeatStatus
from bot.play.admission import check_not_banned
from bot.play.batch import Batch
from bot.play.names import name_among
from bot.play.seats import vacate
from bot.store import leagues
from games.core.refusal import Refused
from games.core.seats import who


async def join(batch: Batch, league_id: LeagueId, account: Account) -> None:
    season = await batch.season(league_id)
    await check_not_banned(batch.tx, season.league.guild_id, account.user_id)
    if season.league.stage is not LeagueStage.SIGN_UP:
        raise Refused("The sign-up for this league has closed.")
    if season.entrant(account.user_id):
        raise Refused("You have already signed up.")
    if len(season.entrants) >= MOST_ENTRANTS:
        raise Refused(f"This league is full: it holds {MOST_ENTRANTS} entrants.")
    name = name_among((entrant.name for entrant in season.entrants.values()), account)
    number = max(season.entrants, default=0) + 1
    await leagues.save_entrant(batch.tx, league_id, Entrant(number, account.user_id, name))


def active_entrant(season: Season, user_id: UserId) -> Entrant:
    entrant = season.entrant(user_id)
    if not season.league.is_live:
        raise Refused("This league is over.")
    if entrant is None or entrant.withdrawn:
        raise Refused("You are not in this league.")
    return entrant


def would_void(season: Season, entrant: Entrant) -> bool:
    """Whether their games would be struck out if they left now.

    That is so in the first round of a league of duels, until half of their games are finished.
    """
    games = season.games_of(entrant)
    finished = sum(game.points_of(entrant.number) is not None for game in games)
    in_pools = all(fixture.round == 1 for fixture in season.fixtures)
    return season.league.seats == 2 and in_pools and 2 * finished < len(games)


async def withdraw(batch: Batch, league_id: LeagueId, user_id: UserId, *, confirmed: bool) -> bool:
    """Leave a league.

    Once it has started this needs to be `confirmed`, and returns False if not.
    """
    season = await batch.season(league_id)
    entrant = active_entrant(season, user_id)
    if season.league.stage is LeagueStage.RUNNING and not confirmed:
        return False
    await _drop(batch, season, entrant)
    return True


async def withdraw_everywhere(batch: Batch, user_id: UserId, guild_id: int | None) -> None:
    for league_id in await leagues.entered_by(batch.tx, user_id, guild_id):
        season = await batch.season(league_id)
        if season.league.is_live and (entrant := season.entrant(user_id)) and not entrant.withdrawn:
            await _drop(batch, season, entrant)


async def _drop(batch: Batch, season: Season, entrant: Entrant) -> None:
    tx, league = batch.tx, season.league
    if league.stage is LeagueStage.SIGN_UP:
        await leagues.remove_entrant(tx, league.id, entrant.number)
        return
    games = season.games_of(entrant)
    running = [game.table_id for game in games if game.table_id and game.is_running]
    if void := would_void(season, entrant):
        for game in games:
            game.void = True
        await leagues.save_fixtures(tx, league.id, games)
    entrant.withdrawn = True
    await leagues.save_entrant(tx, league.id, entrant)
    for table_id in running:
        async with batch.changing(table_id) as change:
            player = change.table.seating.record_of(entrant.user_id)
            if player and player.status is SeatStatus.PLAYING:
                uncounted = ", in which this game will not count" if void else ""
                news = f"{who(player.seat)} leaves the league{uncounted}."
                await vacate(change, player, SeatStatus.RESIGNED, news)
            elif player and player.status is SeatStatus.MINDED:
                player.status = SeatStatus.RESIGNED
