"""Tables, with their players and notes."""

from collections import Counter
from typing import Any

from msgspec import Struct, convert

from bot.model.delivery import Delivery, Trouble
from bot.model.ids import NO_SERVER, TableId, UserId
from bot.model.player import Player, SeatStatus
from bot.model.refereeing import Refereeing
from bot.model.seating import Seating
from bot.model.table import Pause, Status, Table
from bot.model.told import Told
from bot.store.database import Transaction, row_of
from games.core.game import AnyGame
from games.core.refusal import Refused

_PARTS: dict[str, type[Struct]] = {
    "seating": Seating,
    "refereeing": Refereeing,
    "delivery": Delivery,
}
"""The parts of a `Table` whose fields are stored as columns of its own row."""

_LIVE = f"tables.status IN ('{Status.LOBBY}', '{Status.RUNNING}')"
_SEATED = f"players.status IN ('{SeatStatus.PLAYING}', '{SeatStatus.MINDED}')"
_COUNTED = f"{_LIVE} AND guild_id = ? AND NOT practice"
"""The tables that a server's limits count."""


async def add(tx: Transaction, table: Table) -> None:
    table.id = TableId(await tx.insert("tables", _row(table)))
    await _put_players(tx, table.id, table.seating.players)


async def load(tx: Transaction, table_id: TableId) -> Table:
    rows = await tx.run("SELECT * FROM tables WHERE id = ?", table_id)
    if not rows:
        raise Refused("I know of no such game.")
    row = dict(rows[0])
    del row["version"], row["computer_up"]
    for name, part in _PARTS.items():
        row[name] = _take_columns(row, part)
    table = convert(row, Table, strict=False)
    table.seating.players = await _players(tx, table_id)
    if table.game.referee:
        notes = await tx.run("SELECT number, text FROM notes WHERE table_id = ?", table_id)
        table.refereeing.notes = {note["number"]: note["text"] for note in notes}
    return table


async def save(tx: Transaction, table: Table, before: Table) -> None:
    """Write what differs from `before`, a copy made when the table was loaded."""
    was = _row(before)
    if changed := {column: v for column, v in _row(table).items() if v != was[column]}:
        await tx.update("tables", table.id, changed)
    players, earlier = table.seating.players, before.seating.players
    for gone in {p.user_id for p in earlier} - {p.user_id for p in players}:
        await tx.run("DELETE FROM players WHERE table_id = ? AND user_id = ?", table.id, gone)
    await _put_players(tx, table.id, [player for player in players if player not in earlier])


async def add_note(tx: Transaction, table: Table, author: UserId, text: str) -> int:
    number = len(table.refereeing.notes) + 1
    await tx.insert(
        "notes", {"table_id": table.id, "number": number, "author": author, "text": text}
    )
    table.refereeing.notes[number] = text
    return number


async def note_trouble(tx: Transaction, table_id: TableId, trouble: Trouble) -> bool:
    """Record a table's trouble. False if it has one already.

    The table is not loaded, so this works even if it is damaged.
    """
    if await tx.column("SELECT trouble FROM tables WHERE id = ?", table_id) != [Trouble.NONE]:
        return False
    await tx.update("tables", table_id, {"trouble": trouble})
    return True


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    return next(iter(await _where(tx, "thread_id = ? LIMIT 1", channel_id)), None)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    """Someone's lobbies and running games: in one server, or in all when asked in a DM."""
    return [await load(tx, each) for each in await ids_of_person(tx, user_id, guild_id)]


async def ids_of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[TableId]:
    sql = f"""SELECT id FROM players JOIN tables ON id = table_id
              WHERE user_id = ? AND {_SEATED} AND {_LIVE} AND guild_id = coalesce(?, guild_id)
              ORDER BY id"""
    return await tx.column(sql, user_id, guild_id)


async def count_in(tx: Transaction, guild_id: int) -> int:
    """How many lobbies and running games a server has, apart from practice."""
    return await tx.count(f"SELECT count(*) FROM tables WHERE {_COUNTED}", guild_id)


async def count_of_person(tx: Transaction, user_id: UserId, guild_id: int, but: TableId) -> int:
    """How many of the tables of `count_in` someone sits at."""
    sql = f"""SELECT count(*) FROM players JOIN tables ON id = table_id
              WHERE {_COUNTED} AND {_SEATED} AND user_id = ? AND id != ?"""
    return await tx.count(sql, guild_id, user_id, but)


async def count_by_person(tx: Transaction, guild_id: int) -> Counter[UserId | None]:
    """How many of the tables of `count_in` each person sits at."""
    sql = f"SELECT user_id FROM tables JOIN players ON id = table_id WHERE {_COUNTED} AND {_SEATED}"
    return Counter(await tx.column(sql, guild_id))


async def lobbies_in(tx: Transaction, guild_id: int, most: int) -> list[Table]:
    """A server's newest lobbies, of those that have been posted."""
    which = "guild_id = ? AND status = ? AND lobby_id ORDER BY id DESC LIMIT ?"
    return await _where(tx, which, guild_id, Status.LOBBY, most)


async def running_in(tx: Transaction, guild_id: int, most: int) -> list[Table]:
    """A server's newest running games that have a thread, apart from practice."""
    which = "guild_id = ? AND status = ? AND thread_id AND NOT practice ORDER BY id DESC LIMIT ?"
    return await _where(tx, which, guild_id, Status.RUNNING, most)


async def with_leavers(tx: Transaction, guild_id: int) -> list[Table]:
    """A server's running games, outside its leagues, that someone has left."""
    which = """guild_id = ? AND status = ? AND league IS NULL AND (barred != '{}' OR EXISTS
               (SELECT 1 FROM players WHERE table_id = id AND players.status != ?))"""
    return await _where(tx, which, guild_id, Status.RUNNING, SeatStatus.PLAYING)


async def latest_channels(tx: Transaction, user_id: UserId) -> list[int]:
    """The channels where someone's games were opened, the latest first."""
    return await tx.column(
        """SELECT channel_id FROM players JOIN tables ON id = table_id WHERE user_id = ?
           GROUP BY channel_id ORDER BY max(id) DESC""",
        user_id,
    )


async def calling(tx: Transaction, user_id: UserId) -> list[TableId]:
    """The games that have called this person and still wait.

    The soonest deadline comes first, and practice last. A puzzle calls nobody.
    """
    sql = """SELECT id FROM players JOIN tables ON id = table_id
             WHERE user_id = ? AND called AND players.status = ? AND tables.status = ?
               AND pause IS NULL AND puzzle IS NULL
             ORDER BY practice, json_extract(clock, '$.deadline') NULLS LAST, up_since"""
    return await tx.column(sql, user_id, SeatStatus.PLAYING, Status.RUNNING)


async def ever_joined(tx: Transaction, user_id: UserId, status: Status) -> list[TableId]:
    sql = """SELECT id FROM players JOIN tables ON id = table_id
             WHERE user_id = ? AND tables.status = ?"""
    return await tx.column(sql, user_id, status)


async def live(tx: Transaction) -> list[TableId]:
    return await tx.column(f"SELECT id FROM tables WHERE {_LIVE}")


async def live_in(tx: Transaction, guild_id: int) -> list[TableId]:
    sql = f"SELECT id FROM tables WHERE {_LIVE} AND guild_id = ? ORDER BY id"
    return await tx.column(sql, guild_id)


async def live_in_channel(tx: Transaction, guild_id: int, channel_id: int) -> list[TableId]:
    sql = f"SELECT id FROM tables WHERE {_LIVE} AND guild_id = ? AND channel_id = ?"
    return await tx.column(sql, guild_id, channel_id)


async def count_running(tx: Transaction) -> int:
    return await tx.count("SELECT count(*) FROM tables WHERE status = ?", Status.RUNNING)


async def server_of(tx: Transaction, table_id: TableId) -> int:
    """The table is not loaded, so this works even if it is damaged."""
    guild_id: int = (await tx.column("SELECT guild_id FROM tables WHERE id = ?", table_id))[0]
    return guild_id


async def stalled_first(tx: Transaction, guild_id: int, now: int) -> list[TableId]:
    """A server's live tables: those in trouble or overdue, then by how long they have waited."""
    sql = """SELECT id FROM tables LEFT JOIN players ON table_id = id AND called AND up_since
                 AND players.status = ?1 AND seat IN (SELECT value FROM json_each(waiting))
             WHERE guild_id = ?2 AND tables.status IN (?3, ?4) GROUP BY id
             ORDER BY trouble != '' OR pause IS NULL AND coalesce(max(
                          json_extract(clock, '$.deadline') <= ?5
                          OR json_extract(clock, '$.budget') <= 0), 0) DESC,
                      min(up_since) NULLS LAST, id"""
    return await tx.column(sql, SeatStatus.PLAYING, guild_id, Status.LOBBY, Status.RUNNING, now)


async def pauses(tx: Transaction) -> list[tuple[TableId, int, Pause | None]]:
    """Each lobby and running game that has a server, with that server and any pause."""
    sql = f"SELECT id, guild_id, pause FROM tables WHERE {_LIVE} AND guild_id != ?"
    rows = await tx.run(sql, NO_SERVER)
    return convert([tuple(row) for row in rows], list[tuple[TableId, int, Pause | None]])


async def last_played_under_earlier_rules(tx: Transaction, game: AnyGame) -> list[TableId]:
    """The running games whose last entry is from before the rules last changed."""
    sql = """SELECT id FROM tables JOIN log ON table_id = id AND number = entries - 1
             WHERE status = ? AND game = ? AND log.version < ?"""
    return await tx.column(sql, Status.RUNNING, game.key, game.rules_version)


async def waiting_for_computers(tx: Transaction) -> list[TableId]:
    return await tx.column("SELECT id FROM tables WHERE computer_up")


async def _where(tx: Transaction, condition: str, *values: object) -> list[Table]:
    ids = await tx.column(f"SELECT id FROM tables WHERE {condition}", *values)
    return [await load(tx, table_id) for table_id in ids]


def _take_columns(row: dict[str, Any], part: type[Struct]) -> dict[str, Any]:
    """Remove from a row the columns that belong to a part of its record, and return them."""
    return {column: row.pop(column) for column in part.__struct_encode_fields__ if column in row}


def _row(table: Table) -> dict[str, object]:
    row = row_of(table)
    for name in _PARTS:
        row |= row_of(row.pop(name))
    del row["id"], row["players"], row["notes"]
    return row | {"version": table.game.version, "computer_up": table.needs_a_computer}


async def _players(tx: Transaction, table_id: TableId) -> list[Player]:
    found = await tx.run("SELECT * FROM players WHERE table_id = ? ORDER BY seat", table_id)
    rows = [dict(row) for row in found]
    for row in rows:
        del row["table_id"]
        row["told"] = _take_columns(row, Told)
    return convert(rows, list[Player], strict=False)


async def _put_players(tx: Transaction, table_id: TableId, players: list[Player]) -> None:
    for player in players:
        row = {"table_id": table_id, **row_of(player), **row_of(player.told)}
        del row["told"]
        await tx.insert("players", row, replace=True)
