"""One step of a move, as buttons or a menu, whichever takes fewer taps and fits a phone."""

from collections.abc import Sequence

from discord import ButtonStyle
from msgspec import structs

from bot.messages.blocks import Block, Button, Buttons, Menu, one_page, page_buttons
from bot.messages.components import MENU
from bot.messages.ids import Press, Route, number_in
from bot.messages.screen import height, rows
from bot.messages.text import named, plain, said
from bot.model.player import Player
from bot.model.table import Table
from games.core.ask import CONFIRM, DONE, VERB, Choice
from games.core.seats import with_names
from games.core.steps import Step
from games.core.taps import Tap
from games.core.words import clipped

ALWAYS_BUTTONS = 3
MOST_BUTTONS = 20
"""With the rest of a panel, this many buttons nearly fill a message's 40 components."""
MOST_PLACES = 10
"""If there are more places on the board to choose from than this, the letter is asked for first."""


class StepControls:
    def __init__(self, table: Table, player: Player, step: Step, taps: Sequence[Tap]) -> None:
        self._table, self._player, self._step = table, player, step
        self._taps = [tap._replace(choice=named(tap.choice, table.names)) for tap in taps]

    def blocks(self, page: str, room: int) -> list[Block]:
        """The prompt and its answers, in `room` pixels.

        `page` is a row of the board, or a menu's page.
        """
        prompt = self._prompt()
        taps = [tap for tap in self._taps if tap.choice.value != DONE and not tap.choice.seldom]
        if len(taps) > MOST_PLACES and all(tap.choice.row for tap in taps):
            return [prompt if page else f"{prompt} First its letter.", *self._by_row(taps, page)]
        buttons: list[Block] = [prompt, _previews([*taps, *self._done()]), *self._rows(taps)]
        fits = len(taps) <= MOST_BUTTONS and (not _previews(taps) or height(buttons) <= room)
        if fits or len(taps) <= ALWAYS_BUTTONS:
            return buttons
        verbs = [tap for tap in taps if self._step.name == VERB and len(tap.picks) == 1]
        listed = [tap for tap in taps if tap not in verbs]
        others: list[Block] = [_previews([*verbs, *self._done()]), *self._rows(verbs)]
        answers = self._partly_buttons(listed, room - height([prompt, *others]))
        return [prompt, *(answers or self._paged(listed, number_in(page))), *others]

    def last_row(self, page: str) -> list[Button]:
        buttons = [*map(self._button, self._done())]
        if any(tap.choice.row == page for tap in self._taps if page):
            buttons.append(Button("Back", self._press(Route.PAGE)))
        elif self._step.picks:
            buttons.append(Button("Back", self._press(Route.BACK)))
        return buttons

    def seldom(self) -> list[Button]:
        return [self._button(tap) for tap in self._taps if tap.choice.seldom]

    def _prompt(self) -> str:
        names = self._table.names
        answers = [choice for _, choice in self._step.trail] if self._step.picks else []
        return f"{trail(answers, names)}👉 {said(self._step.prompt, names)}"

    def _done(self) -> list[Tap]:
        """The answer that ends a list or a turn, if there is one. It goes in the last row."""
        return [tap for tap in self._taps if tap.choice.value == DONE and not tap.choice.seldom]

    def _rows(self, taps: list[Tap]) -> list[Buttons]:
        return rows([*map(self._button, taps)])

    def _by_row(self, taps: list[Tap], page: str) -> list[Block]:
        """Buttons for the rows or for the places in one row, and a menu that has previews."""
        if within := [tap for tap in taps if tap.choice.row == page]:
            in_order = sorted(within, key=lambda tap: (len(tap.choice.value), tap.choice.value))
            buttons, placeholder = [*map(self._button, in_order)], "Or compare them…"
        else:
            letters = sorted({tap.choice.row for tap in taps})
            buttons = [
                Button(f"{row}…", self._press(Route.PAGE, row), ButtonStyle.primary)
                for row in letters
            ]
            placeholder = "Or one of the best…"
        previewed = [tap for tap in within or taps if tap.choice.preview]
        return [*rows(buttons), self._menu(placeholder, previewed[:MENU])]

    def _partly_buttons(self, taps: list[Tap], room: int) -> list[Block]:
        """Buttons for as many of a few answers as fit, and a menu of the rest. Empty if none fits.

        With all of them in a menu, the only green button could be the one that ends the turn.
        """
        if len(taps) > ALWAYS_BUTTONS:
            return []
        for count in reversed(range(1, len(taps))):
            first, menu = taps[:count], self._menu("Or choose…", taps[count:])
            blocks: list[Block] = [_previews(first), *self._rows(first), menu]
            if height(blocks) <= room:
                return blocks
        return []

    def _paged(self, taps: list[Tap], page: int) -> list[Block]:
        shown, page, pages = one_page(taps, MENU, page)
        which = f" (page {page + 1} of {pages})" if pages > 1 else ""
        turns = page_buttons(page, pages, lambda other: self._press(Route.PAGE, other))
        return [self._menu(f"Choose…{which}", shown), Buttons(turns)]

    def _menu(self, placeholder: str, taps: Sequence[Tap]) -> Menu:
        """The answers as a menu.

        It has no colours, so a sign marks the answers that make the move.
        """
        choices = [
            structs.replace(tap.choice, value=tap.value, label=self._mark(tap) + tap.choice.label)
            for tap in taps
        ]
        return Menu(placeholder, self._press(Route.PICK), choices)

    def _button(self, tap: Tap) -> Button:
        serious = self._step.name == CONFIRM or tap.choice.serious
        final = ButtonStyle.danger if serious else ButtonStyle.success
        style = final if tap.commits and not self._player.planning else ButtonStyle.primary
        mark = self._mark(tap) if self._player.planning else ""
        return Button(mark + tap.choice.label, self._press(Route.PICK, tap.value), style)

    def _mark(self, tap: Tap) -> str:
        if not tap.commits:
            return ""
        return "📝 " if self._player.planning else "✅ "

    def _press(self, route: Route, value: object = "") -> Press:
        return Press(route, self._table.id, self._player.prompt, str(value))


def trail(answers: Sequence[Choice], names: Sequence[str]) -> str:
    """The line above a prompt that shows a move's answers so far, with its line break."""
    labels = [with_names(c.label, names) for c in answers if not (c.opens or c.value == DONE)]
    return f"-# {plain(clipped(' › '.join(labels), 400))}\n" if labels else ""


def _previews(taps: list[Tap]) -> str:
    previewed: list[Choice] = [tap.choice for tap in taps if tap.choice.preview]
    return "\n".join(f"-# **{plain(c.label)}**: {plain(c.preview)}" for c in previewed)
