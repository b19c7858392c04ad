"""Working through one destination's letters, in order, until none is due."""

import logging

import discord

from bot import clock
from bot.delivery.direct import send_to_person
from bot.delivery.thread import send_to_table
from bot.store import outbox
from bot.store.outbox import Destination, Owed
from bot.tables.hall import Hall

log = logging.getLogger(__name__)

FIRST_RETRY = 15
LAST_RETRY = clock.HOUR


class Courier:
    def __init__(self, client: discord.Client, hall: Hall) -> None:
        self._client = client
        self._hall = hall

    async def deliver(self, to: Destination) -> None:
        database = self._hall.database
        while True:
            async with database.reading() as tx:
                queue = await outbox.queue(tx, to)
            if not queue or queue[0].due > clock.now():
                return
            owed = queue[0]
            try:
                await self._send(to, owed)
            except Exception as error:
                pause = _pause_after(error, owed)
                log.warning(
                    "%s to table %s waits %d s", owed.letter, to.table_id, pause, exc_info=True
                )
                async with database.writing() as tx:
                    await outbox.postpone(tx, owed, pause)
                return
            async with database.writing() as tx:
                await outbox.settle(tx, owed)

    async def _send(self, to: Destination, owed: Owed) -> None:
        if to.user_id is None:
            await send_to_table(self._client, self._hall, to.table_id, owed)
        else:
            await send_to_person(self._client, self._hall, to.table_id, to.user_id, owed)


def _pause_after(error: Exception, owed: Owed) -> int:
    """Discord bans bots that repeat refused requests, so those wait longest at once."""
    if isinstance(error, discord.Forbidden | discord.NotFound):
        return LAST_RETRY
    return min(FIRST_RETRY << owed.attempts, LAST_RETRY)
