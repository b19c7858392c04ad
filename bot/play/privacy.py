"""Showing and erasing all that is stored about one person."""

from typing import Any

from bot.model.ids import UserId
from bot.model.player import SeatStatus
from bot.model.table import Status
from bot.play.moderation.acts import unseat
from bot.play.seats import hashed_id
from bot.play.transactions import Batch
from bot.store import privacy, tables
from bot.store.database import Transaction


async def stored_about(tx: Transaction, user_id: UserId) -> dict[str, list[dict[str, Any]]]:
    return await privacy.gather(tx, user_id)


async def erase(batch: Batch, user_id: UserId) -> None:
    """Their games go on without them. A ban stays, or deleting would be a way round it."""
    for table in await tables.of_person(batch.tx, user_id, None):
        async with batch.changing(table.id) as change:
            await unseat(change, user_id)
    for table_id in await tables.ever_joined(batch.tx, user_id, Status.RUNNING):
        async with batch.changing(table_id) as change:
            seating = change.table.seating
            if (known := seating.record_of(user_id)) and known.status is not SeatStatus.INVITED:
                seating.barred[hashed_id(change.table, user_id)] = known.seat
    await privacy.erase(batch.tx, user_id)
