"""`/whisper`, and the buttons that write, read and report whispers."""

from collections.abc import Sequence

from bot.handlers.context import Context
from bot.handlers.deals.answers import scene_at
from bot.handlers.deals.partners import completions, seats_in, seats_meant
from bot.handlers.finding import dealing_table
from bot.handlers.members import check_may_write
from bot.messages import whispers as messages
from bot.messages.deals.lists import deal_history
from bot.messages.ids import Press, number_in
from bot.model.ids import TableId
from bot.model.table import Table
from bot.play import whispers
from bot.play.moderation import reports
from games.core.ask import Choice
from games.core.refusal import Refused
from games.core.seats import Seat


async def command(ctx: Context, to: str | None, text: str | None) -> None:
    """Send a whisper. If its readers or its text were left out, open the form instead."""
    if to and text:
        await ctx.begin()
    table = await dealing_table(ctx)
    others = table.seating.other_seats(table.seating.player(ctx.user_id))
    seats = seats_meant(table, others, to) if to else None
    if seats and text:
        await _send(ctx, table.id, seats, text)
    else:
        await _ask(ctx, table, seats, text or "")


async def complete(ctx: Context, text: str) -> list[Choice]:
    table = await dealing_table(ctx)
    seats = await ctx.read(whispers.listeners, table, ctx.user_id)
    return completions(table, seats, text, several=True)


async def ask(ctx: Context, press: Press) -> None:
    chosen = seats_in(press.value.split(",")) if press.value else None
    await _ask(ctx, await ctx.table(press.table_id), chosen, "")


async def take(ctx: Context, press: Press) -> None:
    await ctx.begin()
    seats = seats_in(ctx.entered.get(messages.TO, "").split(","))
    await _send(ctx, press.table_id, seats, ctx.entered.get(messages.TEXT, ""))


async def read(ctx: Context, press: Press) -> None:
    await ctx.begin()
    meant = number_in(ctx.selected or "") or press.number
    whisper_id, waiting = await ctx.change(press.table_id, whispers.read, ctx.user_id, meant)
    scene = await scene_at(ctx, press.table_id)
    if whisper := scene.whisper(whisper_id):
        await ctx.show(messages.whisper_card(scene, whisper, waiting))
    elif meant:
        raise Refused(whispers.GONE)
    else:
        await ctx.show(deal_history(scene, 0))


async def report(ctx: Context, press: Press) -> None:
    await ctx.begin()
    scene = await scene_at(ctx, press.table_id)
    whisper = scene.whisper(press.number)
    if whisper is None:
        raise Refused(whispers.GONE)
    if press.value:
        await ctx.change(press.table_id, reports.report, ctx.user_id, whisper.id)
        await ctx.show(messages.reported(scene, whisper))
    else:
        await ctx.show(messages.report_warning(scene, whisper))


async def _ask(ctx: Context, table: Table, chosen: list[Seat] | None, text: str) -> None:
    seats = await ctx.read(whispers.listeners, table, ctx.user_id, chosen or ())
    if chosen is None:
        chosen = seats if len(seats) == 1 else []
    await ctx.ask(messages.whisper_form(table, seats, chosen, text))


async def _send(ctx: Context, table_id: TableId, seats: Sequence[Seat], text: str) -> None:
    try:
        await check_may_write(ctx, table_id)
        sent = await ctx.change(table_id, whispers.send, ctx.user_id, seats, text)
    except Refused as refusal:
        raise Refused(f"{refusal} You wrote: “{' '.join(text.split())}”") from refusal
    scene = await scene_at(ctx, table_id)
    card = messages.whisper_card(scene, scene.whisper(sent.id) or sent)
    await ctx.show([*card, messages.left_out(scene.table, seats, sent.seats)])
