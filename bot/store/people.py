"""What is known of a person apart from any table."""

from msgspec import Struct, structs

from bot.store.database import Transaction
from bot.tables.table import UserId


class Person(Struct):
    user_id: UserId
    dm_id: int | None = None
    dms_closed: bool = False
    """Discord bans bots that keep making refused requests, so a closed door is remembered."""


async def load(tx: Transaction, user_id: UserId) -> Person:
    known = await tx.records(Person, "SELECT * FROM people WHERE user_id = ?", user_id)
    return known[0] if known else Person(user_id)


async def change(tx: Transaction, user_id: UserId, **fields: object) -> None:
    person = structs.replace(await load(tx, user_id), **fields)
    await tx.insert("people", structs.asdict(person), replace=True)
