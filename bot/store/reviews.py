"""The reviews that players have asked for."""

from bot.model.ids import TableId, UserId
from bot.model.reviews import Review
from bot.store.database import Transaction, row_of


async def find(tx: Transaction, table_id: TableId, user_id: UserId) -> Review | None:
    source = "reviews WHERE user_id = ? AND table_id = ?"
    return next(iter(await tx.select(Review, source, user_id, table_id)), None)


async def save(tx: Transaction, review: Review) -> None:
    await tx.insert("reviews", row_of(review), replace=True)
