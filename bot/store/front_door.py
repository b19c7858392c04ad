"""Servers' front doors and home posts. A server has no front door until it needs one."""

from bot.model.front_door import FrontDoor, Home
from bot.store.database import Transaction, row_of


async def add(tx: Transaction, door: FrontDoor) -> bool:
    """False if the server has one already, which then stays as it is."""
    if await tx.run("SELECT 1 FROM front_doors WHERE guild_id = ?", door.guild_id):
        return False
    await tx.insert("front_doors", row_of(door))
    return True


async def load(tx: Transaction, guild_id: int) -> FrontDoor:
    (door,) = await tx.select(FrontDoor, "front_doors WHERE guild_id = ?", guild_id)
    return door


async def save(tx: Transaction, door: FrontDoor) -> None:
    await tx.update("front_doors", door.guild_id, row_of(door), key="guild_id")


async def set_due(tx: Transaction, guild_id: int, moment: int) -> bool:
    """False if the server has no front door."""
    sql = "UPDATE front_doors SET due = ? WHERE guild_id = ?"
    return await tx.alters_a_row(sql, moment, guild_id)


async def put_off(tx: Transaction, guild_id: int, until: int | None) -> None:
    """Set when it is next due, unless something has changed since it was last looked at."""
    await tx.run("UPDATE front_doors SET due = ? WHERE guild_id = ? AND due != 0", until, guild_id)


async def due(tx: Transaction, by: int) -> dict[int, int]:
    return await tx.mapping("SELECT guild_id, due FROM front_doors WHERE due <= ?", by)


async def outdate_all(tx: Transaction) -> None:
    """Have every home post written again."""
    await tx.run("UPDATE homes SET posted = json_set(posted, '$.digest', '')")
    await tx.run("UPDATE front_doors SET due = 0")


async def outdate_home(tx: Transaction, home: Home) -> None:
    sql = "UPDATE homes SET posted = json_set(posted, '$.digest', '') WHERE channel_id = ?"
    await tx.run(sql, home.channel_id)


async def homes(tx: Transaction, guild_id: int) -> list[Home]:
    return await tx.select(Home, "homes WHERE guild_id = ?", guild_id)


async def save_home(tx: Transaction, home: Home) -> None:
    await tx.insert("homes", row_of(home), replace=True)


async def note_shown(tx: Transaction, home: Home) -> None:
    """Store what has come of showing it. A request that has been made meanwhile still stands."""
    sql = """UPDATE homes SET posted = ?, refused_at = ?, asked_for = asked_for - ?
             WHERE channel_id = ?"""
    await tx.run(sql, home.posted, home.refused_at, home.asked_for, home.channel_id)


async def remove_home(tx: Transaction, home: Home) -> None:
    await tx.run("DELETE FROM homes WHERE channel_id = ? AND NOT asked_for", home.channel_id)
