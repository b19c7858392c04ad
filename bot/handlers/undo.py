"""Undoing a move, and a referee's ways to put an earlier act right."""

from bot.handlers import panels
from bot.handlers.context import Context
from bot.handlers.moves import attempt
from bot.messages.ids import Press
from bot.messages.slips import acts_menu, reverse_offered
from bot.play import slips
from bot.play.undo import take_back
from games.core.taps import DIGEST_MARK


async def undo(ctx: Context, press: Press) -> None:
    mark = ctx.selected or press.value
    if offer := await _reverse_offer(ctx, press, mark):
        await ctx.show(reverse_offered(await ctx.scene(press.table_id), offer))
    else:
        await attempt(ctx, press.table_id, take_back, ctx.user_id, press.number, mark)


async def reverse(ctx: Context, press: Press) -> None:
    offer = await _reverse_offer(ctx, press, press.value.partition(DIGEST_MARK)[0])
    if offer and offer.value != press.value:
        await ctx.show(reverse_offered(await ctx.scene(press.table_id), offer, changed=True))
    else:
        await attempt(ctx, press.table_id, slips.reverse, ctx.user_id, press.number, press.value)


async def list_acts(ctx: Context, press: Press) -> None:
    await panels.begin(ctx, press.table_id)
    scene = await ctx.scene(press.table_id)
    await ctx.show(acts_menu(scene, await ctx.read(slips.latest_acts, scene.table, ctx.user_id)))


async def _reverse_offer(ctx: Context, press: Press, mark: str) -> slips.ReverseOffer | None:
    await panels.begin(ctx, press.table_id)
    table = await ctx.table(press.table_id)
    return await ctx.read(slips.reverse_offer, table, ctx.user_id, press.number, mark)
