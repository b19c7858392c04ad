"""A panel's buttons that answer no question: the usual ones, and those behind More."""

from bot import utc
from bot.messages.absences import overdue_buttons
from bot.messages.blocks import Button, Buttons, Message, main_button
from bot.messages.board import dice_button, ending_buttons, heading
from bot.messages.ids import Press, Route
from bot.messages.plans import plan_buttons
from bot.messages.puzzles import puzzle_buttons
from bot.messages.question import StepControls
from bot.messages.seats import seat_buttons
from bot.messages.spreadsheets import paste_button
from bot.play.practice import has_coach
from bot.play.scene import Scene
from bot.play.timing.clocks import overdue
from bot.play.timing.nudges import awaited_by, nudged_today
from bot.play.venue import venue_of
from games.core.seats import REFEREE


def table_buttons(scene: Scene) -> list[Button]:
    table, player = scene.table, scene.player
    if table.puzzle:
        return puzzle_buttons(scene)
    is_up = player is not None and table.is_up(player)
    hinting = has_coach(table) and is_up and scene.step
    hint = [Button("Hint", Press(Route.HINT, table.id))] if hinting else []
    if player and scene.planning:
        return plan_buttons(scene, player)
    if scene.mid_move:
        return hint
    buttons = (
        [main_button("Next game", Press(Route.NEXT, table.id))]
        if scene.waited_for_elsewhere
        else []
    )
    if table.result:
        buttons = [*ending_buttons(table), *buttons]
    elif player and is_up:
        buttons = [*_undo(scene), *hint, *_deals(scene), *plan_buttons(scene, player)]
    elif player:
        late = overdue_buttons(table, overdue(table)[0]) if overdue(table) else []
        late += _nudge(scene, after=utc.HOUR)
        undo = _undo(scene) if venue_of(table).face_to_face else []
        buttons = [*undo, *plan_buttons(scene, player), *buttons, *late, *_deals(scene)]
    else:
        buttons += seat_buttons(table, scene.viewer)
    may_go_stale = not table.result and (not is_up or venue_of(table).face_to_face)
    refresh = [Button("Refresh", Press(Route.PLAY, table.id))] if may_go_stale else []
    paste = paste_button(scene) if player else []
    return [*paste, *buttons, *refresh, Button("More", Press(Route.MORE, table.id))]


def more(scene: Scene) -> Message:
    table, player, step = scene.table, scene.player, scene.step

    def button(label: str, route: Route, value: str = "") -> Button:
        return Button(label, Press(route, table.id, value=value))

    reading = [button("Log", Route.LOG), *dice_button(scene)]
    if sheets := table.game.sheets:
        reading.append(button(sheets.label, Route.SHEET))
    if table.game.trading and not (player and table.waiting):
        reading.append(button("Deals", Route.DEALS))
    reading.append(button("Rules", Route.RULES, table.game_key))
    moves = StepControls(table, player, step, scene.taps).seldom() if player and step else []
    if player and table.waiting:
        reading.insert(0, button("Hand", Route.HAND))
        earlier = [button("Undo an earlier act", Route.ACTS)] if player.acting == REFEREE else []
        moves += [*_undo(scene), *earlier, *_nudge(scene, after=0), button("Resign", Route.RESIGN)]
    back = main_button("Back", Press(Route.PLAY, table.id))
    return [heading(scene), Buttons(reading), Buttons(moves), Buttons([back])]


def _undo(scene: Scene) -> list[Button]:
    player = scene.player
    if not (player and scene.may_undo):
        return []
    return [Button("Undo", Press(Route.UNDO, scene.table.id, player.prompt, scene.last_act))]


def _nudge(scene: Scene, after: int) -> list[Button]:
    """The Nudge button, if someone has been waited for at least `after` seconds."""
    table = scene.table
    awaited = awaited_by(table, scene.player) if scene.player and not nudged_today(table) else []
    slow = any((other.up_since or 0) <= utc.now() - after for other in awaited)
    return [Button("Nudge", Press(Route.NUDGE, table.id))] if slow else []


def _deals(scene: Scene) -> list[Button]:
    press = Press(Route.DEALS, scene.table.id)
    if not scene.table.game.trading:
        return []
    whispers = main_button(
        f"Whispers ({scene.whispers})", Press(Route.READ_WHISPER, press.table_id)
    )
    deals = (
        main_button(f"Deals ({scene.offers})", press) if scene.offers else Button("Deals", press)
    )
    return [whispers, deals] if scene.whispers else [deals]
