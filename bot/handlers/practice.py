"""The Hint button, which only practice has."""

from bot.handlers import panels
from bot.handlers.context import Context
from bot.messages.ids import Press
from bot.play import practice
from bot.service import worker
from games.core.chance import derived_key


async def hint(ctx: Context, press: Press) -> None:
    """Ask the best computer for a move from the player's view, and hold it for one tap."""
    await panels.begin(ctx, press.table_id)
    scene = await ctx.scene(press.table_id)
    table, view = scene.table, scene.view
    practice.check_hint(table, ctx.user_id)
    key = derived_key(table.key, f"hint {table.entries}")
    best = worker.Computer(table.game_key, table.game.levels[0], key)
    action = await ctx.service.worker.run(worker.think, best, view)
    await ctx.change(table.id, practice.offer_hint, ctx.user_id, view, action)
    await panels.show(ctx, await ctx.scene(table.id))
