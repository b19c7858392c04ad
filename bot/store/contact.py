"""Blocks, mutes, and the invitations of the last day."""

from bot.model.ids import TableId, UserId
from bot.store.database import Transaction
from games.core.seats import Seat


async def blocked_by(tx: Transaction, user_id: UserId) -> list[UserId]:
    return await tx.column("SELECT blocked_id FROM blocks WHERE user_id = ?", user_id)


async def has_blocked(tx: Transaction, user_id: UserId, other_id: UserId) -> bool:
    sql = "SELECT 1 FROM blocks WHERE user_id = ? AND blocked_id = ?"
    return bool(await tx.run(sql, user_id, other_id))


async def blocks_among(tx: Transaction, user_ids: list[UserId]) -> set[frozenset[UserId]]:
    """The pairs of these people in which one has blocked the other."""
    rows = await tx.run(
        """SELECT user_id, blocked_id FROM blocks
           WHERE user_id IN (SELECT value FROM json_each(?1))
             AND blocked_id IN (SELECT value FROM json_each(?1))""",
        user_ids,
    )
    return {frozenset(row) for row in rows}


async def set_blocked(tx: Transaction, user_id: UserId, other_id: UserId, on: bool) -> None:
    block = "REPLACE INTO blocks VALUES (?, ?)"
    unblock = "DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?"
    await tx.run(block if on else unblock, user_id, other_id)


async def muted_by(tx: Transaction, user_id: UserId) -> list[UserId]:
    return await tx.column("SELECT muted_id FROM mutes WHERE user_id = ?", user_id)


async def set_muted(tx: Transaction, user_id: UserId, other_id: UserId, on: bool) -> None:
    mute = "REPLACE INTO mutes VALUES (?, ?)"
    unmute = "DELETE FROM mutes WHERE user_id = ? AND muted_id = ?"
    await tx.run(mute if on else unmute, user_id, other_id)


async def who_mutes_or_blocks(tx: Transaction, table_id: TableId, other_id: UserId) -> list[UserId]:
    """Of the people at this table."""
    sql = """SELECT user_id FROM players JOIN mutes USING (user_id)
             WHERE table_id = ?1 AND muted_id = ?2
             UNION
             SELECT user_id FROM players JOIN blocks USING (user_id)
             WHERE table_id = ?1 AND blocked_id = ?2"""
    return await tx.column(sql, table_id, other_id)


async def seats_muted_by(tx: Transaction, table_id: TableId, user_id: UserId) -> list[Seat]:
    sql = "SELECT seat FROM seat_mutes WHERE table_id = ? AND user_id = ?"
    return await tx.column(sql, table_id, user_id)


async def who_mutes_seat(tx: Transaction, table_id: TableId, seat: Seat) -> list[UserId]:
    sql = "SELECT user_id FROM seat_mutes WHERE table_id = ? AND seat = ?"
    return await tx.column(sql, table_id, seat)


async def set_seat_muted(
    tx: Transaction, table_id: TableId, user_id: UserId, seat: Seat, on: bool
) -> None:
    mute = "REPLACE INTO seat_mutes VALUES (?, ?, ?)"
    unmute = "DELETE FROM seat_mutes WHERE table_id = ? AND user_id = ? AND seat = ?"
    await tx.run(mute if on else unmute, table_id, user_id, seat)


async def add_invitation(
    tx: Transaction,
    table_id: TableId,
    host_id: UserId,
    invitee_id: UserId,
    *,
    declined: bool,
    expires: int,
) -> None:
    sql = "INSERT INTO invitations VALUES (?, ?, ?, ?, ?)"
    await tx.run(sql, table_id, host_id, invitee_id, declined, expires)


async def invitations(tx: Transaction, host_id: UserId, invitee_id: UserId, now: int) -> list[bool]:
    """Whether each of this host's recent and unaccepted invitations to this person was declined."""
    sql = "SELECT declined FROM invitations WHERE host_id = ? AND invitee_id = ? AND expires > ?"
    return [bool(declined) for declined in await tx.column(sql, host_id, invitee_id, now)]


async def forget_invitations(tx: Transaction, table_id: TableId, invitee_id: UserId) -> None:
    sql = "DELETE FROM invitations WHERE table_id = ? AND invitee_id = ?"
    await tx.run(sql, table_id, invitee_id)


async def declined_by(tx: Transaction, user_ids: list[UserId]) -> set[tuple[UserId, TableId]]:
    """The lobbies that each of these people has lately declined or left."""
    sql = """SELECT invitee_id, table_id FROM invitations
             WHERE declined AND invitee_id IN (SELECT value FROM json_each(?))"""
    return {(row["invitee_id"], row["table_id"]) for row in await tx.run(sql, user_ids)}
