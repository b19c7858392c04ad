"""What every message about a running game is made from: its heading, board and status."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from bot import faults
from bot.messages.blocks import Block, Button, Buttons, Menu, Message, main_button
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import named, notice, plain, said
from bot.model.delivery import Trouble
from bot.model.table import Table
from bot.play.reviews import can_be_reviewed
from bot.play.scene import Scene
from bot.play.timing.clocks import overdue
from games.core.seats import REFEREE, Seat, who
from games.core.words import clipped, listed
from renderers.renderer import Picture, hand_picture, panel_picture, plan_picture, renderer_for

TROUBLES = {
    Trouble.LOCKED: "its thread is locked. A moderator can unlock it",
    Trouble.FORBIDDEN: "I lack a permission. /admin setup shows a moderator which",
    Trouble.NO_CHANNEL: "its channel is gone. A moderator can use /admin resume in another",
    Trouble.NO_THREAD: "Discord will not make its thread. A moderator can close some other threads",
    Trouble.REFUSED: "my messages are not getting through. I keep trying",
}


def heading(scene: Scene) -> str:
    table = scene.table
    headline = said(table.game.headline(scene.view), table.names)
    return f"{title_link(table)} · {headline}"


def board_picture(scene: Scene) -> Block:
    table = scene.table
    return _drawn(table, lambda: renderer_for(table.game).board(scene.view, table.names))


def panel_picture_of(scene: Scene) -> Block:
    """The board, with the reader's hand along its foot while the game lasts."""
    table = scene.table
    if not (scene.player and table.waiting):
        return board_picture(scene)
    if scene.planning:
        foreseen = structs.replace(scene.asked[1], waiting=())
        return _drawn(table, lambda: plan_picture(table.game, foreseen, table.names, scene.step))
    views = scene.view, scene.hand_view
    return _drawn(
        table, lambda: panel_picture(table.game, *views, table.names, scene.step), scene.hand
    )


def seen_picture(table: Table, view: Any) -> Block:
    """A position as one seat saw it, with their hand."""
    return _drawn(table, lambda: panel_picture(table.game, view, view, table.names))


def _drawn(table: Table, draw: Callable[[], Picture], instead: str = "") -> Block:
    """The picture or, if drawing it fails, an apology, so that the game can go on without it."""
    try:
        return draw()
    except Exception as error:
        reference = faults.report(error, f"drawing table {table.id}")
        excuse = notice(f"I could not draw this picture (reference {reference}).")
        return f"{excuse}\n{said(instead, table.names)}".strip()


def status_line(scene: Scene) -> str:
    """Who is up and until when, or how the game ended."""
    table, waiting = scene.table, scene.view.waiting
    if table.result and not waiting:
        return result_line(table)
    up = said(f"{listed(map(who, waiting))} {'is' if len(waiting) == 1 else 'are'} up", table.names)
    return f"{up}{until(table, waiting)}.{' The game is paused.' if table.pause else ''}"


def until(table: Table, seats: Sequence[Seat]) -> str:
    """The deadline of these seats, to end a sentence.

    Discord shows it in each reader's own zone.
    """
    clocks = [player.clock for player in table.seating.people if player.seat in seats]
    if set(seats) & set(overdue(table)):
        return ", overdue"
    soonest = min((clock.deadline for clock in clocks if clock.deadline), default=None)
    return f", until <t:{soonest}:f>" if soonest and table.pace else ""


def play_button(table: Table) -> Buttons:
    return Buttons([main_button("Play", Press(Route.PLAY, table.id))])


def ending_buttons(table: Table) -> list[Button]:
    again, replay = Press(Route.REMATCH, table.id), Button("Replay", Press(Route.REPLAY, table.id))
    if table.practice:
        return [
            main_button("Find a game", Press(Route.FIND, table.id)),
            Button("Play again", again),
            replay,
            *review_button(table),
        ]
    return [main_button("Rematch", again), replay, *review_button(table)]


def review_button(table: Table) -> list[Button]:
    return [Button("Review", Press(Route.REVIEW, table.id))] if can_be_reviewed(table) else []


def result_line(table: Table) -> str:
    if not table.outcome:
        return ""
    summary = said(table.outcome.summary, table.names)
    if table.voided:
        return f"🚫 A moderator has voided this result: {summary}"
    return f"{'🏆' if table.outcome.winners else '🏁'} {summary}"


def final_scores(scene: Scene) -> str:
    table = scene.table
    seats = [f"- {said(line, table.names)}" for line in scene.breakdown]
    return "\n".join([f"Final {table.game.scoring.unit}:", *seats]) if seats else ""


def dice_button(scene: Scene) -> list[Button]:
    """A button that shows the dice behind the scene's lines, if any of them has dice."""
    press = Press(Route.LOG, scene.table.id, value=scene.stretch)
    return (
        [Button("Dice", press)]
        if scene.stretch and any(line.detail for line in scene.lines)
        else []
    )


def board(scene: Scene) -> Message:
    return [heading(scene), board_picture(scene), status_line(scene), play_button(scene.table)]


def hand(scene: Scene) -> Message:
    table, view = scene.table, scene.hand_view
    if view.seat == REFEREE and not scene.hand:
        return [heading(scene), "You hold no hand.", play_button(table)]
    picture = _drawn(table, lambda: hand_picture(table.game, view, table.names))
    return [heading(scene), picture, said(scene.hand, table.names), play_button(table)]


def sheet(scene: Scene, which: str | None = None) -> Message:
    table, sheets = scene.table, scene.table.game.sheets
    choices = [named(choice, table.names) for choice in sheets.of(scene.view)] if sheets else []
    if not (sheets and choices):
        return board(scene)
    chosen = next((choice for choice in choices if choice.value == which), choices[0])
    picture = renderer_for(table.game).sheet(scene.view, table.names, chosen.value)
    menu = Menu(sheets.label, Press(Route.SHEET, table.id), choices, (chosen.value,))
    return [heading(scene), picture, clipped(plain(picture.text), 3000), menu, play_button(table)]
