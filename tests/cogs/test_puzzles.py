import json
import random
import runpy
from pathlib import Path

import pytest
from msgspec import json as msgspec_json

from bot.messages.ids import Press, Route
from bot.play.puzzles import calendar
from bot.utc import DAY
from games.core.upgrades import Upgrade
from games.registry import GAMES
from tests.cogs.specimens import stored
from tests.cogs.test_privacy import own_data
from tests.cogs.test_upgrades import release  # noqa: F401
from tests.puzzles import YEAR, right_move, shipped, solve, tap_move, wrong_move

KEYS = ["iliad", "phalanx"]


async def wait_for_a_day_of(server, key):
    if calendar.puzzle_of(server.now // DAY)[0].key != key:
        await server.wait(24)


def moves_made(server):
    return server.sql("SELECT count(*) FROM log WHERE kind = 'move'")[0][0]


def test_the_games_alternate_through_a_year_of_different_puzzles_and_then_start_again():
    days = [calendar.puzzle_of(day) for day in range(20_000, 20_000 + YEAR + 1)]
    assert [game.key for game, _ in days[:-1]] == KEYS * (YEAR // 2)
    assert len({msgspec_json.encode(s, order="deterministic") for _, s in days}) == YEAR
    assert days[0] == days[-1]


@pytest.mark.thorough
@pytest.mark.parametrize("key", KEYS)
def test_the_script_finds_the_same_puzzle_each_time_and_it_can_be_solved(key):
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "find_puzzles.py"))
    game = GAMES[key]
    state, again = (next(script["puzzles"](game)) for _ in range(2))
    view = game.view(state, game.waiting(state)[0])
    assert (state, bool(right_move(game, view)), bool(wrong_move(game, view))) == (
        again,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("key", "in_dms"),
    [
        ("iliad", False),
        ("phalanx", True),
        pytest.param("iliad", True, marks=pytest.mark.thorough),
        pytest.param("phalanx", False, marks=pytest.mark.thorough),
    ],
)
async def test_a_wrong_move_is_refuted_and_not_made_and_the_right_ones_solve_it(
    server, key, in_dms
):
    await wait_for_a_day_of(server, key)
    helen, since = server.person("helen"), len(server.env.http_requests)
    panel = await helen.slash(None if in_dms else server.channel, "puzzle")
    assert (f"{GAMES[key].title} puzzle of" in panel.lead, panel.private) == (True, True)
    first_step = panel.labels, panel.pictures
    panel = await tap_move(helen, panel, wrong_move)
    assert ("❌" in panel.text, moves_made(server)) == (True, 0)
    assert (panel.labels, panel.pictures) == first_step
    assert {"Hint", "More", "Undo"}.isdisjoint(panel.labels)
    panel = await tap_move(helen, panel, right_move)
    assert ("❌" in panel.text, "✅ Right" in panel.text, "🎓" in panel.text) == (
        False,
        True,
        False,
    )
    panel = await solve(helen, panel)
    today = server.now // DAY
    assert f"**Solved!** Next puzzle: <t:{(today + 1) * DAY}:f>" in panel.text
    assert {"iliad": "helen (leads, passed", "phalanx": "and wins"}[key] in panel.pictures[0]
    assert "You have solved today’s" in (await helen.slash(server.channel, "puzzle")).text
    assert (server.sql("SELECT * FROM puzzles_solved"), server.newest) == ([(helen.id, today)], 1)
    assert "1 puzzle solved" in (await helen.slash(server.channel, "stats")).text
    assert server.rate_limited(since) == []


async def test_everybody_has_the_same_one_from_the_home_post_and_goes_on_where_they_were(server):
    await server.moderator().slash(server.channel, "admin home")
    (home,) = server.messages(server.channel)
    helen, paris = server.people(2)
    hers = await tap_move(helen, await helen.click(home, "Puzzle"), right_move)
    await paris.click(home, "Puzzle")
    starts = server.sql("SELECT state FROM log WHERE number = 0")
    assert (len(starts), len(set(starts))) == (2, 1)
    assert (await helen.click(home, "Puzzle")).pictures == hers.pictures
    assert "no such game" in (await paris.press(home, Press(Route.PLAY, 1))).text


@pytest.mark.thorough
async def test_a_home_post_has_no_puzzle_if_the_server_offers_neither_game(server):
    solon = server.moderator()
    await solon.slash(server.channel, "admin setup", games="herald")
    await solon.slash(server.channel, "admin home")
    assert "Puzzle" not in server.messages(server.channel)[-1].labels


async def test_it_counts_toward_no_limit_and_comes_after_a_game_and_after_practice(server):
    await wait_for_a_day_of(server, "phalanx")
    await server.moderator().slash(server.channel, "admin setup", tables=1, tables_each=1)
    helen, paris = server.people(2)
    await tap_move(helen, await helen.slash(server.channel, "puzzle"), right_move)
    assert "no such game" in (await helen.slash(server.channel, "replay")).text
    started = await helen.slash(server.channel, "new", game="phalanx", practice=True)
    assert "has begun" in started.text
    assert "Which game?" in (await helen.slash(server.channel, "board")).text
    await helen.click(await helen.press(started, Press(Route.RESIGN, 2)), "Resign")
    real = await server.start([helen, paris])
    while await real.up() is helen:
        await real.move_as_easy(helen, random.Random(1))
    panel = await helen.slash(server.channel, "play")
    assert (f"#{real.id}" in panel.text, "Next game" in panel.labels) == (True, False)
    await helen.slash(server.channel, "new", game="deu", practice=True)
    listed = (await helen.slash(server.channel, "games")).text
    assert listed.index("Tricks") < listed.index("DEU") < listed.index("Phalanx puzzle")


@pytest.mark.thorough
async def test_nothing_else_that_a_game_offers_changes_or_exports_it(server):
    await wait_for_a_day_of(server, "iliad")
    helen = server.person("helen")
    panel = await tap_move(helen, await helen.slash(server.channel, "puzzle"), right_move)
    for is_over in (False, True):
        before = stored(server)
        prompt = server.sql("SELECT prompt FROM players")[0][0]
        for route in set(Route) - {Route.BACK, Route.PUZZLE}:
            await helen.press(await helen.slash(server.channel, "help"), Press(route, 1, prompt))
        for command in ("undo", "plan", "resign"):
            assert "⚠️" in (await helen.slash(server.channel, command)).text
        assert "⚠️" in (await helen.slash(server.channel, "iliad deploy", queue=True)).text
        for command in ("board", "hand", "log", "export"):
            assert ("⚠️" in (await helen.slash(server.channel, command)).text) == is_over
        assert stored(server) == before
        if not is_over:
            panel = await solve(helen, await helen.slash(server.channel, "play"))
    assert "this is a puzzle" in (await helen.press(panel, Press(Route.EXPORT_GAME, 1))).text


@pytest.mark.thorough
async def test_a_typed_move_is_judged_too(server):
    await wait_for_a_day_of(server, "phalanx")
    helen = server.person("helen")
    await helen.slash(server.channel, "puzzle")
    answer = await helen.slash(server.channel, "phalanx offer")
    assert ("Only a win solves" in answer.text, moves_made(server)) == (True, 0)


@pytest.mark.thorough
async def test_yesterdays_can_be_finished_until_todays_is_opened_and_an_idle_one_closes(server):
    helen, paris = server.people(2)
    yesterday = server.now // DAY
    hers, his = [await person.slash(server.channel, "puzzle") for person in (helen, paris)]
    await server.wait(24)
    hers = await solve(helen, await helen.slash(server.channel, "play"))
    assert ("Solved!" in hers.text, "Next puzzle" in hers.text) == (True, False)
    assert "🧩" in (await helen.click(hers, "Today’s puzzle")).text
    await paris.slash(server.channel, "puzzle")
    his = await paris.press(await paris.slash(server.channel, "help"), Press(Route.PLAY, 2))
    assert "opened a newer puzzle" in his.text
    since = len(server.env.http_requests)
    await server.wait(7 * 24 + 1)
    assert server.sql("SELECT DISTINCT status FROM tables") == [("over",)]
    assert server.sql("SELECT * FROM puzzles_solved") == [(helen.id, yesterday)]
    assert server.rate_limited(since) == []


@pytest.mark.thorough
async def test_new_rules_close_it_and_new_shapes_reach_the_book(server, release):  # noqa: F811
    await wait_for_a_day_of(server, "iliad")
    helen = server.person("helen")
    await helen.slash(server.channel, "puzzle")
    upgrade = Upgrade(rule_change="Sieges count from 7.", state=lambda s: s | {"siege": 7})
    release(GAMES["iliad"], upgrade)
    await server.restart()
    old = await helen.press(await helen.slash(server.channel, "help"), Press(Route.PLAY, 1))
    assert "changed the rules, so this puzzle ends" in old.text
    assert "Siege 7" in (await helen.click(old, "Today’s puzzle")).words
    assert {state.siege for state in shipped(GAMES["iliad"])} == {7}


@pytest.mark.thorough
async def test_the_days_solved_are_in_the_export_and_go_with_a_deletion(server):
    helen = server.person("helen")
    await solve(helen, await helen.slash(server.channel, "puzzle"))
    solved_on = server.env.now().date().isoformat()
    await server.wait(24)
    await helen.slash(server.channel, "puzzle")
    page = await helen.slash(None, "privacy")
    assert "1 puzzle that you solved" in page.text
    assert json.loads(await own_data(helen))["puzzles_solved"] == [{"day": solved_on}]
    await helen.delete_data()
    assert server.sql("SELECT user_id FROM puzzles_solved UNION SELECT user_id FROM players") == []
    assert server.sql("SELECT DISTINCT status FROM tables") == [("over",)]
