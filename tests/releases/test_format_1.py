"""What release 0.1.0 stored keeps its meaning."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import utc
from bot.messages.notices import to_thread
from bot.model import letters
from bot.model.deals import Pledge
from bot.model.delivery import Destination
from bot.model.player import Hinted, NeedsWords, Uploaded
from bot.play import moves, ratings
from bot.play.lobbies.starting import start_game
from bot.play.privacy.people import erase
from bot.play.timing import pauses
from bot.play.transactions import Transactions
from bot.service.uptime import Uptime
from bot.store import deals, outbox
from bot.store.database import Database
from bot.store.migrating import migrate
from games.core.plans import Planned
from games.iliad.actions import Pass
from tests.releases.make_fixture import FOLDER, play_on


@pytest.fixture
def mid_move(database):
    """Nine tables that format 1 saved with moves, offers and lobbies left open."""
    shutil.copy(FOLDER / "format-1-mid-move.sqlite", database)


async def test_what_people_had_begun_in_format_1_can_be_finished(mid_move, database):
    transactions = Transactions(await Database.open(database))
    try:
        iliad, *others = [await transactions.table(number) for number in range(1, 10)]
        helen, paris, hector = iliad.seating.players
        assert iliad.game.load_plan(helen.plan) == (Planned((Pass(),)),)
        assert (paris.planning, hector.picks) == (True, ["deploy"])
        held = [(table, p) for table in others for p in table.seating.players if p.held]
        assert [type(player.held) for _, player in held] == [Hinted, Uploaded, NeedsWords]
        for table, player in held:
            async with transactions.changing(table.id) as change:
                await moves.finish(change, player.user_id, player.prompt, "So it was ruled.")
            assert change.table.entries > table.entries
        assert (await play_on(transactions, iliad.id, 1)).entries == 3
        async with transactions.changing(5) as change:
            await start_game(change)
        assert change.table.options["rounds"] == "3"
    finally:
        await transactions.database.close()


def test_no_row_of_format_1_is_lost(mid_move, database):
    def counts():
        with closing(sqlite3.connect(database)) as connection:
            assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
            names = ("tables", "players", "people", "log", "notes", "offers", "audit")
            return [connection.execute(f"SELECT count(*) FROM {n}").fetchone()[0] for n in names]

    before = counts()
    migrate(database)
    assert all(before)
    assert counts() == before


async def test_the_verdicts_on_truces_of_format_1_are_kept_apart_from_peoples_marks(database):
    """A truce for a truce, of which the game has judged the one that came without words."""
    shutil.copy(FOLDER / "format-1.sqlite", database)
    with closing(sqlite3.connect(database)) as connection, connection:
        ((table_id,),) = connection.execute(
            """UPDATE offers SET stage = 'accepted', judged = 7, maker_kept = 0, taker_kept = 1,
                   terms = '{"give":{"truce":1},"get":{"truce":1}}'
               WHERE table_id = (SELECT id FROM tables WHERE game = 'triumph') RETURNING table_id"""
        )
    opened = await Database.open(database)
    try:
        async with opened.reading() as tx:
            (offer,) = await deals.accepted(tx, table_id)
    finally:
        await opened.close()
    assert offer.pledges == [
        Pledge(offer.maker, "next turn"),
        Pledge(offer.taker, "next turn", kept=True, judged=7),
    ]
    assert (offer.maker_kept, offer.taker_kept, offer.takers) == (False, None, [offer.taker])


async def test_clocks_of_format_1_keep_the_time_that_they_had(mid_move, database):
    """After 8 hours. The Herald game was paused after 5, and DEU's 12 hours began then."""
    transactions = Transactions(opened := await Database.open(database), Uptime(opened).catch_up)
    try:
        async with transactions.changing(8) as change:
            await pauses.resume(change)
        hours = {}
        for number in (1, 8, 9):
            players = (await transactions.table(number)).seating.players
            hours[number] = [round(p.clock.left / 3600) for p in players if p.clock.deadline]
        assert hours == {1: [40], 8: [43, 43, 43], 9: [9]}
        async with transactions.reading() as tx:
            offers = await deals.still_open(tx, change.table)
        assert [round((o.expires - utc.now()) / 3600) for o in offers if o.hours] == [67, 67]
    finally:
        await opened.close()


async def test_running_games_of_format_1_are_told_of_absences_and_start_with_no_misses(
    mid_move, database
):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE players SET misses = 2, deadline = NULL")
        connection.execute("UPDATE tables SET pace = 0, alarm = NULL WHERE id = 1")
    transactions = Transactions(await Database.open(database))
    try:
        async with transactions.changing(1) as change:
            assert change.table.alarm <= utc.now()
        async with transactions.reading() as tx:
            for to in [None, *(player.user_id for player in change.table.seating.people)]:
                assert (await outbox.queue(tx, Destination(1, to)))[
                    -1
                ].letter == letters.AbsencePolicy()
            assert letters.AbsencePolicy() not in [
                o.letter for o in await outbox.queue(tx, Destination(3, None))
            ]
        assert [player.misses for player in change.table.seating.people] == [0, 0, 0]
        assert change.table.alarm == pytest.approx(utc.now() + 7 * utc.DAY, abs=60)
        assert "reminded weekly" in to_thread(change.table, letters.AbsencePolicy())[0]
    finally:
        await transactions.database.close()


async def test_a_stored_result_stands_though_its_game_ended_on_the_first_turn(mid_move, database):
    with closing(sqlite3.connect(database)) as connection, connection:
        ((guild_id, game),) = connection.execute(
            """UPDATE tables SET status = 'over', ended = 1, rated = 1,
                   result = '{"winners":[0],"summary":""}' WHERE id = 9 RETURNING guild_id, game"""
        )
    opened = await Database.open(database)
    try:
        async with opened.reading() as tx:
            played = await ratings.rated_games(tx, guild_id, game, None)
            first, second = await ratings.ladder(played)
    finally:
        await opened.close()
    assert (first.wins, first.points > 1000 > second.points) == (1, True)


async def test_uploads_and_guests_of_format_1_go_with_their_writers(mid_move, database):
    transactions = Transactions(await Database.open(database))
    try:
        helen, _, hector = (await transactions.table(3)).seating.players
        for leaver, words in [(hector, "Myrmidon"), (helen, "Cassandra")]:
            assert words in repr([(s := await transactions.scene(3, None)).view, s.table.names])
            async with transactions.writing() as batch:
                await erase(batch, leaver.user_id)
            assert words not in repr([(s := await transactions.scene(3, None)).view, s.table.names])
    finally:
        await transactions.database.close()
