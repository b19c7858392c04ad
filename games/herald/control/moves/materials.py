"""Reading a group's own commodities, goals or cards from the rows of an upload."""

import re
from collections.abc import Sequence

from msgspec import structs

from games.core.fuzzy import words_in
from games.core.materials import BadRow, Column, Material, Row
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.words import listed
from games.herald.control import data
from games.herald.control.actions import LoadCards, LoadCommodities, LoadGoals
from games.herald.control.data import STASIS
from games.herald.control.rules.grants import PUBLIC
from games.herald.data import FACTIONS
from games.herald.printed.data import ACTS, GOLD, SLAVES
from games.herald.printed.pieces import Card, Catalogue, Goal, Roll
from games.herald.printed.rules.deals import wares

MOST_NEEDS = 3

_LONGEST_NAME = 24
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’.!?-])*")
_BETWEEN_NAMES = re.compile("[+,;/&]")
_BUILT_IN = wares(Catalogue((), {}, {}, {})).values()
_RESERVED = {
    tuple(words_in(name))
    for name in (
        *(name for ware in _BUILT_IN for name in (ware.key, ware.many, *ware.aliases)),
        *(*PUBLIC, STASIS, "Talent", "Hero", "any goods", "done", "none", "nothing"),
    )
}
_FACTION, _FAVOUR = "faction", "favour"
_NOBODY, _RIVAL, _LARGER_HAND = "none", "rival", "larger hand"
_BETWEEN_FACTIONS = re.compile(rf"{_BETWEEN_NAMES.pattern}|\band\b")
_SEATS = {name.casefold().removesuffix("s"): seat for seat, name in enumerate(FACTIONS)}


def _name(index: int, row: Row) -> str:
    """People type these names in lists and deals, beside amounts."""
    name = str(row["name"])
    if not _NAME.fullmatch(name):
        cause = "may hold only letters, spaces, hyphens, apostrophes and . ! ?"
        raise BadRow(index, f"the name “{name}” {cause}, and starts with a letter.")
    if tuple(words_in(name)) in _RESERVED:
        raise BadRow(index, f"“{name}” already means something else in this game.")
    return name


def _names(rows: Sequence[Row]) -> list[str]:
    seen: dict[tuple[str, ...], str] = {}
    for index, row in enumerate(rows):
        name = _name(index, row)
        if (key := tuple(words_in(name))) in seen:
            raise BadRow(index, f"“{name}” is listed twice.")
        seen[key] = name
    return list(seen.values())


def _text(index: int, row: Row) -> str:
    if set(row["text"]) & set("{}"):
        raise BadRow(index, "a text cannot hold braces.")
    return str(row["text"])


def _commodities(rows: Sequence[Row]) -> LoadCommodities:
    printed = {name.casefold(): name for name in (GOLD, SLAVES)}
    return LoadCommodities(tuple(printed.get(name.casefold(), name) for name in _names(rows)))


def _goals(rows: Sequence[Row]) -> LoadGoals:
    goals = []
    for index, (name, row) in enumerate(zip(_names(rows), rows, strict=True)):
        needs = tuple(filter(None, map(str.strip, _BETWEEN_NAMES.split(row["needs"]))))
        if not all(map(_NAME.fullmatch, needs)):
            raise BadRow(index, "needs are names of commodities, without amounts: Wine + Grain.")
        if len(needs) > min(MOST_NEEDS, len({tuple(words_in(need)) for need in needs})):
            raise BadRow(index, f"a goal needs at most {MOST_NEEDS} commodities, each once.")
        if not needs and not row["text"]:
            raise BadRow(index, "a goal needs commodities, or a text for Control to certify.")
        goals.append(Goal(name, row["act"], needs, row["copies"], _text(index, row)))
    if all(goal.act > 1 for goal in goals):
        raise Refused("At least one goal must be of Act 1, or the first round has none.")
    return LoadGoals(tuple(goals))


def _cards(rows: Sequence[Row]) -> LoadCards:
    cards: dict[tuple[str, ...], Card] = {}
    decks: dict[str, list[tuple[str, ...]]] = {_FACTION: [], _FAVOUR: []}
    for index, row in enumerate(rows):
        card = _card(index, row)
        if (key := tuple(words_in(card.name))) in cards:
            card = _in_more_decks(index, cards[key], card)
        else:
            decks[row["deck"]].append(key)
        cards[key] = card
    return LoadCards(*(tuple(cards[key] for key in deck) for deck in decks.values()))


def _card(index: int, row: Row) -> Card:
    roll, target = Roll(row["roll"]), row["target"]
    return Card(
        name=_name(index, row),
        text=_text(index, row),
        act=row["act"],
        roll=roll,
        cost=row["cost"],
        aimed=target != _NOBODY or roll is Roll.OPPOSED,
        larger_hand=target == _LARGER_HAND,
        copies=row["copies"],
        factions=_factions(index, row),
    )


def _factions(index: int, row: Row) -> tuple[Seat, ...]:
    seats = set()
    for name in filter(None, map(str.strip, _BETWEEN_FACTIONS.split(row["faction"]))):
        key = name.casefold().removeprefix("the ").removesuffix("s")
        if key not in _SEATS:
            advice = f"Write {listed(FACTIONS, 'or')}, or leave it empty for every faction."
            raise BadRow(index, f"“{name}” is not a faction. {advice}")
        seats.add(_SEATS[key])
    if seats and row["deck"] == _FAVOUR:
        raise BadRow(index, "all factions share the Divine Favours, so leave its faction empty.")
    return tuple(sorted(seats))


def _in_more_decks(index: int, first: Card, again: Card) -> Card:
    """A name means one card, which may have a row for each faction that has it."""
    if not (first.factions and again.factions) or set(first.factions) & set(again.factions):
        raise BadRow(index, f"“{again.name}” is listed twice.")
    if structs.replace(again, name=first.name, factions=first.factions) != first:
        raise BadRow(
            index, f"“{again.name}” differs from another faction’s. Make them alike, or rename one."
        )
    return structs.replace(first, factions=tuple(sorted(first.factions + again.factions)))


def _card_row(card: Card, deck: str) -> tuple[str | int, ...]:
    target = _LARGER_HAND if card.larger_hand else _RIVAL if card.aimed else _NOBODY
    return card.name, card.text, card.act, card.roll.value, card.cost, target, deck, card.copies, ""


_STOCK = data.stock(slaves=True)
_ACT = Column("act", numbers=range(1, ACTS + 1), default=1)
_COPIES = Column("copies", ("count", "quantity"), range(1, 21), default=1)

COMMODITIES = Material(
    key="commodities",
    title="Commodities",
    columns=(Column("name", ("commodity", "good"), longest=_LONGEST_NAME),),
    most_rows=12,
    template=tuple((name,) for name in _STOCK.commodities),
    action=_commodities,
)
GOALS = Material(
    key="goals",
    title="Trade Goals",
    columns=(
        Column("name", ("goal", "title"), longest=_LONGEST_NAME),
        _ACT,
        Column("needs", ("commodities", "goods"), longest=100, default=""),
        _COPIES,
        Column("text", ("condition", "description"), longest=80, default=""),
    ),
    most_rows=80,
    template=tuple(
        (goal.name, goal.act, " + ".join(goal.needs), goal.copies, goal.text)
        for goal in _STOCK.goals.values()
    ),
    action=_goals,
    secret=True,
)
CARDS = Material(
    key="cards",
    title="Special Action cards",
    columns=(
        Column("name", ("card", "title"), longest=_LONGEST_NAME),
        Column("text", ("effect", "description"), longest=200),
        _ACT,
        Column("roll", ("dice",), choices=tuple(r.value for r in Roll), default="automatic"),
        Column("cost", ("talents",), range(101), default=0),
        Column("target", choices=(_NOBODY, _RIVAL, _LARGER_HAND), default=_NOBODY),
        Column("deck", choices=(_FACTION, _FAVOUR), default=_FACTION),
        _COPIES,
        Column("faction", ("factions", "team"), longest=120, default=""),
    ),
    most_rows=80,
    template=(
        *(_card_row(card, _FACTION) for card in _STOCK.cards.values()),
        *(_card_row(card, _FAVOUR) for card in _STOCK.favours.values()),
    ),
    action=_cards,
    secret=True,
)
