"""A server's setup, its bans, and the record of what its moderators did."""

from msgspec import Struct, structs

from bot.store.database import Transaction
from bot.tables.player import Standing, UserId
from bot.tables.table import DEFAULT_PACE, TableId


class Setup(Struct):
    guild_id: int
    channels: list[int] = []
    """Where games can be opened. None listed means anywhere."""
    games: list[str] = []
    """None listed means all."""
    pace: int = DEFAULT_PACE
    role_id: int | None = None
    most_tables: int = 500
    most_each: int = 25


class Act(Struct, kw_only=True):
    guild_id: int
    table_id: TableId | None = None
    moderator_id: UserId | None
    """None once they have had their data deleted."""
    deed: str
    subject_id: UserId | None = None
    reason: str
    at: int


async def setup_of(tx: Transaction, guild_id: int) -> Setup:
    known = await tx.records(Setup, "SELECT * FROM guilds WHERE guild_id = ?", guild_id)
    return known[0] if known else Setup(guild_id)


def save(tx: Transaction, setup: Setup) -> None:
    tx.insert("guilds", structs.asdict(setup), replace=True)


async def is_banned(tx: Transaction, guild_id: int, user_id: UserId) -> bool:
    sql = "SELECT 1 FROM bans WHERE guild_id = ? AND user_id = ?"
    return bool(await tx.run(sql, guild_id, user_id))


async def set_banned(tx: Transaction, guild_id: int, user_id: UserId, banned: bool) -> None:
    ban = "REPLACE INTO bans VALUES (?, ?)"
    unban = "DELETE FROM bans WHERE guild_id = ? AND user_id = ?"
    await tx.run(ban if banned else unban, guild_id, user_id)
    await tx.run(
        """DELETE FROM players WHERE user_id = ? AND standing = ?
           AND table_id IN (SELECT id FROM tables WHERE guild_id = ?)""",
        *(user_id, Standing.INVITED, guild_id),
    )


async def record(tx: Transaction, act: Act) -> int:
    tx.insert("audit", structs.asdict(act))
    return await tx.inserted_id()


async def act_numbered(tx: Transaction, act_id: int) -> Act:
    (act,) = await tx.records(Act, "SELECT * FROM audit WHERE id = ?", act_id)
    return act


async def acts(tx: Transaction, guild_id: int, count: int, skip: int) -> list[Act]:
    """The latest first."""
    sql = "SELECT * FROM audit WHERE guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
    return await tx.records(Act, sql, guild_id, count, skip)
