"""What Discord lets a server's member do, which decides what the bot does for them."""

import discord

from bot.handlers.context import Context, account_of
from bot.model.ids import TableId
from bot.model.people import Invitee
from bot.model.table import Table
from bot.permissions import can_write
from bot.play.contact import MAY_NOT_WRITE
from bot.service.delivery.errors import is_refusal
from bot.service.delivery.servers import member_of
from games.core.refusal import Refused


def invitee(ctx: Context, member: discord.Member) -> Invitee:
    """Someone whom a command invites. The game must be where they can see, and its host write."""
    if member.bot:
        raise Refused("Only people can be invited. For a computer, press Add computer.")
    host = ctx.interaction.user
    assert isinstance(host, discord.Member), "an invitation is typed in a server"
    channels = member.guild.channels
    visible = (each.id for each in channels if each.permissions_for(member).view_channel)
    writable = (each.id for each in channels if can_write(each.permissions_for(host)))
    return Invitee(account_of(member), frozenset(visible), frozenset(writable))


async def check_may_write(ctx: Context, table_id: TableId) -> None:
    """Refuse someone who could not write where this game is played, such as during a timeout.

    Call it before passing on their words, or notifying anyone for them. They can still move.
    It acknowledges the interaction, since it may have to ask Discord.
    """
    await ctx.begin()
    table = await ctx.table(table_id)
    if table.is_private:
        return
    member = await member_in(ctx, table.guild_id)
    if member is None:
        raise Refused("You and I are not both in that game's server, so I pass nothing on for you.")
    channel = member.guild.get_channel(table.delivery.channel_id)
    granted = channel.permissions_for(member) if channel else member.guild_permissions
    if not can_write(granted):
        raise Refused(MAY_NOT_WRITE)


async def check_thread_is_open(ctx: Context, table: Table) -> None:
    """Refuse if the game's thread is locked or gone. One that is only archived can be written in.

    Discord is asked, since discord.py forgets archived threads.
    """
    if not table.delivery.thread_id:
        raise Refused("This game has no thread.")
    try:
        thread = await ctx.interaction.client.fetch_channel(table.delivery.thread_id)
    except discord.HTTPException as error:
        if is_refusal(error):
            raise Refused("This game's thread is gone, or I cannot see it.") from error
        raise
    if isinstance(thread, discord.Thread) and thread.locked:
        raise Refused("This game's thread is locked. A moderator can unlock it.")


async def member_in(ctx: Context, guild_id: int) -> discord.Member | None:
    """An interaction in a DM says nothing of its user's servers, so then Discord is asked."""
    user, guild = ctx.interaction.user, ctx.interaction.client.get_guild(guild_id)
    if guild is None:
        return None
    if isinstance(user, discord.Member) and user.guild.id == guild_id:
        return user
    return await member_of(guild, user.id)
