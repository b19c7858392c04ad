"""Opening the day's puzzle, which is practice that starts from a stored position."""

from bot import utc
from bot.model.ids import NO_SERVER, UserId
from bot.model.people import Account
from bot.model.puzzles import DailyPuzzle
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.play.endings import stop_game
from bot.play.lobbies.practising import practice_table
from bot.play.puzzles.calendar import puzzle_of
from bot.play.turns import enter
from bot.store import puzzles, tables
from games.core.game import Result
from games.core.log import Entry, Kind


async def open_todays(
    batch: Batch, account: Account, channel_id: int, not_before: int
) -> Table | None:
    """Their table for today's puzzle, as they left it. None if they have solved that."""
    day = utc.today()
    if await puzzles.has_solved(batch.tx, account.user_id, day):
        return None
    if unfinished := await _unfinished(batch, account.user_id):
        if unfinished.puzzle and unfinished.puzzle.day == day:
            return unfinished
        async with batch.changing(unfinished.id) as change:
            await stop_game(change, Result((), "You have opened a newer puzzle."))
    game, state = puzzle_of(day)
    table = practice_table(game, {}, account, channel_id)
    table.puzzle, table.not_before = DailyPuzzle(day), not_before
    table.status, table.pace = Status.RUNNING, 0
    (table.seating.host.seat,) = game.waiting(state)
    await tables.add(batch.tx, table)
    async with batch.changing(table.id) as change:
        await enter(change, Entry(0, Kind.START, []), state)
    return change.table


async def _unfinished(batch: Batch, user_id: UserId) -> Table | None:
    private = await tables.of_person(batch.tx, user_id, NO_SERVER)
    return next((table for table in private if table.puzzle), None)
