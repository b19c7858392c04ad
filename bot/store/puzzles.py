"""The days whose puzzles each person has solved."""

from bot.model.ids import UserId
from bot.store.database import Transaction


async def record_solved(tx: Transaction, user_id: UserId, day: int) -> None:
    await tx.insert("puzzles_solved", {"user_id": user_id, "day": day}, replace=True)


async def has_solved(tx: Transaction, user_id: UserId, day: int) -> bool:
    sql = "SELECT 1 FROM puzzles_solved WHERE user_id = ? AND day = ?"
    return bool(await tx.run(sql, user_id, day))


async def count_solved(tx: Transaction, user_id: UserId) -> int:
    sql = "SELECT count(*) FROM puzzles_solved WHERE user_id = ?"
    return await tx.count(sql, user_id)
