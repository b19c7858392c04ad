import random

import pytest

from bot.messages.ids import Press, Route
from tests.cogs.refereed import tap
from tests.server import Seated

ESSENTIALS = {
    "iliad": ["Athena", "Poseidon", "phalanx", "highest Hero"],
    "deu": ["2/1", "flank"],
    "phalanx": ["phalanx"],
    "herald": ["Stasis bar"],
    "triumph": ["wounds left"],
}


def lessons(panel):
    return [line for line in panel.text.splitlines() if "🎓" in line]


async def practice(server, game):
    helen = server.person("helen")
    answer = await helen.slash(server.channel, "new", game=game, practice=True)
    return Seated(server, answer, [helen]), helen


@pytest.mark.parametrize("game", ESSENTIALS)
@pytest.mark.thorough
async def test_following_hints_alone_teaches_the_essentials_one_lesson_at_a_time(server, game):
    seated, helen = await practice(server, game)
    panel = helen.panel(seated)
    seen = lessons(panel)
    assert ("🏁" in panel.text, len(seen) <= 1) == (True, True)
    for _ in range(16):
        moves = seated.moves
        panel = await helen.click(panel, "Hint")
        assert ("💡" in panel.text, seated.moves) == (True, moves)
        await helen.click(panel, "Make this move")
        panel = helen.panel(seated)
        assert seated.moves > moves
        assert len(lessons(panel)) <= 1
        seen += lessons(panel)
        if not (untaught := [word for word in ESSENTIALS[game] if word not in "".join(seen)]):
            break
    assert untaught == []
    assert len(set(seen)) == len(seen)
    assert not (await seated.table()).rated


async def test_a_game_without_a_coach_can_be_practised_and_has_no_hints(server):
    seated, helen = await practice(server, "tricks")
    panel = helen.panel(seated)
    assert ("Hint" in panel.labels, lessons(panel)) == (False, [])
    assert "Tricks has no hints" in (await helen.press(panel, Press(Route.HINT, seated.id))).text
    while await seated.up():
        await seated.tap_as_easy(helen, random.Random(1), helen.panel(seated))
    page = await helen.click(helen.panel(seated), "Find a game")
    assert ("Find a game in Troy" in page.text, "Replay" in helen.panel(seated).labels) == (
        True,
        True,
    )
    assert "You are looking" in (await helen.tick(page, ["deu"])).text


async def test_a_question_has_its_lesson_until_it_has_been_answered_once(server):
    seated, helen = await practice(server, "iliad")
    panel = await tap(helen, helen.panel(seated), "Deploy")
    (lesson,) = lessons(panel)
    assert lessons(await helen.slash(server.channel, "play")) == [lesson]
    await helen.pick(panel, panel.picks[0])
    assert lesson not in (await tap(helen, panel, "Back")).text


async def test_cancelling_a_hint_keeps_the_half_made_move(server):
    seated, helen = await practice(server, "phalanx")
    panel = helen.panel(seated)
    await helen.pick(panel, panel.picks[0])
    picks, labels = (await seated.player(helen)).picks, panel.labels
    assert picks
    await tap(helen, panel, "Hint", "Cancel")
    assert ((await seated.player(helen)).picks, panel.labels) == (picks, labels)


async def test_play_again_starts_new_practice_at_once(server):
    seated, helen = await practice(server, "iliad")
    await helen.resign(None)
    await helen.click(helen.panel(seated), "Play again")
    table = await server.transactions.table(server.newest)
    assert (table.id, table.is_private, table.pace, len(table.computers)) == (2, True, 0, 2)
    assert table.options == (await seated.table()).options
    assert ("Iliad #2" in helen.dms[-1].lead, "Hint" in helen.dms[-1].labels) == (True, True)


async def test_practice_leaves_no_trace_in_the_server_and_is_no_one_elses_to_open(server):
    seated, helen = await practice(server, "tricks")
    assert seated.lobby.private
    assert seated.lobby.links == [f"https://discord.com/channels/@me/{helen.dms[0].channel_id}"]
    solon = server.moderator()
    assert "Tricks" not in (await solon.slash(server.channel, "admin tables")).text
    own = await solon.slash(server.channel, "games")
    assert "Tricks" not in own.text
    assert "no such game" in (await solon.press(own, Press(Route.BOARD, seated.id))).text
    while await seated.up():
        await seated.tap_as_easy(helen, random.Random(1), helen.panel(seated))
    await server.wait(48)
    assert (
        [m for m in server.messages(server.channel) if not m.private],
        server.channel.threads,
    ) == ([], [])
    assert server.sql("SELECT * FROM outbox") == []


async def test_it_can_be_started_in_a_dm_where_a_lobby_cannot(server):
    helen = server.person("helen")
    assert "needs a server" in (await helen.slash(None, "new", game="deu")).text
    await helen.pick(
        await helen.slash(None, "learn"), (str(Press(Route.PRACTISE, value="deu")), None)
    )
    assert "Hint" in helen.dms[-1].labels
    assert "Games with people are in servers" in (await helen.slash(None, "find")).text


async def test_with_closed_dms_it_is_the_answer_and_stays_behind_play(server):
    helen = server.person("helen")
    helen.close_dms()
    panel = await helen.slash(server.channel, "new", game="phalanx", practice=True)
    assert (panel.private, "Hint" in panel.labels) == (True, True)
    panel = await tap(helen, panel, "Hint", "Make this move")
    assert "Your turn" in panel.lead
    assert "Hint" in (await helen.click(await helen.slash(server.channel, "games"), "Play")).labels
    assert [m.text for m in server.messages(server.channel) if not m.private] == []


async def test_a_person_has_one_of_each_game(server):
    seated, helen = await practice(server, "deu")
    again = await helen.slash(server.channel, "new", game="deu", practice=True)
    assert ("still running" in again.text, server.newest) == (True, seated.id)
    assert helen.panels(seated)[0].message.id == helen.dms[-1].message.id
    await helen.slash(server.channel, "new", game="iliad", practice=True)
    assert server.newest == seated.id + 1


async def test_it_counts_toward_no_limit_and_never_comes_before_a_real_game(server):
    await server.moderator().slash(server.channel, "admin setup", tables=1, tables_each=1)
    practised, helen = await practice(server, "tricks")
    real = await server.start([helen, server.person("paris")])
    for _ in range(2):  # Once when the real game waits for her, and once when it does not.
        for channel in (None, server.channel):
            assert f"#{real.id}" in (await helen.slash(channel, "play")).lead
        await real.move_as_easy(await real.up(), random.Random(1))
    while await real.up() is not helen:
        await real.move_as_easy(await real.up(), random.Random(1))
    listed = await helen.slash(server.channel, "games")
    assert listed.text.index(f"#{real.id}") < listed.text.index(f"#{practised.id}")
    assert f"#{real.id}" in (await helen.press(listed, Press(Route.NEXT, real.id))).lead
    assert "has begun" in (await helen.slash(server.channel, "new", game="deu", practice=True)).text


@pytest.mark.thorough
async def test_it_closes_in_silence_a_week_after_the_last_move_not_counting_downtime(server):
    seated, helen = await practice(server, "tricks")
    await server.wait(6 * 24)
    await seated.move_as_easy(helen, random.Random(1))
    await server.restart(down_for=3 * 24 * 3600)
    await server.wait(6.9 * 24)
    assert await seated.up() is helen
    since = len(server.env.http_requests)
    await server.wait(3)
    assert "Nobody has moved for a week" in helen.panel(seated).text
    assert [r.path for r in server.rate_limited(since) if r.method == "POST"] == []


async def test_it_goes_on_when_the_bot_leaves_the_server_where_it_began(server):
    seated, _ = await practice(server, "deu")
    await server.kick_the_bot()
    assert (await seated.table()).pause is None


async def test_only_practice_has_hints_and_lessons(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], "iliad", computers=2)
    panel = await tap(helen, await helen.slash(seated.thread, "play"), "Deploy")
    assert ("Hint" in panel.labels, lessons(panel)) == (False, [])
    assert "Only practice" in (await helen.press(panel, Press(Route.HINT, seated.id))).text
