"""The Review button, and the pages of a review."""

import asyncio

from bot.handlers.context import Context
from bot.messages import reviews as messages
from bot.messages.drawing import drawn
from bot.messages.ids import Press
from bot.play import reviews

SECONDS_BETWEEN_REPORTS = 2


async def show(ctx: Context, press: Press) -> None:
    """Show a page of their review, after working the review out if that has not been done."""
    await ctx.begin()
    while not (page := await ctx.read(reviews.page, press.table_id, ctx.user_id, press.number)):
        asked = await ctx.read(reviews.request, press.table_id, ctx.user_id)
        if trouble := await _work_out(ctx, asked):
            await ctx.show(messages.stopped(asked.table, trouble))
            return
    await ctx.show(await drawn(messages.review, page))


async def _work_out(ctx: Context, asked: reviews.ReviewRequest) -> str:
    """Report progress until the work ends. Gives the reason if it has ended with no review."""
    progress, reported = ctx.service.reviews.start(asked), None
    while not progress.task.done():
        if reported != progress.done:
            reported = progress.done
            await ctx.show(messages.progress(asked.table, progress.done, progress.moves))
        await asyncio.wait([progress.task], timeout=SECONDS_BETWEEN_REPORTS)
    return progress.trouble
