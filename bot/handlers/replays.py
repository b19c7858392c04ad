"""`/replay`, and what a finished game can be kept as."""

import asyncio

from bot.handlers.channels import channels_seen
from bot.handlers.context import Context
from bot.handlers.finding import choices_like, in_thread
from bot.handlers.members import check_may_write, check_thread_is_open
from bot.messages import replays as messages
from bot.messages.drawing import drawn, drawn_for_animation
from bot.messages.ids import Press, Route, number_in
from bot.model.ids import TableId
from bot.play import replays
from bot.play.moderation.servers import LATEST_FINISHED
from games.core.ask import Choice
from games.core.refusal import Refused


async def command(ctx: Context, which: str | None) -> None:
    """Replay the game that is named, or else the thread's, or else this person's latest."""
    await ctx.begin()
    here = None if which else await in_thread(ctx)
    theirs = [] if here else await choices(ctx, which or "", most=None)
    if not (here or theirs):
        raise Refused("I found no such game of yours here. For another's, type this in its thread.")
    await show(ctx, Press(Route.REPLAY, here.id if here else TableId(number_in(theirs[0].value))))


async def choices(ctx: Context, text: str, most: int | None = LATEST_FINISHED) -> list[Choice]:
    """Their own games. A moderator who types something also gets the `most` latest of others'."""
    labels = await ctx.read(replays.played_by, ctx.user_id, ctx.interaction.guild_id)
    if text:
        labels |= await ctx.read(replays.open_to_moderator, ctx.member, channels_seen(ctx), most)
    return await asyncio.to_thread(choices_like, text, labels, unfinished=False)


async def show(ctx: Context, press: Press) -> None:
    await (ctx.begin_apart() if press.value == messages.APART else ctx.begin())
    frame = await ctx.read(replays.frame, press.table_id, press.number)
    picked = ctx.selected or press.value.partition(":")[2]
    reader = frame.scene.table.seating.record_of(ctx.user_id)
    seat = reader.seat if reader and not picked else number_in(picked)
    await ctx.show(await drawn(messages.replay, frame, seat))


async def animate(ctx: Context, press: Press) -> None:
    await ctx.begin()
    highlights = await ctx.read(replays.highlights, await ctx.table(press.table_id))
    await ctx.show(await drawn_for_animation(messages.own_animation, highlights, ctx.user_id))


async def post_animation(ctx: Context, press: Press) -> None:
    await check_may_write(ctx, press.table_id)
    table = await ctx.table(press.table_id)
    await check_thread_is_open(ctx, table)
    await ctx.change(table.id, replays.post_animation, ctx.user_id)
    await ctx.show(messages.animation_on_its_way(table))


async def export(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table = await ctx.table(press.table_id)
    content = await asyncio.to_thread(
        replays.export, table, *await ctx.read(replays.whole_log, table)
    )
    await ctx.show(messages.export(table, content))
