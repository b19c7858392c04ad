"""Working through one destination's letters, in order, until none is due."""

import asyncio
import logging
from collections.abc import Callable, Iterable

import discord

from bot import faults, utc
from bot.model import letters
from bot.model.delivery import Destination, Live, Owed, Trouble
from bot.model.table import Status
from bot.play.change import Change
from bot.play.telling import trouble
from bot.play.transactions import Transactions
from bot.service.delivery.direct import send_to_person
from bot.service.delivery.errors import is_hopeless, is_refusal
from bot.service.delivery.no_table import send_to_entrant, send_to_log
from bot.service.delivery.thread import NewThread, send_to_table
from bot.service.delivery.tidying import tidy
from bot.store import live, outbox

log = logging.getLogger(__name__)

AT_ONCE = 64
"""The most letters that are written at once, so that a backlog's pictures do not fill memory."""
PATIENCE = 6
"""After this many attempts, or about five minutes, a passing failure counts as a lasting one."""
LAST_ATTEMPT = 6
"""After this many attempts, or about two days, refused letters are dropped.

Those of a lobby or a running game are not.
"""


class Sender:
    def __init__(
        self,
        client: discord.Client,
        transactions: Transactions,
        retry_at: Callable[[int], None],
        owing: Iterable[Destination],
    ) -> None:
        self._client = client
        self._transactions = transactions
        self._retry_at = retry_at
        self._at_once = asyncio.Semaphore(AT_ONCE)
        self._sent: dict[int, Live | None] = {}
        """The letters that went out, but that a full disk has kept in the outbox.

        They are remembered here because their nonces protect them for only a few minutes.
        """
        self._in_doubt = set(owing)
        """Where the first letter may have gone out unrecorded, before a failure or a restart."""

    async def deliver(self, to: Destination) -> None:
        database, remade = self._transactions.database, False
        while True:
            async with database.reading() as tx:
                queue = await outbox.queue(tx, to)
            if not queue:
                self._in_doubt.discard(to)
                return
            # A new DM may be a call, which must not wait behind an old one.
            if queue[0].due > utc.now() and not (to.user_id and not queue[-1].attempts):
                self._retry_at(queue[0].due)
                return
            try:
                if queue[0].id not in self._sent:
                    async with self._at_once:
                        self._sent[queue[0].id] = await self._send(to, queue[0])
            except NewThread as error:
                if remade:  # Something deletes each new one.
                    await self._postpone(to, queue[0], error)
                remade = True
            except Exception as error:
                await (self._apologise if is_hopeless(error) else self._postpone)(
                    to, queue[0], error
                )
            else:
                async with database.writing() as tx:
                    # If the letter is gone, its reader may just have deleted their data.
                    kept = await outbox.remove(tx, queue[0]) and self._sent[queue[0].id]
                    # An offer may have closed while it was on its way.
                    if kept and (await live.keep(tx, to, kept) or kept.offer_id):
                        await outbox.owe(tx, to, letters.Tidy())
                del self._sent[queue[0].id]

    async def _send(self, to: Destination, owed: Owed) -> Live | None:
        client, transactions = self._client, self._transactions
        in_doubt, kept = to in self._in_doubt, None
        self._in_doubt.add(to)
        if isinstance(owed.letter, letters.Tidy):
            await tidy(client, transactions, to)
        elif to.guild_id:
            await send_to_log(client, transactions, to.guild_id, owed)
        elif to.user_id and not to.table_id:
            await send_to_entrant(client, transactions, to.user_id, owed)
        elif to.user_id is None:
            kept = await send_to_table(client, transactions, to.table_id, owed, in_doubt=in_doubt)
        else:
            kept = await send_to_person(
                client, transactions, to.table_id, to.user_id, owed, in_doubt=in_doubt
            )
        self._in_doubt.remove(to)
        return kept

    async def _postpone(self, to: Destination, owed: Owed, error: Exception) -> None:
        """Put off a destination's letters.

        A refusal waits far longer: Discord bans bots that repeat them.
        """
        refused = is_refusal(error) or isinstance(error, NewThread)
        first, last = (utc.HOUR, utc.DAY) if refused else (5, utc.HOUR)
        due = utc.now() + min(first << min(owed.attempts, 10), last)
        log.warning("A %s for %s must wait: %s", type(owed.letter).__name__, to.in_words, error)
        async with self._transactions.writing() as batch:
            is_live = False
            if to.table_id:
                async with batch.changing(to.table_id) as change:
                    await _note_failure(change, to, owed, refused=refused)
                is_live = change.table.status in (Status.LOBBY, Status.RUNNING)
            if refused and not is_live and owed.attempts >= LAST_ATTEMPT:
                await outbox.discard(batch.tx, to)
            else:
                await outbox.postpone(batch.tx, to, due)

    async def _apologise(self, to: Destination, owed: Owed, error: Exception) -> None:
        """Replace a letter that cannot be written with an apology, so that it holds up no other."""
        reference = faults.report(error, f"writing to {to.in_words}")
        async with self._transactions.database.writing() as tx:
            if isinstance(owed.letter, letters.Fault):
                await outbox.remove(tx, owed)
            else:
                await outbox.replace(tx, owed, letters.Fault(reference))


async def _note_failure(change: Change, to: Destination, owed: Owed, *, refused: bool) -> None:
    """Have a table do without a destination whose failure lasts."""
    if not refused and owed.attempts < PATIENCE:
        return
    if to.user_id is None:
        await trouble.cut_off(change, Trouble.REFUSED)
    else:
        only_new = refused or owed.attempts > PATIENCE
        await trouble.ping_meanwhile(change, to.user_id, only_new=only_new)
