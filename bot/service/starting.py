"""What running games must be told before any move is taken."""

from pathlib import Path

from bot import faults
from bot.play import restoring, upgrades
from bot.play.transactions import Transactions
from bot.service import deletions
from bot.store import scrubbing


async def prepare_games(transactions: Transactions, database: Path) -> None:
    await deletions.apply_recorded(transactions, database)
    try:
        await scrubbing.scrub(transactions.database, long_log_too=True)
    except faults.OUTSIDE as error:
        # A disk with no room for a copy of the log does not keep the bot from starting.
        faults.report(error, "wiping deleted data from the database's file")
    async with transactions.writing() as batch:
        await restoring.renew_keys(batch)
    async with transactions.reading() as tx:
        untold = await upgrades.untold(tx)
    for table_id in untold:
        try:
            async with transactions.changing(table_id) as change:
                await upgrades.announce_rule_change(change)
        except Exception as error:
            # A damaged game does not keep the others from starting.
            faults.report(error, f"telling table {table_id} of new rules")
