"""Putting a message in someone's DMs."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

import discord
from msgspec import structs

from bot import faults, utc
from bot.messages.blocks import Message
from bot.messages.text_only import without_pictures
from bot.model.delivery import Live
from bot.model.ids import UserId
from bot.model.people import Person
from bot.play.change import Change
from bot.play.timing.quiet_hours import quiet_around
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import Code
from bot.store import people


class Written(NamedTuple):
    message: Message
    """Empty if the letter no longer has anything to say."""
    rings: bool = False
    earlier: Sequence[Message] = ()
    live: Live | None = None
    """Set if the message is to be kept current. Its id is that of a message to write over, or 0."""
    then: Callable[[Change], Awaitable[None]] | None = None
    """What to record at its table once it has gone out."""


async def send_dm(
    courier: Courier,
    transactions: Transactions,
    person: Person,
    written: Written,
    nonce: str,
) -> Live | None:
    message, rings, earlier, kept, _ = written
    if not message:
        return None
    shown = without_pictures(message) if person.text_only else message
    dm_id = person.dm_id or await open_dm(courier, transactions, person.user_id)
    if kept and kept.message_id and await courier.edit(dm_id, kept.message_id, shown):
        return None
    try:
        await courier.send_pages(dm_id, earlier, nonce)
        awake = quiet_around(person, utc.now()) is None
        sent_id = await courier.send(dm_id, shown, nonce, rings=rings and awake)
    except discord.HTTPException as error:
        courier.check_for_quarantine(error)
        if error.code != Code.UNKNOWN_CHANNEL or not person.dm_id:
            raise
        return await send_dm(
            courier, transactions, structs.replace(person, dm_id=None), written, nonce
        )
    return structs.replace(kept, message_id=sent_id) if kept and sent_id else None


async def open_dm(courier: Courier, transactions: Transactions, user_id: UserId) -> int:
    dm_id = await courier.open_dm(user_id)
    async with transactions.database.writing() as tx:
        await people.update(tx, user_id, dm_id=dm_id)
    return dm_id


async def greet(
    courier: Courier, transactions: Transactions, user_id: UserId, message: Message, nonce: str
) -> bool:
    """Open someone's DMs with a silent message, unless they are open. False if they are closed.

    Discord quarantines a bot that opens many DMs at once, as it would when a league starts. So each
    is opened when its owner joins something.
    """
    async with transactions.reading() as tx:
        person = await people.load(tx, user_id)
    if person.prefers_pings or (person.dm_id and not person.dms_closed):
        return True
    try:
        await send_dm(courier, transactions, person, Written(message), nonce)
    except faults.OUTSIDE as error:
        if not means_closed(error):
            return True  # Their first letter tries again.
        is_open = False
    else:
        is_open = True
    async with transactions.database.writing() as tx:
        await people.update(tx, user_id, dms_closed=not is_open)
    return is_open


def means_closed(error: Exception) -> bool:
    """Whether this person cannot be sent DMs. Other refusals say nothing about them."""
    closed = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.NO_ACCESS, Code.UNKNOWN_USER)
    return isinstance(error, discord.HTTPException) and error.code in closed
