"""Starting practice, which is private and has no lobby."""

from bot.model import letters
from bot.model.ids import NO_SERVER
from bot.model.people import Account
from bot.model.table import Table
from bot.play.admission import check_offered
from bot.play.batch import Batch
from bot.play.lobbies.opening import new_table
from bot.play.lobbies.starting import start_game
from bot.play.venue import venue_of
from bot.store import moderation, tables
from games.core.game import AnyGame, Options
from games.core.refusal import Refused


def practice_table(game: AnyGame, options: Options, account: Account, channel_id: int) -> Table:
    """A table for practice that is started in this channel. It is not yet stored."""
    table = new_table(game, NO_SERVER, channel_id, account)
    if not venue_of(table).has_computers:
        raise Refused("Practice is against computers, which a refereed table does not have.")
    table.practice, table.level, table.options = True, "easy", game.settings(options)
    table.seating.size = game.seats[0]
    return table


async def start_or_resume(batch: Batch, table: Table, asked_in: int | None) -> Table:
    """Start this practice, unless its person has one of the same game. Then that one calls them.

    `asked_in` is the server that they asked in, if any, which must offer the game.
    """
    user_id = table.seating.host.user_id
    if asked_in:
        check_offered(await moderation.setup_of(batch.tx, asked_in), table.game_key)
    for running in await tables.of_person(batch.tx, user_id, NO_SERVER):
        if running.game is table.game and not running.puzzle:
            async with batch.changing(running.id) as change:
                await change.owe(letters.CALL, user_id)
            return running
    await tables.add(batch.tx, table)
    async with batch.changing(table.id) as change:
        await start_game(change)
    return table
