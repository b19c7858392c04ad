"""Tables' labels for autocomplete, such as “Iliad #12: helen, paris”. No table is loaded."""

from collections.abc import Sequence

from bot.model.ids import NO_SERVER, TableId, UserId
from bot.model.table import Status
from bot.store.database import Transaction
from bot.store.privacy import DELETED
from games.registry import EVERY


async def finished_in(
    tx: Transaction, guild_id: int, most: int | None, channels: Sequence[int] | None = None
) -> dict[TableId, str]:
    """The labels of a server's `most` latest finished games, or of all, in any or some channels."""
    latest = """SELECT id FROM tables WHERE guild_id = ?1 AND status = ?2
                  AND (?3 IS NULL OR channel_id IN (SELECT value FROM json_each(?3)))
                ORDER BY ended DESC LIMIT ?4"""
    return await _where(tx, f"id IN ({latest})", guild_id, Status.OVER, channels, most or -1)


async def live_in(tx: Transaction, guild_id: int) -> dict[TableId, str]:
    """The labels of a server's lobbies and running games."""
    return await _where(
        tx, "guild_id = ? AND tables.status IN (?, ?)", guild_id, Status.LOBBY, Status.RUNNING
    )


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> dict[TableId, str]:
    """The labels of the games that someone has played or is playing, apart from puzzles."""
    theirs = "id IN (SELECT table_id FROM players WHERE user_id = ?) AND puzzle IS NULL"
    here = "guild_id IN (coalesce(?, guild_id), ?)"
    return await _where(tx, f"{theirs} AND entries AND {here}", user_id, guild_id, NO_SERVER)


async def _where(tx: Transaction, condition: str, *values: object) -> dict[TableId, str]:
    """The newest come first."""
    rows = await tx.run(
        f"""SELECT id, game, group_concat(name, ', ') FROM tables LEFT JOIN players ON id = table_id
            WHERE {condition} GROUP BY id ORDER BY id DESC""",
        *values,
    )
    return {n: f"{EVERY[game].title} #{n}: {names or DELETED}" for n, game, names in rows}
