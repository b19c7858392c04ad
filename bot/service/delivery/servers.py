"""What Discord says of a server: who is in it, and who can see which of its channels."""

import discord

from bot import permissions
from bot.model.moderation import Setup
from bot.permissions import GamesChannel
from bot.service.delivery.errors import Code


async def member_of(guild: discord.Guild, user_id: int) -> discord.Member | None:
    """Without the members intent, this takes a request."""
    try:
        return await guild.fetch_member(user_id)
    except discord.NotFound as error:
        if error.code != Code.UNKNOWN_MEMBER:
            raise
        return None


def games_channels(guild: discord.Guild) -> list[GamesChannel]:
    """The channels that are of a kind to hold games."""
    return [*guild.text_channels, *guild.forums]


def usable_by(member: discord.Member, setup: Setup) -> list[int]:
    """The channels where a game of theirs can go."""
    return [
        channel.id
        for channel in games_channels(member.guild)
        if setup.allows(channel.id)
        and may_open_in(channel, member, setup)
        and not permissions.missing_for_games(channel)
    ]


def may_open_in(channel: GamesChannel, member: discord.Member, setup: Setup) -> bool:
    """Whether they could post there themselves. In a channel named for games, replying will do."""
    granted = channel.permissions_for(member)
    if channel.id in setup.channels:
        return permissions.can_write(granted)
    return granted.send_messages


def seen_from(guild: discord.Guild, channel_id: int) -> set[int]:
    """The channels that a message in this one may tell of: public ones, and its readers' own."""
    here = guild.get_channel(channel_id)
    if here is None:
        return set()
    readers = [role for role in guild.roles if here.permissions_for(role).view_channel]
    guests = [each for each in here.overwrites if not isinstance(each, discord.Role)]
    if any(guest.id != guild.me.id for guest in guests):
        readers.append(guild.default_role)  # Someone is let in by name, and may have no role.
    open_to_them = {
        channel.id
        for channel in games_channels(guild)
        if channel.permissions_for(guild.default_role).view_channel
        or all(channel.permissions_for(role).view_channel for role in readers)
    }
    return {channel_id, *open_to_them}
