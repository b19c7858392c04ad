"""Messages that are owed."""

import secrets

from bot import utc
from bot.model.delivery import Destination, Owed
from bot.model.ids import TableId
from bot.model.letters import Letter
from bot.store.database import Transaction

_AT = "table_id = ? AND user_id IS ? AND guild_id IS ?"


async def owe(tx: Transaction, to: Destination, letter: Letter, due: int = 0) -> None:
    row = {**to._asdict(), "letter": letter, "nonce": secrets.token_hex(12), "due": due}
    await tx.insert("outbox", row | {"made": utc.now()})


async def queue(tx: Transaction, to: Destination) -> list[Owed]:
    return await tx.select(Owed, f"outbox WHERE {_AT} ORDER BY id", *to)


async def destinations(tx: Transaction) -> list[Destination]:
    rows = await tx.run("SELECT DISTINCT table_id, user_id, guild_id FROM outbox")
    return [Destination(*row) for row in rows]


async def oldest(tx: Transaction) -> int | None:
    """When the letter that has waited longest was owed."""
    made: int | None = (await tx.column("SELECT min(made) FROM outbox"))[0]
    return made


async def remove(tx: Transaction, owed: Owed) -> bool:
    """Remove a letter, and say whether it was still there."""
    return await tx.alters_a_row("DELETE FROM outbox WHERE id = ?", owed.id)


async def replace(tx: Transaction, owed: Owed, letter: Letter) -> None:
    await tx.update("outbox", owed.id, {"letter": letter})


async def postpone(tx: Transaction, to: Destination, due: int) -> None:
    await tx.run(f"UPDATE outbox SET attempts = attempts + 1, due = ? WHERE {_AT}", due, *to)


async def discard(tx: Transaction, to: Destination) -> None:
    await tx.run(f"DELETE FROM outbox WHERE {_AT}", *to)


async def withdraw(tx: Transaction, to: Destination, letter: Letter) -> None:
    await tx.run(f"DELETE FROM outbox WHERE {_AT} AND letter = ?", *to, letter)


async def retry_now(tx: Transaction, table_id: TableId) -> None:
    """Make a table's letters due at once, since whatever held them up may have been put right."""
    await tx.run("UPDATE outbox SET due = 0, attempts = 0 WHERE table_id = ?", table_id)


async def retry_log_now(tx: Transaction, guild_id: int) -> None:
    await tx.run("UPDATE outbox SET due = 0, attempts = 0 WHERE guild_id = ?", guild_id)


async def destinations_due(tx: Transaction, by: int) -> dict[Destination, int]:
    rows = await tx.run(
        """SELECT max(due), table_id, user_id, guild_id FROM outbox
           GROUP BY table_id, user_id, guild_id HAVING max(due) <= ? ORDER BY min(id)""",
        by,
    )
    return {Destination(*to): due for due, *to in rows}
