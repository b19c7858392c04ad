"""A refereed table's thread: its one live board, and the few messages that stay above it."""

from bot import utc
from bot.messages.blocks import Button, Buttons, Message
from bot.messages.board import board_picture, heading, play_button, status_line
from bot.messages.ids import Press, Route
from bot.messages.post import key_line
from bot.messages.seats import seat_buttons
from bot.messages.spreadsheets import paste_button
from bot.messages.text import latest, plain, said
from bot.model.table import Table
from bot.play.scene import Scene
from games.core.events import Line
from games.core.words import clipped, counted, listed


def live_board(scene: Scene) -> Message:
    table = scene.table
    dice = (
        [Button("Dice", Press(Route.LOG, table.id))]
        if any(line.detail for line in scene.lines)
        else []
    )
    return [
        heading(scene),
        board_picture(scene),
        *(clipped(said(line.text, table.names), 600) for line in scene.lines),
        status_line(scene),
        _timer(table),
        Buttons([*play_button(table).buttons, *paste_button(scene), *dice, *seat_buttons(table)]),
    ]


def record(table: Table, lines: list[Line], *, first: bool) -> Message:
    return [latest(lines, table.names, 3000), key_line(table) if first else ""]


def time_warning(table: Table) -> Message:
    timer = table.refereeing.running_timer
    if not (timer and table.waiting):
        return []
    if minutes := max(round((timer.ends - utc.now()) / utc.MINUTE), 0):
        return [f"⏳ **{counted(minutes, 'minute')} left** in the {timer.kind}."]
    return [
        f"⌛ **Time is up** for the {timer.kind}. It goes on until {table.referee.title} ends it."
    ]


def timer_settings(table: Table) -> Message:
    minutes = table.refereeing.minutes.items()
    timed = [f"{counted(n, 'minute')} for each {kind}" for kind, n in minutes]
    return [
        f"The timer gives {plain(listed(timed))}." if timed else "No round is timed.",
        _timer(table),
    ]


def _timer(table: Table) -> str:
    timer = table.refereeing.running_timer
    if timer is None:
        return ""
    return (
        f"### ⏳ {timer.kind}: time {'ran' if timer.told_over else 'runs'} out <t:{timer.ends}:R>"
    )
