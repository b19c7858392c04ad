"""The buttons that read and answer offers."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.handlers.context import Context
from bot.messages.deals.lists import deal_history, ledger, open_offers
from bot.messages.deals.offers import accept_press, card_choice, offer_card
from bot.messages.ids import Press, Route, number_in
from bot.messages.text import notice
from bot.model.deals import UNANSWERED, Offer, OfferStage
from bot.model.ids import TableId
from bot.play.deals import answers
from bot.play.deals.scene import DealScene, deal_scene
from games.core.deals import GONE
from games.core.refusal import Refused

MOVED_ON = "Not accepted yet: play has moved on, so this now covers a later turn. Read it again."


async def scene_at(ctx: Context, table_id: TableId) -> DealScene:
    return await ctx.read(deal_scene, await ctx.table(table_id), ctx.user_id)


async def show_offer(ctx: Context, offer: Offer) -> None:
    scene = await scene_at(ctx, offer.table_id)
    offer = scene.find(offer.id) or offer
    await ctx.show(offer_card(scene, offer), offer)


@asynccontextmanager
async def redrawn_if_closed(ctx: Context, press: Press) -> AsyncIterator[None]:
    """If an answer is refused because the offer has closed, take the buttons off its message.

    A message that only its reader sees cannot be edited after 15 minutes, until they press it.
    """
    try:
        yield
    except Refused as refusal:
        scene = await scene_at(ctx, press.table_id)
        offer = scene.find(press.number)
        if not (ctx.in_place and offer) or offer.stage_at(scene.table) in UNANSWERED:
            raise
        await ctx.show([notice(str(refusal)), *offer_card(scene, offer)], offer)


async def browse(ctx: Context, press: Press) -> None:
    await ctx.begin()
    scene = await scene_at(ctx, press.table_id)
    if press.route is Route.DEALS:
        await ctx.show(open_offers(scene))
    else:
        pages = ledger if press.route is Route.LEDGER else deal_history
        await ctx.show(await asyncio.to_thread(pages, scene, press.number))


async def read(ctx: Context, press: Press) -> None:
    await ctx.begin()
    scene = await scene_at(ctx, press.table_id)
    offer = scene.find(number_in(ctx.selected or "") or press.number)
    if offer is None:
        raise Refused(GONE)
    await ctx.show(offer_card(scene, offer), offer)


async def accept(ctx: Context, press: Press, cards: Sequence[str] = ()) -> None:
    await ctx.begin()
    chosen, seen = cards or chosen_cards(ctx), press.value
    async with redrawn_if_closed(ctx, press):
        offer = await ctx.change(
            press.table_id, answers.accept, ctx.user_id, press.number, chosen, seen
        )
        scene = await scene_at(ctx, press.table_id)
        if offer.stage is not OfferStage.OPEN:
            message = offer_card(scene, offer)
        elif seen in ("", accept_press(scene, offer).value):
            message = card_choice(scene, offer)
        else:
            message = [notice(MOVED_ON), *offer_card(scene, offer)]
        await ctx.show(message, offer)


def chosen_cards(ctx: Context) -> list[str]:
    return [value.rpartition("#")[0] for value in ctx.all_selected]


async def close(ctx: Context, press: Press) -> None:
    await ctx.begin()
    use_case = answers.decline if press.route is Route.DECLINE else answers.withdraw
    async with redrawn_if_closed(ctx, press):
        await show_offer(ctx, await ctx.change(press.table_id, use_case, ctx.user_id, press.number))


async def mark(ctx: Context, press: Press) -> None:
    await ctx.begin()
    kept = press.value == "kept"
    offer = await ctx.change(press.table_id, answers.mark, ctx.user_id, press.number, kept)
    await show_offer(ctx, offer)
