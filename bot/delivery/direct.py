"""Panels by DM, and what happens when someone's DMs are closed."""

import discord

from bot.delivery.sending import send
from bot.messages.drawing import drawn
from bot.messages.panel import panel
from bot.store import outbox, people, tables
from bot.store.outbox import Destination, Owed
from bot.tables.hall import Hall
from bot.tables.scene import present
from bot.tables.table import TableId, UserId

DMS_CLOSED = 50007
NO_SHARED_SERVER = 50278

CALL = outbox.Panel(calls=True)


async def send_panel(
    client: discord.Client, hall: Hall, table_id: TableId, user_id: UserId, owed: Owed
) -> None:
    async with hall.database.reading() as tx:
        queue = await outbox.queue(tx, Destination(table_id, user_id))
        person = await people.load(tx, user_id)
        scene = await present(tx, await tables.load(tx, table_id), user_id)
    # A panel shows the present, so of several that are owed only the last call is worth sending.
    worthiest = max(queue, key=lambda each: (each.letter == CALL, each.id))
    if worthiest.id != owed.id or scene.player is None:
        return
    calls = owed.letter == CALL and scene.table.waits_for(user_id)
    if not person.dms_closed:
        try:
            dm_id = person.dm_id or await _open_dm(client, hall, user_id)
            await send(client, dm_id, await drawn(panel, scene), owed.nonce, silent=not calls)
            return
        except discord.HTTPException as error:
            if error.code not in (DMS_CLOSED, NO_SHARED_SERVER):
                raise
    async with hall.change(table_id) as sitting:
        await people.change(sitting.tx, user_id, dms_closed=True)
        if calls:
            await sitting.owe(outbox.Ping(user_id))
        await outbox.settle(sitting.tx, owed)


async def _open_dm(client: discord.Client, hall: Hall, user_id: UserId) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    async with hall.database.writing() as tx:
        await people.change(tx, user_id, dm_id=channel.id)
    return channel.id
