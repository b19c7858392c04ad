"""What every message about a running game is made from: its heading, board and standing."""

from bot.messages.blocks import (
    Block,
    Button,
    Buttons,
    Menu,
    Message,
    main_button,
    title_link,
)
from bot.messages.ids import Press, Verb
from bot.messages.text import clipped, named, plain, said
from bot.tables.scene import Scene
from bot.tables.table import Table
from games.core.seats import who
from games.core.steps import Step
from games.core.words import listed
from renderers.renderer import Picture, renderer_for


def heading(scene: Scene) -> str:
    table = scene.table
    headline = said(table.rules.headline(scene.view), table.names)
    return f"{title_link(table)} · {headline}"


def board_picture(scene: Scene, step: Step | None = None) -> Picture:
    return renderer_for(scene.table.rules).board(scene.view, scene.table.names, step)


def hand_blocks(scene: Scene) -> list[Block]:
    table = scene.table
    picture = renderer_for(table.rules).hand(scene.view, table.names)
    return [picture, said(table.rules.hand(scene.view), table.names)]


def standing(scene: Scene) -> str:
    """Who is up, or how the game ended."""
    table, waiting = scene.table, scene.view.waiting
    if table.result and not waiting:
        return f"🏆 {said(table.result.summary, table.names)}"
    return said(
        f"{listed(map(who, waiting))} {'is' if len(waiting) == 1 else 'are'} up.", table.names
    )


def play_button(table: Table) -> Buttons:
    return Buttons([main_button("Play", Press(Verb.PLAY, table.id))])


def dice_button(scene: Scene) -> list[Button]:
    """The scene's lines again, with their details, if any has some."""
    press = Press(Verb.LOG, scene.table.id, value=scene.stretch)
    return [Button("Dice", press)] if any(line.detail for line in scene.lines) else []


def board(scene: Scene) -> Message:
    return [heading(scene), board_picture(scene), standing(scene), play_button(scene.table)]


def hand(scene: Scene) -> Message:
    return [heading(scene), *hand_blocks(scene), play_button(scene.table)]


def sheet(scene: Scene, which: str | None = None) -> Message:
    table, sheets = scene.table, scene.table.rules.sheets
    choices = [named(choice, table.names) for choice in sheets.of(scene.view)] if sheets else []
    if not (sheets and choices):
        return board(scene)
    chosen = next((choice for choice in choices if choice.value == which), choices[0])
    picture = renderer_for(table.rules).sheet(scene.view, table.names, chosen.value)
    menu = Menu(sheets.label, Press(Verb.SHEET, table.id), choices, chosen.value)
    return [heading(scene), picture, clipped(plain(picture.text), 3000), menu, play_button(table)]


def notice(text: str) -> str:
    return f"⚠️ {plain(text)}"
