"""Each table's log: what was done, what was told, and the whole state afterwards."""

import zlib
from collections.abc import Iterator

from msgspec import Struct, json, structs

from bot import clock
from bot.store.database import Transaction
from bot.tables.table import Table, TableId
from games.core.events import Line
from games.core.log import Entry
from games.core.seats import Seat


async def append(tx: Transaction, table_id: TableId, entry: Entry, state: Struct | None) -> None:
    """With no state the last one is carried over unread, so a damaged game can still be ended."""
    saved = (
        zlib.compress(json.encode(state), level=3)
        if state
        else await _saved(tx, table_id, entry.number - 1)
    )
    row = {"table_id": table_id, **structs.asdict(entry), "at": clock.now(), "state": saved}
    tx.insert("log", row)


async def state_after(tx: Transaction, table: Table, number: int) -> Struct:
    return unpack(table, await _saved(tx, table.id, number))


def unpack(table: Table, packed: bytes) -> Struct:
    state: Struct = table.rules.load(zlib.decompress(packed))
    return state


async def entries(tx: Transaction, table_id: TableId, numbers: range) -> list[Entry]:
    return await tx.records(
        Entry,
        f"""SELECT {", ".join(Entry.__struct_fields__)} FROM log
            WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number""",
        *(table_id, numbers.start, numbers.stop),
    )


async def heard(tx: Transaction, table_id: TableId, seat: Seat | None, span: range) -> list[Line]:
    """The lines of these entries that one seat, or the spectators, may hear."""
    told = await entries(tx, table_id, span)
    return [line for entry in told for line in entry.lines if line.reaches(seat)]


async def has_landmark(tx: Transaction, table_id: TableId, since: int) -> bool:
    sql = """SELECT 1 FROM log, json_each(lines) WHERE table_id = ? AND number >= ?
             AND json_extract(value, '$.landmark') AND json_type(value, '$.audience') IS NULL"""
    return bool(await tx.run(f"{sql} LIMIT 1", table_id, since))


async def public_numbers(tx: Transaction, table_id: TableId) -> list[int]:
    sql = """SELECT DISTINCT number FROM log LEFT JOIN json_each(lines) WHERE table_id = ?
             AND json_type(coalesce(value, '{}'), '$.audience') IS NULL
             AND (value IS NOT NULL OR kind != 'move') ORDER BY number"""
    return await tx.column(sql, table_id)


async def times(tx: Transaction, table_id: TableId) -> list[int]:
    return await tx.column("SELECT at FROM log WHERE table_id = ? ORDER BY number", table_id)


async def saved_states(tx: Transaction, table_id: TableId) -> Iterator[bytes]:
    packed = await tx.column("SELECT state FROM log WHERE table_id = ? ORDER BY number", table_id)
    return map(zlib.decompress, packed)


async def _saved(tx: Transaction, table_id: TableId, number: int) -> bytes:
    sql = "SELECT state FROM log WHERE table_id = ? AND number = ?"
    saved: bytes = (await tx.column(sql, table_id, number))[0]
    return saved
