"""The real bot process, with unmodified discord.py, against a loopback Discord."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.wire.stock import A_CALL

if sys.platform != "linux":
    pytest.skip("needs Linux's signals and resource limits", allow_module_level=True)

from bot.messages.ids import Press, Route
from games.herald.game import HERALD
from games.iliad.game import ILIAD
from tests.wire import audit
from tests.wire.aimed import a_backup, a_leagues_start, an_upgrade
from tests.wire.crowd import Attempt, Crowd, click, went_well
from tests.wire.forum import FORUM
from tests.wire.gateway import guild_on
from tests.wire.loopback import Interaction, Sent
from tests.wire.process import until
from tests.wire.stock import THREADS, position, user_at
from tests.wire.trials import bad_days, kills, running, stock, trial

pytestmark = pytest.mark.slow


@pytest.mark.thorough
async def test_sigkills_lose_and_double_nothing(database):
    figures = await trial(database, kills(5))
    assert min(figures["confirmed"], figures["whispers_and_notes"], figures["posts_cut_off"]) > 0
    errands = ("seats_found", "blocks", "practices_reviewed", "puzzles_solved")
    assert all(figures[errand] for errand in errands)


@pytest.mark.thorough
@pytest.mark.parametrize("kills_during", [an_upgrade, a_backup, a_leagues_start])
async def test_a_kill_at_the_worst_moment_leaves_nothing_half_done(database, kills_during):
    assert (await kills_during(database, 1))["kills"] >= 1


@pytest.mark.thorough
async def test_games_go_on_through_failed_requests_drops_a_full_disk_and_a_dead_worker(database):
    figures = await trial(database, bad_days(2))
    assert min(figures["failed_requests"], figures["unconfirmed"], figures["confirmed"]) > 0
    assert min(figures["panels_checked"], figures["boards_checked"], figures["calls_rung"]) > 0


@pytest.mark.thorough
async def test_simultaneous_clicks_make_one_move_or_one_deal_and_a_whisper_has_one_reader(database):
    await stock(database, 1, [ILIAD, HERALD])
    async with running(database) as bot:
        await bot.caught_up(60)
        crowd = Crowd(bot, 0)
        ((seat, prompt),) = position(database, 1).prompts.items()
        assert went_well(await crowd.ask(1, seat, click(Press(Route.PICK, 1, prompt, "pass"))))
        confirm = click(Press(Route.PICK, 1, prompt + 1, "yes"))
        user = user_at(1, seat)
        presses = [
            await bot.discord.interact(user, THREADS + 1, confirm, private=True) for _ in range(200)
        ]
        answers = await asyncio.wait_for(asyncio.gather(*(press.answer for press in presses)), 100)
        assert sum(map(went_well, answers)) == 1
        assert bot.sql("SELECT count(*) FROM log WHERE mover = 'person'") == [(1,)]

        await crowd.offer(2, 0, [1, 2])
        first, second = crowd.open_offers(2)
        await asyncio.gather(*(crowd.answer(2, *copy, Route.ACCEPT) for copy in (first, second)))
        audit.check_deals(bot, crowd)
        assert len(crowd.deals_confirmed) == 1

        await crowd.whisper(2, 0, [1])
        await bot.caught_up(60)
        assert all(whisper.confirmed for whisper in crowd.whispers.values())
        audit.check_whispers_are_private(bot.discord.traffic, crowd.whispers)
        audit.check_whispers_arrive_once(bot, crowd.whispers)


@pytest.mark.thorough
async def test_two_shards_serve_their_servers_and_the_outage_of_one_stops_all_clocks(database):
    def deadlines():
        return bot.sql("SELECT max(clock ->> 'deadline') FROM players GROUP BY table_id")

    async def begins_to_pass(table_id):
        ((seat, prompt),) = position(database, table_id).prompts.items()
        press = click(Press(Route.PICK, table_id, prompt, "pass"))
        user, thread = user_at(table_id, seat), THREADS + table_id
        asked = await bot.discord.interact(user, thread, press, guild=guild_on(table_id - 1))
        return went_well(await asked.outcome(20))

    await stock(database, 1, [ILIAD, ILIAD])
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("UPDATE tables SET guild_id = ? WHERE id = 2", [guild_on(1)])
    async with running(database, shards=2) as bot:
        await bot.caught_up(60)
        assert await begins_to_pass(2)
        first, second = bot.discord.gateway.shards
        second.open.clear()
        await asyncio.gather(first.drop(), second.drop())
        await first.ready.wait()
        assert await begins_to_pass(1)
        bot.sql(A_CALL, user_at(1, 0), "owed in the outage")
        await first.drop()
        await bot.caught_up(60)
        # Twenty minutes pass, which a bot that counts itself up would sleep through.
        bot.sql("UPDATE heartbeat SET seen = seen - 1200")
        bot.sql(
            "UPDATE players SET clock = json_set(clock, '$.deadline', clock ->> 'deadline' - 1200)"
        )
        before = deadlines()
        second.open.set()
        await until(lambda: deadlines() != before)
        gained = [after - was for (after,), (was,) in zip(deadlines(), before, strict=True)]
        assert gained == pytest.approx([1200, 1200], abs=60)
        assert bot.sql("SELECT entries, pause FROM tables") == [(1, None), (1, None)]

        second.guilds.clear()
        await second.end_session()
        await until(lambda: bot.sql("SELECT id FROM tables WHERE pause IS NOT NULL") == [(2,)])


async def test_the_crowd_waits_for_as_long_as_the_bot_repeats_its_request():
    """Or else its next move could overtake this one, and change what this one does."""
    interaction = Interaction(1010, THREADS + 1, private=True)
    waiting = asyncio.create_task(interaction.outcome(patience=0.05))
    await asyncio.sleep(0)
    interaction.last_request = time.monotonic() + 60
    await asyncio.sleep(0.1)
    interaction.answer.set_result("late")
    assert await waiting == "late"


SECRET = "Your hand: Helen"


@pytest.mark.parametrize(
    "where",
    [
        {"components": [{"type": 10, "content": SECRET}]},
        {"components": [{"type": 12, "items": [{"description": SECRET}]}]},
        {"attachments": [{"description": SECRET}]},
        {"name": SECRET},
    ],
    ids=["text", "gallery", "attachment", "name"],
)
def test_the_audit_notices_a_leak(where):
    owners, parts = {1: {SECRET: {1010}}}, {"components": [], **where}
    audit.check_secrecy([Sent(1010, 0, **parts)], owners, {})
    post = 77
    in_public = [Sent(None, channel, **parts) for channel in (THREADS + 1, FORUM, post)]
    for leak in (Sent(1011, 0, **parts), *in_public):
        with pytest.raises(AssertionError, match="was sent"):
            audit.check_secrecy([leak], owners, {}, {post: SimpleNamespace(id=1)})


def test_the_audit_allows_no_secret_in_a_notification_even_to_its_owner():
    with pytest.raises(AssertionError):
        audit.check_secrecy([Sent(1010, 0, [], content=SECRET)], {1: {SECRET: {1010}}}, {})


@pytest.mark.parametrize("stored", [[], ["a", "a"], ["b"]], ids=["lost", "doubled", "changed"])
def test_the_audit_notices_a_wrong_log(stored):
    crowd = SimpleNamespace(attempts={(1, 0): [Attempt("a", confirmed=True), Attempt("b")]})
    table = SimpleNamespace(id=1, seating=SimpleNamespace(players=[SimpleNamespace(seat=0)]))
    log = [SimpleNamespace(seat=0, mover="person", action=action) for action in stored]
    with pytest.raises(AssertionError, match="lost or doubled"):
        audit.check_moves(crowd, table, log)


@pytest.mark.parametrize("rang", [[], [False], [True, True]], ids=["lost", "silent", "doubled"])
def test_the_audit_notices_a_call_that_did_not_ring_once(rang):
    call = (1010, '{"type":"Panel","calls":true}', "nonce", 0, 0, False)
    messages = [Sent(1010, 0, [], "nonce", rang=each) for each in rang]
    discord = SimpleNamespace(messages=messages, closed_dms=set())
    seating = SimpleNamespace(record_of=lambda _user: SimpleNamespace(seat=0))
    game = SimpleNamespace(waiting=tuple)
    table = SimpleNamespace(id=1, title="", practice=False, seating=seating, game=game)
    with pytest.raises(AssertionError, match="rang"):
        audit.check_calls(SimpleNamespace(discord=discord, sql=lambda *_: [call]), table, [[0]])
