"""Find a game."""

import discord

from bot import utc
from bot.handlers.channels import id_of_channel
from bot.handlers.context import Context, account_of
from bot.handlers.greeting import greet
from bot.handlers.members import member_in
from bot.messages import searches as messages
from bot.messages.ids import Press, ids_in
from bot.messages.lobbies.calls import seat_found
from bot.model.ids import NO_SERVER
from bot.model.searches import Search
from bot.model.table import Table
from bot.play import finding
from bot.play.moderation.setup import setup_of
from bot.play.openings import openings_in
from bot.play.searches import looking
from bot.service.delivery.servers import usable_by
from games.core.refusal import Refused
from games.registry import GAMES


async def find(ctx: Context, press: Press) -> None:
    if press.table_id:  # It is under a game's result, which stays.
        await ctx.begin_apart()
    await _show_page(ctx, await _member(ctx, press))


async def look_for(ctx: Context, press: Press) -> None:
    """The menu gives the games that are ticked. The button under it means any game."""
    member = await _member(ctx, press)
    guild_id, account = member.guild.id, account_of(member)
    if press.number:
        games = [game.key for game in (await ctx.read(setup_of, guild_id)).offered]
    elif not (games := [key for key in GAMES if key in ctx.all_selected]):
        await stop(ctx, press)
        return
    search = Search(
        guild_id=guild_id,
        user_id=account.user_id,
        display_name=account.display_name,
        username=account.username,
        games=games,
        channels=await _channels(ctx, member),
        since=utc.now(),
        not_before=ctx.interaction.id,
    )
    had = await ctx.read(finding.of_person, ctx.user_id, guild_id)
    await ctx.write(looking.look, search)
    await _show_outcome(ctx, member, had)
    await greet(ctx, "the queue for a game")


async def take_computers(ctx: Context, press: Press) -> None:
    member = await _member(ctx, press)
    had = await ctx.read(finding.of_person, ctx.user_id, member.guild.id)
    await ctx.write(looking.take_computers, member.guild.id, ctx.user_id)
    await _show_outcome(ctx, member, had)


async def stop(ctx: Context, press: Press) -> None:
    """It works even for someone who has left the server."""
    await ctx.begin()
    guild_id = await _server_meant(ctx, press)
    await ctx.write(looking.stop, ctx.user_id, guild_id)
    await ctx.show(messages.stopped(guild_id))


async def _show_outcome(ctx: Context, member: discord.Member, had: list[Table]) -> None:
    """Show the game that they have been given, if they have any but those that they `had`."""
    await ctx.service.front_door_tended(member.guild.id)
    known = {table.id for table in had}
    theirs = await ctx.read(finding.of_person, ctx.user_id, member.guild.id)
    new = next((table for table in theirs if table.id not in known), None)
    if new and not ctx.interaction.guild_id:  # A DM of its own says the rest.
        await ctx.show([f"-# Your search has found {new.title}."])
    elif new:
        await ctx.service.thread_told(new.id)  # So that there is a thread to link to.
        await ctx.show(
            [f"### You have a seat in {new.title}", *seat_found(await ctx.table(new.id))]
        )
    else:
        await _show_page(ctx, member)


async def _show_page(ctx: Context, member: discord.Member) -> None:
    guild = member.guild
    openings = (await ctx.read(openings_in, guild.id)).within(await _channels(ctx, member))
    others = [search for search in openings.searches if search.user_id != ctx.user_id]
    search = await ctx.read(looking.search_of, guild.id, ctx.user_id)
    where = "" if ctx.interaction.guild_id else guild.name
    await ctx.show(messages.find_page(openings._replace(searches=others), search, guild.id, where))


async def _channels(ctx: Context, member: discord.Member) -> list[int]:
    """Where their game could go. This channel is likeliest, and then where they have played."""
    usable = usable_by(member, await ctx.read(setup_of, member.guild.id))
    likely = [id_of_channel(ctx), *await ctx.read(finding.latest_channels, ctx.user_id)]
    return [channel_id for channel_id in dict.fromkeys([*likely, *usable]) if channel_id in usable]


async def _member(ctx: Context, press: Press) -> discord.Member:
    await ctx.begin()
    member = await member_in(ctx, await _server_meant(ctx, press))
    if member is None:
        raise Refused("Games with people are in servers. Type /find in one that has me.")
    return member


async def _server_meant(ctx: Context, press: Press) -> int:
    """In a DM that is the button's server, or else the one where they last began a game."""
    if ctx.interaction.guild_id:
        return ctx.interaction.guild_id
    latest = await ctx.read(finding.latest_channels, ctx.user_id)
    channels = map(ctx.interaction.client.get_channel, latest)
    servers = [each.guild.id for each in channels if isinstance(each, discord.abc.GuildChannel)]
    return next(iter([*ids_in([press.value]), *servers]), NO_SERVER)
