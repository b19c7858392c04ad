"""The messages that must not go on looking current: panels in DMs, live boards and open offers."""

from bot.model.delivery import Destination, Live
from bot.model.ids import TableId
from bot.store.database import Transaction, row_of

_AT = "table_id = ? AND user_id IS ?"


async def keep(tx: Transaction, to: Destination, live: Live) -> bool:
    """Remember a live message, and mark any other about the same thing as outdated.

    If this one is itself outdated, the others stay. True if a message now needs removing.
    """
    row = {"table_id": to.table_id, "user_id": to.user_id, **row_of(live)}
    await tx.insert("live_messages", row, replace=True)
    return live.outdated or await outdate(tx, to, live.offer_id, but=live.message_id)


async def outdate(tx: Transaction, to: Destination, offer_id: int | None, but: int = 0) -> bool:
    which = f"{_AT} AND offer_id IS ? AND message_id != ?"
    sql = f"UPDATE live_messages SET outdated = 1 WHERE {which}"
    return await tx.alters_a_row(sql, to.table_id, to.user_id, offer_id, but)


async def at(tx: Transaction, to: Destination) -> list[Live]:
    return await tx.select(Live, f"live_messages WHERE {_AT}", to.table_id, to.user_id)


async def table_of(tx: Transaction, message_id: int) -> TableId | None:
    sql = "SELECT table_id FROM live_messages WHERE message_id = ?"
    return next(iter(await tx.column(sql, message_id)), None)


async def table_of_offer_in(tx: Transaction, message_id: int) -> TableId | None:
    sql = "SELECT table_id FROM live_messages WHERE message_id = ? AND offer_id IS NOT NULL"
    return next(iter(await tx.column(sql, message_id)), None)


async def showing_offers(tx: Transaction, table_id: TableId) -> list[Destination]:
    """The destinations that have a message which shows an offer as open."""
    sql = "SELECT DISTINCT user_id FROM live_messages WHERE table_id = ? AND offer_id IS NOT NULL"
    rows = await tx.run(sql, table_id)
    return [Destination(table_id, user_id) for (user_id,) in rows]


async def forget(tx: Transaction, message_id: int) -> None:
    await tx.run("DELETE FROM live_messages WHERE message_id = ?", message_id)
