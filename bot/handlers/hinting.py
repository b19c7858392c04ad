"""The Hint button, which only practice has."""

from bot import worker
from bot.handlers.visit import Visit
from bot.messages.drawing import drawn
from bot.messages.ids import Press
from bot.messages.panel import panel
from bot.refereeing.wording import hold
from bot.tables.practice import learn
from bot.tables.scene import open_step
from games.core.chance import derived_key
from games.core.refusal import Refused


async def hint(visit: Visit, press: Press) -> None:
    """The best computer's move, from the player's own view, held ready for one tap."""
    await visit.begin()
    scene = await visit.hall.scene(press.table_id, visit.user_id)
    table, view, game = scene.table, scene.view, scene.table.rules
    if not table.practice:
        raise Refused("Only practice games have hints.")
    table.check_running()
    if not table.waits_for(visit.user_id):
        raise Refused("There is nothing to decide just now.")
    mind = worker.Mind(game.key, game.levels[0], derived_key(table.key, f"hint {table.entries}"))
    action = await visit.service.worker.run(worker.think, mind, view)
    async with visit.hall.change(table.id) as sitting:
        player = sitting.table.player(visit.user_id)
        if sitting.view(player.seat) == view:
            learn(table, player, open_step(game, view, player.draft))
            hold(player, action)
    await visit.show(await drawn(panel, await visit.hall.scene(table.id, visit.user_id)))
