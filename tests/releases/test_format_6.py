"""What release 0.2.0 stored keeps its meaning."""

import json
import shutil
import sqlite3
from contextlib import closing

from bot.model.unrated import Unrated
from bot.play import ratings
from bot.play.contact import muted_seats
from bot.play.deals import recording
from bot.play.deals.scene import deal_scene
from bot.play.story import story
from bot.play.transactions import Transactions
from bot.store import moderation, tables
from bot.store.database import Database
from games.core.seats import with_names
from tests.releases.make_fixture import FOLDER, IDS
from tests.wire.stock import ORGANISER, user_at


async def test_a_deal_that_was_recorded_in_format_6_is_listed_and_can_be_confirmed(database):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    table_id = IDS["control"]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            """UPDATE offers SET table_id = ?1, stage = 'recorded', maker = 0, taker = 1,
                   takers = '[1]', terms = '{"give":{},"get":{}}', promise = 'Peace',
                   author = (SELECT user_id FROM players WHERE table_id = ?1 AND referee)
               WHERE id = (SELECT min(id) FROM offers WHERE stage = 'open')""",
            [table_id],
        )
    transactions = Transactions(await Database.open(database))
    try:
        async with transactions.changing(table_id) as change:
            seating = change.table.seating
            scene = await deal_scene(change.tx, change.table, seating.host.user_id)
            (deal,) = filter(scene.follows, scene.offers)
            for seat in (0, 1):
                user_id = seating.holders(seat)[0].user_id
                deal = await recording.confirm(change, user_id, deal.id, None, [])
    finally:
        await transactions.database.close()
    assert (deal.stage, deal.promise) == ("accepted", "Peace")


async def test_a_host_of_format_6_is_not_told_twice_that_their_lobby_can_start(database):
    """That was stored as `called`, which now only says that someone knows that they are up."""
    shutil.copy(FOLDER / "format-6.sqlite", database)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE tables SET status = 'lobby', entries = 0 WHERE id = 1")
        connection.execute("UPDATE players SET called = (seat = 0) WHERE table_id = 1")
    transactions = Transactions(await Database.open(database))
    try:
        lobby, running = await transactions.table(1), await transactions.table(2)
    finally:
        await transactions.database.close()
    told = [(player.told.can_start, player.told.is_up) for player in lobby.seating.players]
    assert told == [(True, False), (False, False), (False, False)]
    assert all(p.told.is_up == running.is_up(p) for p in running.seating.players)


async def test_an_unrated_game_of_format_6_gets_its_reason_if_it_is_still_running(database):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE tables SET rated = 0, practice = 0")
        restored = json.dumps([{"key": "AA==", "until": 1}])
        connection.execute("UPDATE tables SET earlier_keys = ? WHERE id = 2", [restored])
        connection.execute("UPDATE tables SET status = 'over' WHERE id = 3")
    transactions = Transactions(await Database.open(database))
    try:
        reasons = [ratings.why_unrated(await transactions.table(number)) for number in (1, 2, 3)]
    finally:
        await transactions.database.close()
    assert reasons == [Unrated.COMPUTERS, Unrated.RESTORED, Unrated.UNKNOWN]


async def test_a_seat_whose_player_was_deleted_in_format_6_stays_nameless(database):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM players WHERE table_id = 1 AND seat = 1")
        connection.execute("UPDATE tables SET status = 'over', erased = '[1]' WHERE id = 1")
    transactions = Transactions(await Database.open(database))
    try:
        assert (await transactions.table(1)).names[1] == "Player 2"
    finally:
        await transactions.database.close()


async def test_mutes_reports_and_substitutes_of_format_6_keep_their_meaning(database):
    """In Herald, seat 2 resigned and a substitute came. Seat 0 had muted seat 1."""
    shutil.copy(FOLDER / "format-6.sqlite", database)
    herald, control = IDS["herald"], IDS["control"]
    notices = ["{@2} resigns. A computer takes the seat.", "{@2} takes over from the computer."]
    with closing(sqlite3.connect(database)) as connection, connection:
        run = connection.execute
        run("INSERT INTO mutes VALUES (?, 0, 1), (?, 0, 1)", [herald, control])
        run(
            """INSERT INTO audit (guild_id, table_id, moderator_id, description, subject_id, reason,
                                  at, whisper_id)
               SELECT ?, table_id, 1, 'reported a whisper', author, '', 0, id FROM whispers
               WHERE table_id = ? AND offer_id IS NULL""",
            [ORGANISER.guild_id, herald],
        )
        for text in notices:
            run(
                """INSERT INTO log (table_id, number, kind, final, lines, at, state, version)
                   SELECT table_id, number + 1, 'notice', '', ?, at, state, version FROM log
                   WHERE table_id = ? ORDER BY number DESC LIMIT 1""",
                [json.dumps([{"text": text}]), herald],
            )
        run("UPDATE tables SET entries = entries + 2 WHERE id = ?", [herald])
        run(
            "CREATE TEMP TABLE heir AS SELECT * FROM players WHERE table_id = ? AND seat = 2",
            [herald],
        )
        run("UPDATE heir SET user_id = 5, name = 'Heir', substitute = 1")
        run("UPDATE players SET status = 'resigned' WHERE table_id = ? AND seat = 2", [herald])
        run("INSERT INTO players SELECT * FROM heir")
    opened = await Database.open(database)
    try:
        async with opened.reading() as tx:
            stored = [await tables.load(tx, table_id) for table_id in (herald, control)]
            muted = [await muted_seats(tx, table, user_at(table.id, 0)) for table in stored]
            (report,) = await moderation.unread_reports(tx, ORGANISER, 5)
            *_, left, came = await story(tx, stored[0], None, "")
    finally:
        await opened.close()
    assert (muted, report.reason) == ([[1], [1]], "Trust nobody else.")
    names = [with_names(line.text, stored[0].names).split()[0] for line in (left, came)]
    assert names == [f"P{user_at(herald, 2)}", "Heir"]
