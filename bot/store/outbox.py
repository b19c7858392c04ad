"""Messages that are owed."""

import secrets

from bot.model.delivery import Destination, Owed
from bot.model.ids import TableId
from bot.model.letters import Letter
from bot.store.database import Transaction


async def owe(tx: Transaction, to: Destination, letter: Letter) -> None:
    await tx.insert("outbox", {**to._asdict(), "letter": letter, "nonce": secrets.token_hex(12)})


async def queue(tx: Transaction, to: Destination) -> list[Owed]:
    return await tx.select(Owed, "outbox WHERE table_id = ? AND user_id IS ? ORDER BY id", *to)


async def remove(tx: Transaction, owed: Owed) -> None:
    await tx.run("DELETE FROM outbox WHERE id = ?", owed.id)


async def replace(tx: Transaction, owed: Owed, letter: Letter) -> None:
    await tx.update("outbox", owed.id, {"letter": letter})


async def postpone(tx: Transaction, owed: Owed, due: int) -> None:
    await tx.update("outbox", owed.id, {"attempts": owed.attempts + 1, "due": due})


async def retry_now(tx: Transaction, table_id: TableId) -> None:
    """Whatever held this table's letters up may have been put right."""
    await tx.run("UPDATE outbox SET due = 0, attempts = 0 WHERE table_id = ?", table_id)


async def destinations_due(tx: Transaction, by: int) -> dict[Destination, int]:
    rows = await tx.run(
        """SELECT table_id, user_id, max(due) FROM outbox GROUP BY table_id, user_id
           HAVING max(due) <= ? ORDER BY min(id)""",
        by,
    )
    return {Destination(table_id, user_id): due for table_id, user_id, due in rows}
