"""Working through one destination's letters, in order, until none is due."""

import asyncio
import logging
from collections.abc import Callable

import discord

from bot import clock, faults
from bot.delivery.direct import send_to_person
from bot.delivery.sending import is_refusal
from bot.delivery.thread import send_to_table
from bot.delivery.venue import Moved
from bot.store import letters, outbox
from bot.store.outbox import Destination, Owed
from bot.tables.hall import Hall

log = logging.getLogger(__name__)

AT_ONCE = 64
"""Letters in hand together, so that a backlog's pictures do not fill memory."""
MALFORMED = 50035


class Courier:
    def __init__(self, client: discord.Client, hall: Hall, retry_at: Callable[[int], None]) -> None:
        self._client = client
        self._hall = hall
        self._retry_at = retry_at
        self._desk = asyncio.Semaphore(AT_ONCE)
        self._sent: set[int] = set()
        """Letters that went out but are not yet struck off. A disk can stay full past a nonce."""

    async def deliver(self, to: Destination) -> None:
        database = self._hall.database
        while True:
            async with database.reading() as tx:
                queue = await outbox.queue(tx, to)
            if not queue or queue[0].due > clock.now():
                return
            try:
                if queue[0].id not in self._sent:
                    async with self._desk:
                        await self._send(to, queue[0])
            except Moved:
                continue
            except Exception as error:
                await (self._apologise if _hopeless(error) else self._postpone)(to, queue[0], error)
            else:
                self._sent.add(queue[0].id)
                async with database.writing() as tx:
                    await outbox.settle(tx, queue[0])
                self._sent.remove(queue[0].id)

    async def _send(self, to: Destination, owed: Owed) -> None:
        if to.user_id is None:
            await send_to_table(self._client, self._hall, to.table_id, owed)
        else:
            await send_to_person(self._client, self._hall, to.table_id, to.user_id, owed)

    async def _postpone(self, to: Destination, owed: Owed, error: Exception) -> None:
        """Discord bans bots that repeat refused requests, so those wait far longer."""
        refused = is_refusal(error)
        first, last = (clock.HOUR, clock.DAY) if refused else (5, clock.HOUR)
        due = clock.now() + min(first << min(owed.attempts, 10), last)
        log.warning(
            "A %s for table %s must wait: %s", type(owed.letter).__name__, to.table_id, error
        )
        async with self._hall.database.writing() as tx:
            outbox.postpone(tx, owed, due)
        self._retry_at(due)

    async def _apologise(self, to: Destination, owed: Owed, error: Exception) -> None:
        """A letter that cannot be written makes way for an apology, and holds up no other."""
        reference = faults.report(error, f"writing to table {to.table_id}")
        async with self._hall.database.writing() as tx:
            if isinstance(owed.letter, letters.Fault):
                await outbox.settle(tx, owed)
            else:
                tx.update("outbox", owed.id, {"letter": letters.Fault(reference)})


def _hopeless(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.code == MALFORMED or error.status == 413
    return not isinstance(error, faults.OUTSIDE)
