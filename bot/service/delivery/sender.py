"""Working through one destination's letters, in order, until none is due."""

import logging
from collections.abc import Callable, Iterable

import discord

from bot import faults, utc
from bot.model import letters
from bot.model.delivery import Destination, Live, Owed, Trouble
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.telling import trouble
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.direct import send_to_person
from bot.service.delivery.errors import is_hopeless, is_refusal, seconds_to_wait
from bot.service.delivery.no_table import send_news, send_to_log
from bot.service.delivery.slots import Slots
from bot.service.delivery.thread import NewThread, send_to_table
from bot.service.delivery.tidying import tidy
from bot.store import live, outbox, tables

log = logging.getLogger(__name__)

PATIENCE = 6
"""After this many attempts, or about five minutes, a passing failure counts as a lasting one."""
LONG_WAIT = 10 * utc.MINUTE
"""So does a rate limit that is longer than this."""
LAST_ATTEMPT = 6
"""After this many attempts, or about two days, refused letters are dropped.

Those of a lobby or a running game are not, nor those to a thread in a server that has removed the
bot and may add it again.
"""


class Sender:
    def __init__(
        self,
        courier: Courier,
        transactions: Transactions,
        retry_at: Callable[[int], None],
        owing: Iterable[Destination],
    ) -> None:
        self._courier = courier
        self._transactions = transactions
        self._retry_at = retry_at
        self._slots = Slots()
        self._sent: dict[int, Live | None] = {}
        """The letters that went out, but that a full disk has kept in the outbox.

        They are remembered here because their nonces protect them for only a few minutes.
        """
        self._in_doubt = set(owing)
        """Where the first letter may have gone out unrecorded, before a failure or a restart."""

    async def deliver(self, to: Destination) -> None:
        database, remade = self._transactions.database, False
        guild_id = to.guild_id or 0
        while True:
            async with database.reading() as tx:
                queue = await outbox.queue(tx, to)
                if to.table_id and not guild_id:
                    guild_id = await tables.server_of(tx, to.table_id)
            if not queue:
                self._in_doubt.discard(to)
                return
            owed = queue[0]
            # A new DM may be a call, which must not wait behind an old one.
            has_new_dm = to.user_id and not queue[-1].attempts
            if owed.due > utc.now() and not has_new_dm:
                self._retry_at(owed.due)
                return
            try:
                if owed.id not in self._sent:
                    async with self._slots.one_for(guild_id):
                        self._sent[owed.id] = await self._send(to, owed)
            except NewThread as error:
                if remade:  # Something deletes each new one.
                    await self._postpone(to, owed, error)
                remade = True
            except Exception as error:
                if is_hopeless(error):
                    await self._apologise(to, owed, error)
                else:
                    await self._postpone(to, owed, error)
            else:
                await self._note_sent(to, owed, self._sent[owed.id])
                del self._sent[owed.id]

    async def _send(self, to: Destination, owed: Owed) -> Live | None:
        courier, transactions = self._courier, self._transactions
        in_doubt, kept = to in self._in_doubt, None
        self._in_doubt.add(to)
        if isinstance(owed.letter, letters.Tidy):
            await tidy(courier, transactions, to)
        elif to.guild_id:
            await send_to_log(courier, transactions, to.guild_id, owed)
        elif to.user_id and not to.table_id:
            await send_news(courier, transactions, to.user_id, owed)
        elif to.user_id is None:
            kept = await send_to_table(courier, transactions, to.table_id, owed, in_doubt=in_doubt)
        else:
            kept = await send_to_person(
                courier, transactions, to.table_id, to.user_id, owed, in_doubt=in_doubt
            )
        self._in_doubt.remove(to)
        log.debug("A %s for %s is done.", type(owed.letter).__name__, to.in_words)
        return kept

    async def _note_sent(self, to: Destination, owed: Owed, kept: Live | None) -> None:
        """Take a letter out of the outbox, and remember its message if that is kept current."""
        async with self._transactions.database.writing() as tx:
            # If the letter is gone, its reader may just have deleted their data.
            if await outbox.remove(tx, owed) and kept:
                outdates_one = await live.keep(tx, to, kept)
                # An offer may have closed while it was on its way.
                if outdates_one or kept.offer_id:
                    await outbox.owe(tx, to, letters.Tidy())

    async def _postpone(self, to: Destination, owed: Owed, error: Exception) -> None:
        refused = is_refusal(error) or isinstance(error, NewThread)
        wait = _wait_after(error, owed.attempts, refused=refused)
        lasting = refused or owed.attempts >= PATIENCE or wait > LONG_WAIT
        log.warning("A %s for %s must wait: %s", type(owed.letter).__name__, to.in_words, error)
        async with self._transactions.writing() as batch:
            is_kept = False
            if to.table_id:
                async with batch.changing(to.table_id) as change:
                    if lasting:
                        await _do_without(change, to, only_new=refused or owed.attempts != PATIENCE)
                is_kept = self._keeps_trying(change.table, to)
            if refused and not is_kept and owed.attempts >= LAST_ATTEMPT:
                await outbox.discard(batch.tx, to)
            else:
                await outbox.postpone(batch.tx, to, utc.now() + wait)

    def _keeps_trying(self, table: Table, to: Destination) -> bool:
        is_shut_out = to.user_id is None and not self._courier.client.get_guild(table.guild_id)
        return is_shut_out or table.status in (Status.LOBBY, Status.RUNNING)

    async def _apologise(self, to: Destination, owed: Owed, error: Exception) -> None:
        """Replace a letter that cannot be written with an apology, so that it holds up no other."""
        reference = faults.report(error, f"writing to {to.in_words}")
        async with self._transactions.database.writing() as tx:
            if isinstance(owed.letter, letters.Fault):
                await outbox.remove(tx, owed)
            else:
                await outbox.replace(tx, owed, letters.Fault(reference))


def _wait_after(error: Exception, attempts: int, *, refused: bool) -> int:
    """The seconds until the next try. A refusal waits long: Discord bans bots that repeat them."""
    if isinstance(error, discord.RateLimited):
        return seconds_to_wait(error)
    first, last = (utc.HOUR, utc.DAY) if refused else (5, utc.HOUR)
    return min(first << min(attempts, 10), last)


async def _do_without(change: Change, to: Destination, *, only_new: bool) -> None:
    """Have a table go on without a destination whose failure lasts."""
    if to.user_id is None:
        await trouble.cut_off(change, Trouble.REFUSED)
    else:
        await trouble.ping_meanwhile(change, to.user_id, only_new=only_new)
