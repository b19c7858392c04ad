"""Finding tables: by their thread, and by who plays at them."""

import re
from collections.abc import Mapping

from bot.model.ids import TableId, UserId
from bot.model.player import SeatStatus
from bot.model.table import Table
from bot.play.admission import free_seats
from bot.store import tables
from bot.store.database import Transaction
from games.core.fuzzy import best_matches

MOST_LOBBIES = 40


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    return await tables.in_thread(tx, channel_id)


async def count_running(tx: Transaction) -> int:
    return await tables.count_running(tx)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    return await tables.of_person(tx, user_id, guild_id)


async def open_lobbies(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    """A server's newest lobbies that this person could join, or has opened for others."""

    def is_open(table: Table) -> bool:
        known = table.seating.record_of(user_id)
        if known:
            return known.status in (SeatStatus.INVITED, SeatStatus.HOSTING)
        return free_seats(table) > 0 or bool(table.game.teams)

    return [*filter(is_open, await tables.lobbies_in(tx, guild_id or 0, MOST_LOBBIES))]


async def waiting_for(tx: Transaction, user_id: UserId) -> list[Table]:
    return [await tables.load(tx, table_id) for table_id in await tables.calling(tx, user_id)]


def tables_like(text: str, labels: Mapping[TableId, str], *, unfinished: bool) -> list[TableId]:
    """The tables that a text means: by number, by autocomplete's label, or by words of that."""
    number = re.fullmatch(r"#?(\d+)|[^#]+ #(\d+): .*", text.strip())
    if number and (table_id := TableId(int(number[1] or number[2]))) in labels:
        return [table_id]
    if number and not unfinished:
        return []
    return best_matches(text, list(labels), lambda each: [labels[each]], unfinished=unfinished)
