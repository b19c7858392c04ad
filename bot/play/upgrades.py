"""Telling running games that a release has changed their rules."""

from bot.model.ids import TableId
from bot.model.table import Table
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.turns import enter
from bot.store import log, tables
from bot.store.database import Transaction
from games.core.events import notice
from games.core.game import Result
from games.core.log import Entry, Kind
from games.registry import EVERY


async def untold(tx: Transaction) -> list[TableId]:
    changed = [game for game in EVERY.values() if game.rules_version > 1]
    return [
        each for game in changed for each in await tables.last_played_under_earlier_rules(tx, game)
    ]


async def announce_rule_change(change: Change) -> None:
    """Tell a table of new rules, and log its state again, since they may change who is up.

    A puzzle is closed instead, since it may no longer have a solution.
    """
    table = change.table
    if table.puzzle:
        await stop_game(change, Result((), "An update has changed the rules, so this puzzle ends."))
        return
    changes = await rule_changes(change.tx, table, table.entries - 1)
    line = notice(
        f"An update has changed the rules, from here on. {' '.join(changes)}", landmark=True
    )
    await enter(change, Entry(table.entries, Kind.RULE_CHANGE, [line]), change.state())


async def rule_changes(tx: Transaction, table: Table, number: int) -> list[str]:
    """The changes of rules that have come since an entry of the log was made."""
    (entry,) = await log.entries(tx, table.id, range(number, number + 1))
    return [*table.game.upgrades_since(entry.version).rule_changes.values()]
