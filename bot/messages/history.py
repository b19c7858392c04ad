"""The log, a page at a time, newest first."""

from bot.messages.blocks import Button, Buttons, Message, main_button
from bot.messages.ids import Press, Verb
from bot.messages.text import said
from bot.tables.table import Table
from games.core.events import Line

PAGE = 1500


def history(table: Table, lines: list[Line], page: int) -> Message:
    pages = _pages([said(line.text, table.names) for line in lines])
    page = min(page, len(pages) - 1)
    buttons = []
    if page + 1 < len(pages):
        buttons.append(Button("‹ Earlier", Press(Verb.LOG, table.id, page + 1)))
    if page:
        buttons.append(Button("Later ›", Press(Verb.LOG, table.id, page - 1)))
    return [
        f"### {table.title}: log\n-# Page {len(pages) - page} of {len(pages)}",
        "\n".join(pages[page]),
        Buttons([*buttons, main_button("Back to the game", Press(Verb.PLAY, table.id))]),
    ]


def _pages(lines: list[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    room = PAGE
    for line in reversed(lines):
        if len(line) > room and pages[-1]:
            pages.append([])
            room = PAGE
        pages[-1].insert(0, line)
        room -= len(line) + 1
    return pages
