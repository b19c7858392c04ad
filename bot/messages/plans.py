"""A plan on its owner's panel, where it always shows."""

from bot.messages.blocks import Button, main_button
from bot.messages.ids import Press, Route
from bot.messages.text import said
from bot.model.player import Player
from bot.play.moves import PlanIntent, plan_digest
from bot.play.scene import Scene


def plan_text(scene: Scene, player: Player) -> str:
    game = scene.table.game
    if scene.planning and not player.plan:
        return "📝 Choose moves to be made when your turns come."
    if not (game.planning and player.plan):
        why = said(player.plan_stopped, scene.table.names)
        return f"📝 Your plan has stopped. {why}" if why and not scene.mid_move else ""
    turns = "; ".join(map(game.planning.describe, game.load_plan(player.plan)))
    return f"📝 **Your plan:** {said(turns, scene.table.names)}."


def plan_buttons(scene: Scene, player: Player) -> list[Button]:
    def press(intent: PlanIntent) -> Press:
        return Press(Route.PLAN, scene.table.id, plan_digest(player), intent)

    drop = [Button("Drop plan", press(PlanIntent.DROP))] if player.plan else []
    if scene.planning:
        return [Button("Finish plan" if player.plan else "Cancel", press(PlanIntent.DONE)), *drop]
    if not scene.may_plan:
        return drop
    if player.plan:
        return [Button("Add to plan", press(PlanIntent.ADD)), *drop]
    return [main_button("Plan ahead", press(PlanIntent.ADD))]
