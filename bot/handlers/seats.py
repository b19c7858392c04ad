"""Leaving a seat, taking one, and deciding about one that is slow."""

from bot.handlers import panels
from bot.handlers.context import Context
from bot.handlers.members import check_may_write
from bot.messages.board import play_button
from bot.messages.ids import Press, Route
from bot.messages.seats import resignation
from bot.messages.text import said
from bot.play import seats
from bot.play.telling import live
from bot.play.timing import nudges, timeouts
from games.core.seats import who
from games.core.words import listed


async def ask_to_resign(ctx: Context, press: Press) -> None:
    await ctx.begin()
    table = await ctx.table(press.table_id)
    table.check_live()
    table.seating.player(ctx.user_id)
    await ctx.show(resignation(table))


async def resign(ctx: Context, press: Press) -> None:
    await ctx.begin()
    if ctx.pressed_dm:  # It is a panel no more, or it would go before the answer could be read.
        await ctx.change(press.table_id, live.forget, ctx.pressed_dm)
    await ctx.change(press.table_id, seats.resign, ctx.user_id)
    await ctx.show([f"You have resigned from **{(await ctx.table(press.table_id)).title}**."])


async def take(ctx: Context, press: Press) -> None:
    await ctx.begin()
    await ctx.change(press.table_id, seats.take_seat, ctx.account, press.seat)
    await panels.play(ctx, press)


async def answer_overdue(ctx: Context, press: Press) -> None:
    await ctx.begin()
    if press.route is Route.GIVE_A_DAY:
        await ctx.change(press.table_id, timeouts.give_a_day, ctx.user_id, press.number)
    else:
        out = press.route is Route.PUT_OUT
        await ctx.change(press.table_id, timeouts.call_time, ctx.user_id, press.number, put_out=out)
    await panels.play(ctx, press)


async def nudge(ctx: Context, press: Press) -> None:
    await check_may_write(ctx, press.table_id)
    nudged = await ctx.change(press.table_id, nudges.nudge, ctx.user_id)
    table = await ctx.table(press.table_id)
    news = said(f"You have nudged {listed(map(who, nudged))}.", table.names)
    await ctx.show([news, play_button(table)])
