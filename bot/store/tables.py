"""Tables and their players."""

from msgspec import convert, structs

from bot.store.database import Rows, Transaction, as_record
from bot.store.people import Person
from bot.tables.player import Player, Standing, UserId
from bot.tables.table import Pause, Status, Table, TableId
from games.core.refusal import Refused
from games.registry import EVERY

_WHOLE_TABLE = (
    "SELECT * FROM tables WHERE id = ?",
    "SELECT * FROM players WHERE table_id = ? ORDER BY seat",
    "SELECT number, text FROM notes WHERE table_id = ?",
)
_FOR_A_MOVE = (
    "SELECT people.* FROM people JOIN players USING (user_id) WHERE table_id = ?",
    "SELECT state FROM log WHERE table_id = ? ORDER BY number DESC LIMIT 1",
)


async def add(tx: Transaction, table: Table) -> None:
    tx.insert("tables", _row(table))
    table.id = TableId(await tx.inserted_id())
    _put_players(tx, table.id, table.players)


async def load(tx: Transaction, table_id: TableId) -> Table:
    return _table(*await tx.run_each(_WHOLE_TABLE, table_id))


async def load_for_a_move(tx: Transaction, table_id: TableId) -> tuple[Table, list[Person], bytes]:
    """With its people and its packed state, in the same trip to the database."""
    *whole, persons, latest = await tx.run_each([*_WHOLE_TABLE, *_FOR_A_MOVE], table_id)
    packed = latest[0]["state"] if latest else b""
    return _table(*whole), [as_record(person, Person) for person in persons], packed


def _table(rows: Rows, players: Rows, notes: Rows) -> Table:
    if not rows:
        raise Refused("I know of no such game.")
    table = as_record(rows[0], Table)
    table.players = [as_record(player, Player) for player in players]
    table.notes = {note["number"]: note["text"] for note in notes}
    return table


async def save(tx: Transaction, table: Table, before: Table) -> None:
    """Write what differs from `before`, a copy made when the table was loaded."""
    was = _row(before)
    if changed := {column: v for column, v in _row(table).items() if v != was[column]}:
        tx.update("tables", table.id, changed)
    for gone in {p.user_id for p in before.players} - {p.user_id for p in table.players}:
        await tx.run("DELETE FROM players WHERE table_id = ? AND user_id = ?", table.id, gone)
    _put_players(tx, table.id, [p for p in table.players if p not in before.players])


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    ids = await tx.column("SELECT id FROM tables WHERE thread_id = ?", channel_id)
    return await load(tx, ids[0]) if ids else None


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    """Someone's lobbies and running games: in one server, or in all when asked in a DM."""
    ids = await tx.column(
        """SELECT id FROM players JOIN tables ON id = table_id
           WHERE user_id = ? AND standing IN (?, ?) AND status IN (?, ?)
             AND guild_id = coalesce(?, guild_id)
           ORDER BY id""",
        *(user_id, Standing.PLAYING, Standing.MINDED, Status.LOBBY, Status.RUNNING, guild_id),
    )
    return [await load(tx, table_id) for table_id in ids]


async def ever_joined(tx: Transaction, user_id: UserId, status: Status) -> list[TableId]:
    sql = "SELECT id FROM players JOIN tables ON id = table_id WHERE user_id = ? AND status = ?"
    return await tx.column(sql, user_id, status)


async def live_in(tx: Transaction, guild_id: int) -> list[TableId]:
    sql = "SELECT id FROM tables WHERE guild_id = ? AND status IN (?, ?) ORDER BY id"
    return await tx.column(sql, guild_id, Status.LOBBY, Status.RUNNING)


async def labels_in(tx: Transaction, guild_id: int) -> dict[TableId, str]:
    """Of a server's live tables."""
    return await _labels(
        tx, "guild_id = ? AND status IN (?, ?)", guild_id, Status.LOBBY, Status.RUNNING
    )


async def labels_of(tx: Transaction, user_id: UserId, guild_id: int | None) -> dict[TableId, str]:
    """Of the games that someone has played or is playing."""
    theirs = "id IN (SELECT table_id FROM players WHERE user_id = ?)"
    return await _labels(
        tx, f"{theirs} AND entries AND guild_id = coalesce(?, guild_id)", user_id, guild_id
    )


async def _labels(tx: Transaction, condition: str, *values: object) -> dict[TableId, str]:
    """Each table's game, number and players, the newest first."""
    rows = await tx.run(
        f"""SELECT id, game, group_concat(name, ', ') FROM tables LEFT JOIN players ON id = table_id
            WHERE {condition} GROUP BY id ORDER BY id DESC""",
        *values,
    )
    return {number: f"{EVERY[game].title} #{number}: {names}" for number, game, names in rows}


async def running(tx: Transaction) -> list[tuple[TableId, int, Pause | None]]:
    rows = await tx.run("SELECT id, guild_id, pause FROM tables WHERE status = ?", Status.RUNNING)
    return convert([tuple(row) for row in rows], list[tuple[TableId, int, Pause | None]])


async def alarms_due(tx: Transaction, by: int) -> dict[TableId, int]:
    rows = await tx.run("SELECT id, alarm FROM tables WHERE alarm <= ?", by)
    return {row["id"]: row["alarm"] for row in rows}


async def delay_all(tx: Transaction, seconds: int) -> None:
    ticking = "SELECT id FROM tables WHERE alarm IS NOT NULL"
    await tx.run(
        f"UPDATE players SET deadline = deadline + ? WHERE table_id IN ({ticking})", seconds
    )
    await tx.run(
        """UPDATE tables SET alarm = alarm + ?1, opened = opened + iif(status = ?2, ?1, 0)
           WHERE alarm IS NOT NULL""",
        *(seconds, Status.LOBBY),
    )


async def waiting_for_computers(tx: Transaction) -> list[TableId]:
    return await tx.column("SELECT id FROM tables WHERE computer_up")


def _row(table: Table) -> dict[str, object]:
    row = structs.asdict(table) | {"computer_up": table.needs_a_computer}
    del row["id"], row["players"], row["notes"]
    return row


def _put_players(tx: Transaction, table_id: TableId, players: list[Player]) -> None:
    for player in players:
        tx.insert("players", {"table_id": table_id, **structs.asdict(player)}, replace=True)
