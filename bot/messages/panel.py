"""A player's private window on a game, with their legal moves."""

from bot.messages.blocks import Block, Button, Buttons, Menu, Message, main_button, room_left
from bot.messages.board import (
    TROUBLES,
    board_picture,
    dice_button,
    hand_blocks,
    heading,
    notice,
    status_line,
    until,
)
from bot.messages.ids import Press, Route
from bot.messages.question import question
from bot.messages.seats import overdue_buttons, seat_buttons
from bot.messages.text import latest, said
from bot.model.player import Held, Hinted, NeedsWords, Player, Uploaded
from bot.model.table import Table
from bot.play.clocks import overdue
from bot.play.practice import lessons_due
from bot.play.scene import Scene
from games.core.ask import Choice
from games.core.seats import REFEREE, who, with_names
from games.core.words import clipped

STORY = 1000
"""Characters for what has happened, unless the move's own text needs them."""


def panel(scene: Scene, *, note: str = "", page: int = 0) -> Message:
    table, player, step = scene.table, scene.player, scene.step
    lessons = lessons_due(table, player, step).values() if player and step else ()
    message: Message = [heading(scene), board_picture(scene, step)]
    if player and table.waiting:
        message += hand_blocks(scene)
    if table.delivery.trouble in TROUBLES and not note:
        note = f"I cannot post in this game: {TROUBLES[table.delivery.trouble]}."
    message += [notice(clipped(note, 400)) if note else "", _situation(scene)]
    last_row: list[Button] = []
    if player and step:
        blocks, last_row = question(table, player, step, page)
        message += [*(f"🎓 {said(lesson, table.names)}\n" for lesson in lessons), *blocks]
        if table.practice and table.is_up(player):
            last_row.append(Button("Hint", Press(Route.HINT, table.id)))
    elif player and player.held:
        blocks, last_row = _held(scene, player, player.held)
        message += blocks
    elif table.waiting:
        last_row = [main_button("Play", Press(Route.PLAY, table.id))]
    if sheets := table.rules.sheets:
        last_row.append(Button(sheets.label, Press(Route.SHEET, table.id)))
    if not (step and step.picks):
        last_row += _waiting_buttons(table, player) if player else seat_buttons(table, scene.viewer)
        last_row += _reading_buttons(scene)
        message += _acting_menu(table, player) if player and table.waiting else []
    message.insert(1, latest(scene.lines, table.names, min(STORY, room_left(message) - 50)))
    return [*message, Buttons(last_row)]


def _held(scene: Scene, player: Player, held: Held) -> tuple[list[Block], list[Button]]:
    table = scene.table
    action = table.rules.load_action(held.action)
    match held:
        case NeedsWords():
            text = "👉 Last, a few words of your own. They go in the log."
            label, route = f"{action.asks}…", Route.WORDS
        case Hinted():
            assert table.rules.coach is not None, "only a game with a coach has hints"
            text = f"💡 {said(table.rules.coach.explain(scene.view, action), table.names)}"
            label, route = "Make this move", Route.FINISH
        case Uploaded():
            text = "👉 The file that you uploaded waits for your yes."
            label, route = "Use it", Route.FINISH
    cancel = Button("Cancel", Press(Route.BACK, table.id, player.prompt))
    return [text], [main_button(label, Press(route, table.id, player.prompt)), cancel]


def _acting_menu(table: Table, player: Player) -> list[Block]:
    if len(table.seating.seats_of(player)) == 1:
        return []
    names = {seat: with_names(who(seat), table.names) for seat in table.seating.seats_of(player)}
    choices = [Choice(str(seat - REFEREE), f"Acting as {name}") for seat, name in names.items()]
    return [Menu("Act as…", Press(Route.ACT_AS, table.id), choices, str(player.acting - REFEREE))]


def _situation(scene: Scene) -> str:
    table, player = scene.table, scene.player
    if player is None:
        return f"{status_line(scene)}\n-# You see what spectators see."
    if player.acting in table.waiting and not table.pause:
        return f"-# Your turn{until(table, [player.seat])}."
    if player.queued:
        return f"{status_line(scene)}\n⏭️ {said(f'Queued: {player.queued.label}.', table.names)}"
    if player.queueing and scene.step:
        return f"{status_line(scene)}\n⏭️ This move will be made when your turn comes."
    return status_line(scene)


def _waiting_buttons(table: Table, player: Player) -> list[Button]:
    """What there is to do about the game while it waits for someone else."""
    if player.seat in table.waiting or not table.waiting:
        return []
    buttons = overdue_buttons(table, overdue(table)[0]) if overdue(table) else []
    if player.queued or player.queueing:
        buttons.append(Button("Cancel queue", Press(Route.QUEUE, table.id)))
    elif table.rules.queueing:
        buttons.append(Button("Queue a move", Press(Route.QUEUE, table.id, value="on")))
    return buttons


def _reading_buttons(scene: Scene) -> list[Button]:
    table, buttons = scene.table, dice_button(scene)
    if table.rules.trading and scene.offers:
        buttons.append(
            main_button(f"Deals ({scene.offers} to answer)", Press(Route.DEALS, table.id))
        )
    elif table.rules.trading:
        buttons.append(Button("Deals", Press(Route.DEALS, table.id)))
    rules = Button("Rules", Press(Route.RULES, table.id, value=table.game))
    return [*buttons, Button("Log", Press(Route.LOG, table.id)), rules]
