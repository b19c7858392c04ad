"""What is known of a person apart from any table."""

from msgspec import Struct, structs

from bot.store.database import Transaction
from bot.tables.player import UserId


class Person(Struct):
    user_id: UserId
    dm_id: int | None = None
    dms_closed: bool = False
    """Discord bans bots that keep making refused requests, so a closed door is remembered."""
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after their midnight."""
    prefers_pings: bool = False
    text_only: bool = False
    holidays: list[tuple[int, int]] = []
    """The start and end of each in the last year."""

    @property
    def takes_dms(self) -> bool:
        return not (self.dms_closed or self.prefers_pings)

    @property
    def away_until(self) -> int:
        return self.holidays[-1][1] if self.holidays else 0


async def load(tx: Transaction, user_id: UserId) -> Person:
    known = await tx.records(Person, "SELECT * FROM people WHERE user_id = ?", user_id)
    return known[0] if known else Person(user_id)


async def change(tx: Transaction, user_id: UserId, **fields: object) -> Person:
    person = structs.replace(await load(tx, user_id), **fields)
    tx.insert("people", structs.asdict(person), replace=True)
    return person
