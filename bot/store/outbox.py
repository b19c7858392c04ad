"""Messages that are owed."""

import secrets
from typing import NamedTuple

from msgspec import Struct

from bot.store.database import Transaction
from bot.store.letters import Letter
from bot.tables.player import UserId
from bot.tables.table import TableId


class Destination(NamedTuple):
    """A table's thread, or one player's DMs about that table. Its letters go out in order."""

    table_id: TableId
    user_id: UserId | None = None


class Owed(Struct):
    id: int
    letter: Letter
    nonce: str
    """Makes Discord drop a second copy, if the first arrived but we never heard so."""
    attempts: int
    due: int


def owe(tx: Transaction, to: Destination, letter: Letter) -> None:
    tx.insert("outbox", {**to._asdict(), "letter": letter, "nonce": secrets.token_hex(12)})


async def queue(tx: Transaction, to: Destination) -> list[Owed]:
    return await tx.records(
        Owed, "SELECT * FROM outbox WHERE table_id = ? AND user_id IS ? ORDER BY id", *to
    )


async def settle(tx: Transaction, owed: Owed) -> None:
    await tx.run("DELETE FROM outbox WHERE id = ?", owed.id)


def postpone(tx: Transaction, owed: Owed, due: int) -> None:
    tx.update("outbox", owed.id, {"attempts": owed.attempts + 1, "due": due})


async def hurry(tx: Transaction, table_id: TableId) -> None:
    """Whatever held this table's letters up may have been put right."""
    await tx.run("UPDATE outbox SET due = 0, attempts = 0 WHERE table_id = ?", table_id)


async def destinations_due(tx: Transaction, by: int) -> dict[Destination, int]:
    rows = await tx.run(
        """SELECT table_id, user_id, max(due) FROM outbox GROUP BY table_id, user_id
           HAVING max(due) <= ? ORDER BY min(id)""",
        by,
    )
    return {Destination(table_id, user_id): due for table_id, user_id, due in rows}
