"""Putting a message in someone's DMs."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from msgspec import structs

from bot import utc
from bot.messages.blocks import Message
from bot.messages.text_only import without_pictures
from bot.model.delivery import Live
from bot.model.ids import UserId
from bot.model.people import Person
from bot.play.timing.quiet_hours import quiet_around
from bot.play.transactions import Transactions
from bot.service.delivery.errors import Code
from bot.service.delivery.sending import edit, send
from bot.store import people

CLOSED = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.NO_ACCESS, Code.UNKNOWN_USER)
"""The errors that mean that a person cannot be sent DMs. Other refusals say nothing about them."""


class Written(NamedTuple):
    message: Message
    """Empty if the letter no longer has anything to say."""
    rings: bool = False
    earlier: Sequence[Message] = ()
    live: Live | None = None
    """Set if the message is to be kept current. Its id is that of a message to write over, or 0."""


async def send_dm(
    client: discord.Client,
    transactions: Transactions,
    person: Person,
    written: Written,
    nonce: str,
) -> Live | None:
    message, rings, earlier, kept = written
    if not message:
        return None
    shown = without_pictures(message) if person.text_only else message
    dm_id = person.dm_id or await _open_dm(client, transactions, person.user_id)
    if kept and kept.message_id and await edit(client, dm_id, kept.message_id, shown):
        return None
    try:
        for number, page in enumerate(earlier):
            await send(client, dm_id, page, f"{number}-{nonce[:20]}")
        awake = quiet_around(person, utc.now()) is None
        sent = await send(client, dm_id, shown, nonce, rings=rings and awake)
    except discord.HTTPException as error:
        if error.code != Code.UNKNOWN_CHANNEL or not person.dm_id:
            raise
        return await send_dm(
            client, transactions, structs.replace(person, dm_id=None), written, nonce
        )
    return kept and structs.replace(kept, message_id=sent.id)


async def _open_dm(client: discord.Client, transactions: Transactions, user_id: UserId) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    async with transactions.database.writing() as tx:
        await people.update(tx, user_id, dm_id=channel.id)
    return channel.id
