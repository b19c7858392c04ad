"""Signing up for a league, and dropping out of one."""

from bot.model.delivery import Destination
from bot.model.ids import NO_TABLE, LeagueId, UserId
from bot.model.leagues import MOST_ENTRANTS, Entrant, LeagueStage, Season, running_tables
from bot.model.letters import EntrantNews, LeagueNews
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
    if known := season.entrant(account.user_id):
        removed = "A moderator has removed you from this league."
        raise Refused(removed if known.withdrawn else "You have already signed up.")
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
    A game that they forfeited by missing turns was never played, and so is not one of those.
    """
    games = season.games_of(entrant)
    played = (game for game in games if game.forfeited_by != entrant.number)
    finished = sum(game.points_of(entrant.number) is not None for game in played)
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
    await drop(batch, season, entrant)
    return True


async def withdraw_everywhere(
    batch: Batch, user_id: UserId, guild_id: int | None, by: UserId | None = None
) -> None:
    for league_id in await leagues.entered_by(batch.tx, user_id, guild_id):
        season = await batch.season(league_id)
        if season.league.is_live and (entrant := season.entrant(user_id)) and not entrant.withdrawn:
            await drop(batch, season, entrant, by)


def strike_out(season: Season, entrant: Entrant) -> bool:
    """Mark an entrant as withdrawn, without storing that. True if it has voided their games."""
    if void := would_void(season, entrant):
        for game in season.games_of(entrant):
            game.void = True
    entrant.withdrawn = True
    return void


async def drop(batch: Batch, season: Season, entrant: Entrant, by: UserId | None = None) -> None:
    """Take an entrant out of a league and its running games. `by` is the moderator who does so."""
    tx, league = batch.tx, season.league
    if league.stage is LeagueStage.SIGN_UP:
        await leagues.remove_entrant(tx, league.id, entrant.number)
        return
    games = season.games_of(entrant)
    running = running_tables(games)
    void = strike_out(season, entrant)
    if moderator := by and season.entrant(by):
        entrant.removed_by = moderator.number
    await leagues.save_fixtures(tx, league.id, games)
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


async def tell(batch: Batch, season: Season, entrant: Entrant, news: EntrantNews) -> None:
    if entrant.user_id:
        to = Destination(NO_TABLE, entrant.user_id)
        await batch.owe_at(to, LeagueNews(season.league.id, news))
