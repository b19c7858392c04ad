"""Reading leagues."""

from bot.model.ids import LeagueId, TableId, UserId
from bot.model.leagues import League, Season
from bot.store import leagues
from bot.store.database import Transaction


async def season(tx: Transaction, league_id: LeagueId) -> Season:
    return await leagues.season(tx, league_id)


async def in_server(tx: Transaction, guild_id: int) -> list[League]:
    return await leagues.in_server(tx, guild_id)


async def entered_by(tx: Transaction, user_id: UserId, guild_id: int) -> list[LeagueId]:
    return await leagues.entered_by(tx, user_id, guild_id)


async def threads(tx: Transaction, league_id: LeagueId) -> dict[TableId, int]:
    return await leagues.threads(tx, league_id)
