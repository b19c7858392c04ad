"""`/block` and `/unblock`."""

import discord

from bot.handlers.context import Context
from bot.messages import blocking as messages
from bot.model.ids import UserId
from bot.play import blocking
from games.core.refusal import Refused


async def block(ctx: Context, user: discord.User | None) -> None:
    """With no `user`, list whom they have blocked."""
    await ctx.begin()
    if user is None:
        await ctx.show(messages.block_list(await ctx.read(blocking.blocked_by, ctx.user_id)))
    elif user.bot:
        raise Refused("Only people can be blocked. /settings chooses how I reach you.")
    else:
        await ctx.write(blocking.block, ctx.user_id, UserId(user.id))
        await ctx.show(messages.blocked(UserId(user.id)))


async def unblock(ctx: Context, user_id: UserId) -> None:
    await ctx.begin()
    await ctx.write(blocking.unblock, ctx.user_id, user_id)
    await ctx.show([f"<@{user_id}> can reach you through me again."])
