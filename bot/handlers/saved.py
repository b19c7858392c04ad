"""`/saved`"""

from bot.handlers.context import Context, narrowed
from bot.handlers.finding import candidates, only_table
from bot.messages import saved as messages
from bot.messages.spreadsheets import proposal
from bot.model.saved import Saved
from bot.play import saved, spreadsheets
from bot.spreadsheets.kinds import kind_named
from games.core.ask import Choice


async def show_list(ctx: Context, kind: str | None) -> None:
    await ctx.begin()
    known = await ctx.read(saved.known_to, ctx.member)
    await ctx.show(messages.listing([each for each in known if kind in (None, each.kind)]))


async def load(ctx: Context, name: str, whose: str | None) -> None:
    await ctx.begin()
    file = await ctx.read(saved.to_load, ctx.member, name)
    table = await only_table(ctx, kind_named(file.kind).game)
    proposed = await ctx.change(table.id, spreadsheets.propose_saved, ctx.member, file.id, whose)
    await ctx.show(proposal(proposed, ctx.user_id, messages.origin(file, ctx.user_id)))


async def delete(ctx: Context, name: str) -> None:
    await ctx.begin()
    await ctx.show(messages.deleted(await ctx.write(saved.delete, ctx.member, name)))


async def loadable(ctx: Context, text: str) -> list[Choice]:
    kinds = {
        material.key
        for table in await candidates(ctx, out_of_turn=True)
        for material in table.game.materials
        if table.seating.player(ctx.user_id).referee or not material.for_referee
    }
    known = await ctx.read(saved.known_to, ctx.member)
    return _like(text, [s for s in known if s.kind in kinds and s.is_open_to(ctx.user_id)])


async def deletable(ctx: Context, text: str) -> list[Choice]:
    return _like(text, await ctx.read(saved.deletable, ctx.member))


def _like(text: str, files: list[Saved]) -> list[Choice]:
    fitting = narrowed(text, files, lambda each: [each.label])
    return [Choice(str(each.id), each.label) for each in fitting]
