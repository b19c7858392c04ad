"""Everything that is stored about one person: gathering it, and erasing it."""

from typing import Any

from bot.model.ids import TableId, UserId
from bot.store.database import Transaction

DELETED = "(deleted)"

# Only the referee who opened a table, and holds no seat, can have added guests.
_GUESTS = """players JOIN tables ON tables.id = table_id, json_each(guests)
             WHERE user_id = ?1 AND referee AND seat < 0 AND NOT substitute"""

_RECORDS = {
    "settings": "SELECT * FROM people WHERE user_id = ?1",
    "seats": """SELECT game, table_id, guild_id, tables.status, seat, name,
                       players.status AS standing, picks AS draft, held, plan,
                       hand_shown AS hand, json_extract(clock, '$.deadline') AS deadline,
                       misses, substitute, turns, seconds
                FROM players JOIN tables ON id = table_id WHERE user_id = ?1""",
    "offers": """SELECT table_id, maker, taker, terms, promise, request, note, public, stage,
                        made
                 FROM offers WHERE author = ?1""",
    "whispers": "SELECT table_id, seats, text, made FROM whispers WHERE author = ?1",
    "whispers_received": """SELECT table_id, made FROM whispers
                            JOIN whisper_readers ON whisper_id = id WHERE user_id = ?1""",
    "moderation": """SELECT guild_id, table_id, description AS deed, reason, at,
                            moderator_id IS ?1 AS by_you
                     FROM audit WHERE ?1 IN (moderator_id, subject_id)""",
    "notes": "SELECT table_id, text FROM notes WHERE author = ?1",
    "uploads": """SELECT table_id, action AS content FROM uploads JOIN log USING (table_id, number)
                  WHERE author = ?1""",
    "saved": """SELECT guild_id, kind, name, author_name, shared, made, content
                FROM saved WHERE author = ?1""",
    "guests": f"SELECT tables.id AS table_id, value AS name FROM {_GUESTS}",
    "messages": "SELECT table_id, message_id FROM live_messages WHERE user_id = ?1",
    "leagues": """SELECT guild_id, leagues.name AS league, entrants.name, withdrawn
                  FROM entrants JOIN leagues ON id = league_id WHERE user_id = ?1""",
    "bans": "SELECT guild_id FROM bans WHERE user_id = ?1",
}

_ERASURES = (
    "DELETE FROM people WHERE user_id = ?1",
    """UPDATE tables SET erased = json_insert(erased, '$[#]',
           (SELECT seat FROM players WHERE table_id = id AND user_id = ?1))
       WHERE status = 'over' AND id IN (
           SELECT table_id FROM players WHERE user_id = ?1 AND status = 'playing' AND seat >= 0)""",
    "DELETE FROM players WHERE user_id = ?1",
    "DELETE FROM live_messages WHERE user_id = ?1",
    "DELETE FROM saved WHERE author = ?1",
    "UPDATE uploads SET author = NULL WHERE author = ?1",
    "DELETE FROM outbox WHERE user_id = ?1 OR json_extract(letter, '$.user_id') = ?1",
    """UPDATE outbox SET letter = json_set(letter, '$.pings', json(
           (SELECT json_group_array(value) FROM json_each(letter, '$.pings') WHERE value != ?1)))
       WHERE ?1 IN (SELECT value FROM json_each(letter, '$.pings'))""",
    "DELETE FROM offers WHERE author = ?1 AND stage = 'draft'",
    "UPDATE offers SET stage = 'withdrawn' WHERE author = ?1 AND stage = 'open'",
    "UPDATE offers SET author = NULL WHERE author = ?1",
    "UPDATE offers SET acceptor = NULL WHERE acceptor = ?1",
    "UPDATE leagues SET due = 0 WHERE id IN (SELECT league_id FROM entrants WHERE user_id = ?1)",
    "UPDATE entrants SET user_id = NULL, name = 'Player ' || number WHERE user_id = ?1",
    "DELETE FROM whispers WHERE author = ?1",
    "DELETE FROM whisper_readers WHERE user_id = ?1",
    f"UPDATE notes SET text = '{DELETED}', author = NULL WHERE author = ?1",
    f"UPDATE audit SET reason = '{DELETED}' WHERE ?1 IN (moderator_id, subject_id)",
    "UPDATE audit SET moderator_id = NULL WHERE moderator_id = ?1",
    "UPDATE audit SET subject_id = NULL WHERE subject_id = ?1",
)


async def gather(tx: Transaction, user_id: UserId) -> dict[str, list[dict[str, Any]]]:
    return {
        kind: [dict(row) for row in await tx.run(sql, user_id)] for kind, sql in _RECORDS.items()
    }


async def hosted_guests(tx: Transaction, user_id: UserId) -> list[TableId]:
    return await tx.column(f"SELECT DISTINCT tables.id FROM {_GUESTS}", user_id)


async def erase(tx: Transaction, user_id: UserId, stand_in: int) -> None:
    """Delete someone's rows.

    `stand_in` replaces their id in rated games, so rivals' ratings stay.
    """
    await tx.run(
        """INSERT INTO stand_ins SELECT table_id, ?2, seat, players.status, substitute
           FROM players JOIN tables ON id = table_id WHERE user_id = ?1 AND rated""",
        *(user_id, stand_in),
    )
    for sql in _ERASURES:
        await tx.run(sql, user_id)
