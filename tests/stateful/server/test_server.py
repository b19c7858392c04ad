"""A whole server at once. SERVER_SEEDS=20 makes it longer: each seed is STEPS steps.

A new feature adds its doings to a module beside this one, and its rules here.
"""

import gc
import json
import os

import pytest

from bot.model.table import Status
from bot.play import ratings
from tests.cogs.files import everything_stored
from tests.stateful.server import arriving, forums, honours, mishaps, moderating, playing, reviewing
from tests.stateful.server.town import Town

SEEDS = range(int(os.environ.get("SERVER_SEEDS", "4")))
STEPS, FEW_STEPS = 200, 40

ANYWHERE = playing.ANYWHERE | mishaps.ANYWHERE | arriving.ANYWHERE
USUALLY = ANYWHERE | playing.IN_THE_SERVER | moderating.IN_THE_SERVER | mishaps.IN_THE_SERVER
USUALLY |= arriving.IN_THE_SERVER | honours.IN_THE_SERVER
USUALLY |= forums.IN_THE_SERVER | reviewing.IN_THE_SERVER
WHILE_KICKED = ANYWHERE | mishaps.WHILE_KICKED
"""Each doing, with its weight."""


async def check_moderating_has_won_nothing(town):
    server, moderator = town.server, town.moderator
    for game in ("tricks", "triumph"):
        async with server.transactions.reading() as tx:
            played = await ratings.rated_games(tx, server.guild.id, game, None)
        theirs = [part for part in played if part.user_id == moderator.id]
        fair_wins = sum(p.won and p.table_id not in town.record.only_a_loss for p in theirs)
        rated = [each for each in await ratings.ladder(played) if each.user_id == moderator.id]
        assert sum(each.wins for each in rated) <= fair_wins
    entered = """SELECT league_id, number, crowned FROM entrants JOIN leagues ON id = league_id
                 WHERE user_id = ?"""
    for league_id, number, crowned in server.sql(entered, moderator.id):
        assert not (league_id in town.record.no_title and number in json.loads(crowned))
        games = "SELECT table_id, entrants, points FROM fixtures WHERE league_id = ? AND points"
        for table_id, entrants, points in server.sql(f"{games} IS NOT NULL", league_id):
            if table_id in town.record.only_a_loss:
                assert json.loads(points)[json.loads(entrants).index(number)] == 0


async def check_the_ladder(town):
    if town.bot_is_in:
        ladder = (await town.types(town.owner, "ladder", game="tricks")).text
        banned = filter(None, map(town.person, town.record.banned))
        assert [name for person in banned for name in town.names[person] if name in ladder] == []


def check_the_deleted_stay_gone(town):
    stored = everything_stored(town.server) if town.deleted else b""
    for person, (names, dms) in town.deleted.items():
        assert [name for name in names if name.encode() in stored] == []
        assert len(person.dms) <= dms
        assert not town.server.sql("SELECT 1 FROM puzzles_solved WHERE user_id = ?", person.id)


def check_seats_and_offers(town):
    """The banned hold no seat, a leaver none in their league, and an open offer has its author."""
    for table in town.tables:
        if table.status is not Status.OVER and not table.is_private:
            assert town.record.banned.isdisjoint(player.user_id for player in table.seating.people)
    assert not town.server.sql(
        """SELECT 1 FROM entrants JOIN fixtures USING (league_id)
           JOIN players USING (table_id, user_id)
           WHERE withdrawn AND players.status = 'playing' AND table_id IN (
               SELECT id FROM tables WHERE status = 'running' AND league IS NOT NULL)"""
    )
    assert not town.server.sql(
        """SELECT 1 FROM offers JOIN tables ON tables.id = table_id
           WHERE stage = 'open' AND tables.status = 'running' AND author NOT IN (
               SELECT user_id FROM players WHERE table_id = tables.id AND status = 'playing')"""
    )


def check_all_can_go_on(town):
    """Each live table has an alarm, unless it waits for something that a moderator can mend."""
    for table in town.tables:
        if table.status is Status.RUNNING and not (town.bot_is_in or table.is_private):
            assert table.pause
        elif table.status is Status.RUNNING and not (table.pause or table.delivery.is_cut_off):
            assert (bool(table.waiting), table.needs_a_computer) == (True, False)
            assert table.alarm is not None
        elif table.status is Status.LOBBY:
            assert table.alarm is not None
    assert not town.server.sql(
        """SELECT 1 FROM leagues WHERE stage = 'running' AND NOT paused AND due IS NULL
           AND id NOT IN (SELECT league_id FROM fixtures JOIN tables ON tables.id = table_id
                          WHERE status = 'running')"""
    )


async def check_everything_ends(town):
    """Once what can be mended is, nobody does anything more."""
    if not town.bot_is_in:
        await mishaps.add_the_bot_again(town)
        await town.look()
    await moderating.resume_and_move(town)
    live = """SELECT id FROM tables WHERE status IN ('lobby', 'running')
              UNION ALL SELECT id FROM leagues WHERE stage = 'running'
              UNION ALL SELECT user_id FROM searches"""
    for _day in range(20):
        if town.server.sql(live):
            await town.server.wait(24)
    assert town.server.sql(live) == []


@pytest.mark.parametrize(
    ("seed", "steps"),
    [
        pytest.param(0, FEW_STEPS),
        *(pytest.param(n, STEPS, marks=pytest.mark.thorough) for n in SEEDS),
    ],
)
async def test_whatever_happens_in_a_server_it_stays_fair_and_everything_can_end(
    server, seed, steps
):
    gc.collect()  # tests/conftest.py makes that rare, and each seed leaves some 30 MB of cycles.
    town = Town(server, seed)
    log = server.guild.create_text_channel("staff")
    role = server.guild.create_role("Players", mentionable=True)
    await town.types(town.owner, "admin setup", pace=12, log=log, ping=role)
    for _ in range(steps):
        doings = USUALLY if town.bot_is_in else WHILE_KICKED
        (doing,) = town.rng.choices([*doings], [*doings.values()])
        print(doing.__name__)  # Shown if the test fails.
        newest, was_out = server.newest, not town.bot_is_in
        await doing(town)
        await town.look()
        opened = server.sql("SELECT 1 FROM tables WHERE id > ? AND NOT practice", newest or 0)
        assert not opened or town.bot_is_in or not was_out
        arriving.check_searches(town)
        arriving.check_practice_is_private(town)
        forums.check_posts(town)
        reviewing.check_reviews_are_of_finished_games(town)
        await check_moderating_has_won_nothing(town)
        await check_the_ladder(town)
        await honours.check_results_agree_with_the_ladder(town)
        check_the_deleted_stay_gone(town)
        check_seats_and_offers(town)
        check_all_can_go_on(town)
    assert server.sql("SELECT 1 FROM tables WHERE entries")
    if steps == STEPS:
        await check_everything_ends(town)
