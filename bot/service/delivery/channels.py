"""Where a table's public messages go: its lobby and its thread, made again if they are lost."""

from typing import Final

import discord

from bot import faults
from bot.messages.lobbies.lobby import lobby
from bot.messages.post import thread_name
from bot.model.table import Status, Table
from bot.play.lobbies import opening
from bot.play.transactions import Transactions
from bot.service.delivery.courier import Courier
from bot.service.delivery.errors import Code

A_WEEK: Final = 10080


async def channel_for(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> int:
    """The game's thread, made now if it has none; before the game, the lobby's channel."""
    delivery = table.delivery
    if not table.entries:
        return delivery.channel_id
    if delivery.thread_id:
        return delivery.thread_id
    if courier.client.get_guild(table.guild_id) is None:  # discord.py needs it, to make a thread.
        raise discord.ClientException("its server is not known to this bot now")
    lobby_id = delivery.lobby_id or await _post_lobby(courier, transactions, table, f"{nonce}L")
    if lobby_id is None:
        raise discord.ClientException("its new lobby was deleted before it had a thread")
    channel = courier.client.get_partial_messageable(delivery.channel_id, guild_id=table.guild_id)
    await _make_thread(channel.get_partial_message(lobby_id), thread_name(table), table.title)
    async with transactions.changing(table.id) as change:
        change.table.delivery.thread_id = lobby_id
    return lobby_id


async def show_lobby(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> None:
    if table.delivery.lobby_id:
        await courier.edit(table.delivery.channel_id, table.delivery.lobby_id, lobby(table))
    elif table.status is Status.LOBBY:
        await _post_lobby(courier, transactions, table, nonce)


async def is_lobby_deleted(courier: Courier, table: Table) -> bool:
    """Ask Discord whether a lobby's message is gone.

    Deletions are reported only to bots with the messages intent, which this one does not have.
    """
    if table.status is not Status.LOBBY or not table.delivery.lobby_id:
        return False
    channel = courier.channel(table.delivery.channel_id)
    try:
        await channel.fetch_message(table.delivery.lobby_id)
    except faults.OUTSIDE as error:
        gone = (Code.UNKNOWN_MESSAGE, Code.UNKNOWN_CHANNEL)
        return isinstance(error, discord.HTTPException) and error.code in gone
    return False


async def archive(courier: Courier, table: Table) -> None:
    """Archive a finished game's thread, since a server can have only so many active ones."""
    if thread_id := table.delivery.thread_id:
        client = courier.client
        thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
        if isinstance(thread, discord.Thread) and not thread.archived:
            await thread.edit(archived=True)


async def _make_thread(lobby_message: discord.PartialMessage, name: str, plain_name: str) -> None:
    try:
        await lobby_message.create_thread(name=name, auto_archive_duration=A_WEEK)
    except discord.HTTPException as error:
        if error.code in (Code.NAME_NOT_ALLOWED, Code.AUTOMOD_TITLE) and name != plain_name:
            await _make_thread(lobby_message, plain_name, plain_name)
        # A message can have only one thread, which shares its id, so asking twice is safe.
        elif error.code != Code.HAS_A_THREAD:
            raise


async def _post_lobby(
    courier: Courier, transactions: Transactions, table: Table, nonce: str
) -> int | None:
    """None if it has been posted before with this nonce, and has been deleted since."""
    lobby_id = await courier.send(table.delivery.channel_id, lobby(table), nonce)
    async with transactions.changing(table.id) as change:
        if lobby_id:
            await opening.lobby_posted(change, lobby_id)
        else:
            await opening.lobby_deleted(change)
    return lobby_id
