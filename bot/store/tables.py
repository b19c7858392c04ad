"""Tables and their players."""

from msgspec import convert, structs

from bot.store.database import Transaction
from bot.tables.table import Player, Standing, Status, Table, TableId, UserId
from games.core.refusal import Refused


async def add(tx: Transaction, table: Table) -> None:
    table.id = TableId(await tx.insert("tables", _row(table)))
    await _put_players(tx, table.id, table.players)


async def load(tx: Transaction, table_id: TableId) -> Table:
    rows = await tx.run("SELECT * FROM tables WHERE id = ?", table_id)
    if not rows:
        raise Refused("I know of no such game.")
    table = convert(dict(rows[0]), Table, strict=False)
    table.players = await tx.records(
        Player, "SELECT * FROM players WHERE table_id = ? ORDER BY seat", table_id
    )
    return table


async def save(tx: Transaction, table: Table, before: Table) -> None:
    """Write what differs from `before`, a copy made when the table was loaded."""
    was = _row(before)
    if changed := {column: v for column, v in _row(table).items() if v != was[column]}:
        await tx.update("tables", table.id, changed)
    for gone in {p.user_id for p in before.players} - {p.user_id for p in table.players}:
        await tx.run("DELETE FROM players WHERE table_id = ? AND user_id = ?", table.id, gone)
    await _put_players(tx, table.id, [p for p in table.players if p not in before.players])


async def in_thread(tx: Transaction, channel_id: int | None) -> Table | None:
    ids = await tx.column("SELECT id FROM tables WHERE thread_id = ?", channel_id)
    return await load(tx, ids[0]) if ids else None


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Table]:
    """Someone's lobbies and running games: in one server, or in all when asked in a DM."""
    ids = await tx.column(
        """SELECT id FROM players JOIN tables ON id = table_id
           WHERE user_id = ? AND standing = ? AND status IN (?, ?)
             AND guild_id = coalesce(?, guild_id)
           ORDER BY id""",
        *(user_id, Standing.PLAYING, Status.LOBBY, Status.RUNNING, guild_id),
    )
    return [await load(tx, table_id) for table_id in ids]


async def waiting_for_computers(tx: Transaction) -> list[TableId]:
    return await tx.column("SELECT id FROM tables WHERE computer_up")


def _row(table: Table) -> dict[str, object]:
    row = structs.asdict(table) | {"computer_up": table.needs_a_computer}
    del row["id"], row["players"]
    return row


async def _put_players(tx: Transaction, table_id: TableId, players: list[Player]) -> None:
    for player in players:
        await tx.insert("players", {"table_id": table_id, **structs.asdict(player)}, replace=True)
