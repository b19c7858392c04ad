"""Letters by DM, and what happens when someone's DMs are closed."""

import discord
from msgspec import structs

from bot import utc
from bot.messages import notices
from bot.messages.blocks import Message
from bot.messages.deals.offers import offer_card
from bot.messages.drawing import drawn_in_background
from bot.messages.panel import panel
from bot.messages.text_only import without_pictures
from bot.model import letters
from bot.model.delivery import Destination, Owed
from bot.model.ids import TableId, UserId
from bot.model.people import Person
from bot.model.table import Table
from bot.play.deals.scene import deal_scene
from bot.play.people import close_dms
from bot.play.quiet_hours import quiet_around
from bot.play.referees import act_as_party
from bot.play.scene import present
from bot.play.transactions import Transactions
from bot.service.delivery import thread
from bot.service.delivery.errors import Code
from bot.service.delivery.sending import send
from bot.store import outbox, people, tables

_CLOSED = (Code.DMS_CLOSED, Code.NO_SHARED_SERVER, Code.NO_ACCESS, Code.UNKNOWN_USER)
"""Other refusals say nothing about the person."""


async def send_to_person(
    client: discord.Client,
    transactions: Transactions,
    table_id: TableId,
    user_id: UserId,
    owed: Owed,
) -> None:
    async with transactions.reading() as tx:
        table, person = await tables.load(tx, table_id), await people.load(tx, user_id)
    calls = owed.letter in letters.CALLS and table.waits_for(user_id)
    if person.takes_dms:
        message, notifies = await _written(transactions, table, user_id, owed)
        if not message or await _dm(
            client, transactions, table, person, message, owed, notifies or calls
        ):
            return
    # Only a call goes to the thread instead. A ping about an offer would tell the table of it.
    if calls:
        async with transactions.changing(table_id) as change:
            await change.owe(letters.Ping(user_id))
            await outbox.remove(change.tx, owed)


async def _written(
    transactions: Transactions, table: Table, user_id: UserId, owed: Owed
) -> tuple[Message, bool]:
    """The message, empty if events have overtaken it, and whether it should notify in any case."""
    match owed.letter:
        case letters.Panel():
            return await _panel(transactions, table.id, user_id, owed), False
        case letters.Deal(offer_id):
            async with transactions.reading() as tx:
                table = await tables.load(tx, table.id)
                if player := table.seating.find(user_id):
                    await act_as_party(tx, table, player, offer_id)
                scene = await deal_scene(tx, table, user_id)
            offer = scene.find(offer_id)
            if offer and offer.concerns(scene.seat):
                return offer_card(scene, offer), offer.author is not None
            return [], False
        case letters.Post():
            return await thread.written(transactions, table, owed.letter, wordless=False), False
        case letter:
            return notices.to_person(table, user_id, letter), isinstance(letter, letters.Minded)


async def _panel(
    transactions: Transactions, table_id: TableId, user_id: UserId, owed: Owed
) -> Message:
    """A panel shows the present, so of several that are owed only the last call is sent."""
    async with transactions.reading() as tx:
        queue = await outbox.queue(tx, Destination(table_id, user_id))
        scene = await present(tx, await tables.load(tx, table_id), user_id)
    panels = [each for each in queue if isinstance(each.letter, letters.Panel)]
    chosen = max(panels, key=lambda each: (each.letter == letters.CALL, each.id), default=owed)
    return await drawn_in_background(panel, scene) if scene.player and chosen.id == owed.id else []


async def _dm(
    client: discord.Client,
    transactions: Transactions,
    table: Table,
    person: Person,
    message: Message,
    owed: Owed,
    notifies: bool,
) -> bool:
    """False if their DMs turn out to be closed."""
    silent = not notifies or quiet_around(person, utc.now()) is not None
    try:
        dm_id = person.dm_id or await _open_dm(client, transactions, person.user_id)
        shown = without_pictures(message) if person.text_only else message
        await send(client, dm_id, shown, owed.nonce, silent=silent)
    except discord.HTTPException as error:
        if error.code == Code.UNKNOWN_CHANNEL and person.dm_id:
            anew = structs.replace(person, dm_id=None)
            return await _dm(client, transactions, table, anew, message, owed, notifies)
        if error.code not in _CLOSED:
            raise
        gone = error.code == Code.NO_SHARED_SERVER and await _has_left(
            client, table, person.user_id
        )
        async with transactions.writing() as batch:
            await close_dms(batch, person.user_id, table.guild_id if gone else None)
        return False
    return True


async def _open_dm(client: discord.Client, transactions: Transactions, user_id: UserId) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    async with transactions.database.writing() as tx:
        await people.update(tx, user_id, dm_id=channel.id)
    return channel.id


async def _has_left(client: discord.Client, table: Table, user_id: UserId) -> bool:
    try:
        if guild := client.get_guild(table.guild_id):
            await guild.fetch_member(user_id)
    except discord.HTTPException as error:
        return error.code == Code.UNKNOWN_MEMBER
    return False
