"""Everything that is stored about one person: gathering it, and erasing it."""

from typing import Any

from bot.model.ids import UserId
from bot.store.database import Transaction

_RECORDS = {
    "settings": "SELECT * FROM people WHERE user_id = ?1",
    "seats": """SELECT game, table_id, guild_id, tables.status, seat, name,
                       players.status AS standing, draft, queued,
                       hand_shown AS hand, deadline, misses, substitute, turns, seconds
                FROM players JOIN tables ON id = table_id WHERE user_id = ?1""",
    "offers": """SELECT table_id, maker, taker, terms, promise, request, public, stage, made
                 FROM offers WHERE author = ?1""",
    "moderation": """SELECT guild_id, table_id, description AS deed, reason, at,
                            moderator_id IS ?1 AS by_you
                     FROM audit WHERE ?1 IN (moderator_id, subject_id)""",
    "notes": "SELECT table_id, text FROM notes WHERE author = ?1",
    "bans": "SELECT guild_id FROM bans WHERE user_id = ?1",
}

_ERASURES = (
    "DELETE FROM people WHERE user_id = ?1",
    "DELETE FROM players WHERE user_id = ?1",
    "DELETE FROM outbox WHERE user_id = ?1 OR json_extract(letter, '$.user_id') = ?1",
    """UPDATE outbox SET letter = json_set(letter, '$.pings', json('[]'))
       WHERE ?1 IN (SELECT value FROM json_each(letter, '$.pings'))""",
    # A counter-offer repeats the words that it answers, so the whole negotiation loses them.
    """UPDATE offers SET promise = iif(promise = '', '', '(deleted)'),
                         request = iif(request = '', '', '(deleted)')
       WHERE chain IN (SELECT chain FROM offers WHERE author = ?1)""",
    "DELETE FROM offers WHERE author = ?1 AND stage = 'draft'",
    "UPDATE offers SET stage = 'withdrawn' WHERE author = ?1 AND stage = 'open'",
    "UPDATE offers SET author = NULL WHERE author = ?1",
    "UPDATE offers SET acceptor = NULL WHERE acceptor = ?1",
    "UPDATE notes SET text = '(deleted)', author = NULL WHERE author = ?1",
    "UPDATE audit SET reason = '(deleted)' WHERE ?1 IN (moderator_id, subject_id)",
    "UPDATE audit SET moderator_id = NULL WHERE moderator_id = ?1",
    "UPDATE audit SET subject_id = NULL WHERE subject_id = ?1",
)


async def gather(tx: Transaction, user_id: UserId) -> dict[str, list[dict[str, Any]]]:
    return {
        kind: [dict(row) for row in await tx.run(sql, user_id)] for kind, sql in _RECORDS.items()
    }


async def erase(tx: Transaction, user_id: UserId) -> None:
    for sql in _ERASURES:
        await tx.run(sql, user_id)
