"""Wiping the last copies of erased rows from the database's files.

SQLite's `secure_delete` zeroes a row where it lies. But when SQLite moves rows between pages, it
can leave copies of them in a page's unused space. Those go only when the page is freed, so each SQL
table that may have some is emptied and filled again. VACUUM would do the same, but always to the
log too, which is nearly all of the file.
"""

from bot.store.database import Database, Transaction

LONG_LOG = 50_000
"""A log of more entries is rewritten only at start and once a day, since moves wait meanwhile."""


async def owe(tx: Transaction, name: str) -> None:
    """Have this SQL table rewritten at the next scrub."""
    await tx.run("INSERT OR IGNORE INTO unscrubbed VALUES (?)", name)


async def owe_all_but_the_log(tx: Transaction) -> None:
    await tx.run(
        """INSERT OR IGNORE INTO unscrubbed
           SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'log'"""
    )


async def scrub(database: Database, *, long_log_too: bool = False) -> bool:
    """False if another program is reading, so that this must be done again later."""
    async with database.writing_without_foreign_keys() as tx:
        for name in await tx.column("SELECT name FROM unscrubbed JOIN sqlite_master USING (name)"):
            if name != "log" or long_log_too or not await _is_log_long(tx):
                await _rewrite(tx, name)
                await tx.run("DELETE FROM unscrubbed WHERE name = ?", name)
    return await database.empty_write_ahead_log()


async def _is_log_long(tx: Transaction) -> bool:
    return bool(await tx.run("SELECT 1 FROM log LIMIT 1 OFFSET ?", LONG_LOG))


async def _rewrite(tx: Transaction, name: str) -> None:
    """The copy is no temporary table, since SQLite might put that on a disk that is not private."""
    await tx.run(f"CREATE TABLE kept AS SELECT * FROM {name}")
    await tx.run(f"DELETE FROM {name}")
    await tx.run(f"INSERT INTO {name} SELECT * FROM kept")
    await tx.run("DROP TABLE kept")
