"""Where a table's public messages go: its lobby and its thread, made again if they are lost."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

import discord

from bot.delivery.sending import LOCKED, is_refusal, send
from bot.messages.components import sendable
from bot.messages.lobby import lobby
from bot.messages.post import thread_name
from bot.store import letters
from bot.tables.hall import Hall
from bot.tables.table import Status, Table, TableId, Trouble

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
ALREADY_HAS_A_THREAD = 160004
A_WEEK: Final = 10080


async def channel_for(client: discord.Client, hall: Hall, table: Table, nonce: str) -> int:
    """The game's thread, made now if it has none; before the game, the lobby's channel."""
    if not table.entries:
        return table.channel_id
    if table.thread_id:
        return table.thread_id
    lobby_id = table.lobby_id or await _post_lobby(client, hall, table, f"{nonce}L")
    channel = client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)
    try:
        await channel.get_partial_message(lobby_id).create_thread(
            name=thread_name(table), auto_archive_duration=A_WEEK
        )
    except discord.HTTPException as error:
        # A message can have only one thread, which shares its id, so asking twice is safe.
        if error.code != ALREADY_HAS_A_THREAD:
            raise
    async with hall.change(table.id) as sitting:
        sitting.table.thread_id = lobby_id
    return lobby_id


async def show_lobby(client: discord.Client, hall: Hall, table: Table, nonce: str) -> None:
    if table.lobby_id:
        message = client.get_partial_messageable(table.channel_id).get_partial_message(
            table.lobby_id
        )
        await message.edit(
            view=sendable(lobby(table)).view, allowed_mentions=discord.AllowedMentions.none()
        )
    elif table.status is Status.LOBBY:
        await _post_lobby(client, hall, table, nonce)


@asynccontextmanager
async def watched(hall: Hall, table_id: TableId) -> AsyncIterator[None]:
    """Learn from Discord's refusals what has become of the thread, and tell the players once."""
    try:
        yield
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        if not await _note_refusal(hall, table_id, error):
            return
        raise
    if (await hall.table(table_id)).trouble not in (Trouble.NONE, Trouble.RULES):
        async with hall.change(table_id) as sitting:
            sitting.table.trouble = Trouble.NONE


class Moved(Exception):
    """The thread is gone and has been forgotten. The letter can go at once, to a new one."""


async def _note_refusal(hall: Hall, table_id: TableId, error: discord.HTTPException) -> bool:
    """Whether the letter is still worth sending later."""
    async with hall.change(table_id) as sitting:
        table = sitting.table
        lost = error.code in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE)
        if lost and table.status is not Status.RUNNING:
            return False
        if moved := lost and (table.thread_id or table.lobby_id):
            table.thread_id = table.lobby_id = None
        elif table.trouble in (Trouble.NONE, Trouble.RULES) and table.status is Status.RUNNING:
            locked = Trouble.LOCKED if error.code in LOCKED else Trouble.FORBIDDEN
            table.trouble = Trouble.NO_CHANNEL if lost else locked
            for player in table.people:
                sitting.owe(letters.Unreachable(), player.user_id)
    if moved:
        raise Moved
    return True


async def _post_lobby(client: discord.Client, hall: Hall, table: Table, nonce: str) -> int:
    sent = await send(client, table.channel_id, lobby(table), nonce)
    async with hall.change(table.id) as sitting:
        sitting.table.lobby_id = sent.id
    return sent.id
