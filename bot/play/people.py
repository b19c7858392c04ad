"""A person's settings."""

from collections.abc import Mapping

from bot.model.ids import UserId
from bot.model.people import Person
from bot.model.player import SeatStatus
from bot.model.table import Status
from bot.play.batch import Batch
from bot.play.leagues.entrants import withdraw_everywhere
from bot.play.seats import leaver, vacate
from bot.store import people, tables
from bot.store.database import Transaction


async def person(tx: Transaction, user_id: UserId) -> Person:
    return await people.load(tx, user_id)


async def change_settings(batch: Batch, user_id: UserId, settings: Mapping[str, object]) -> Person:
    if settings:
        await people.update(batch.tx, user_id, **settings)
        for table_id in await tables.ids_of_person(batch.tx, user_id, None):
            async with batch.changing(table_id):
                pass  # Any change sets the table's alarm, here by the new quiet hours.
    return await people.load(batch.tx, user_id)


async def close_dms(batch: Batch, user_id: UserId, left_guild: int | None) -> None:
    """Stop sending them DMs; and if they have left a server, have computers mind their seats."""
    await people.update(batch.tx, user_id, dms_closed=True)
    if not left_guild:
        return
    await withdraw_everywhere(batch, user_id, left_guild)
    for table in await tables.of_person(batch.tx, user_id, left_guild):
        if table.status is Status.RUNNING and table.seating.find(user_id):
            async with batch.changing(table.id) as change:
                player = change.player(user_id)
                news = f"{leaver(table, player)} has left the server."
                await vacate(change, player, SeatStatus.MINDED, news)
