"""A game's rulebook, as pages and as search results."""

from collections.abc import Sequence

from bot.messages.blocks import Button, Buttons, Menu, Message, main_button, page_buttons
from bot.messages.ids import Press, Route
from bot.messages.text import plain
from bot.model.ids import NO_TABLE, TableId
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.rulebook import MEANINGS, Rule
from games.core.words import clipped

MOST_FOUND = 5

_LEGEND = "-# " + " · ".join(f"`{source}` {meaning}" for source, meaning in MEANINGS.items())


def list_of_games(games: Sequence[AnyGame]) -> Message:
    return [
        "### Rules\n" + "\n".join(f"**{g.title}**: {plain(g.blurb)}" for g in games),
        Buttons([Button(g.title, Press(Route.RULES, value=g.key)) for g in games]),
    ]


def rules_page(game: AnyGame, number: int = 0, table_id: TableId = NO_TABLE) -> Message:
    """With a `table_id`, the page has a way back to that game."""
    book = game.rulebook
    pages = book.guide + book.reference
    number = min(number, len(pages) - 1)
    page = pages[number]
    contents = [
        Choice(str(index), each.title, "How to play" if each in book.guide else "Reference")
        for index, each in enumerate(pages)
    ]
    buttons = page_buttons(number, len(pages), lambda n: Press(Route.RULES, table_id, n, game.key))
    if table_id:
        buttons.append(main_button("Back to the game", Press(Route.PLAY, table_id)))
    return [
        f"### {game.title}: {page.title}",
        "\n\n".join(map(_rule, page.rules)),
        _LEGEND if number else f"{_LEGEND}\n-# {plain(book.credit)}",
        Menu("Contents", Press(Route.RULES, table_id, number, game.key), contents, (str(number),)),
        Buttons(buttons),
    ]


def found(text: str, hits: list[tuple[AnyGame, Rule]], games: Sequence[AnyGame]) -> Message:
    if not hits:
        return [
            f"No card or ruling fits “{plain(text)}”. Try another word, or read on:",
            *list_of_games(games),
        ]
    told = [f"{game.title} · {_rule(rule)}" for game, rule in hits[:MOST_FOUND]]
    if more := hits[MOST_FOUND:]:
        titles = ", ".join(dict.fromkeys(rule.title for _, rule in more))
        told.append(f"See also: {plain(clipped(titles, 300))}")
    return ["\n\n".join(told), _LEGEND]


def _rule(rule: Rule) -> str:
    return f"**{plain(rule.title)}** `{rule.source}`\n{plain(rule.text)}"
