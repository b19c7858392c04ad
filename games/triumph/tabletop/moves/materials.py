"""The group's own rosters and Treachery cards, from a spreadsheet or as typed."""

import re
from collections.abc import Sequence

from games.core.fuzzy import words_in
from games.core.materials import BadRow, Column, Material, Row
from games.core.refusal import Refused
from games.core.seats import Seat
from games.triumph.data import CARDS, COPIES, Card
from games.triumph.printed.data import Token
from games.triumph.tabletop.actions import Enlist, UseDeck
from games.triumph.tabletop.data import LONGEST_NAME, MOST_UNITS, POINTS

_TYPED_UNIT = re.compile(r"(.*?[^\s:=-])(?: -)?[\s:=]+(\d{1,9}) *(?:pts|points)?", re.IGNORECASE)
_DEAL_WORDS = ("coin", "coins", "vp", "tokens", "card", "cards", "a card", "none", "nothing")


def typed_roster(text: str, owner: Seat | None) -> Enlist:
    """'Spearmen 120, Archers 90'. With semicolons between the units, a name can hold a comma."""
    units = []
    for item in filter(None, map(_plain_line, text.split(";" if ";" in text else ","))):
        found = _TYPED_UNIT.fullmatch(item)
        if not found:
            raise Refused(f"“{item[:40]}” needs a name and then its points, as in “Spearmen 120”.")
        units.append((found[1], int(found[2])))
    return Enlist(tuple(units), owner)


def _plain_line(text: str) -> str:
    """One line, in which nothing can be taken for a player's name or a note."""
    return re.sub(r"\{(?=[@#])", "{ ", " ".join(text.split()))


def _roster(rows: Sequence[Row]) -> Enlist:
    return Enlist(tuple((_plain_line(row["unit"]), row["points"]) for row in rows))


def _deck(rows: Sequence[Row]) -> UseDeck:
    cards: list[tuple[Card, int]] = []
    for index, row in enumerate(rows):
        name, when, effect = (_plain_line(row[column]) for column in ("card", "when", "effect"))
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


ROSTER = Material(
    key="roster",
    title="Army roster",
    columns=(
        Column("unit", ("name", "unit name"), longest=LONGEST_NAME),
        Column("points", ("pts", "cost"), numbers=POINTS),
    ),
    most_rows=MOST_UNITS,
    template=(("Warlord", 140), ("Spearmen", 120), ("Spearmen", 120), ("Archers", 90)),
    action=_roster,
    for_referee=False,
)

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
