"""Tables' alarms, and when the bot was last known to be up."""

from bot.model.ids import TableId
from bot.model.table import Status
from bot.store.database import Transaction


async def alarms_due(tx: Transaction, by: int) -> dict[TableId, int]:
    rows = await tx.run("SELECT id, alarm FROM tables WHERE alarm <= ?", by)
    return {row["id"]: row["alarm"] for row in rows}


async def delay_all(tx: Transaction, seconds: int) -> None:
    ticking = "SELECT id FROM tables WHERE alarm IS NOT NULL"
    await tx.run(
        f"UPDATE players SET deadline = deadline + ? WHERE table_id IN ({ticking})", seconds
    )
    await tx.run(
        """UPDATE tables SET alarm = alarm + ?1, opened = opened + iif(status = ?2, ?1, 0)
           WHERE alarm IS NOT NULL""",
        *(seconds, Status.LOBBY),
    )


async def last_heartbeat(tx: Transaction) -> int | None:
    return next(iter(await tx.column("SELECT seen FROM heartbeat")), None)


async def save_heartbeat(tx: Transaction, seen: int) -> None:
    await tx.run("REPLACE INTO heartbeat VALUES (1, ?)", seen)
