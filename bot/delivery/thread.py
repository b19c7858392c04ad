"""Everything that a table says in public: its lobby, its thread and the posts in it."""

from copy import deepcopy
from typing import Final

import discord

from bot.deals.desk import Desk, desk_of
from bot.delivery.sending import send
from bot.messages.drawing import drawn
from bot.messages.lobby import lobby
from bot.messages.offers import ledger, public_offer
from bot.messages.post import ping, post, thread_name
from bot.store import outbox
from bot.store.outbox import Owed
from bot.tables.hall import Hall
from bot.tables.scene import scene_of
from bot.tables.table import Table, TableId

ALREADY_HAS_A_THREAD = 160004
BLOCKED_BY_AUTOMOD = (200000, 200001)
A_WEEK: Final = 10080
WITHHELD = "words that this server does not allow"


async def send_to_table(client: discord.Client, hall: Hall, table_id: TableId, owed: Owed) -> None:
    table = await hall.table(table_id)
    try:
        await _send(client, hall, table, owed, wordless=False)
    except discord.HTTPException as error:
        if error.code not in BLOCKED_BY_AUTOMOD:
            raise
        await _send(client, hall, _without_names(table), owed, wordless=True)


async def _send(
    client: discord.Client, hall: Hall, table: Table, owed: Owed, *, wordless: bool
) -> None:
    match owed.letter:
        case outbox.Lobby():
            sent = await send(client, table.channel_id, lobby(table), owed.nonce)
            async with hall.change(table.id) as sitting:
                sitting.table.lobby_id = sent.id
        case outbox.Thread():
            thread_id = await _make_thread(client, table)
            async with hall.change(table.id) as sitting:
                sitting.table.thread_id = thread_id
        case outbox.Post(first, last, pings) if table.thread_id:
            async with hall.database.reading() as tx:
                scene = await scene_of(tx, table, None, range(first, last + 1))
            message = await drawn(post, scene, pings, first=first == 0)
            await send(client, table.thread_id, message, owed.nonce, pings=pings, silent=not pings)
        case outbox.Ping(user_id) if table.thread_id and table.waits_for(user_id):
            await send(client, table.thread_id, ping(table, user_id), owed.nonce, pings=[user_id])
        case outbox.Deal(offer_id) if table.thread_id:
            desk = await _public_desk(hall, table, wordless)
            if offer := desk.find(offer_id):
                await send(
                    client, table.thread_id, public_offer(desk, offer), owed.nonce, silent=True
                )
        case outbox.Ledger() if table.thread_id:
            desk = await _public_desk(hall, table, wordless)
            await send(client, table.thread_id, ledger(desk), owed.nonce, silent=True)


async def _public_desk(hall: Hall, table: Table, wordless: bool) -> Desk:
    async with hall.database.reading() as tx:
        desk = await desk_of(tx, table, None)
    for offer in desk.offers if wordless else ():
        offer.promise = offer.promise and WITHHELD
        offer.request = offer.request and WITHHELD
    return desk


async def _make_thread(client: discord.Client, table: Table) -> int:
    """A message can have only one thread, which shares its id, so asking twice is safe."""
    assert table.lobby_id is not None
    channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
    try:
        thread = await channel.get_partial_message(table.lobby_id).create_thread(
            name=thread_name(table), auto_archive_duration=A_WEEK
        )
    except discord.HTTPException as error:
        if error.code != ALREADY_HAS_A_THREAD:
            raise
        return table.lobby_id
    return thread.id


def _without_names(table: Table) -> Table:
    nameless = deepcopy(table)
    for player in nameless.players:
        player.name = f"Player {player.seat + 1}"
    return nameless
