"""Muting, from the Deals page, a report or a command."""

from bot.handlers.context import Context
from bot.handlers.deals.answers import scene_at
from bot.messages import blocking as messages
from bot.messages.deals.lists import open_offers
from bot.messages.ids import Press, ids_in, number_in
from bot.model.ids import UserId
from bot.model.table import Table
from bot.play import blocking
from bot.play.contact import person_in
from games.core.seats import Seat


async def mute(ctx: Context, press: Press) -> None:
    """A pick from the menu is asked about first, since a slip there would decline open offers."""
    await ctx.begin()
    table = await ctx.table(press.table_id)
    seat, person, on = _read_value(table, ctx.selected or press.value)
    if ctx.selected and on:
        blocking.check_may_mute(table, ctx.user_id, seat, person)
        await ctx.show(messages.mute_question(table, seat, person))
    else:
        await _mute(ctx, table, seat, person, on)


async def mute_seat(ctx: Context, table: Table, seat: Seat, on: bool) -> None:
    await _mute(ctx, table, seat, person_in(table, seat), on)


async def _mute(ctx: Context, table: Table, seat: Seat, person: UserId | None, on: bool) -> None:
    await ctx.write(blocking.mute, table.id, ctx.user_id, seat, person, on)
    offers = open_offers(await scene_at(ctx, table.id))
    await ctx.show([messages.muted(table, seat, person, on), *offers])


def _read_value(table: Table, value: str) -> tuple[Seat, UserId | None, bool]:
    """The reverse of `mute_value`. A button from release 0.2.0 means whoever has the seat now."""
    seat_text, _, rest = value.partition(":")
    on, _, person = rest.partition(":")
    seat, named = number_in(seat_text), next(iter(ids_in([person])), 0)
    meant = (UserId(named) or None) if person else person_in(table, seat)
    return seat, meant, on == "1"
