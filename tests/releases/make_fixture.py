"""Save running games and exports in today's formats: python -m tests.releases.make_fixture

Run it when a release adds a format. The files of earlier formats are never made again.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.play import replays, saved, whispers
from bot.play.deals import drafts
from bot.play.deals.drafts import TypedTerms
from bot.play.moderation import organising
from bot.play.referees import with_words
from bot.play.timing.round_timers import set_minutes
from bot.play.transactions import Transactions
from bot.play.turns import make_move
from bot.spreadsheets.reading import read
from bot.store.database import Database
from bot.store.migrating import migrations
from games.core.chance import Chance
from games.core.exports import FORMAT
from games.core.log import Mover
from games.core.plans import Planned
from games.core.referees import Worded
from games.iliad.actions import Pass
from games.registry import GAMES, MODES
from games.triumph.tabletop.moves.rosters import ROSTER
from tests.games.walking import attempt
from tests.wire.stock import ORGANISER, sign_up, start_table

FOLDER = Path(__file__).parent
RELEASED = GAMES | MODES
MOVES = 14


def next_move(game, state, seat, whim, may_end):
    """An easy move; at a refereed table, any."""
    if not game.referee:
        return game.think("easy", game.view(state, seat), whim)
    while True:
        action = game.think("random", game.view(state, seat), whim)
        if may_end or game.waiting(attempt(game, state, seat, action, whim).state):
            return action


async def play_on(transactions, table_id, moves, *, may_end=False):
    for _ in range(moves):
        async with transactions.changing(table_id) as change:
            table, game = change.table, change.table.game
            if not table.waiting:
                break
            seat, whim = table.waiting[0], Chance(table.key, f"whim {table.entries}")
            action = next_move(game, change.state(), seat, whim, may_end)
            player = table.seating.holders(seat)[0]
            if isinstance(action, Worded):
                action = await with_words(change, player, action, "So it was ruled.")
            await make_move(change, seat, action, Mover.PERSON)
    return change.table


async def exported(transactions, table_id):
    """Of the game, once it has been played to its end."""
    table = await play_on(transactions, table_id, 2000, may_end=True)
    async with transactions.reading() as tx:
        return replays.export(table, *await replays.whole_log(tx, table))


async def add_what_surrounds_games(transactions):
    """A plan, a timer, a saved upload, and a league that is about to open its games."""
    ids = {key: number for number, key in enumerate(RELEASED, start=1)}
    async with transactions.changing(ids["iliad"]) as change:
        idle = next(p for p in change.table.seating.people if not change.table.is_up(p))
        idle.plan = change.table.game.save_plan((Planned((Pass(),)),))
    async with transactions.changing(ids["control"]) as change:
        control = change.table.seating.host
        await set_minutes(change, control.user_id, {"Diplomacy Round": 10, "Action Round": 5})
        roster = read(b"Unit,Points\nSpearmen,120", ROSTER)
        file = await saved.to_save(change.tx, change.table, control, roster, "Levy", None)
        await saved.save(change.tx, file)
    async with transactions.writing() as batch:
        await organising.start(batch, ORGANISER, await sign_up(batch, "Winter", 10**6))


async def save_exports(transactions, folder):
    folder.mkdir()
    for number, key in enumerate(RELEASED, start=1):
        (folder / f"{key}.json").write_bytes(await exported(transactions, number))


async def fill(transactions):
    for number, game in enumerate(RELEASED.values(), start=1):
        async with transactions.writing() as batch:
            await start_table(batch, game, number)
        await play_on(transactions, number, 7 if game.key == "herald" else MOVES)
        if game.trading and not game.referee:
            async with transactions.changing(number) as change:
                maker = change.table.seating.players[0].user_id
                terms = TypedTerms(promise="Peace between us.", note="Think it over.")
                await drafts.begin(change, maker, [1], terms)
                await whispers.send(change, maker, [2], "Trust nobody else.")
    await add_what_surrounds_games(transactions)


async def main(path):
    transactions = Transactions(await Database.open(path))
    try:
        await fill(transactions)
        with closing(sqlite3.connect(path)) as connection:
            fixture = FOLDER / f"format-{len(migrations())}.sqlite"
            connection.execute("VACUUM INTO ?", [str(fixture)])
        if not (exports := FOLDER / f"exports-{FORMAT}").exists():
            await save_exports(transactions, exports)
    finally:
        await transactions.database.close()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "polemos.db")))
