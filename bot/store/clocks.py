"""Tables' alarms, and when the bot was last known to be up."""

from bot.model.ids import TableId
from bot.store.database import Transaction

_START = "json_extract(clock, '$.deadline') - json_extract(clock, '$.budget')"
_TIMED = "table_id IN (SELECT id FROM tables WHERE alarm IS NOT NULL)"

# Each takes the last heartbeat, and the gap since.
_SKIPS = (
    # A clock that starts after a holiday moves only by the downtime after its start, and a
    # room's timer is not moved. Such a table's alarm goes off at once, so that it is set again.
    f"""UPDATE tables
        SET alarm = ?2 + iif(timer IS NOT NULL OR EXISTS
                (SELECT 1 FROM players WHERE table_id = id AND {_START} > ?1), ?1, alarm),
            opened = opened + iif(status = 'lobby', ?2, 0),
            ready_since = ready_since + ?2, full_since = full_since + ?2, idle_at = idle_at + ?2
        WHERE alarm IS NOT NULL""",
    f"""UPDATE players
        SET clock = json_set(clock, '$.deadline', json_extract(clock, '$.deadline')
                + iif({_START} > ?1, max(?1 + ?2 - ({_START}), 0), ?2))
        WHERE {_TIMED} AND {_START} IS NOT NULL""",
    """UPDATE tables SET pause = json_set(pause, '$.since', json_extract(pause, '$.since') + ?2)
       WHERE pause IS NOT NULL""",
    "UPDATE offers SET expires = expires + ?2 WHERE expires IS NOT NULL AND stage = 'open'",
    "UPDATE tables SET offer_lapses = offer_lapses + ?2 WHERE offer_lapses IS NOT NULL",
    "UPDATE leagues SET due = due + ?2 WHERE ?2 < 0 AND due",
    "UPDATE searches SET since = since + ?2",
    "UPDATE front_doors SET pinged_at = pinged_at + ?2, wanted_since = NULL, due = 0 WHERE ?2 < 0",
    "UPDATE outbox SET due = due + ?2 WHERE ?2 < 0 AND due",
)


async def alarms_due(tx: Transaction, by: int) -> dict[TableId, int]:
    return await tx.mapping("SELECT id, alarm FROM tables WHERE alarm <= ?", by)


async def skip(tx: Transaction, seen: int, now: int) -> None:
    """Have the time from `seen` to `now`, which may be earlier, not count for anything timed."""
    for sql in _SKIPS:
        await tx.run(sql, seen, now - seen)


async def last_heartbeat(tx: Transaction) -> int | None:
    return next(iter(await tx.column("SELECT seen FROM heartbeat")), None)


async def save_heartbeat(tx: Transaction, seen: int) -> None:
    await tx.run("REPLACE INTO heartbeat VALUES (1, ?)", seen)
