"""The buttons that put an offer together and send it."""

from bot.handlers.context import Context
from bot.handlers.deals.answers import scene_at
from bot.messages.deals.drafts import amounts, editor, promise_form
from bot.messages.deals.offers import offer_card
from bot.messages.ids import Press, Route, number_in
from bot.model.deals import Offer, Stage
from bot.play.deals import drafts
from bot.play.deals.drafts import TypedTerms


async def begin(ctx: Context, press: Press, typed: TypedTerms | None = None) -> None:
    await ctx.begin()
    make = drafts.begin if press.route is Route.DRAFT else drafts.counter
    await _show(
        ctx,
        await ctx.change(press.table_id, make, ctx.user_id, press.number, typed or TypedTerms()),
    )


async def choose_ware(ctx: Context, press: Press) -> None:
    await ctx.begin()
    side, key = _side(press.value), ctx.selected or ""
    offer, ware = await ctx.change(
        press.table_id, drafts.choose_ware, ctx.user_id, press.number, side, key
    )
    scene = await scene_at(ctx, press.table_id)
    await ctx.show(amounts(scene, offer, side, ware) if ware else editor(scene, offer), offer)


async def choose_amount(ctx: Context, press: Press) -> None:
    await ctx.begin()
    side, _, rest = press.value.partition(":")
    number, _, key = rest.partition(":")
    lot = _side(side), key, number_in(number)
    await _show(
        ctx, await ctx.change(press.table_id, drafts.set_amount, ctx.user_id, press.number, *lot)
    )


async def back_to_editor(ctx: Context, press: Press) -> None:
    await _edit(ctx, press)


async def choose_public(ctx: Context, press: Press) -> None:
    await _edit(ctx, press, public=press.value == "1")


async def choose_lifetime(ctx: Context, press: Press) -> None:
    await _edit(ctx, press, hours=number_in(press.value))


async def ask_promises(ctx: Context, press: Press) -> None:
    table = await ctx.table(press.table_id)
    await ctx.ask(promise_form(await ctx.read(drafts.own_draft, table, ctx.user_id, press.number)))


async def take_promises(ctx: Context, press: Press) -> None:
    await _edit(ctx, press, **{key: ctx.entered.get(key, "") for key in ("promise", "request")})


async def send(ctx: Context, press: Press) -> None:
    await ctx.begin()
    await _show(ctx, await ctx.change(press.table_id, drafts.send, ctx.user_id, press.number))


async def _edit(ctx: Context, press: Press, **fields: object) -> None:
    await ctx.begin()
    offer = await ctx.change(press.table_id, drafts.edit, ctx.user_id, press.number, **fields)
    await _show(ctx, offer)


async def _show(ctx: Context, offer: Offer) -> None:
    """A computer answers at once, so its answer is shown in the offer's place."""
    scene = await scene_at(ctx, offer.table_id)
    await ctx.show((editor if offer.stage is Stage.DRAFT else offer_card)(scene, offer), offer)
    if offer.stage is Stage.OPEN and offer.taker in scene.table.computers:
        await ctx.service.computers_done(offer.table_id)
        scene = await scene_at(ctx, offer.table_id)
        offer = scene.find(offer.id) or offer
        await ctx.show(offer_card(scene, offer), offer)


def _side(text: str) -> str:
    return drafts.GIVE if text == drafts.GIVE else drafts.GET
