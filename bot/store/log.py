"""Each table's log: what was done, what was told, and the whole state afterwards."""

import zlib
from enum import StrEnum

from msgspec import Struct, json

from bot import clock
from bot.store.database import Transaction
from bot.tables.table import Table, TableId
from games.core.events import Line
from games.core.seats import Seat


class Kind(StrEnum):
    START = "start"
    MOVE = "move"
    NOTICE = "notice"
    """Something that happened to the table and left the game's state as it was."""


class Entry(Struct, frozen=True):
    number: int
    kind: Kind
    seat: Seat | None
    action: str | None
    lines: list[Line]


async def append(tx: Transaction, table_id: TableId, entry: Entry, state: Struct) -> None:
    row = {
        "table_id": table_id,
        "number": entry.number,
        "kind": entry.kind,
        "seat": entry.seat,
        "action": entry.action,
        "lines": entry.lines,
        "at": clock.now(),
        "state": zlib.compress(json.encode(state)),
    }
    await tx.insert("log", row)


async def state_after(tx: Transaction, table: Table, number: int) -> Struct:
    (saved,) = await tx.column(
        "SELECT state FROM log WHERE table_id = ? AND number = ?", table.id, number
    )
    state: Struct = table.rules.load(zlib.decompress(saved))
    return state


async def entries(tx: Transaction, table_id: TableId, numbers: range) -> list[Entry]:
    return await tx.records(
        Entry,
        """SELECT number, kind, seat, action, lines FROM log
           WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number""",
        *(table_id, numbers.start, numbers.stop),
    )


async def heard(tx: Transaction, table_id: TableId, seat: Seat | None, span: range) -> list[Line]:
    """The lines of these entries that one seat, or the spectators, may hear."""
    told = await entries(tx, table_id, span)
    return [line for entry in told for line in entry.lines if line.reaches(seat)]
