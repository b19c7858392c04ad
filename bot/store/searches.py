"""The people who are looking for a game."""

from bot.model.ids import UserId
from bot.model.searches import Search
from bot.store.database import Transaction, row_of


async def in_server(tx: Transaction, guild_id: int) -> list[Search]:
    """Whoever has waited longest comes first."""
    source = "searches WHERE guild_id = ? ORDER BY since, not_before"
    return await tx.select(Search, source, guild_id)


async def find(tx: Transaction, guild_id: int, user_id: UserId) -> Search | None:
    source = "searches WHERE guild_id = ? AND user_id = ?"
    return next(iter(await tx.select(Search, source, guild_id, user_id)), None)


async def servers_of(tx: Transaction, user_id: UserId) -> list[int]:
    return await tx.column("SELECT guild_id FROM searches WHERE user_id = ?", user_id)


async def save(tx: Transaction, search: Search) -> None:
    await tx.insert("searches", row_of(search), replace=True)


async def remove(tx: Transaction, guild_id: int, user_id: UserId) -> None:
    await tx.run("DELETE FROM searches WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
