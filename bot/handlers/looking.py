"""Looking at a game's board, hand, sheets and log, and at `/help`."""

import asyncio

from bot.handlers.context import Context
from bot.messages import board as boards
from bot.messages.drawing import drawn
from bot.messages.help import help_page
from bot.messages.ids import Press
from bot.messages.log import log_page
from bot.play.scene import Scene
from bot.play.story import story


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


async def show_help(ctx: Context, _press: Press) -> None:
    await ctx.show(help_page(ctx.selected))


async def _scene(ctx: Context, press: Press) -> Scene:
    await ctx.begin()
    return await ctx.scene(press.table_id)
