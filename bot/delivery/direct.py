"""Panels and offers by DM, and what happens when someone's DMs are closed."""

import discord

from bot.deals.desk import desk_of
from bot.delivery.sending import send
from bot.messages.blocks import Message
from bot.messages.drawing import drawn
from bot.messages.offers import offer_card
from bot.messages.panel import panel
from bot.store import outbox, people, tables
from bot.store.outbox import Destination, Owed
from bot.tables.hall import Hall
from bot.tables.scene import present
from bot.tables.table import TableId, UserId

DMS_CLOSED = 50007
NO_SHARED_SERVER = 50278

CALL = outbox.Panel(calls=True)


async def send_to_person(
    client: discord.Client, hall: Hall, table_id: TableId, user_id: UserId, owed: Owed
) -> None:
    if isinstance(owed.letter, outbox.Deal):
        await _send_offer(client, hall, table_id, user_id, owed.letter.offer_id, owed.nonce)
    else:
        await _send_panel(client, hall, table_id, user_id, owed)


async def _send_panel(
    client: discord.Client, hall: Hall, table_id: TableId, user_id: UserId, owed: Owed
) -> None:
    async with hall.database.reading() as tx:
        queue = await outbox.queue(tx, Destination(table_id, user_id))
        scene = await present(tx, await tables.load(tx, table_id), user_id)
    # A panel shows the present, so of several that are owed only the last call is worth sending.
    panels = [each for each in queue if isinstance(each.letter, outbox.Panel)]
    worthiest = max(panels, key=lambda each: (each.letter == CALL, each.id))
    if worthiest.id != owed.id or scene.player is None:
        return
    calls = owed.letter == CALL and scene.table.waits_for(user_id)
    arrived = await _dm(client, hall, user_id, await drawn(panel, scene), owed.nonce, rings=calls)
    if calls and not arrived:
        async with hall.change(table_id) as sitting:
            await sitting.owe(outbox.Ping(user_id))
            await outbox.settle(sitting.tx, owed)


async def _send_offer(
    client: discord.Client,
    hall: Hall,
    table_id: TableId,
    user_id: UserId,
    offer_id: int,
    nonce: str,
) -> None:
    """With closed DMs the offer waits on the panel: a ping would tell the table of it."""
    async with hall.database.reading() as tx:
        desk = await desk_of(tx, await tables.load(tx, table_id), user_id)
    offer = desk.find(offer_id)
    if offer and offer.concerns(desk.seat):
        await _dm(client, hall, user_id, offer_card(desk, offer), nonce, rings=bool(offer.author))


async def _dm(
    client: discord.Client,
    hall: Hall,
    user_id: UserId,
    message: Message,
    nonce: str,
    *,
    rings: bool,
) -> bool:
    """False if their DMs are closed."""
    async with hall.database.reading() as tx:
        person = await people.load(tx, user_id)
    if person.dms_closed:
        return False
    try:
        dm_id = person.dm_id or await _open_dm(client, hall, user_id)
        await send(client, dm_id, message, nonce, silent=not rings)
    except discord.HTTPException as error:
        if error.code not in (DMS_CLOSED, NO_SHARED_SERVER):
            raise
        async with hall.database.writing() as tx:
            await people.change(tx, user_id, dms_closed=True)
        return False
    return True


async def _open_dm(client: discord.Client, hall: Hall, user_id: UserId) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    async with hall.database.writing() as tx:
        await people.change(tx, user_id, dm_id=channel.id)
    return channel.id
