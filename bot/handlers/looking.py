"""Commands and buttons that change nothing."""

import asyncio

from bot.handlers.context import Context
from bot.handlers.finding import can_see, live_tables, running_games
from bot.messages import board as boards
from bot.messages.drawing import drawn
from bot.messages.ids import Press, Route
from bot.messages.listing import listing, page_of
from bot.messages.log import log_page
from bot.model.table import Table
from bot.play.finding import open_lobbies
from bot.play.scene import Scene, story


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
    tables = await _own_and_open(ctx)
    if await ctx.service.close_if_deleted(page_of(tables, ctx.user_id, press.number)[0]):
        tables = await _own_and_open(ctx)
    await ctx.show(listing(tables, ctx.user_id, route, press.number))


async def _own_and_open(ctx: Context) -> list[Table]:
    lobbies = await ctx.read(open_lobbies, ctx.user_id, ctx.interaction.guild_id)
    visible = (lobby for lobby in lobbies if can_see(ctx, lobby.delivery.channel_id))
    return [*await live_tables(ctx), *visible]


async def _scene(ctx: Context, press: Press) -> Scene:
    await ctx.begin()
    return await ctx.scene(press.table_id)
