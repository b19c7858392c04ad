"""Leagues, with their entrants and fixtures. Each change makes its league due for a look."""

from collections.abc import Iterable

from bot.model.ids import LeagueId, TableId, UserId
from bot.model.leagues import Entrant, Fixture, League, LeaguePosted, LeagueStage, Season
from bot.model.ratings import Title
from bot.store.database import Transaction, row_of
from games.core.log import Mover
from games.core.refusal import Refused


async def add(tx: Transaction, league: League) -> None:
    row = row_of(league)
    del row["id"]
    league.id = LeagueId(await tx.insert("leagues", row | {"due": 0}))


async def set_stage(tx: Transaction, league: League) -> None:
    await tx.update("leagues", league.id, {"stage": league.stage, "began": league.began, "due": 0})


async def set_posted(tx: Transaction, league_id: LeagueId, posted: LeaguePosted) -> None:
    await tx.update("leagues", league_id, {"posted": posted})


async def set_crowned(tx: Transaction, league: League) -> None:
    await tx.update("leagues", league.id, {"crowned": league.crowned})


async def set_paused(tx: Transaction, league_id: LeagueId, paused: bool) -> None:
    await tx.update("leagues", league_id, {"paused": paused, "due": 0})


async def move(tx: Transaction, league_id: LeagueId, channel_id: int) -> None:
    sql = "UPDATE leagues SET channel_id = ?1, posted = ?2, due = 0"
    await tx.run(f"{sql} WHERE id = ?3 AND channel_id != ?1", channel_id, LeaguePosted(), league_id)


async def season(tx: Transaction, league_id: LeagueId) -> Season:
    found = await tx.select(League, "leagues WHERE id = ?", league_id)
    if not found:
        raise Refused("I know of no such league.")
    entrants = await tx.select(Entrant, "entrants WHERE league_id = ? ORDER BY number", league_id)
    fixtures = await tx.select(Fixture, "fixtures WHERE league_id = ? ORDER BY number", league_id)
    return Season(found[0], {entrant.number: entrant for entrant in entrants}, fixtures)


async def in_server(tx: Transaction, guild_id: int) -> list[League]:
    """A server's leagues, apart from cancelled ones, the newest first."""
    source = "leagues WHERE guild_id = ? AND stage != ? ORDER BY id DESC"
    return await tx.select(League, source, guild_id, LeagueStage.CANCELLED)


async def live(tx: Transaction) -> list[League]:
    return await tx.select(
        League, "leagues WHERE stage IN (?, ?)", LeagueStage.SIGN_UP, LeagueStage.RUNNING
    )


async def threads(tx: Transaction, league_id: LeagueId) -> dict[TableId, int]:
    """The thread of each of a league's games that has one."""
    sql = """SELECT table_id, thread_id FROM fixtures JOIN tables ON id = table_id
             WHERE league_id = ? AND thread_id"""
    return await tx.mapping(sql, league_id)


async def entered_by(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[LeagueId]:
    sql = """SELECT id FROM entrants JOIN leagues ON id = league_id
             WHERE user_id = ? AND guild_id = coalesce(?, guild_id)"""
    return await tx.column(sql, user_id, guild_id)


async def titles_of(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Title]:
    """The leagues that someone has won in one server or in all, the newest first."""
    source = """(SELECT league_id, leagues.name, channel_id
                 FROM entrants JOIN leagues ON id = league_id
                 WHERE user_id = ? AND guild_id = coalesce(?, guild_id)
                   AND number IN (SELECT value FROM json_each(crowned)))
                ORDER BY league_id DESC"""
    return await tx.select(Title, source, user_id, guild_id)


async def save_entrant(tx: Transaction, league_id: LeagueId, entrant: Entrant) -> None:
    await tx.insert("entrants", {"league_id": league_id, **row_of(entrant)}, replace=True)
    await set_due(tx, league_id, 0)


async def remove_entrant(tx: Transaction, league_id: LeagueId, number: int) -> None:
    await tx.run("DELETE FROM entrants WHERE league_id = ? AND number = ?", league_id, number)
    await set_due(tx, league_id, 0)


async def save_fixtures(tx: Transaction, league_id: LeagueId, fixtures: Iterable[Fixture]) -> None:
    for fixture in fixtures:
        row = {"league_id": league_id, **row_of(fixture)}
        await tx.insert("fixtures", row, replace=True)
    await set_due(tx, league_id, 0)


async def remove_round(tx: Transaction, league_id: LeagueId, round: int) -> None:
    await tx.run("DELETE FROM fixtures WHERE league_id = ? AND round = ?", league_id, round)


async def has_moved_since(
    tx: Transaction, league_id: LeagueId, user_id: UserId, since: int
) -> bool:
    """Whether someone has made a move of their own in any of a league's games."""
    sql = """SELECT 1 FROM fixtures JOIN players USING (table_id) JOIN log USING (table_id, seat)
             WHERE league_id = ? AND user_id = ? AND mover = ? AND at >= ? LIMIT 1"""
    return bool(await tx.run(sql, league_id, user_id, Mover.PERSON, since))


async def record_result(
    tx: Transaction, league_id: LeagueId, table_id: TableId, points: list[int] | None
) -> None:
    """Store a league game's points or, with None, void it. One that is void stays so."""
    sql = "UPDATE fixtures SET points = coalesce(?1, points), void = void OR ?1 IS NULL"
    await tx.run(f"{sql} WHERE table_id = ?2", points, table_id)
    await set_due(tx, league_id, 0)


async def games_opened_since(tx: Transaction, guild_id: int, since: int) -> int:
    sql = "SELECT count(*) FROM tables WHERE guild_id = ? AND status = 'running' AND opened > ?"
    return await tx.count(f"{sql} AND league IS NOT NULL", guild_id, since)


async def due(tx: Transaction, by: int) -> dict[LeagueId, int]:
    return await tx.mapping("SELECT id, due FROM leagues WHERE due <= ?", by)


async def set_due(tx: Transaction, league_id: LeagueId, moment: int) -> None:
    await tx.update("leagues", league_id, {"due": moment})


async def put_off(tx: Transaction, league_id: LeagueId, until: int | None) -> None:
    """Set when a league is next due, unless it has changed since it was last looked at.

    With None it is not due until it next changes.
    """
    await tx.run("UPDATE leagues SET due = ? WHERE id = ? AND due != 0", until, league_id)
