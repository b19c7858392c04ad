"""`/replay`, and what a finished game can be kept as."""

import asyncio

from bot.handlers.context import Context
from bot.handlers.finding import choices_like, in_thread
from bot.messages import replays as messages
from bot.messages.board import board_picture
from bot.messages.drawing import drawn, drawn_in_background
from bot.messages.ids import Press, Route, number_in
from bot.model.ids import TableId
from bot.play import replays, upgrades
from games.core.ask import Choice
from games.core.refusal import Refused
from renderers.kit.animation import animated
from renderers.renderer import Picture

FRAMES = 40


async def command(ctx: Context, which: str | None) -> None:
    """Replay the game that is named, or else the thread's, or else this person's latest."""
    await ctx.begin()
    here = None if which else await in_thread(ctx)
    theirs = [] if here else await choices(ctx, which or "")
    if not (here or theirs):
        raise Refused("You have played no such game here. For another's, type this in its thread.")
    await show(ctx, Press(Route.REPLAY, here.id if here else TableId(number_in(theirs[0].value))))


async def choices(ctx: Context, text: str) -> list[Choice]:
    labels = await ctx.read(replays.played_by, ctx.user_id, ctx.interaction.guild_id)
    return choices_like(text, labels, unfinished=False)


async def show(ctx: Context, press: Press) -> None:
    await ctx.begin()
    frame = await ctx.read(replays.frame, press.table_id, press.number)
    await ctx.show(await drawn(messages.replay, frame))


async def animate(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table = await ctx.table(press.table_id)
    async with ctx.service.animating:
        scenes = await ctx.read(replays.highlights, table, FRAMES)
        # A frame at a time, so that letters are drawn in between.
        boards = [await drawn_in_background(board_picture, scene) for scene in scenes]
        gif = await asyncio.to_thread(animated, [b.png for b in boards if isinstance(b, Picture)])
    await ctx.show(messages.animation(table, gif, await ctx.read(upgrades.rule_changes, table, 0)))


async def export(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table = await ctx.table(press.table_id)
    content = await asyncio.to_thread(
        replays.export, table, *await ctx.read(replays.whole_log, table)
    )
    await ctx.show(messages.export(table, content))
