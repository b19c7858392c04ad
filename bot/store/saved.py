"""The uploads that servers keep."""

from bot.model.saved import Saved, SavedFile
from bot.store.database import Transaction, row_of


async def in_guild(tx: Transaction, guild_id: int) -> list[Saved]:
    """A server's saved files, the latest first."""
    return await tx.select(Saved, "saved WHERE guild_id = ? ORDER BY made DESC, name", guild_id)


async def file_of(tx: Transaction, saved: Saved) -> SavedFile:
    (file,) = await tx.select(SavedFile, "saved WHERE id = ?", saved.id)
    return file


async def add(tx: Transaction, file: SavedFile) -> None:
    await tx.insert("saved", row_of(file))


async def delete(tx: Transaction, saved: Saved) -> None:
    await tx.run("DELETE FROM saved WHERE id = ?", saved.id)
