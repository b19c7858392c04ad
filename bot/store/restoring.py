"""Knowing that the database in use is a backup."""

from bot.store.backups import MARK
from bot.store.database import Transaction


async def take_mark(tx: Transaction) -> bool:
    """Whether this database is a copy. Once the transaction commits, it is the original."""
    marked = await tx.column("PRAGMA application_id") == [MARK]
    if marked:
        await tx.run("PRAGMA application_id = 0")
    return marked
