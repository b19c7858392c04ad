"""Going on from a backup."""

from bot.store.backups import MARK
from bot.store.database import Transaction


async def skip_ids(tx: Transaction, count: int) -> None:
    """Leave a gap before the numbers of new tables and leagues."""
    for name in ("tables", "leagues"):
        sql = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
        (last,) = await tx.column(sql, name)
        await tx.run("DELETE FROM sqlite_sequence WHERE name = ?", name)
        await tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", name, last + count)


async def is_marked(tx: Transaction) -> bool:
    """Whether this database is a backup that no bot has yet run on."""
    return await tx.column("PRAGMA application_id") == [MARK]


async def remove_mark(tx: Transaction) -> None:
    await tx.run("PRAGMA application_id = 0")
