"""The buttons and commands that only refereed tables have."""

from collections.abc import Callable, Mapping

import discord

from bot.handlers.context import Context
from bot.handlers.finding import candidates, only_table
from bot.handlers.members import check_may_write, invitee
from bot.handlers.moves import attempt, table_typed_at
from bot.messages.ids import Press, number_in
from bot.messages.rooms import timer_settings
from bot.play import referees
from bot.play.timing.round_timers import set_minutes
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.seats import REFEREE, Seat


async def act_as(ctx: Context, press: Press) -> None:
    seat = number_in(ctx.selected or "") + REFEREE
    await attempt(ctx, press.table_id, referees.switch_seat, ctx.user_id, seat)


async def bring(
    ctx: Context, game: AnyGame, whose: str | None, read: Callable[[Seat | None], object]
) -> None:
    if table := await table_typed_at(ctx, game, out_of_turn=True):
        await check_may_write(ctx, table.id)
        await attempt(ctx, table.id, referees.bring_typed, ctx.user_id, whose, read)


async def invite(ctx: Context, member: discord.Member, seat: str) -> None:
    await ctx.begin()
    table = await only_table(ctx)
    assists = await ctx.change(table.id, referees.invite, ctx.user_id, invitee(ctx, member), seat)
    news = "now assists you" if assists else "is invited, in the game's thread"
    await ctx.show([f"<@{member.id}> {news}."])


async def set_timer(ctx: Context, game: AnyGame, minutes: Mapping[str, int | None]) -> None:
    await ctx.begin()
    table, given = await only_table(ctx, game), {k: n for k, n in minutes.items() if n is not None}
    await ctx.show(timer_settings(await ctx.change(table.id, set_minutes, ctx.user_id, given)))


async def every_seat(ctx: Context) -> list[Choice]:
    table, *_ = await candidates(ctx, out_of_turn=True)
    return [Choice(name, name) for name in table.names]


async def open_seats(ctx: Context, *, to_assist: bool = False) -> list[Choice]:
    table, *_ = await candidates(ctx, out_of_turn=True)
    seats = [Choice(table.names[seat], table.names[seat]) for seat in referees.open_seats(table)]
    if to_assist:
        seats.append(Choice(table.referee.title, table.referee.title, "your assistant"))
    return seats
