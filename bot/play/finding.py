"""Finding tables: by their thread, and by who plays at them."""

from bot.model.ids import UserId
from bot.model.table import Table
from bot.store import tables
from bot.store.database import Transaction


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    return await tables.in_thread(tx, channel_id)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    return await tables.of_person(tx, user_id, guild_id)
