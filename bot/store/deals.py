"""Offers."""

from bot.model.deals import Offer, OfferStage
from bot.model.ids import TableId, UserId
from bot.model.table import Table
from bot.store.database import Transaction, row_of
from games.core.seats import Seat


async def save(tx: Transaction, offer: Offer) -> None:
    row = row_of(offer)
    if await tx.run("SELECT 1 FROM offers WHERE id = ?", offer.id):
        await tx.update("offers", offer.id, row)
    else:
        await tx.insert("offers", row)


async def reword(tx: Transaction, offer_id: int, promise: str, request: str) -> None:
    await tx.update("offers", offer_id, {"promise": promise, "request": request})


async def find(tx: Transaction, table_id: TableId, offer_id: int) -> Offer | None:
    return next(iter(await _where(tx, table_id, "id = ?", offer_id)), None)


async def still_open(tx: Transaction, table: Table) -> list[Offer]:
    marked_open = await _where(tx, table.id, "stage = ?", OfferStage.OPEN)
    return [offer for offer in marked_open if offer.stage_at(table) is OfferStage.OPEN]


async def unanswered(tx: Transaction, table: Table) -> list[Offer]:
    """The open offers, and the recorded deals that neither party has confirmed."""
    possible = table.waiting and table.game.referee
    recorded = await _where(tx, table.id, "stage = ?", OfferStage.RECORDED) if possible else []
    return recorded + await still_open(tx, table)


async def accepted(tx: Transaction, table_id: TableId) -> list[Offer]:
    return await _where(tx, table_id, "stage = ?", OfferStage.ACCEPTED)


async def sent(tx: Transaction, table_id: TableId) -> list[Offer]:
    return await _where(tx, table_id, "stage != ?", OfferStage.DRAFT)


async def closed_since(tx: Transaction, table_id: TableId, entry: int) -> list[Offer]:
    """The offers that closed after this entry of the log was made."""
    return await _where(tx, table_id, "closed_after > ?", entry)


async def in_chain(tx: Transaction, table_id: TableId, chain: int) -> list[Offer]:
    return await _where(tx, table_id, "chain = ?", chain)


async def at_table(tx: Transaction, table_id: TableId) -> list[Offer]:
    return await tx.select(Offer, "offers WHERE table_id = ?", table_id)


async def in_chains_of(tx: Transaction, author: UserId) -> list[Offer]:
    """Every offer of each negotiation in which someone wrote one."""
    source = "offers WHERE chain IN (SELECT chain FROM offers WHERE author = ?)"
    return await tx.select(Offer, source, author)


async def count_sent(tx: Transaction, table_id: TableId, maker: Seat) -> int:
    """How many offers a seat has made. The copies of one count as one."""
    sql = """SELECT count(DISTINCT iif(answers IS NULL, chain, id)) FROM offers
             WHERE table_id = ? AND stage != ? AND maker = ?"""
    return await tx.count(sql, table_id, OfferStage.DRAFT, maker)


async def delay(tx: Transaction, table_id: TableId, seconds: int) -> None:
    sql = "UPDATE offers SET expires = expires + ? WHERE table_id = ? AND stage = ?"
    await tx.run(sql, seconds, table_id, OfferStage.OPEN)


async def discard_drafts(tx: Transaction, table_id: TableId, author: UserId) -> None:
    sql = "DELETE FROM offers WHERE table_id = ? AND stage = ? AND author = ?"
    await tx.run(sql, table_id, OfferStage.DRAFT, author)


async def take_computers_drafts(tx: Transaction, table_id: TableId, maker: Seat) -> list[Offer]:
    """Remove the drafts that a computer has made for this seat, and return them."""
    which = "offers WHERE table_id = ? AND stage = ? AND author IS NULL AND maker = ?"
    values = table_id, OfferStage.DRAFT, maker
    drafts = await tx.select(Offer, f"{which} ORDER BY sequence", *values)
    await tx.run(f"DELETE FROM {which}", *values)
    return drafts


async def discard_all(tx: Transaction, table_id: TableId) -> None:
    await tx.run("DELETE FROM offers WHERE table_id = ?", table_id)


async def _where(tx: Transaction, table_id: TableId, condition: str, value: object) -> list[Offer]:
    source = f"offers WHERE table_id = ? AND {condition} ORDER BY made, sequence"
    return await tx.select(Offer, source, table_id, value)
