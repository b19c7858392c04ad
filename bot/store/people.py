"""People's settings."""

from msgspec import structs

from bot.model.ids import TableId, UserId
from bot.model.people import Person
from bot.store.database import Transaction, row_of


async def load(tx: Transaction, user_id: UserId) -> Person:
    known = await tx.select(Person, "people WHERE user_id = ?", user_id)
    return known[0] if known else Person(user_id)


async def at_table(tx: Transaction, table_id: TableId) -> list[Person]:
    theirs = "user_id IN (SELECT user_id FROM players WHERE table_id = ?)"
    return await tx.select(Person, f"people WHERE {theirs}", table_id)


async def update(tx: Transaction, user_id: UserId, **fields: object) -> Person:
    person = structs.replace(await load(tx, user_id), **fields)
    await tx.insert("people", row_of(person), replace=True)
    return person
