"""Finding tables: by their thread, and by who plays at them."""

import re
from collections.abc import Mapping

from bot.model.ids import NO_SERVER, TableId, UserId
from bot.model.player import SeatStatus
from bot.model.table import Table
from bot.play.admission import has_free_seat
from bot.store import tables
from bot.store.database import Transaction
from games.core.fuzzy import best_matches

MOST_LISTED = 40


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    """The game that has begun in this thread. A forum post is a lobby before that."""
    table = await tables.in_thread(tx, channel_id)
    return table if table and table.entries else None


async def count_running(tx: Transaction) -> int:
    return await tables.count_running(tx)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    """Their lobbies and games in one server or in all, and then their private practice."""
    theirs = await tables.of_person(tx, user_id, guild_id)
    private = await tables.of_person(tx, user_id, NO_SERVER) if guild_id else []
    return [*theirs, *private]


async def latest_channels(tx: Transaction, user_id: UserId) -> list[int]:
    return await tables.latest_channels(tx, user_id)


async def to_watch(tx: Transaction, user_id: UserId, guild_id: int) -> list[Table]:
    """A server's newest running games that this person is not in."""
    theirs = await tables.ids_of_person(tx, user_id, guild_id)
    running = await tables.running_in(tx, guild_id, MOST_LISTED)
    return [table for table in running if table.id not in theirs]


def real_ones_first(candidates: list[Table]) -> list[Table]:
    """Practice counts only if there is nothing else."""
    return [table for table in candidates if not table.practice] or candidates


async def open_lobbies(tx: Transaction, user_id: UserId, guild_id: int) -> list[Table]:
    """A server's newest lobbies that this person could join, or has opened for others."""

    def is_open(table: Table) -> bool:
        known = table.seating.record_of(user_id)
        if known:
            return known.status in (SeatStatus.INVITED, SeatStatus.HOSTING)
        return has_free_seat(table)

    return [*filter(is_open, await tables.lobbies_in(tx, guild_id, MOST_LISTED))]


async def waiting_for(tx: Transaction, user_id: UserId) -> list[Table]:
    calling = await tables.calling(tx, user_id)
    return real_ones_first([await tables.load(tx, table_id) for table_id in calling])


def tables_like(text: str, labels: Mapping[TableId, str], *, unfinished: bool) -> list[TableId]:
    """The tables that a text means: by number, by autocomplete's label, or by words of that."""
    number = re.fullmatch(r"#?(\d+)|[^#]+ #(\d+): .*", text.strip())
    if number and (table_id := TableId(int(number[1] or number[2]))) in labels:
        return [table_id]
    if number and not unfinished:
        return []
    return best_matches(text, list(labels), lambda each: [labels[each]], unfinished=unfinished)
