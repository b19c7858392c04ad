"""What every request that carries a message needs, whether it answers a person or not."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import discord

from bot.messages.blocks import Animation, Download, Message
from bot.messages.components import sendable
from bot.messages.text_only import without_pictures
from bot.service.delivery.errors import Code, is_refusal

T = TypeVar("T")


def only(user_ids: Sequence[int] = (), role_id: int | None = None) -> discord.AllowedMentions:
    """Allow mentions of these people and this role, and of nobody else."""
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user_id) for user_id in user_ids]
    allowed.roles = [discord.Object(role_id)] if role_id else False
    return allowed


NOBODY = only()


async def rewrite(
    call: Callable[..., Awaitable[T]], message: Message, allowed: discord.AllowedMentions = NOBODY
) -> T:
    """Edit a message into components by `call`. Discord needs all else to be cleared for that."""

    def request(shown: Message) -> Awaitable[T]:
        view, files = sendable(shown)
        return call(content=None, embeds=[], view=view, attachments=files, allowed_mentions=allowed)

    return await with_files_if_allowed(message, request)


async def unless_refused(request: Awaitable[object]) -> bool:
    """Make a request that the game can do without, and say whether it worked."""
    try:
        await request
    except discord.HTTPException as error:
        if is_refusal(error):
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
