"""Which table a command means, so that nobody ever types an id."""

from bot.handlers.visit import Visit
from bot.store import tables
from bot.tables.table import Status, Table, TableId
from games.core.game import AnyGame
from games.core.refusal import Refused


async def candidates(
    visit: Visit, game: AnyGame | None = None, *, out_of_turn: bool = False
) -> list[Table]:
    """The thread's table; else this person's games that wait for them; else all their games."""
    async with visit.hall.database.reading() as tx:
        if table := await tables.in_thread(tx, visit.interaction.channel_id):
            if game and table.rules is not game:
                raise Refused(f"This thread is a game of {table.rules.title}, not {game.title}.")
            return [table]
        theirs = await tables.of_person(tx, visit.user_id, visit.interaction.guild_id)
    running = [t for t in theirs if t.status is Status.RUNNING and game in (None, t.rules)]
    if not running:
        what = f"game of {game.title}" if game else "game"
        raise Refused(f"You are in no running {what} here. Open one with /new, or see /games.")
    waiting = [table for table in running if table.waits_for(visit.user_id)]
    return waiting if waiting and not out_of_turn else running


async def dealing_table(visit: Visit) -> Table:
    """Deals are made out of turn, so which game waits for this person says nothing."""
    async with visit.hall.database.reading() as tx:
        if table := await tables.in_thread(tx, visit.interaction.channel_id):
            return table
        theirs = await tables.of_person(tx, visit.user_id, visit.interaction.guild_id)
    dealing = [t for t in theirs if t.status is Status.RUNNING and t.rules.trading]
    if not dealing:
        raise Refused("You are in no running game with deals here.")
    if len(dealing) > 1:
        raise Refused("You are in several games with deals. Type this in the thread of one.")
    return dealing[0]


async def check_reach(visit: Visit, table_id: TableId) -> None:
    """An id is not enough: a table is reached from its channel and thread, or by its players."""
    table = await visit.hall.table(table_id)
    seated = any(player.user_id == visit.user_id for player in table.players)
    at_table = visit.interaction.channel_id in (table.channel_id, table.thread_id)
    if not (at_table or (seated and visit.interaction.guild_id in (None, table.guild_id))):
        raise Refused("I know of no such game.")
