"""Save a small database of running games in today's format: python -m tests.releases.make_fixture

Run it when a release adds a format. The files of earlier formats are never made again.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.play.deals import drafts
from bot.play.deals.drafts import TypedTerms
from bot.play.referees import with_words
from bot.play.transactions import Transactions
from bot.play.turns import make_move
from bot.store.database import Database
from bot.store.migrating import migrations
from games.core.chance import Chance
from games.core.log import Mover
from games.core.referees import Worded
from games.registry import EVERY
from tests.games.walking import attempt
from tests.wire.stock import start_table

FOLDER = Path(__file__).parent
MOVES = 14


def next_move(game, state, seat, whim):
    """An easy move; at a refereed table, any that does not end the game."""
    if not game.referee:
        return game.think("easy", game.view(state, seat), whim)
    while True:
        action = game.think("random", game.view(state, seat), whim)
        if game.waiting(attempt(game, state, seat, action, whim).state):
            return action


async def play_on(transactions, table_id, moves):
    for _ in range(moves):
        async with transactions.changing(table_id) as change:
            table, game = change.table, change.table.rules
            if not table.waiting:
                break
            seat, whim = table.waiting[0], Chance(table.key, f"whim {table.entries}")
            action = next_move(game, change.state(), seat, whim)
            player = table.seating.holders(seat)[0]
            if isinstance(action, Worded):
                action = await with_words(change, player, action, "So it was ruled.")
            await make_move(change, seat, action, Mover.PERSON)
    return change.table


async def fill(path):
    transactions = Transactions(await Database.open(path))
    for number, game in enumerate(EVERY.values(), start=1):
        async with transactions.writing() as batch:
            await start_table(batch, game, number)
        await play_on(transactions, number, 7 if game.key == "herald" else MOVES)
        if game.trading and not game.referee:
            async with transactions.changing(number) as change:
                maker = change.table.seating.players[0].user_id
                await drafts.begin(change, maker, 1, TypedTerms(promise="Peace between us."))
    await transactions.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(fill(made := Path(folder, "polemos.db")))
        with closing(sqlite3.connect(made)) as connection:
            connection.execute(
                "VACUUM INTO ?", [str(FOLDER / f"format-{len(migrations())}.sqlite")]
            )
