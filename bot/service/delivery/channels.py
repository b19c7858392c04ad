"""Where a table's public messages go: its lobby and its thread, made again if they are lost."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

import discord

from bot.messages.components import sendable
from bot.messages.lobbies.lobby import lobby
from bot.messages.post import thread_name
from bot.model import letters
from bot.model.delivery import Trouble
from bot.model.ids import TableId
from bot.model.table import Status, Table
from bot.play.transactions import Transactions
from bot.service.delivery.sending import LOCKED, is_refusal, send

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
ALREADY_HAS_A_THREAD = 160004
A_WEEK: Final = 10080


async def channel_for(
    client: discord.Client, transactions: Transactions, table: Table, nonce: str
) -> int:
    """The game's thread, made now if it has none; before the game, the lobby's channel."""
    if not table.entries:
        return table.delivery.channel_id
    if table.delivery.thread_id:
        return table.delivery.thread_id
    lobby_id = table.delivery.lobby_id or await _post_lobby(
        client, transactions, table, f"{nonce}L"
    )
    channel = client.get_partial_messageable(table.delivery.channel_id, guild_id=table.guild_id)
    try:
        await channel.get_partial_message(lobby_id).create_thread(
            name=thread_name(table), auto_archive_duration=A_WEEK
        )
    except discord.HTTPException as error:
        # A message can have only one thread, which shares its id, so asking twice is safe.
        if error.code != ALREADY_HAS_A_THREAD:
            raise
    async with transactions.changing(table.id) as change:
        change.table.delivery.thread_id = lobby_id
    return lobby_id


async def show_lobby(
    client: discord.Client, transactions: Transactions, table: Table, nonce: str
) -> None:
    if table.delivery.lobby_id:
        message = client.get_partial_messageable(table.delivery.channel_id).get_partial_message(
            table.delivery.lobby_id
        )
        await message.edit(
            view=sendable(lobby(table)).view, allowed_mentions=discord.AllowedMentions.none()
        )
    elif table.status is Status.LOBBY:
        await _post_lobby(client, transactions, table, nonce)


@asynccontextmanager
async def watched(transactions: Transactions, table_id: TableId) -> AsyncIterator[None]:
    """Learn from Discord's refusals what has become of the thread, and tell the players once."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        if not await _note_refusal(transactions, table_id, error):
            return
        raise
    if (await transactions.table(table_id)).delivery.trouble not in (Trouble.NONE, Trouble.RULES):
        async with transactions.changing(table_id) as change:
            change.table.delivery.trouble = Trouble.NONE


class Moved(Exception):
    """The thread is gone and has been forgotten. The letter can go at once, to a new one."""


async def _note_refusal(
    transactions: Transactions, table_id: TableId, error: discord.HTTPException
) -> bool:
    """Whether the letter is still worth sending later."""
    async with transactions.changing(table_id) as change:
        table = change.table
        lost = error.code in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE)
        if lost and table.status is not Status.RUNNING:
            return False
        if moved := lost and (table.delivery.thread_id or table.delivery.lobby_id):
            table.delivery.thread_id = table.delivery.lobby_id = None
        elif (
            table.delivery.trouble in (Trouble.NONE, Trouble.RULES)
            and table.status is Status.RUNNING
        ):
            locked = Trouble.LOCKED if error.code in LOCKED else Trouble.FORBIDDEN
            table.delivery.trouble = Trouble.NO_CHANNEL if lost else locked
            for player in table.seating.people:
                await change.owe(letters.Unreachable(), player.user_id)
    if moved:
        raise Moved
    return True


async def _post_lobby(
    client: discord.Client, transactions: Transactions, table: Table, nonce: str
) -> int:
    sent = await send(client, table.delivery.channel_id, lobby(table), nonce)
    async with transactions.changing(table.id) as change:
        change.table.delivery.lobby_id = sent.id
    return sent.id
