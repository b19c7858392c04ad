"""The one call that puts a message in a channel."""

from collections.abc import Sequence

import discord

from bot.messages.blocks import Message
from bot.messages.components import sendable


async def send(
    client: discord.Client,
    channel_id: int,
    message: Message,
    nonce: str,
    *,
    pings: Sequence[int] = (),
    silent: bool = False,
) -> discord.Message:
    view, files = sendable(message)
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in pings]
    # discord.py forgets archived threads, and never learns old DM channels.
    channel = client.get_partial_messageable(channel_id)
    return await channel.send(
        view=view, files=files, nonce=nonce, allowed_mentions=mentions, silent=silent
    )
