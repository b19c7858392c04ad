"""What Discord says of a server: who is in it, and who can see which of its channels."""

import discord

from bot import permissions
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


def usable_by(member: discord.Member) -> list[int]:
    """The channels where the bot can run a game that they can see. Those they can write in lead."""
    seen = [
        channel
        for channel in games_channels(member.guild)
        if channel.permissions_for(member).view_channel
        and not permissions.missing_for_games(channel)
    ]
    seen.sort(key=lambda channel: not permissions.can_write(channel.permissions_for(member)))
    return [channel.id for channel in seen]


def seen_from(guild: discord.Guild, channel_id: int) -> set[int]:
    """The channels that all who read this one can see, so that a message here may tell of them."""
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
        if all(channel.permissions_for(role).view_channel for role in readers)
    }
    return {channel_id, *open_to_them}
