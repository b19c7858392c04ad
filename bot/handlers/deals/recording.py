"""The buttons that record a deal, and that confirm or cancel one."""

from collections.abc import Sequence

from bot.handlers.context import Context
from bot.handlers.deals.answers import chosen_cards, redrawn_if_closed, scene_at, show_offer
from bot.handlers.deals.partners import seats_in
from bot.handlers.members import check_may_write
from bot.messages.deals.drafts import editor, party_choice
from bot.messages.deals.offers import card_choice
from bot.messages.ids import Press
from bot.model.deals import OfferStage
from bot.model.ids import TableId
from bot.play.deals import recording
from bot.play.deals.drafts import TypedTerms
from bot.play.deals.scene import scene_as
from games.core.seats import Seat


async def choose_parties(ctx: Context, press: Press) -> None:
    await ctx.begin()
    if ctx.all_selected:
        await begin(ctx, press.table_id, seats_in(ctx.all_selected), TypedTerms())
    else:
        await ctx.show(party_choice(await ctx.table(press.table_id)))


async def begin(
    ctx: Context, table_id: TableId, parties: Sequence[Seat], typed: TypedTerms
) -> None:
    if typed.has_terms:
        await check_may_write(ctx, table_id)
    made = await ctx.change(table_id, recording.begin, ctx.user_id, parties, typed)
    if made.stage is OfferStage.DRAFT:
        await ctx.show(editor(await scene_at(ctx, table_id), made), made)
    else:
        await show_offer(ctx, made)


async def record(ctx: Context, press: Press) -> None:
    await check_may_write(ctx, press.table_id)
    made = await ctx.change(press.table_id, recording.record, ctx.user_id, press.number)
    await show_offer(ctx, made)


async def confirm(ctx: Context, press: Press, cards: Sequence[str] = ()) -> None:
    """The button's value is `yes`, or `yes:` and a seat. With any other it rejects the deal."""
    answer, _, named = press.value.partition(":")
    if answer != "yes":
        await cancel(ctx, press)
        return
    await check_may_write(ctx, press.table_id)
    seat, chosen = next(iter(seats_in([named])), None), cards or chosen_cards(ctx)
    async with redrawn_if_closed(ctx, press):
        offer = await ctx.change(
            press.table_id, recording.confirm, ctx.user_id, press.number, seat, chosen
        )
        scene = await ctx.read(scene_as, await ctx.table(press.table_id), ctx.user_id, seat)
        if scene.seat in offer.awaited:
            await ctx.show(card_choice(scene, offer), offer)
        else:
            await show_offer(ctx, offer)


async def cancel(ctx: Context, press: Press) -> None:
    await ctx.begin()
    async with redrawn_if_closed(ctx, press):
        closed = await ctx.change(press.table_id, recording.cancel, ctx.user_id, press.number)
        await show_offer(ctx, closed)
