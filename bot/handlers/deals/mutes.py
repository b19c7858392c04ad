"""Muting, from the Deals page, a report or a command."""

from bot.handlers.context import Context
from bot.handlers.deals.answers import scene_at
from bot.messages import blocking as messages
from bot.messages.deals.lists import open_offers
from bot.messages.ids import Press, number_in
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play import blocking
from bot.play.contact import person_in
from games.core.seats import Seat


async def mute(ctx: Context, press: Press) -> None:
    """The value is that of `mute_value`. In a button from release 0.2.0 it names no person.

    A pick from the menu is asked about first, since a slip there would decline open offers.
    """
    await ctx.begin()
    table = await ctx.table(press.table_id)
    seat, on, person, *_ = [*(ctx.selected or press.value).split(":"), "", ""]
    meant = _user_in(person) if person else person_in(table, number_in(seat))
    if ctx.selected and on == "1":
        blocking.check_may_mute(table, ctx.user_id, number_in(seat), meant)
        await ctx.show(messages.mute_question(table, number_in(seat), meant))
    else:
        await _mute(ctx, table, number_in(seat), meant, on == "1")


async def mute_seat(ctx: Context, table: Table, seat: Seat, on: bool) -> None:
    await _mute(ctx, table, seat, person_in(table, seat), on)


async def _mute(ctx: Context, table: Table, seat: Seat, person: UserId | None, on: bool) -> None:
    await ctx.write(blocking.mute, table.id, ctx.user_id, seat, person, on)
    offers = open_offers(await scene_at(ctx, table.id))
    await ctx.show([messages.muted(table, seat, person, on), *offers])


def _user_in(text: str) -> UserId | None:
    return UserId(int(text)) if text.isdecimal() and int(text) else None
