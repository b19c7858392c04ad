"""Practice has no clocks, so it is closed once nobody has moved for a while."""

from bot import utc
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.venue import venue_of
from games.core.game import Result

IDLE_AFTER = 7 * utc.DAY


def note_activity(table: Table) -> None:
    if venue_of(table).closes_when_idle:
        table.idle_at = utc.now() + IDLE_AFTER


async def close_if_idle(change: Change) -> None:
    table = change.table
    if table.status is Status.RUNNING and table.is_idle and not table.pause:
        what = "puzzle" if table.puzzle else "practice"
        await stop_game(change, Result((), f"Nobody has moved for a week, so the {what} ends."))
