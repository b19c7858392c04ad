"""Whispers, and who may read each."""

from collections.abc import Sequence

from msgspec import json

from bot.model.ids import TableId, UserId
from bot.model.whispers import Whisper
from bot.store.database import Transaction, row_of

_READERS = "SELECT json_group_array(user_id) FROM whisper_readers WHERE whisper_id = id"


async def add(tx: Transaction, whisper: Whisper) -> None:
    row = row_of(whisper)
    readers = row.pop("readers")
    await tx.insert("whispers", row)
    for user_id in readers:
        await tx.insert("whisper_readers", {"whisper_id": whisper.id, "user_id": user_id})


async def known_to(tx: Transaction, table_id: TableId, user_id: UserId) -> list[Whisper]:
    """The whispers that someone wrote or was sent, the oldest first."""
    sent = "SELECT whisper_id FROM whisper_readers WHERE user_id = ?2"
    return await _where(tx, f"table_id = ?1 AND (author = ?2 OR id IN ({sent}))", table_id, user_id)


async def find(tx: Transaction, whisper_id: int) -> Whisper | None:
    return next(iter(await _where(tx, "id = ?", whisper_id)), None)


async def with_ids(tx: Transaction, ids: Sequence[int]) -> list[Whisper]:
    return await _where(tx, "id IN (SELECT value FROM json_each(?))", list(ids)) if ids else []


async def has_note(tx: Transaction, table_id: TableId, offer_id: int) -> bool:
    sql = "SELECT 1 FROM whispers WHERE table_id = ? AND offer_id = ?"
    return bool(await tx.run(sql, table_id, offer_id))


async def times_written(tx: Transaction, table_id: TableId, author: UserId) -> list[int]:
    sql = "SELECT made FROM whispers WHERE table_id = ? AND author = ?"
    return await tx.column(sql, table_id, author)


async def waiting_for(tx: Transaction, table_id: TableId, user_id: UserId) -> list[int]:
    """The ids of the whispers that wait on someone's panel, the oldest first."""
    sql = """SELECT id FROM whisper_readers JOIN whispers ON id = whisper_id
             WHERE table_id = ? AND user_id = ? AND waiting ORDER BY sequence"""
    return await tx.column(sql, table_id, user_id)


async def set_waiting(tx: Transaction, whisper_id: int, user_id: UserId, waiting: bool) -> None:
    sql = "UPDATE whisper_readers SET waiting = ? WHERE whisper_id = ? AND user_id = ?"
    await tx.run(sql, waiting, whisper_id, user_id)


async def _where(tx: Transaction, condition: str, *values: object) -> list[Whisper]:
    rows = await tx.run(
        f"""SELECT id, table_id, author, ({_READERS}) AS readers, seats, text, made, offer_id
            FROM whispers WHERE {condition} ORDER BY sequence""",
        *values,
    )
    return [Whisper(**dict(row, readers=json.decode(row["readers"]))) for row in rows]
