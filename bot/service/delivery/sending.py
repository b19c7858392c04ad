"""The one call that puts a message in a channel."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import discord

from bot.messages.blocks import Animation, Download, Message
from bot.messages.components import sendable
from bot.messages.text_only import without_pictures
from bot.service.delivery.errors import Code

T = TypeVar("T")


async def send(
    client: discord.Client,
    channel_id: int,
    message: Message,
    nonce: str,
    *,
    pings: Sequence[int] = (),
    silent: bool = False,
) -> discord.Message:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in pings]
    # discord.py forgets archived threads, and never learns old DM channels.
    channel = client.get_partial_messageable(channel_id)
    return await with_files_if_allowed(
        message,
        lambda view, files: channel.send(
            view=view, files=files, nonce=nonce, allowed_mentions=mentions, silent=silent
        ),
    )


async def with_files_if_allowed(
    message: Message, request: Callable[[discord.ui.LayoutView, list[discord.File]], Awaitable[T]]
) -> T:
    """Where Discord has limited a server's uploads, pictures give way to their words."""
    try:
        return await request(*sendable(message))
    except discord.HTTPException as error:
        if error.code != Code.UPLOADS_LIMITED:
            raise
    excuse = "-# Discord is limiting uploads in this server. Ask for this in a DM."
    fileless: Message = [excuse if isinstance(b, Animation | Download) else b for b in message]
    return await request(*sendable(without_pictures(fileless)))
