"""Every released format must open, whole, and its games play on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import utc
from bot.messages.notices import to_thread
from bot.messages.panel import panel
from bot.model import letters
from bot.model.deals import Pledge
from bot.model.delivery import Destination
from bot.model.player import Hinted, NeedsWords, Uploaded
from bot.model.unrated import Unrated
from bot.play import moves, ratings, saved
from bot.play.contact import muted_seats
from bot.play.deals import answers, recording
from bot.play.deals.scene import deal_scene
from bot.play.leagues.rounds import advance
from bot.play.lobbies.starting import start_game
from bot.play.privacy.people import erase
from bot.play.story import story
from bot.play.timing import pauses
from bot.play.transactions import Transactions
from bot.service.uptime import Uptime
from bot.store import deals, log, moderation, outbox, tables
from bot.store.database import Database
from bot.store.migrating import migrate
from games.core.plans import Planned
from games.core.seats import seats_named, with_names
from games.iliad.actions import Pass
from renderers.renderer import Picture
from tests.cogs.exports import verify
from tests.releases.make_fixture import FOLDER, RELEASED, exported, play_on
from tests.wire.stock import ORGANISER, user_at


@pytest.mark.parametrize(
    "fixture", sorted(FOLDER.glob("format-?.sqlite")), ids=lambda path: path.stem
)
async def test_a_released_database_opens_and_its_games_end(database, fixture, tmp_path):
    shutil.copy(fixture, database)
    transactions = Transactions(await Database.open(database))
    try:
        async with transactions.reading() as tx:
            stored = [await tables.load(tx, n) for n in await tx.column("SELECT id FROM tables")]
            for table in stored:
                for entry in await log.entries(tx, table.id, range(1, table.entries)):
                    table.game.load_action(entry.action)
                    await log.state_after(tx, table, entry.number)
                assert await outbox.queue(tx, Destination(table.id, None))
            still_open = [offer for table in stored for offer in await deals.still_open(tx, table)]
        assert len({table.game_key for table in stored}) >= 7
        assert len(still_open) == 2
        for offer in still_open:
            async with transactions.changing(offer.table_id) as change:
                taker = change.table.seating.holders(offer.taker)[0]
                assert (
                    await answers.accept(change, taker.user_id, offer.id, [])
                ).stage == "accepted"
        for table in stored:
            shown = panel(await transactions.scene(table.id, table.seating.people[-1].user_id))
            assert sum(isinstance(block, Picture) for block in shown.message) == 1
            assert (await play_on(transactions, table.id, 20)).entries > table.entries
            export = json.loads(await exported(transactions, table.id))
            under_other_rules = export["log"][0]["version"] < table.game.rules_version
            verdict = "CANNOT TELL" if under_other_rules else "OK"
            assert verify(tmp_path, export).output.startswith(verdict)
    finally:
        await transactions.database.close()


async def test_what_surrounds_games_in_format_6_is_all_there(database):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    transactions = Transactions(await Database.open(database))
    try:
        async with transactions.writing() as batch:
            stored = {
                key: await tables.load(batch.tx, n) for n, key in enumerate(RELEASED, start=1)
            }
            season, _ = await advance(batch, 1)
            organiser = ORGANISER._replace(user_id=stored["control"].seating.host.user_id)
            roster = await saved.to_load(batch.tx, organiser, "Levy")
            talk = await deal_scene(batch.tx, stored["herald"], user_at(stored["herald"].id, 2))
    finally:
        await transactions.database.close()
    plans = [stored["iliad"].game.load_plan(p.plan) for p in stored["iliad"].seating.people]
    assert (Planned((Pass(),)),) in plans
    assert sum(fixture.is_running for fixture in season.fixtures) == 2
    assert stored["control"].refereeing.minutes["Action Round"] == 5
    assert roster.content[0]["unit"] == "Spearmen"
    assert [whisper.text for whisper in talk.whispers] == ["Trust nobody else."]


async def test_a_deal_that_was_recorded_in_format_6_is_listed_and_can_be_confirmed(database):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    table_id = [*RELEASED].index("control") + 1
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


async def test_mutes_reports_and_substitutes_of_format_6_keep_their_meaning(database):
    """In Herald, seat 2 resigned and a substitute came. Seat 0 had muted seat 1."""
    shutil.copy(FOLDER / "format-6.sqlite", database)
    ids = {key: number for number, key in enumerate(RELEASED, start=1)}
    herald, control = ids["herald"], ids["control"]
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


def test_an_upgrade_and_its_backup_are_logged(database, caplog):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    with caplog.at_level("INFO", "bot"):
        migrate(database)
    opens, saved_a_copy, upgraded = caplog.messages
    assert (str(database) in opens, "polemos.format-6-" in saved_a_copy) == (True, True)
    assert upgraded.startswith("Upgraded the database")


@pytest.mark.parametrize("fixture", ["format-1", "format-6"])
async def test_old_lines_concern_those_that_they_name_and_are_otherwise_unchanged(
    database, fixture
):
    def lines():
        with closing(sqlite3.connect(database)) as connection:
            rows = connection.execute("SELECT table_id, number, lines FROM log").fetchall()
        return {(table_id, number): json.loads(text) for table_id, number, text in rows}

    shutil.copy(FOLDER / f"{fixture}.sqlite", database)
    before = lines()
    await (await Database.open(database)).close()
    after = lines()
    assert sum(map(len, before.values())) > 200
    for key, old_lines in before.items():
        for old, new in zip(old_lines, after[key], strict=True):
            named = {*seats_named(old["text"]), *(old.get("audience") or ())}
            assert (new.pop("concerns"), new.pop("quotes")) == (sorted(named), "{#" in old["text"])
            assert new == {name: value for name, value in old.items() if name != "routine"}
