"""Everything that is stored about one person: gathering it, and erasing it."""

from typing import Any

from bot import utc
from bot.model.ids import ANY_DELETED, TableId, UserId
from bot.store import scrubbing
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
    "moderation": """SELECT guild_id, table_id, description AS deed,
                            iif(whisper_id IS NULL, reason, '') AS reason, at,
                            moderator_id IS ?1 AS by_you
                     FROM audit
                     WHERE moderator_id = ?1 OR subject_id = ?1 AND whisper_id IS NULL""",
    "notes": "SELECT table_id, text FROM notes WHERE author = ?1",
    "uploads": """SELECT table_id, action AS content FROM uploads JOIN log USING (table_id, number)
                  WHERE author = ?1""",
    "saved": """SELECT guild_id, kind, name, author_name, shared, made, content
                FROM saved WHERE author = ?1""",
    "guests": f"SELECT tables.id AS table_id, value AS name FROM {_GUESTS}",
    "messages": "SELECT table_id, message_id FROM live_messages WHERE user_id = ?1",
    "leagues": """SELECT guild_id, leagues.name AS league, entrants.name, withdrawn,
                         number IN (SELECT value FROM json_each(crowned)) AS champion
                  FROM entrants JOIN leagues ON id = league_id WHERE user_id = ?1""",
    "searches": """SELECT guild_id, display_name, username, games, channels, since
                   FROM searches WHERE user_id = ?1""",
    "reviews": """SELECT table_id, examined, under_earlier_rules, planned, moments
                  FROM reviews WHERE user_id = ?1""",
    "puzzles_solved": f"""SELECT date(day * {utc.DAY}, 'unixepoch') AS day
                          FROM puzzles_solved WHERE user_id = ?1""",
    "bans": "SELECT guild_id FROM bans WHERE user_id = ?1",
    "blocks": "SELECT blocked_id FROM blocks WHERE user_id = ?1",
    "mutes": """SELECT muted_id, NULL AS table_id, NULL AS seat FROM mutes WHERE user_id = ?1
                UNION ALL SELECT NULL, table_id, seat FROM seat_mutes WHERE user_id = ?1""",
    "invitations": """SELECT table_id, host_id IS ?1 AS by_you, declined, expires
                      FROM invitations WHERE ?1 IN (host_id, invitee_id)""",
}

_ERASURES = (
    "DELETE FROM people WHERE user_id = ?1",
    """UPDATE tables SET erased = json_insert(erased, '$[#]', json((
           SELECT json_object('seat', seat, 'held_from', held_from, 'held_until',
                              iif(players.status = 'playing', NULL, coalesce(held_until, entries)))
           FROM players WHERE table_id = id AND user_id = ?1)))
       WHERE entries AND id IN (
           SELECT table_id FROM players
           WHERE user_id = ?1 AND status != 'invited' AND seat >= 0)""",
    "DELETE FROM players WHERE user_id = ?1",
    "DELETE FROM live_messages WHERE user_id = ?1",
    "DELETE FROM reviews WHERE user_id = ?1",
    "DELETE FROM puzzles_solved WHERE user_id = ?1",
    "DELETE FROM blocks WHERE user_id = ?1",
    "DELETE FROM mutes WHERE user_id = ?1",
    "DELETE FROM seat_mutes WHERE user_id = ?1",
    "DELETE FROM invitations WHERE invitee_id = ?1",
    "DELETE FROM saved WHERE author = ?1",
    "UPDATE uploads SET author = NULL WHERE author = ?1",
    "DELETE FROM outbox WHERE user_id = ?1 OR json_extract(letter, '$.user_id') = ?1",
    """UPDATE outbox SET letter = json_set(letter, '$.pings', json(
           (SELECT json_group_array(value) FROM json_each(letter, '$.pings') WHERE value != ?1)))
       WHERE ?1 IN (SELECT value FROM json_each(letter, '$.pings'))""",
    "DELETE FROM offers WHERE author = ?1 AND stage = 'draft'",
    "UPDATE offers SET stage = 'withdrawn' WHERE author = ?1 AND stage = 'open'",
    f"UPDATE offers SET author = {ANY_DELETED} WHERE author = ?1",
    f"UPDATE offers SET acceptor = {ANY_DELETED} WHERE acceptor = ?1",
    "UPDATE leagues SET due = 0 WHERE id IN (SELECT league_id FROM entrants WHERE user_id = ?1)",
    "UPDATE entrants SET user_id = NULL, name = 'Player ' || number WHERE user_id = ?1",
    "DELETE FROM whispers WHERE author = ?1",
    "DELETE FROM whisper_readers WHERE user_id = ?1",
    f"UPDATE notes SET text = '{DELETED}', author = NULL WHERE author = ?1",
    f"""UPDATE audit SET reason = '{DELETED}'
        WHERE ?1 IN (moderator_id, subject_id) AND whisper_id IS NULL""",
    "UPDATE audit SET moderator_id = NULL WHERE moderator_id = ?1",
    "UPDATE audit SET subject_id = NULL WHERE subject_id = ?1 AND whisper_id IS NULL",
)


_COLUMNS_OF_PEOPLE = {
    "user_id": (
        "people",
        "players",
        "entrants",
        "searches",
        "puzzles_solved",
        "blocks",
        "mutes",
        "seat_mutes",
        "outbox",
    ),
    "author": ("offers", "whispers", "notes", "uploads", "saved"),
    "moderator_id": ("audit",),
    "subject_id": ("audit",),
    "invitee_id": ("invitations",),
}


async def everyone(tx: Transaction) -> list[UserId]:
    """All the people who have data that a deletion would erase."""
    return await tx.column(
        " UNION ".join(
            f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL"
            for column, tables in _COLUMNS_OF_PEOPLE.items()
            for table in tables
        )
    )


async def gather(tx: Transaction, user_id: UserId) -> dict[str, list[dict[str, Any]]]:
    return {
        kind: [dict(row) for row in await tx.run(sql, user_id)] for kind, sql in _RECORDS.items()
    }


async def hosted_guests(tx: Transaction, user_id: UserId) -> list[TableId]:
    return await tx.column(f"SELECT DISTINCT tables.id FROM {_GUESTS}", user_id)


async def erase(tx: Transaction, user_id: UserId, stand_in: int, reports_expire: int) -> None:
    """Delete someone's rows.

    `stand_in` replaces their id in rated games, so rivals' ratings stay. Reports about them stay
    until `reports_expire`.
    """
    sql = """INSERT INTO stand_ins SELECT table_id, ?2, seat, players.status, substitute, counting
             FROM players JOIN tables ON id = table_id WHERE user_id = ?1 AND rated"""
    await tx.run(sql, user_id, stand_in)
    sql = """UPDATE audit SET expires = ? WHERE subject_id = ?
             AND whisper_id IS NOT NULL AND expires IS NULL"""
    await tx.run(sql, reports_expire, user_id)
    for sql in _ERASURES:
        await tx.run(sql, user_id)
    await scrubbing.owe_all_but_the_log(tx)


async def drop_expired(tx: Transaction, now: int) -> bool:
    """Delete what is kept for only a while. True if that included anyone's words."""
    await tx.run("DELETE FROM invitations WHERE expires <= ?", now)
    had_words = await tx.alters_a_row("DELETE FROM audit WHERE expires <= ?", now)
    if had_words:
        await scrubbing.owe(tx, "audit")
    return had_words
