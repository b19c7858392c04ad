"""The names that one person goes by in a server's games, leagues and saved files."""

from typing import NamedTuple

from msgspec import json

from bot.model.ids import LeagueId, TableId, UserId
from bot.store.database import Transaction


class NameInUse(NamedTuple):
    """It is at a table, in a league or on a saved file."""

    name: str
    others: list[str]
    """The other names there, which theirs must differ from."""
    table_id: TableId | None
    league_id: LeagueId | None
    saved_id: int | None


async def other_than(tx: Transaction, guild_id: int, user_id: UserId, name: str) -> list[NameInUse]:
    """Where someone goes by another name than this.

    Lobbies are left out, since a host removes someone by the name that the lobby shows.
    """
    sql = """SELECT name, (SELECT json_group_array(taken) FROM (
                         SELECT name AS taken FROM players
                         WHERE table_id = tables.id AND user_id != ?2
                         UNION ALL SELECT value FROM json_each(guests))), id, NULL, NULL
             FROM players CROSS JOIN tables ON id = table_id
             WHERE user_id = ?2 AND name != ?3 AND guild_id = ?1 AND entries
             UNION ALL
             SELECT entrants.name, (SELECT json_group_array(name) FROM entrants
                                    WHERE league_id = id AND user_id IS NOT ?2), NULL, id, NULL
             FROM entrants CROSS JOIN leagues ON id = league_id
             WHERE user_id = ?2 AND entrants.name != ?3 AND guild_id = ?1
             UNION ALL
             SELECT author_name, '[]', NULL, NULL, id
             FROM saved WHERE author = ?2 AND author_name != ?3 AND guild_id = ?1"""
    rows = await tx.run(sql, guild_id, user_id, name)
    return [NameInUse(used, json.decode(others), *where) for used, others, *where in rows]


async def rename(tx: Transaction, user_id: UserId, use: NameInUse, name: str) -> None:
    if use.table_id:
        sql = "UPDATE players SET name = ? WHERE table_id = ? AND user_id = ?"
        await tx.run(sql, name, use.table_id, user_id)
    elif use.league_id:
        sql = "UPDATE entrants SET name = ? WHERE league_id = ? AND user_id = ?"
        await tx.run(sql, name, use.league_id, user_id)
    else:
        await tx.run("UPDATE saved SET author_name = ? WHERE id = ?", name, use.saved_id)
