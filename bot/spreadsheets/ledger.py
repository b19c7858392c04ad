"""A table's books as rows, holding only what one person may know."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial

from bot.model.deals import Offer
from bot.model.table import Table
from bot.spreadsheets.writing import Cell
from games.core.events import Line
from games.core.log import Entry, Kind, moves_in_force
from games.core.seats import Seat, who, with_names
from games.core.wares import Wares, told

LEDGER = ("time (UTC)", "who", "item", "amount", "event")
OFFERS = (
    *("time (UTC)", "from", "to", "outcome", "public"),
    *("gives", "promises", "promise kept", "asks for", "asks a promise", "asked promise kept"),
)
_YES_NO = {True: "yes", False: "no"}


def of_moves(
    table: Table, entries: list[Entry], times: list[int], seats: list[Seat | None]
) -> list[Sequence[Cell]]:
    """The ledger's rows for what `seats` may hear.

    They are unnumbered: gaps would show secret moves.
    """
    in_force, names = {move.number for move in moves_in_force(entries)}, table.names

    def named(entry: Entry, text: str) -> str:
        return with_names(table.as_of(entry.number, text), names)

    rows = [
        [_time(times[entry.number]), *posting, named(entry, line.text)]
        for entry in entries
        if entry.number in in_force or entry.kind in (Kind.START, Kind.NOTICE, Kind.RULE_CHANGE)
        for line in entry.lines
        if any(map(line.reaches, seats))
        for posting in _postings(line, partial(named, entry))
    ]
    return [LEDGER, *rows]


def of_offers(table: Table, offers: list[Offer], wares: Wares) -> list[Sequence[Cell]]:
    names = table.names
    rows = [
        [
            _time(offer.made),
            *(with_names(offer.party(table, seat), names) for seat in (offer.maker, offer.taker)),
            *(offer.stage_at(table), _YES_NO[offer.public]),
            *(told(offer.terms.give, wares), offer.promise, _kept(offer, offer.maker)),
            *(told(offer.terms.get, wares), offer.request, _kept(offer, offer.taker)),
        ]
        for offer in offers
    ]
    return [OFFERS, *rows]


def _kept(offer: Offer, seat: Seat) -> str:
    marks = offer.marks_of(seat)
    return _YES_NO[all(marks)] if marks else ""


def _postings(line: Line, named: Callable[[str], str]) -> list[tuple[Cell, ...]]:
    postings: list[tuple[Cell, ...]] = [
        (named(who(posting.seat)), posting.item, posting.amount) for posting in line.postings
    ]
    return postings or [("", "", "")]


def _time(at: int) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"
