"""Learn, starting practice, and the Hint button."""

import asyncio

from bot.handlers import offered, panels
from bot.handlers.channels import id_of_channel
from bot.handlers.context import Context
from bot.messages import front_door as messages
from bot.messages.ids import Press
from bot.play import people, practice
from bot.play.lobbies import practising
from bot.service import worker
from bot.service.worker import Lane, Priority
from games.core.chance import derived_key
from games.core.game import AnyGame, Options


async def learn(ctx: Context, _press: Press) -> None:
    await ctx.begin()
    await ctx.show(await asyncio.to_thread(messages.learn, await offered.offered_games(ctx)))


async def practise(ctx: Context, press: Press) -> None:
    game = await offered.game_named(ctx, press.value)
    await start_practice(ctx, game, game.quick_options)


async def start_practice(ctx: Context, game: AnyGame, options: Options) -> None:
    """Its panel goes to their DMs. If those are closed, it is the answer."""
    await ctx.begin()
    new = practising.practice_table(game, options, ctx.account, id_of_channel(ctx))
    new.not_before = ctx.interaction.id
    table = await ctx.write(practising.start_or_resume, new, ctx.interaction.guild_id)
    await ctx.service.computers_done(table.id)
    await ctx.service.person_told(table.id, ctx.user_id)
    person = await ctx.read(people.person, ctx.user_id)
    if not (person.takes_dms and person.dm_id):
        await panels.begin(ctx, table.id)
        await panels.show(ctx, await ctx.scene(table.id))
    else:
        elsewhere = person.dm_id if ctx.interaction.guild_id else None
        await ctx.show(messages.practice_news(table, elsewhere, is_new=table is new))


async def hint(ctx: Context, press: Press) -> None:
    """Ask the best computer for a move from the player's view, and hold it for one tap."""
    await panels.begin(ctx, press.table_id)
    scene = await ctx.scene(press.table_id)
    table, view = scene.table, scene.view
    practice.check_hint(table, ctx.user_id)
    key = derived_key(table.key, f"hint {table.entries}")
    best = worker.Computer(table.game_key, table.game.levels[0], key)
    action = await ctx.service.worker.run(Lane.AWAITED, Priority.PRACTICE, worker.think, best, view)
    await ctx.change(table.id, practice.offer_hint, ctx.user_id, view, action)
    await panels.show(ctx, await ctx.scene(table.id))
