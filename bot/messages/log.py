"""The log, or a stretch of it, a page at a time from its end, with the dice."""

from bot.messages.blocks import Button, Buttons, Message, main_button
from bot.messages.ids import Press, Route
from bot.messages.links import title_link
from bot.messages.text import paged, said
from bot.model.table import Table
from games.core.events import Line
from games.core.words import clipped

PAGE = 2000


def log_page(table: Table, lines: list[Line], press: Press) -> Message:
    pages = paged([_in_full(line, table.names) for line in reversed(lines)], PAGE)
    page = min(press.number, len(pages) - 1)
    buttons = []
    if page + 1 < len(pages):
        buttons.append(Button("‹ Earlier", press._replace(number=page + 1)))
    if page:
        buttons.append(Button("Later ›", press._replace(number=page - 1)))
    return [
        f"{title_link(table)} · Log\n-# Page {len(pages) - page} of {len(pages)}",
        "\n".join(reversed(pages[page])),
        Buttons([*buttons, main_button("Back to the game", Press(Route.PLAY, table.id))]),
    ]


def _in_full(line: Line, names: list[str]) -> str:
    details = [f"-# {said(part, names)}" for part in line.detail.splitlines()]
    return clipped("\n".join([said(line.text, names), *details]), PAGE)
