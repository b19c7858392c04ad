"""Set up, `/admin setup` and `/admin home`."""

import discord

from bot import permissions
from bot.handlers.channels import channel_here, id_of_channel, missing_in
from bot.handlers.context import Context
from bot.messages import setup as messages
from bot.messages.ids import Press, ids_in
from bot.model.front_door import Home
from bot.model.moderation import Setup
from bot.permissions import GamesChannel
from bot.play import front_door
from bot.play.moderation.setup import Changes, change_setup
from games.core.refusal import Refused


async def set_up(ctx: Context, press: Press) -> None:
    """Show the setup, after taking what one of its menus has been set to."""
    chosen = ids_in(ctx.all_selected)
    only = next(iter(chosen), None)
    by_menu: dict[str, dict[str, object]] = {
        messages.CHANNELS: {"channels": chosen},
        messages.PING: {"ping_role_id": only},
        messages.LOG: {"log_channel_id": only},
    }
    if not all(_exists(_guild(ctx), each) for each in chosen):
        raise Refused("That is no longer in this server.")
    await change(ctx, Changes(by_menu.get(press.value, {})))


async def change(ctx: Context, changes: Changes) -> None:
    await ctx.begin()
    guild = _guild(ctx)
    setup = await ctx.write(change_setup, ctx.member, changes, ctx.interaction.id)
    await ctx.show(messages.setup_page(setup, _checkup(ctx, guild, setup)))


async def put_home(ctx: Context) -> None:
    await ctx.begin()
    guild_id, here, parent = _guild(ctx).id, ctx.interaction.channel_id or 0, id_of_channel(ctx)
    home = Home(here, guild_id, None if parent == here else parent, ctx.interaction.id)
    await ctx.write(front_door.put_home, ctx.member, home)
    await ctx.service.front_door_tended(guild_id)
    homes = await ctx.read(front_door.homes, guild_id)
    await ctx.show(messages.home_put(next((h for h in homes if h.channel_id == here), home)))


def _guild(ctx: Context) -> discord.Guild:
    guild = ctx.interaction.client.get_guild(ctx.member.guild_id)
    if guild is None:
        raise Refused("I am not in this server. Someone with Manage Server can add me.")
    return guild


def _exists(guild: discord.Guild, channel_or_role: int) -> bool:
    return bool(guild.get_channel(channel_or_role) or guild.get_role(channel_or_role))


def _checkup(ctx: Context, guild: discord.Guild, setup: Setup) -> messages.Checkup:
    """Permissions are checked where games go or else in this channel, and in the log channel."""
    places = map(guild.get_channel, setup.channels) if setup.channels else [channel_here(ctx)]
    channels = [each for each in places if isinstance(each, GamesChannel)]
    missing = {channel.id: missing_in(ctx, channel) for channel in channels}
    if log := guild.get_channel(setup.log_channel_id or 0):
        granted = log.permissions_for(guild.me)
        missing.setdefault(log.id, permissions.missing(granted, permissions.TO_POST))
    role = guild.get_role(setup.ping_role_id or 0)
    pings_any = all(each.permissions_for(guild.me).mention_everyone for each in channels)
    named = filter(None, [*setup.channels, setup.log_channel_id, setup.ping_role_id])
    gone = {each for each in named if not _exists(guild, each)}
    return messages.Checkup(missing, gone, role is None or role.mentionable or pings_any)
