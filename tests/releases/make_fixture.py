"""Save a small database of running games in today's format: python -m tests.releases.make_fixture

Run it when a release adds a format. The files of earlier formats are never made again.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.deals import offering
from bot.refereeing import lobby as refereed
from bot.refereeing import wording
from bot.store import tables
from bot.store.database import Database
from bot.store.schema import migrations
from bot.tables import lobby
from bot.tables.hall import Hall
from games.core.chance import Chance
from games.core.log import Mover
from games.core.referees import Worded
from games.registry import EVERY
from tests.games.walking import attempt
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.stock import THREADS, start_table, user_at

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


async def play_on(hall, table_id, moves):
    for _ in range(moves):
        async with hall.change(table_id) as sitting:
            table, game = sitting.table, sitting.table.rules
            if not table.waiting:
                break
            seat, whim = table.waiting[0], Chance(table.key, f"whim {table.entries}")
            action = next_move(game, sitting.state(), seat, whim)
            player = table.holders(seat)[0]
            if isinstance(action, Worded):
                action = wording.with_words(sitting, player, action, "So it was ruled.")
            await sitting.move(seat, action, Mover.PERSON)
    return sitting.table


async def start_refereed(visits, game, number):
    host, *others = (
        lobby.Account(user_at(number, n), f"Person {n}", f"person{n}") for n in range(4)
    )
    table = lobby.new_table(game, GUILD, CHANNEL, host)
    table.key, table.lobby_id = bytes([number]) * 32, THREADS + number
    for seat, account in enumerate(others):
        refereed.join(table, account, seat)
    await tables.add(visits.tx, table)
    async with visits.at(table.id) as sitting:
        await sitting.start()


async def fill(path):
    hall = Hall(await Database.open(path), lambda sitting: None)
    for number, game in enumerate(EVERY.values(), start=1):
        async with hall.round() as visits:
            await (start_refereed if game.referee else start_table)(visits, game, number)
        await play_on(hall, number, 7 if game.key == "herald" else MOVES)
        if game.trading and not game.referee:
            async with hall.change(number) as sitting:
                offer = await offering.draft(sitting, sitting.table.players[0], 1)
                offer.promise = "Peace between us."
                await offering.send(sitting, offer)
    await hall.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(fill(made := Path(folder, "polemos.db")))
        with closing(sqlite3.connect(made)) as connection:
            connection.execute(
                "VACUUM INTO ?", [str(FOLDER / f"format-{len(migrations())}.sqlite")]
            )
