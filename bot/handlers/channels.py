"""The channel that an interaction comes from, and those that its person can see."""

import discord

from bot import permissions
from bot.handlers.context import Context
from bot.permissions import GamesChannel
from games.core.refusal import Refused
from games.core.words import listed


def can_see(ctx: Context, channel_id: int) -> bool:
    """Whether this person can read that channel, which must be in the server that they ask from."""
    guild, user = ctx.interaction.guild, ctx.interaction.user
    channel = guild and guild.get_channel(channel_id)
    if not (channel and isinstance(user, discord.Member)):
        return False
    return channel.permissions_for(user).view_channel


def channels_seen(ctx: Context) -> list[int]:
    """The channels that this person can read in the server that they ask from. A DM has none."""
    guild = ctx.interaction.guild
    return [each.id for each in guild.channels if can_see(ctx, each.id)] if guild else []


def id_of_channel(ctx: Context) -> int:
    """In a thread or a forum post, that is its parent's id."""
    channel = ctx.interaction.channel
    if isinstance(channel, discord.Thread):
        return channel.parent_id
    return ctx.interaction.channel_id or 0


def channel_here(ctx: Context) -> GamesChannel | None:
    """The text channel or forum that it comes from, which for a thread is its parent."""
    channel = ctx.interaction.channel
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    return channel if isinstance(channel, GamesChannel) else None


def games_channel(ctx: Context) -> GamesChannel:
    """As `channel_here`, but it refuses if games cannot be run there."""
    if (channel := channel_here(ctx)) is None:
        raise Refused("Each game gets its own thread, so type this in a text channel or a forum.")
    if missing := missing_in(ctx, channel):
        raise Refused(
            f"To run a game in this channel I need {listed(missing)}. An admin can grant that "
            "under Edit Channel › Permissions."
        )
    return channel


def missing_in(ctx: Context, channel: GamesChannel) -> list[str]:
    """The permissions that the bot lacks. For its own channel, the interaction says so."""
    is_here = channel.id == ctx.interaction.channel_id
    return permissions.missing_for_games(
        channel, ctx.interaction.app_permissions if is_here else None
    )
