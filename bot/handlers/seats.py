"""Leaving a seat, taking one, and deciding about one whose time is up."""

from bot.handlers import panels
from bot.handlers.context import Context
from bot.messages.ids import Press, Route
from bot.messages.seats import resignation
from bot.play import live, seats, timeouts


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
    decide = timeouts.give_a_day if press.route is Route.GIVE_A_DAY else timeouts.call_time
    await ctx.change(press.table_id, decide, ctx.user_id, press.number)
    await panels.play(ctx, press)
