"""The calls that put a message in a channel, or change one."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

import discord

from bot import utc
from bot.messages.blocks import Animation, Download, Message
from bot.messages.components import ringing, sendable
from bot.messages.text_only import without_pictures
from bot.service.delivery.errors import Code, is_refusal

T = TypeVar("T")


async def send(
    client: discord.Client,
    channel_id: int,
    message: Message,
    nonce: str,
    *,
    rings: bool = False,
    pings: Sequence[int] = (),
) -> discord.Message:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in pings]
    # discord.py forgets archived threads, and never learns old DM channels.
    channel = client.get_partial_messageable(channel_id)

    def request(shown: Message) -> Awaitable[discord.Message]:
        parts: dict[str, Any] = (ringing(shown) if rings else sendable(shown))._asdict()
        return channel.send(**parts, nonce=nonce, allowed_mentions=mentions, silent=not rings)

    return await with_files_if_allowed(message, request)


async def edit(client: discord.Client, channel_id: int, message_id: int, message: Message) -> bool:
    """Edit a message.

    False if Discord refuses: it is gone, or too many old ones have been edited.
    """
    target = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    return await unless_refused(rewrite(target.edit, message))


def is_recent(message_id: int) -> bool:
    """Whether a message is under an hour old. Discord has a quota for edits of older ones."""
    return utc.moment() - discord.utils.snowflake_time(message_id) < timedelta(minutes=55)


async def rewrite(call: Callable[..., Awaitable[T]], message: Message) -> T:
    """Edit a message by `call`, clearing the content and embeds that it has if it rang."""

    def request(shown: Message) -> Awaitable[T]:
        view, files = sendable(shown)
        silent = discord.AllowedMentions.none()
        return call(content=None, embeds=[], view=view, attachments=files, allowed_mentions=silent)

    return await with_files_if_allowed(message, request)


async def unless_refused(request: Awaitable[object]) -> bool:
    """Make a request that the game can do without, and say whether it worked."""
    try:
        await request
    except discord.HTTPException as error:
        if is_refusal(error) or error.code == Code.TOO_MANY_OLD_EDITS:
            return False
        raise
    return True


async def with_files_if_allowed(message: Message, request: Callable[[Message], Awaitable[T]]) -> T:
    """Make the request.

    If Discord has limited the server's uploads, repeat it with words for pictures.
    """
    try:
        return await request(message)
    except discord.HTTPException as error:
        if error.code != Code.UPLOADS_LIMITED:
            raise
    excuse = "-# Discord is limiting uploads in this server. Ask for this in a DM."
    fileless: Message = [excuse if isinstance(b, Animation | Download) else b for b in message]
    return await request(without_pictures(fileless))
