"""The log as one person may read it, and bookmarks for places in it."""

from msgspec import structs

from bot.model.ids import UserId
from bot.model.table import Table
from bot.store import log
from bot.store.database import Transaction
from games.core.chance import derived_key
from games.core.events import Line
from games.core.story import story_of


def as_told(table: Table, entry: int, line: Line) -> Line:
    """The line, naming whoever had each seat when it was told."""
    text, detail = (table.as_of(entry, words) for words in (line.text, line.detail))
    return structs.replace(line, text=text, detail=detail)


async def story(tx: Transaction, table: Table, user_id: UserId, stretch: str) -> list[Line]:
    """All that someone may hear of the log, or of the stretch of it between two bookmarks."""
    table.check_begun()
    first_mark, _, last_mark = stretch.partition("-")
    first, last = entry_at(table, first_mark), entry_at(table, last_mark)
    span = range(first or 0, table.entries if last is None else last + 1)
    player = table.seating.find(user_id)
    seat, entries = player.acting if player else None, await log.entries(tx, table.id, span)
    return [as_told(table, each.entry, each.line) for each in story_of(entries, seat)]


def bookmark(table: Table, number: int) -> str:
    """A code for an entry of the log, for a button.

    Its number would show how many moves were secret.
    """
    return derived_key(table.key, f"bookmark {number}").hex()[:12]


def entry_at(table: Table, mark: str) -> int | None:
    marked = (number for number in range(table.entries) if bookmark(table, number) == mark)
    return next(marked, None) if mark else None
