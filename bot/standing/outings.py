"""One person's part in one finished game."""

from msgspec import Struct

from bot.store.database import Transaction
from bot.tables.player import Standing, UserId
from bot.tables.table import Status, TableId
from games.core.game import Result
from games.core.seats import Seat

_OUTINGS = f"""
    SELECT table_id, game, rated, result, user_id, name, seat, standing, substitute, turns, seconds
    FROM tables JOIN players ON id = table_id
    WHERE status = '{Status.OVER}' AND NOT practice
      AND standing != '{Standing.INVITED}' AND seat >= 0
"""


class Outing(Struct):
    table_id: TableId
    game: str
    rated: bool
    result: Result
    user_id: UserId
    name: str
    seat: Seat
    standing: Standing
    substitute: bool
    turns: int
    seconds: int

    @property
    def stayed(self) -> bool:
        return self.standing is Standing.PLAYING

    @property
    def won(self) -> bool:
        return self.stayed and self.seat in self.result.winners

    @property
    def counts(self) -> bool:
        """A substitute inherits no loss."""
        return self.won or not self.substitute


async def rated_in(tx: Transaction, guild_id: int, game: str) -> list[Outing]:
    """In the order in which their games ended."""
    sql = f"{_OUTINGS} AND rated AND guild_id = ? AND game = ? ORDER BY ended, id"
    return await tx.records(Outing, sql, guild_id, game)


async def of_person(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[Outing]:
    sql = f"{_OUTINGS} AND user_id = ? AND guild_id = coalesce(?, guild_id)"
    return await tx.records(Outing, sql, user_id, guild_id)


async def promises(tx: Transaction, user_id: UserId, guild_id: int | None) -> list[bool]:
    """Whether each marked promise was kept. Only finished games count: their deals are public."""
    marks = await tx.column(
        """SELECT iif(author = ?1, maker_kept, taker_kept)
           FROM offers JOIN tables ON tables.id = table_id
           WHERE ?1 IN (author, acceptor) AND stage = 'accepted' AND status = ?2 AND NOT practice
             AND guild_id = coalesce(?3, guild_id)""",
        *(user_id, Status.OVER, guild_id),
    )
    return [bool(kept) for kept in marks if kept is not None]
