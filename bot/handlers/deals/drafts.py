"""The buttons that put an offer together and send it."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Concatenate

from bot.handlers.context import Context, P
from bot.handlers.deals.answers import chosen_cards, redrawn_if_closed, scene_at
from bot.handlers.deals.partners import seats_in
from bot.handlers.members import check_may_write
from bot.messages.deals import drafts as messages
from bot.messages.deals.lists import ANYONE
from bot.messages.deals.offers import offer_card
from bot.messages.ids import Press, Route, number_in
from bot.messages.whispers import left_out
from bot.model.deals import Offer, OfferStage
from bot.model.ids import TableId, UserId
from bot.play.change import Change
from bot.play.deals import drafts
from bot.play.deals.drafts import TypedTerms
from games.core.seats import Seat
from games.core.typed_wares import read_amount


async def begin(ctx: Context, press: Press) -> None:
    await ctx.begin()
    if press.route is Route.COUNTER:
        async with redrawn_if_closed(ctx, press):
            await counter(ctx, press.table_id, press.number, TypedTerms())
    else:
        takers = [] if press.value == ANYONE else [press.number]
        await offer(ctx, press.table_id, takers, TypedTerms())


async def offer(ctx: Context, table_id: TableId, takers: Sequence[Seat], typed: TypedTerms) -> None:
    if typed.has_terms:
        await check_may_write(ctx, table_id)
    made = await ctx.change(table_id, drafts.begin, ctx.user_id, takers, typed)
    await _show(ctx, made, sending=typed.has_terms, meant=takers)


async def counter(ctx: Context, table_id: TableId, offer_id: int, typed: TypedTerms) -> None:
    if typed.has_terms:
        await check_may_write(ctx, table_id)
    made = await ctx.change(table_id, drafts.counter, ctx.user_id, offer_id, typed)
    await _show(ctx, made, sending=typed.has_terms)


async def meet_price(ctx: Context, press: Press) -> None:
    await check_may_write(ctx, press.table_id)
    await _change(ctx, press, drafts.meet_price)


async def choose_takers(ctx: Context, press: Press) -> None:
    await _change(ctx, press, drafts.address, seats_in(ctx.all_selected))


async def choose_usual(ctx: Context, press: Press) -> None:
    await _change(ctx, press, drafts.choose_usual, ctx.selected or "")


async def choose_ware(ctx: Context, press: Press) -> None:
    await ctx.begin()
    side, key = _side(press.value), ctx.selected or ""
    draft, ware = await ctx.change(
        press.table_id, drafts.choose_ware, ctx.user_id, press.number, side, key
    )
    scene = await scene_at(ctx, press.table_id)
    message = messages.amounts(scene, draft, side, ware) if ware else messages.editor(scene, draft)
    await ctx.show(message, draft)


async def ask_amount(ctx: Context, press: Press) -> None:
    await ctx.ask(messages.amount_form(press))


async def choose_amount(ctx: Context, press: Press) -> None:
    side, _, rest = press.value.partition(":")
    pressed, _, key = rest.partition(":")
    number = read_amount(ctx.entered.get(messages.AMOUNT, pressed))
    await _change(ctx, press, drafts.set_amount, _side(side), key, number)


async def back_to_editor(ctx: Context, press: Press) -> None:
    await _change(ctx, press, drafts.edit)


async def choose_public(ctx: Context, press: Press) -> None:
    await _change(ctx, press, drafts.edit, public=press.value == "1")


async def choose_lifetime(ctx: Context, press: Press) -> None:
    await _change(ctx, press, drafts.edit, hours=number_in(press.value))


async def ask_words(ctx: Context, press: Press) -> None:
    table = await ctx.table(press.table_id)
    draft = await ctx.read(drafts.own_draft, table, ctx.user_id, press.number)
    await ctx.ask(messages.words_form(table, draft))


async def take_words(ctx: Context, press: Press) -> None:
    words = {key: ctx.entered.get(key, "") for key in ("promise", "request", "note")}
    await _change(ctx, press, drafts.edit, **words)


async def send(ctx: Context, press: Press) -> None:
    await check_may_write(ctx, press.table_id)
    await _change(ctx, press, drafts.send, chosen_cards(ctx))


async def _change(
    ctx: Context,
    press: Press,
    use_case: Callable[Concatenate[Change, UserId, int, P], Awaitable[Offer]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a use case on the offer that was pressed, and show the offer that it gives."""
    await ctx.begin()
    made = await ctx.change(press.table_id, use_case, ctx.user_id, press.number, *args, **kwargs)
    await _show(ctx, made, sending=press.route is Route.SEND)


async def _show(ctx: Context, made: Offer, *, sending: bool, meant: Sequence[Seat] = ()) -> None:
    """Show the draft or the offer. If it went to a computer, wait and show the answer instead."""
    scene = await scene_at(ctx, made.table_id)
    if made.stage is OfferStage.DRAFT:
        page = messages.card_naming if sending else messages.editor
        await ctx.show(page(scene, made), made)
        return
    missed = left_out(scene.table, meant, made.takers)
    await ctx.show([*offer_card(scene, made), missed], made)
    if any(seat in scene.table.computers for seat in made.takers):
        await ctx.service.offers_answered(made.table_id)
        scene = await scene_at(ctx, made.table_id)
        answered = scene.find(made.id) or made
        await ctx.show([*offer_card(scene, answered), missed], answered)


def _side(text: str) -> str:
    return drafts.GIVE if text == drafts.GIVE else drafts.GET
