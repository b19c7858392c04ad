"""A player's private window on a game, with their legal moves."""

from discord import ButtonStyle

from bot.messages.blocks import Block, Button, Buttons, Menu, Message, main_button, room_left
from bot.messages.board import (
    TROUBLES,
    board_picture,
    dice_button,
    hand_blocks,
    heading,
    notice,
    overdue_buttons,
    seat_buttons,
    standing,
    until,
)
from bot.messages.ids import Press, Verb
from bot.messages.question import question
from bot.messages.text import clipped, latest, said
from bot.tables.player import Player
from bot.tables.practice import lessons_due
from bot.tables.scene import Scene
from bot.tables.table import Table
from games.core.ask import Choice
from games.core.referees import Worded
from games.core.seats import REFEREE, who, with_names

STORY = 1000
"""Characters for what has happened, unless the move's own text needs them."""


def panel(scene: Scene, *, note: str = "", page: int = 0) -> Message:
    table, player, step = scene.table, scene.player, scene.step
    lessons = lessons_due(table, player, step).values() if player and step else ()
    message: Message = [heading(scene), board_picture(scene, step)]
    if player and table.waiting:
        message += hand_blocks(scene)
    if table.trouble in TROUBLES and not note:
        note = f"I cannot post in this game: {TROUBLES[table.trouble]}."
    message += [notice(clipped(note, 400)) if note else "", _situation(scene)]
    last_row: list[Button] = []
    if player and step:
        blocks, last_row = question(table, player, step, page)
        message += [*(f"🎓 {said(lesson, table.names)}\n" for lesson in lessons), *blocks]
        if table.practice and table.is_up(player):
            last_row.append(Button("Hint", Press(Verb.HINT, table.id)))
    elif player and player.pending:
        blocks, last_row = _pending(scene, player, player.pending)
        message += blocks
    elif table.waiting:
        last_row = [main_button("Play", Press(Verb.PLAY, table.id))]
    if sheets := table.rules.sheets:
        last_row.append(Button(sheets.label, Press(Verb.SHEET, table.id)))
    if not (step and step.picks):
        last_row += _waiting_buttons(table, player) if player else seat_buttons(table, scene.viewer)
        last_row += _reading_buttons(scene)
        message += _hats(table, player) if player and table.waiting else []
    message.insert(1, latest(scene.lines, table.names, min(STORY, room_left(message) - 50)))
    return [*message, Buttons(last_row)]


def _pending(scene: Scene, player: Player, saved: str) -> tuple[list[Block], list[Button]]:
    table = scene.table
    action = table.rules.load_action(saved)
    cancel = Button("Cancel", Press(Verb.BACK, table.id, player.prompt))
    if isinstance(action, Worded):
        write = main_button(f"{action.asks}…", Press(Verb.WORDS, table.id, player.prompt))
        return ["👉 Last, a few words of your own. They go in the log."], [write, cancel]
    if coach := table.rules.coach:
        follow = main_button("Make this move", Press(Verb.FINISH, table.id, player.prompt))
        return [f"💡 {said(coach.explain(scene.view, action), table.names)}"], [follow, cancel]
    use = main_button("Use it", Press(Verb.FINISH, table.id, player.prompt))
    return ["👉 The file that you uploaded waits for your yes."], [use, cancel]


def _hats(table: Table, player: Player) -> list[Block]:
    if len(table.hats(player)) == 1:
        return []
    names = {seat: with_names(who(seat), table.names) for seat in table.hats(player)}
    choices = [Choice(str(seat - REFEREE), f"Acting as {name}") for seat, name in names.items()]
    return [Menu("Act as…", Press(Verb.HAT, table.id), choices, str(player.acting - REFEREE))]


def _situation(scene: Scene) -> str:
    table, player = scene.table, scene.player
    if player is None:
        return f"{standing(scene)}\n-# You see what spectators see."
    if player.acting in table.waiting and not table.pause:
        return f"-# Your turn{until(table, [player.seat])}."
    if player.queued:
        return f"{standing(scene)}\n⏭️ {said(f'Queued: {player.queued.label}.', table.names)}"
    if player.queueing and scene.step:
        return f"{standing(scene)}\n⏭️ This move will be made when your turn comes."
    return standing(scene)


def _waiting_buttons(table: Table, player: Player) -> list[Button]:
    """What there is to do about the game while it waits for someone else."""
    if player.seat in table.waiting or not table.waiting:
        return []
    buttons = overdue_buttons(table, table.overdue[0]) if table.overdue else []
    if player.queued or player.queueing:
        buttons.append(Button("Cancel queue", Press(Verb.QUEUE, table.id)))
    elif table.rules.queueing:
        buttons.append(Button("Queue a move", Press(Verb.QUEUE, table.id, value="on")))
    return buttons


def _reading_buttons(scene: Scene) -> list[Button]:
    table, buttons = scene.table, dice_button(scene)
    if table.rules.trading and scene.offers:
        buttons.append(
            main_button(f"Deals ({scene.offers} to answer)", Press(Verb.DEALS, table.id))
        )
    elif table.rules.trading:
        buttons.append(Button("Deals", Press(Verb.DEALS, table.id)))
    rules = Button("Rules", Press(Verb.RULES, table.id, value=table.game))
    return [*buttons, Button("Log", Press(Verb.LOG, table.id)), rules]


def resignation(table: Table) -> Message:
    if table.seats == 2:
        outcome = "Your opponent will win."
    elif len(table.people) == 1:
        outcome = "You are the last person at the table, so the game will end."
    elif table.rules.referee:
        outcome = "The game goes on without you, and you cannot come back."
    else:
        outcome = "A computer will take your seat, and you cannot come back."
    buttons = [
        Button("Resign", Press(Verb.CONFIRM_RESIGN, table.id), ButtonStyle.danger),
        Button("Keep playing", Press(Verb.PLAY, table.id)),
    ]
    return [f"Resign from **{table.title}**? {outcome}", Buttons(buttons)]
