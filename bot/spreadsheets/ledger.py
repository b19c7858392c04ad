"""A table's books as rows, holding only what one person may know."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from bot.deals.desk import Desk, desk_of
from bot.spreadsheets.writing import Cell
from bot.store import log
from bot.store.database import Transaction
from bot.tables.player import UserId
from bot.tables.table import Table
from games.core.events import Line
from games.core.log import Kind, moves_in_force
from games.core.seats import REFEREE, Seat, who, with_names
from games.core.wares import told

LEDGER = ("time (UTC)", "who", "item", "amount", "event")
OFFERS = (
    *("time (UTC)", "from", "to", "outcome", "public"),
    *("gives", "promises", "promise kept", "asks for", "asks a promise", "asked promise kept"),
)
_YES_NO = {True: "yes", False: "no", None: ""}


async def books(tx: Transaction, table: Table, user_id: UserId) -> dict[str, list[Sequence[Cell]]]:
    """By name, each with its headings. They never depend on which panel was last open."""
    if not table.entries:
        table.check_live()
    table = table.copy()
    ears: list[Seat | None] = [None]
    if player := table.find(user_id):
        player.hat = None
        ears = [player.seat, REFEREE] if player.referee else [player.seat]
    sheets: dict[str, list[Sequence[Cell]]] = {"ledger": [LEDGER, *await _ledger(tx, table, ears)]}
    if table.rules.trading:
        sheets["offers"] = [OFFERS, *_offers(await desk_of(tx, table, user_id))]
    return sheets


async def _ledger(tx: Transaction, table: Table, ears: list[Seat | None]) -> list[list[Cell]]:
    """Rows are not numbered, because gaps in the numbers would count secret moves."""
    entries = await log.entries(tx, table.id, range(table.entries))
    times = await log.times(tx, table.id)
    standing, names = {move.number for move in moves_in_force(entries)}, table.names
    return [
        [_time(times[entry.number]), *posting, with_names(line.text, names)]
        for entry in entries
        if entry.number in standing or entry.kind in (Kind.START, Kind.NOTICE)
        for line in entry.lines
        if any(map(line.reaches, ears))
        for posting in _postings(line, names)
    ]


def _postings(line: Line, names: Sequence[str]) -> list[tuple[Cell, ...]]:
    postings: list[tuple[Cell, ...]] = [
        (with_names(who(posting.seat), names), posting.item, posting.amount)
        for posting in line.postings
    ]
    return postings or [("", "", "")]


def _offers(desk: Desk) -> Iterator[list[Cell]]:
    names, wares = desk.table.names, desk.wares
    for offer in desk.offers:
        yield [
            _time(offer.made),
            *(with_names(who(seat), names) for seat in (offer.maker, offer.taker)),
            *(offer.stage_at(desk.table), _YES_NO[offer.public]),
            *(told(offer.terms.give, wares), offer.promise, _YES_NO[offer.maker_kept]),
            *(told(offer.terms.get, wares), offer.request, _YES_NO[offer.taker_kept]),
        ]


def _time(at: int) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M:%S}"
