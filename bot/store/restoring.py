"""Going on from a backup."""

from bot.store.backups import MARK
from bot.store.database import Transaction


async def skip_table_ids(tx: Transaction, count: int) -> None:
    (last,) = await tx.column(
        "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'tables'"
    )
    await tx.run("DELETE FROM sqlite_sequence WHERE name = 'tables'")
    await tx.run("INSERT INTO sqlite_sequence VALUES ('tables', ?)", last + count)


async def take_mark(tx: Transaction) -> bool:
    """Remove the mark that says that this database is a backup, and say whether it had it."""
    marked = await tx.column("PRAGMA application_id") == [MARK]
    if marked:
        await tx.run("PRAGMA application_id = 0")
    return marked
