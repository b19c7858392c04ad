"""Save running games and exports in today's formats: python -m tests.releases.make_fixture

Run it when a release adds a format. The files of earlier formats are never made again.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot import utc
from bot.model.front_door import Home
from bot.model.searches import Search
from bot.play import blocking, front_door, replays, reviews, saved, undo, whispers
from bot.play.deals import drafts, recording
from bot.play.deals.drafts import TypedTerms
from bot.play.lobbies.puzzles import open_todays
from bot.play.lobbies.starting import start_game
from bot.play.moderation import organising
from bot.play.referees import with_words
from bot.play.searches import looking
from bot.play.story import bookmark
from bot.play.timing.round_timers import set_minutes
from bot.play.transactions import Transactions
from bot.play.turns import make_move, move_in_person
from bot.spreadsheets.reading import read
from bot.store.database import Database
from bot.store.migrating import migrations
from games.core.chance import Chance
from games.core.exports import FORMAT
from games.core.log import Mover
from games.core.plans import Planned
from games.core.referees import Worded
from games.core.reviewing import examine
from games.core.seats import REFEREE
from games.herald.control.actions import Grant
from games.iliad.actions import Pass
from games.phalanx.game import PHALANX
from games.registry import EVERY, GAMES, MODES
from games.triumph.tabletop.actions import Adjust, Enlist, LateKill, Revive
from games.triumph.tabletop.moves.rosters import ROSTER
from tests.games.walking import attempt
from tests.puzzles import right_move
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.stock import ORGANISER, THREADS, account, add_forum_lobby, sign_up, start_table

FOLDER = Path(__file__).parent
IDS = {key: number for number, key in enumerate(GAMES | MODES, start=1)}
"""Each game's running table."""
FORUM_TABLE, REVIEWED_TABLE, SOLVED_PUZZLE, OPEN_PUZZLE = range(len(IDS) + 1, len(IDS) + 5)
SEEKER, BLOCKED, SOLVER, PUZZLER = range(101, 105)
MOVES = 14


def fixtures_since(format):
    """The databases that this script has made in that format or a later one."""
    paths = (FOLDER / f"format-{number}.sqlite" for number in range(format, len(migrations()) + 1))
    return [path for path in paths if path.exists()]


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
    async with transactions.changing(IDS["iliad"]) as change:
        idle = next(p for p in change.table.seating.people if not change.table.is_up(p))
        idle.plan = change.table.game.save_plan((Planned((Pass(),)),))
    async with transactions.changing(IDS["control"]) as change:
        control = change.table.seating.host
        await set_minutes(change, control.user_id, {"Diplomacy Round": 10, "Action Round": 5})
        roster = read(b"Unit,Points\nSpearmen,120", ROSTER)
        file = await saved.to_save(change.tx, change.table, control, roster, "Levy", None)
        await saved.save(change.tx, file)
    async with transactions.writing() as batch:
        await organising.start(batch, ORGANISER, await sign_up(batch, "Winter", 10**6))


async def add_front_door(batch):
    """A home post, a search, a block, and a game in a forum."""
    await front_door.put_home(batch, ORGANISER, Home(CHANNEL, GUILD, None, not_before=0))
    search = Search(
        **account(SEEKER)._asdict(),
        guild_id=GUILD,
        games=["deu"],
        channels=[CHANNEL],
        since=utc.now(),
        not_before=0,
    )
    await looking.look(batch, search)
    await blocking.block(batch, SEEKER, BLOCKED)
    await add_forum_lobby(batch, PHALANX, FORUM_TABLE)
    async with batch.changing(FORUM_TABLE) as change:
        delivery = change.table.delivery
        delivery.thread_id = delivery.lobby_id = THREADS + FORUM_TABLE
        delivery.in_forum = True
        await start_game(change)


async def add_review(transactions):
    """A finished game, and the loser's review of it as far as their first mistake."""
    async with transactions.writing() as batch:
        await start_table(batch, PHALANX, REVIEWED_TABLE)
    table = await play_on(transactions, REVIEWED_TABLE, 2000)
    loser = next(p for p in table.seating.people if p.seat not in table.result.winners)
    async with transactions.writing() as batch:
        asked = await reviews.request(batch.tx, table.id, loser.user_id)
        for move in reversed(asked.moves):
            view = await reviews.view_before(batch.tx, table, asked.seat, move.number)
            played = PHALANX.load_action(move.action)
            if mistake := examine(PHALANX.reviewer, view, played, table.key):
                await reviews.keep(batch, asked, {move.number: mistake})
                return


async def solve(transactions, table_id):
    async with transactions.changing(table_id) as change:
        table, game = change.table, change.table.game
        while table.waiting:
            seat = table.waiting[0]
            if seat == table.seating.host.seat:
                await move_in_person(
                    change, table.seating.host, right_move(game, change.view(seat))
                )
            else:
                action = game.think("easy", change.view(seat), Chance(table.key))
                await make_move(change, seat, action, Mover.COMPUTER)


async def add_puzzles(transactions):
    async with transactions.writing() as batch:
        for user_id in (SOLVER, PUZZLER):
            await open_todays(batch, account(user_id), CHANNEL, not_before=0)
    await solve(transactions, SOLVED_PUZZLE)


async def correct_into_debt(change):
    """Seat 0 loses all that a kill has earned, and then the kill is taken back."""

    async def correct(action):
        worded = await with_words(change, change.table.seating.host, action, "So it was ruled.")
        await make_move(change, REFEREE, worded, Mover.PERSON)

    await make_move(change, REFEREE, Enlist((("Giant", 400),), owner=1), Mover.PERSON)
    giant = change.state().enlisted
    await correct(LateKill(giant, slayer=0))
    await correct(Adjust(0, -change.state().printed.paychests[0]))
    await correct(Revive(giant))


async def add_what_referees_do(transactions):
    """A correction that leaves a debt, a recorded deal, and a grant undone after a later one."""
    async with transactions.changing(IDS["tabletop"]) as change:
        await correct_into_debt(change)
        keeper = change.table.seating.host.user_id
        await recording.begin(change, keeper, [1, 2], TypedTerms(promise="A truce till dawn."))
    async with transactions.changing(IDS["control"]) as change:
        first = bookmark(change.table, change.table.entries)
        for seat in (0, 1):
            await make_move(change, REFEREE, Grant((seat,), {"Gold": 100}), Mover.PERSON)
        await undo.take_back(change, change.table.seating.host.user_id, mark=first)


async def save_exports(transactions, folder):
    folder.mkdir()
    for key, number in IDS.items():
        (folder / f"{key}.json").write_bytes(await exported(transactions, number))


async def fill(transactions):
    for key, number in IDS.items():
        game = EVERY[key]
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
    await add_what_referees_do(transactions)
    async with transactions.writing() as batch:
        await add_front_door(batch)
    await add_review(transactions)
    await add_puzzles(transactions)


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
