"""A player's private window on a game, with their legal moves."""

from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Message, main_button
from bot.messages.board import board_picture, dice_button, hand_blocks, heading, notice, standing
from bot.messages.ids import Press, Verb
from bot.messages.question import question
from bot.messages.text import clipped, latest
from bot.tables.scene import Scene
from bot.tables.table import Table


def panel(scene: Scene, *, note: str = "", page: int = 0) -> Message:
    table, player, step = scene.table, scene.player, scene.step
    message: Message = [heading(scene), latest(scene.lines, table.names, 1000)]
    message.append(board_picture(scene, step))
    if player and table.waiting:
        message += hand_blocks(scene)
    if note:
        message.append(notice(clipped(note, 400)))
    if not (player and player.seat in table.waiting):
        watching = "\n-# You have no seat here, and see what spectators see." if not player else ""
        message.append(standing(scene) + watching)
    if player and step:
        blocks, last_row = question(table, player, step, page)
        message += blocks
    elif table.waiting:
        last_row = [main_button("Play", Press(Verb.PLAY, table.id))]
    else:
        last_row = []
    if sheets := table.rules.sheets:
        last_row.append(Button(sheets.label, Press(Verb.SHEET, table.id)))
    if not (step and step.picks):
        last_row += dice_button(scene)
        if table.rules.trading:
            label = f"Deals ({scene.offers} to answer)" if scene.offers else "Deals"
            last_row.append(
                (main_button if scene.offers else Button)(label, Press(Verb.DEALS, table.id))
            )
        last_row.append(Button("Log", Press(Verb.LOG, table.id)))
        last_row.append(Button("Rules", Press(Verb.RULES, table.id, value=table.game)))
    return [*message, Buttons(last_row)]


def resignation(table: Table) -> Message:
    if table.seats == 2:
        outcome = "Your opponent will win."
    elif len(table.people) == 1:
        outcome = "You are the last person at the table, so the game will end."
    else:
        outcome = "A computer will take your seat, and you cannot come back."
    buttons = [
        Button("Resign", Press(Verb.CONFIRM_RESIGN, table.id), ButtonStyle.danger),
        Button("Keep playing", Press(Verb.PLAY, table.id)),
    ]
    return [f"Resign from **{table.title}**? {outcome}", Buttons(buttons)]
