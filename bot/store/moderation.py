"""A server's setup, its bans, and the record of what its moderators did."""

from bot.model.ids import UserId
from bot.model.moderation import Act, Member, Setup
from bot.model.player import SeatStatus
from bot.model.table import Table
from bot.store.database import Transaction, row_of

_OPEN_TO_READER = "guild_id = ? AND (whisper_id IS NULL OR subject_id IS NOT ?)"


async def setup_of(tx: Transaction, guild_id: int) -> Setup:
    known = await tx.select(Setup, "guilds WHERE guild_id = ?", guild_id)
    return known[0] if known else Setup(guild_id)


async def save(tx: Transaction, setup: Setup) -> None:
    await tx.insert("guilds", row_of(setup), replace=True)


async def is_banned(tx: Transaction, guild_id: int, user_id: UserId) -> bool:
    sql = "SELECT 1 FROM bans WHERE guild_id = ? AND user_id = ?"
    return bool(await tx.run(sql, guild_id, user_id))


async def banned_in(tx: Transaction, guild_id: int) -> set[UserId]:
    return set(await tx.column("SELECT user_id FROM bans WHERE guild_id = ?", guild_id))


async def set_banned(tx: Transaction, guild_id: int, user_id: UserId, banned: bool) -> None:
    ban = "REPLACE INTO bans VALUES (?, ?)"
    unban = "DELETE FROM bans WHERE guild_id = ? AND user_id = ?"
    await tx.run(ban if banned else unban, guild_id, user_id)
    sql = """DELETE FROM players WHERE user_id = ? AND status = ?
             AND table_id IN (SELECT id FROM tables WHERE guild_id = ?)"""
    await tx.run(sql, user_id, SeatStatus.INVITED, guild_id)


async def record(tx: Transaction, act: Act) -> int:
    return await tx.insert("audit", row_of(act))


async def has_acted_on(
    tx: Transaction, table: Table, moderator_id: UserId, subject_id: UserId
) -> bool:
    """Whether a moderator has replaced someone at this table, or acted on them server-wide."""
    sql = """SELECT 1 FROM audit WHERE guild_id = ? AND coalesce(table_id, ?2) = ?2
             AND moderator_id = ? AND subject_id = ? AND whisper_id IS NULL"""
    return bool(await tx.run(sql, table.guild_id, table.id, moderator_id, subject_id))


async def act_numbered(tx: Transaction, act_id: int) -> Act:
    (act,) = await tx.select(Act, "audit WHERE id = ?", act_id)
    return act


async def acts(tx: Transaction, reader: Member, count: int, skip: int) -> list[Act]:
    """A stretch of the audit log, the latest first, without the reports about its reader."""
    source = f"audit WHERE {_OPEN_TO_READER} ORDER BY id DESC LIMIT ? OFFSET ?"
    return await tx.select(Act, source, reader.guild_id, reader.user_id, count, skip)


async def has_reported(tx: Transaction, guild_id: int, user_id: UserId, whisper_id: int) -> bool:
    sql = "SELECT 1 FROM audit WHERE guild_id = ? AND moderator_id = ? AND whisper_id = ?"
    return bool(await tx.run(sql, guild_id, user_id, whisper_id))


async def unread_reports(tx: Transaction, reader: Member, count: int) -> list[Act]:
    """The oldest reports that nobody has looked at, and that are not about their reader."""
    source = f"audit WHERE unread AND {_OPEN_TO_READER} ORDER BY id LIMIT ?"
    return await tx.select(Act, source, reader.guild_id, reader.user_id, count)


async def mark_read(tx: Transaction, report: Act) -> None:
    sql = "UPDATE audit SET unread = 0 WHERE unread AND whisper_id = ? AND moderator_id IS ?"
    await tx.run(sql, report.whisper_id, report.moderator_id)
