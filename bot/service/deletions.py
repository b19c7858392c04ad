"""Keeping the file of deletions and the database in step."""

import asyncio
import logging
from pathlib import Path

from bot.play.privacy.people import erase_again
from bot.play.transactions import Transactions
from bot.store import deletions, restoring
from bot.store.database import Database
from bot.store.files import explained

log = logging.getLogger(__name__)


async def apply_recorded(transactions: Transactions, path: Path) -> None:
    """Delete again whatever a restore has brought back. This runs before any message is sent."""
    recorded = await asyncio.to_thread(deletions.read_file, path)
    async with transactions.writing() as batch:
        if recorded is None and await restoring.is_marked(batch.tx):
            log.warning(deletions.without_record(path))
        await erase_again(batch, recorded or [])
        applied = await deletions.applied(batch.tx)
    if applied != recorded:
        with explained(path):
            await record(transactions.database, path)


async def record(database: Database, path: Path) -> None:
    async with database.writing() as tx:  # So that two are not written at once.
        await asyncio.to_thread(deletions.write_file, path, await deletions.applied(tx))
