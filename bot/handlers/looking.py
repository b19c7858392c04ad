"""Commands and buttons that change nothing."""

import asyncio

from bot.handlers.channels import can_see
from bot.handlers.context import Context
from bot.handlers.finding import live_tables, running_games
from bot.messages import board as boards
from bot.messages.drawing import drawn
from bot.messages.help import help_page
from bot.messages.ids import Press, Route
from bot.messages.listing import Item, games_page, listing, page_of
from bot.messages.log import log_page
from bot.model.table import Table
from bot.play import finding
from bot.play.leagues.finding import entered_by
from bot.play.openings import openings_in
from bot.play.scene import Scene, story
from bot.play.searches.looking import search_of


async def board(ctx: Context, press: Press) -> None:
    await ctx.show(await drawn(boards.board, await _scene(ctx, press)))


async def hand(ctx: Context, press: Press) -> None:
    scene = await _scene(ctx, press)
    scene.table.seating.player(ctx.user_id)
    await ctx.show(await drawn(boards.hand, scene))


async def sheet(ctx: Context, press: Press) -> None:
    await ctx.show(await drawn(boards.sheet, await _scene(ctx, press), ctx.selected))


async def log(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table = await ctx.table(press.table_id)
    lines = await ctx.read(story, table, ctx.user_id, press.value)
    await ctx.show(await asyncio.to_thread(log_page, table, lines, press))


async def games(ctx: Context, press: Press) -> None:
    await ctx.begin()
    route = next((route for route in Route if route == press.value), Route.PLAY)
    if route is not Route.PLAY:
        await ctx.show(listing(await running_games(ctx), ctx.user_id, route, press.number))
        return
    items = await _own_and_open(ctx)
    shown, _, _ = page_of(items, ctx.user_id, press.number)
    if await ctx.service.close_if_deleted([each for each in shown if isinstance(each, Table)]):
        items = await _own_and_open(ctx)
    search = await ctx.read(search_of, ctx.member.guild_id, ctx.user_id)
    await ctx.show(games_page(items, ctx.user_id, press.number, looking=search is not None))


async def show_help(ctx: Context, _press: Press) -> None:
    await ctx.show(help_page(ctx.selected))


async def _own_and_open(ctx: Context) -> list[Item]:
    """Their own games, and whatever they could join or watch in the channels that they can see."""
    own, guild_id = await live_tables(ctx), ctx.interaction.guild_id
    if guild_id is None:
        return [*own]
    openings = await ctx.read(openings_in, guild_id)
    offered = [game.key for game in openings.games]
    lobbies = await ctx.read(finding.open_lobbies, ctx.user_id, guild_id)
    others = [lobby for lobby in lobbies if lobby.game.online_key in offered]
    others += await ctx.read(finding.to_watch, ctx.user_id, guild_id)
    entered = await ctx.read(entered_by, ctx.user_id, guild_id)
    sign_ups = [league for league in openings.sign_ups if league.id not in entered]
    return [
        *own,
        *(table for table in others if can_see(ctx, table.delivery.channel_id)),
        *(league for league in sign_ups if can_see(ctx, league.channel_id)),
    ]


async def _scene(ctx: Context, press: Press) -> Scene:
    await ctx.begin()
    return await ctx.scene(press.table_id)
