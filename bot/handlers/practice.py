"""The Hint button, which only practice has."""

from bot.handlers.context import Context
from bot.messages.drawing import drawn
from bot.messages.ids import Press
from bot.messages.panel import panel
from bot.play import practice
from bot.service import worker
from games.core.chance import derived_key


async def hint(ctx: Context, press: Press) -> None:
    """The best computer's move, from the player's own view, held ready for one tap."""
    await ctx.begin()
    scene = await ctx.scene(press.table_id)
    table, view = scene.table, scene.view
    practice.check_hint(table, ctx.user_id)
    key = derived_key(table.key, f"hint {table.entries}")
    best = worker.Computer(table.game, table.rules.levels[0], key)
    action = await ctx.service.worker.run(worker.think, best, view)
    await ctx.change(table.id, practice.offer_hint, ctx.user_id, view, action)
    await ctx.show(await drawn(panel, await ctx.scene(table.id)))
