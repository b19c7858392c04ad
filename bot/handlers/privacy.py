"""`/privacy`"""

from msgspec import json

from bot.handlers.context import Context
from bot.messages import privacy as messages
from bot.messages.blocks import Download
from bot.messages.ids import Press
from bot.play.privacy import people


async def stored(ctx: Context, _press: Press | None = None) -> None:
    await ctx.begin()
    await ctx.show(messages.stored(await ctx.read(people.stored_about, ctx.user_id)))


async def export(ctx: Context, _press: Press) -> None:
    await ctx.begin()
    records = await ctx.read(people.stored_about, ctx.user_id)
    file = Download("polemos-data.json", json.format(json.encode(records)))
    await ctx.show([*messages.stored(records), file])


async def erase(ctx: Context, press: Press) -> None:
    await ctx.begin()
    if not press.value:
        await ctx.show(messages.erasure_warning())
        return
    await ctx.write(people.erase, ctx.user_id)
    await ctx.service.record_deletions()
    await ctx.show(messages.erased(scrubbed=await ctx.service.scrub()))
