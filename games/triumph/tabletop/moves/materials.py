"""The group's own Treachery cards, from a spreadsheet."""

import re
from collections.abc import Sequence

from games.core.fuzzy import words_in
from games.core.materials import BadRow, Column, Material, Row
from games.triumph.data import CARDS, COPIES, Card
from games.triumph.printed.data import Token
from games.triumph.printed.rules.deals import wares
from games.triumph.tabletop.actions import UseDeck

_BUILT_IN = wares(()).values()
_DEAL_WORDS = {
    *(name for ware in _BUILT_IN for name in (ware.key, ware.one, ware.many, *ware.aliases)),
    *("coin", "none", "nothing"),
}


def plain_line(text: str) -> str:
    """One line, in which nothing can be taken for a player's name or a note."""
    return re.sub(r"\{(?=[@#])", "{ ", " ".join(text.split()))


def _deck(rows: Sequence[Row]) -> UseDeck:
    cards: list[tuple[Card, int]] = []
    for index, row in enumerate(rows):
        name, when, effect = (plain_line(row[column]) for column in ("card", "when", "effect"))
        card = Card(name, when, effect, cost=row["cost"])
        if cause := _why_not_card(card, [earlier for earlier, _ in cards]):
            raise BadRow(index, cause)
        cards.append((card, row["copies"]))
    return UseDeck(tuple(cards))


def _why_not_card(card: Card, earlier: Sequence[Card]) -> str | None:
    """A card's name is typed in deals, among amounts and other cards."""
    if re.search(r"[\d,;#{}]", card.name) or not words_in(card.name):
        return "A card’s name needs a letter, and holds no digit, comma, semicolon, # or brace."
    if " ".join(words_in(card.name)) in _DEAL_WORDS:
        return f"“{card.name}” means something else in a deal, so it cannot name a card."
    if any(words_in(other.name) == words_in(card.name) for other in earlier):
        return f"“{card.name}” is listed twice. Give it one row, with a number of copies."
    if card.cost % Token.BRASS:
        return f"A cost is a multiple of {Token.BRASS.value}."
    return None


TREACHERY = Material(
    key="treachery",
    title="Treachery deck",
    columns=(
        Column("card", ("name", "title")),
        Column("when", ("phase", "timing"), longest=60, default="At any time"),
        Column("effect", ("text", "rules"), longest=240),
        Column("cost", ("price",), numbers=range(Token.INGOT + 1), default=0),
        Column("copies", ("count", "quantity"), numbers=range(1, 13), default=1),
    ),
    most_rows=60,
    template=tuple((c.name, c.when, c.effect, c.cost, COPIES) for c in CARDS.values()),
    action=_deck,
)
