"""Who brought which move's material into a game, so that its words can be erased with them."""

from bot.model.ids import TableId, UserId
from bot.store.database import Transaction


async def add(tx: Transaction, table_id: TableId, entry: int, author: UserId) -> None:
    await tx.insert("uploads", {"table_id": table_id, "number": entry, "author": author})


async def tables_of(tx: Transaction, author: UserId) -> list[TableId]:
    return await tx.column("SELECT DISTINCT table_id FROM uploads WHERE author = ?", author)


async def awaiting_a_yes(tx: Transaction, author: UserId) -> list[tuple[TableId, UserId]]:
    """The tables and people who have yet to confirm loading one of this author's saved files."""
    sql = "SELECT table_id, user_id FROM players WHERE json_extract(held, '$.author') = ?"
    return [(table_id, user_id) for table_id, user_id in await tx.run(sql, author)]


async def authors(tx: Transaction, table_id: TableId) -> dict[int, list[UserId | None]]:
    """The authors of each upload, by its entry of the log, with None for one who has been deleted.

    An upload from format 1 counts everyone who held the seat as its author.
    """
    found: dict[int, list[UserId | None]] = {}
    sql = "SELECT number, author FROM uploads WHERE table_id = ? ORDER BY number"
    for number, author in await tx.run(sql, table_id):
        found.setdefault(number, []).append(author)
    return found
