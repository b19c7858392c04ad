"""Sending a table's letter by DM, and what happens when someone's DMs are closed."""

from contextlib import suppress

import discord

from bot.model import letters
from bot.model.delivery import Live, Owed
from bot.model.ids import TableId, UserId
from bot.model.table import Table
from bot.play.people import close_dms
from bot.play.telling.live import remove_panel
from bot.play.transactions import Transactions
from bot.play.whispers import leave_on_panel
from bot.service.delivery.courier import Courier, Quarantined
from bot.service.delivery.direct_letters import write_for_person
from bot.service.delivery.dms import Written, means_closed, send_dm
from bot.service.delivery.errors import Code
from bot.service.delivery.servers import member_of
from bot.store import outbox, people, tables


async def send_to_person(
    courier: Courier,
    transactions: Transactions,
    table_id: TableId,
    user_id: UserId,
    owed: Owed,
    *,
    in_doubt: bool,
) -> Live | None:
    """Send a letter by DM, and return the message if it is to be kept current.

    A letter that is `in_doubt` may have gone out before, with no record of it.
    """
    async with transactions.reading() as tx:
        table, person = await tables.load(tx, table_id), await people.load(tx, user_id)
    if person.takes_dms:
        written = await write_for_person(transactions, table, user_id, owed)
        if in_doubt and (owed.letter in letters.PANELS or (person.dm_id and not written.message)):
            written = _to_find_any_copy(written, table)
        try:
            kept = await send_dm(courier, transactions, person, written, owed.nonce)
            if written.then:
                async with transactions.changing(table_id) as change:
                    await written.then(change)
            return kept
        except Quarantined:
            pass  # This letter is dealt with as if their DMs were closed.
        except discord.HTTPException as error:
            if not means_closed(error):
                raise
            no_shared_server = error.code == Code.NO_SHARED_SERVER
            if no_shared_server and not courier.client.get_guild(table.guild_id):
                return None  # It is the bot that has left. They are called again on its return.
            gone = no_shared_server and await _has_left(courier, table, user_id)
            async with transactions.writing() as batch:
                await close_dms(batch, user_id, table.guild_id if gone else None)
    await _instead_of_a_dm(transactions, table, user_id, owed)
    return None


def _to_find_any_copy(written: Written, table: Table) -> Written:
    """Have a panel sent and not edited in, so that its nonce makes Discord name any earlier copy.

    If a letter has nothing to say by now, a line is sent in its place, and is then removed.
    """
    if written.message:
        return written._replace(live=Live(0))
    return written._replace(message=[f"-# {table.title}"], live=Live(0, outdated=True))


async def _instead_of_a_dm(
    transactions: Transactions, table: Table, user_id: UserId, owed: Owed
) -> None:
    """Tell a call or a seat in the thread. A ping about an offer or a whisper would betray it."""
    if owed.letter == letters.LobbyNews() or (
        owed.letter in letters.CALLS and table.calls(user_id)
    ):
        async with transactions.changing(table.id) as change:
            await change.owe(letters.Ping(user_id))
            await remove_panel(change, user_id)
            await outbox.remove(change.tx, owed)
    elif isinstance(owed.letter, letters.Found):
        async with transactions.changing(table.id) as change:
            await change.owe(owed.letter)
            await outbox.remove(change.tx, owed)
    elif isinstance(owed.letter, letters.Whispered):
        async with transactions.changing(table.id) as change:
            await leave_on_panel(change, user_id, owed.letter.whisper_id)


async def _has_left(courier: Courier, table: Table, user_id: UserId) -> bool:
    guild = courier.client.get_guild(table.guild_id)
    with suppress(discord.HTTPException):
        return guild is not None and await member_of(guild, user_id) is None
    return False
