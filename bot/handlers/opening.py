"""Opening a lobby: `/new`, `/challenge`, `/admin match` and Rematch."""

from collections.abc import Sequence

import discord

from bot import faults, permissions
from bot.handlers import offered
from bot.handlers.channels import can_see, games_channel
from bot.handlers.context import Context
from bot.handlers.greeting import greet
from bot.handlers.members import check_may_write, invitee
from bot.handlers.practice import start_practice
from bot.messages.blocks import Buttons, Link
from bot.messages.ids import Press
from bot.messages.links import table_url
from bot.messages.lobbies import calls
from bot.messages.lobbies.lobby import lobby, not_added, wrong_channel
from bot.model.people import Invitee
from bot.model.table import Status, Table
from bot.play.admission import tables_if_at_limit
from bot.play.authority import authorised
from bot.play.change import Change
from bot.play.lobbies import joining, opening
from bot.play.moderation.setup import setup_of
from bot.service.delivery.servers import may_open_in
from games.core.game import LENGTH, AnyGame
from games.core.refusal import Refused


async def new(
    ctx: Context, name: str, mode: str | None, practice: bool, length: str | None
) -> None:
    game = await offered.game_named(ctx, name)
    game = offered.mode_named(game, mode) if mode else game
    if practice:
        await start_practice(ctx, game, {LENGTH: length} if length else {})
    elif not ctx.interaction.guild_id:
        raise Refused("A lobby needs a server. Here you can practise: see /learn.")
    elif table := await _new_table(ctx, game, length, seated=True):
        await _open(ctx, table)


async def with_invited(
    ctx: Context, name: str, length: str | None, named: list[discord.Member | None], *, seated: bool
) -> None:
    """Open a lobby with seats kept for those `named`. Only a moderator can do so without a seat."""
    if not seated:
        await ctx.read(authorised, ctx.member)
    game = await offered.game_named(ctx, name)
    if table := await _new_table(ctx, game, length, seated=seated):
        invitees = [invitee(ctx, member) for member in named if member]
        await _open(ctx, table, invitees)


async def rematch(ctx: Context, press: Press) -> None:
    old = await ctx.table(press.table_id)
    if old.practice:
        opening.check_may_ask_for_rematch(old, ctx.user_id)
        await start_practice(ctx, old.game, old.options)
        return
    await check_may_write(ctx, press.table_id)
    await make_room(ctx, old.guild_id)
    if old.rematch_id:
        await ctx.service.close_if_deleted([await ctx.table(old.rematch_id)])
    table = await ctx.write(opening.rematch, press.table_id, ctx.account, ctx.interaction.id)
    if table.status is not Status.LOBBY:
        news = "The rematch has begun."
    elif table.seating.host.user_id == ctx.user_id:
        news = "The rematch has a lobby, and you are its host."
    else:
        news = "You have a seat in the rematch."
    await ctx.service.thread_told(table.id)  # So that there is a lobby to link to.
    table = await ctx.table(table.id)
    await ctx.show([news, Buttons([Link("Go to the rematch", table_url(table))])])
    await greet(ctx, table.title)


async def make_room(ctx: Context, guild_id: int) -> None:
    """Close their lobbies whose message was deleted, if those would keep them at their limit."""
    await ctx.service.close_if_deleted(await ctx.read(tables_if_at_limit, guild_id, ctx.user_id))


async def _new_table(
    ctx: Context, game: AnyGame, length: str | None, *, seated: bool
) -> Table | None:
    """A table for this channel, not yet stored.

    If the server has the commands but not the bot, or keeps games to other channels, the person is
    told so and this returns None.
    """
    interaction = ctx.interaction
    if interaction.guild_id and not interaction.client.get_guild(interaction.guild_id):
        await ctx.show(not_added(permissions.invite_link(interaction.application_id)))
        return None
    channel = games_channel(ctx)
    setup, member = await ctx.read(setup_of, channel.guild.id), interaction.user
    assert isinstance(member, discord.Member), "a lobby is opened in a server"
    if not setup.allows(channel.id):
        await ctx.show(wrong_channel([each for each in setup.channels if can_see(ctx, each)]))
        return None
    if channel.id != interaction.channel_id and not may_open_in(channel, member, setup):
        raise Refused("You may not post in this thread's channel, so I open no game there for you.")
    table = opening.new_table(game, channel.guild.id, channel.id, ctx.account, seated=seated)
    table.not_before = interaction.id
    if length:
        joining.set_option(table, LENGTH, length)
    return table


async def _open(ctx: Context, table: Table, invitees: Sequence[Invitee] = ()) -> None:
    """The lobby is the command's answer, unless it belongs in the parent of a thread or post."""
    is_here = table.delivery.channel_id == ctx.interaction.channel_id
    if not is_here:
        await ctx.begin()
    await make_room(ctx, table.guild_id)
    await ctx.write(opening.open_lobby, table, invitees, as_an_answer=is_here)
    if not is_here:
        await ctx.service.thread_told(table.id)
        await ctx.show(calls.opened(await ctx.table(table.id)))
    elif not await _answer_with_lobby(ctx, table):
        return
    if table.seating.find(ctx.user_id):
        await greet(ctx, table.title)


async def _answer_with_lobby(ctx: Context, table: Table) -> bool:
    """If that fails, the lobby is posted instead, at once."""
    try:
        message_id = await ctx.post(lobby(table))
    except faults.OUTSIDE:
        await ctx.change(table.id, Change.retry_letters)
        return False
    await ctx.change(table.id, opening.lobby_shown, message_id)
    return True
