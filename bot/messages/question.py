"""One step of a move, as buttons or a menu, whichever takes fewer taps on a phone."""

from collections.abc import Sequence
from math import ceil

from discord import ButtonStyle

from bot.messages.blocks import Block, Button, Buttons, Menu, page_buttons
from bot.messages.components import MENU
from bot.messages.ids import Press, Route
from bot.messages.text import named, plain, said
from bot.model.player import Player
from bot.model.table import Table
from games.core.ask import CONFIRM, DONE, REVIEW, Choice
from games.core.seats import with_names
from games.core.steps import Step
from games.core.words import clipped

MOST_PREVIEWED = 9
"""Previews stand in a list above their buttons. A longer one would push the board off a phone."""
MOST_BARE = 20
"""With the rest of a panel, this nearly fills a message's 40 components."""


def question(
    table: Table, player: Player, step: Step, page: int
) -> tuple[list[Block], list[Button]]:
    """The step's blocks, and the buttons that belong in the panel's last row."""

    def press(route: Route, value: object = "") -> Press:
        return Press(route, table.id, player.prompt, str(value))

    def button(choice: Choice) -> Button:
        style = ButtonStyle.danger if step.name == CONFIRM else ButtonStyle.primary
        if choice.value == DONE or step.name == REVIEW:
            style = ButtonStyle.success
        return Button(choice.label, press(Route.PICK, choice.value), style)

    offered = [named(choice, table.names) for choice in step.choices]
    choices = [choice for choice in offered if choice.value != DONE]
    last_row = [button(choice) for choice in offered if choice.value == DONE]
    if step.picks:
        last_row.append(Button("Back", press(Route.BACK)))
    blocks: list[Block] = [_prompt(step, table.names)]
    if len(choices) <= (MOST_PREVIEWED if any(c.preview for c in choices) else MOST_BARE):
        return [*blocks, _previews(choices), Buttons([*map(button, choices)])], last_row
    pages = ceil(len(choices) / MENU)
    page = min(page, pages - 1)
    which = f" (page {page + 1} of {pages})" if pages > 1 else ""
    menu = Menu(f"Choose…{which}", press(Route.PICK), choices[page * MENU :][:MENU])
    turns = page_buttons(page, pages, lambda other: press(Route.PAGE, other))
    return [*blocks, menu, Buttons(turns)], last_row


def _prompt(step: Step, names: Sequence[str]) -> str:
    trail = " › ".join(with_names(choice.label, names) for _, choice in step.trail)
    so_far = f"-# {plain(clipped(trail, 200))}\n" if trail else ""
    return f"{so_far}👉 {said(step.prompt, names)}"


def _previews(choices: list[Choice]) -> str:
    return "\n".join(f"- **{plain(c.label)}**: {plain(c.preview)}" for c in choices if c.preview)
