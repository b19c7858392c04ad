"""The one call that puts a message in a channel, and what its failures mean."""

from collections.abc import Sequence

import discord

from bot.messages.blocks import Message
from bot.messages.components import sendable

TOO_FAST = 40003
LOCKED = (50083, 160005)


def is_refusal(error: Exception) -> bool:
    """Discord will say no again, until someone changes something."""
    if not isinstance(error, discord.HTTPException) or error.code == TOO_FAST:
        return False
    return error.status in (403, 404) or error.code in LOCKED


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
