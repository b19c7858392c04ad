"""Each table's log: what was done, what was told, and the whole state afterwards."""

from msgspec import Struct

from bot import utc
from bot.model.ids import TableId
from bot.model.table import Table
from bot.store.database import Transaction, row_of
from bot.store.states import unpack
from games.core.log import Entry


async def append(tx: Transaction, table_id: TableId, entry: Entry, packed_state: bytes) -> None:
    row = {"table_id": table_id, **row_of(entry), "at": utc.now(), "state": packed_state}
    await tx.insert("log", row)


async def rewrite(tx: Transaction, table_id: TableId, entry: Entry, packed_state: bytes) -> None:
    """Replace an entry of the log. This is done only to erase someone's words."""
    sql = "UPDATE log SET action = ?, lines = ?, state = ? WHERE table_id = ? AND number = ?"
    await tx.run(sql, entry.action, entry.lines, packed_state, table_id, entry.number)


async def mark_planned(tx: Transaction, table_id: TableId, number: int) -> None:
    await tx.run("UPDATE log SET planned = 1 WHERE table_id = ? AND number = ?", table_id, number)


async def planned_numbers(tx: Transaction, table_id: TableId) -> list[int]:
    """The moves that a plan made. No entry says so, since rivals can read those in an export."""
    return await tx.column("SELECT number FROM log WHERE table_id = ? AND planned", table_id)


async def packed_after(tx: Transaction, table_id: TableId, number: int) -> bytes:
    sql = "SELECT state FROM log WHERE table_id = ? AND number = ?"
    return next(iter(await tx.column(sql, table_id, number)), b"")


async def packed_states(tx: Transaction, table_id: TableId) -> list[bytes]:
    return await tx.column("SELECT state FROM log WHERE table_id = ? ORDER BY number", table_id)


async def state_after(tx: Transaction, table: Table, number: int) -> Struct:
    return unpack(table.game, await packed_after(tx, table.id, number))


async def entries(tx: Transaction, table_id: TableId, numbers: range) -> list[Entry]:
    source = "log WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number"
    return await tx.select(Entry, source, table_id, numbers.start, numbers.stop)


async def all_entries(tx: Transaction, table: Table) -> list[Entry]:
    return await entries(tx, table.id, range(table.entries))


async def has_landmark(tx: Transaction, table_id: TableId, since: int) -> bool:
    sql = """SELECT 1 FROM log, json_each(lines) WHERE table_id = ? AND number >= ?
             AND json_extract(value, '$.landmark') AND json_type(value, '$.audience') IS NULL"""
    return bool(await tx.run(f"{sql} LIMIT 1", table_id, since))


async def public_numbers(tx: Transaction, table_id: TableId) -> list[int]:
    """The entries that spectators know of.

    The start is one, even if all that it says is secret. A move that was undone before they had
    been told of it is not.
    """
    sql = """SELECT DISTINCT number FROM log LEFT JOIN json_each(lines) WHERE table_id = ?1
             AND (json_type(coalesce(value, '{}'), '$.audience') IS NULL OR kind = 'start')
             AND (value IS NOT NULL OR kind != 'move')
             AND number NOT IN (SELECT target FROM log WHERE table_id = ?1 AND kind = 'undo'
                                AND json_type(lines, '$[0].audience') IS NOT NULL)
             ORDER BY number"""
    return await tx.column(sql, table_id)


async def times(tx: Transaction, table_id: TableId) -> list[int]:
    return await tx.column("SELECT at FROM log WHERE table_id = ? ORDER BY number", table_id)
