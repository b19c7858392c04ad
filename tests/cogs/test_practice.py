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
    lobby = await helen.slash(server.channel, "new", game=game, practice=True)
    return Seated(server, lobby, [helen]), helen


@pytest.mark.parametrize("game", ESSENTIALS)
async def test_following_hints_alone_teaches_the_essentials_one_lesson_at_a_time(server, game):
    seated, helen = await practice(server, game)
    panel = await helen.slash(seated.thread, "play")
    seen = lessons(panel)
    assert ("🏁" in panel.text, len(seen) <= 1) == (True, True)
    for _ in range(16):
        moves = seated.moves
        panel = await helen.click(panel, "Hint")
        assert ("💡" in panel.text, seated.moves) == (True, moves)
        panel = await helen.click(panel, "Make this move")
        assert seated.moves > moves
        assert len(lessons(panel)) <= 1
        seen += lessons(panel)
        if not (untaught := [word for word in ESSENTIALS[game] if word not in "".join(seen)]):
            break
    assert untaught == []
    assert len(set(seen)) == len(seen)
    table = await seated.table()
    assert (table.rated, table.alarm) == (False, None)


async def test_a_game_without_a_coach_can_be_practised_and_has_no_hints(server):
    seated, helen = await practice(server, "tricks")
    panel = helen.panel(seated)
    assert ("Hint" in panel.labels, lessons(panel), "hints" in seated.lobby.text) == (
        False,
        [],
        False,
    )
    assert "Tricks has no hints" in (await helen.press(panel, Press(Route.HINT, seated.id))).text
    while await seated.up():
        await seated.tap_as_easy(helen, random.Random(1), helen.panel(seated))
    assert "Rematch" in seated.posts[-1].labels


async def test_a_question_has_its_lesson_until_it_has_been_answered_once(server):
    seated, helen = await practice(server, "iliad")
    panel = await tap(helen, helen.panel(seated), "Deploy")
    (lesson,) = lessons(panel)
    assert lessons(await helen.slash(seated.thread, "play")) == [lesson]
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


async def test_the_rematch_of_practice_is_practice_and_starts_at_once(server):
    seated, helen = await practice(server, "iliad")
    await tap(helen, await helen.slash(None, "resign"), "Resign")
    assert "has begun" in (await helen.click(seated.posts[-1], "Rematch")).text
    again = Seated(server, server.messages(server.channel)[-1], [helen])
    table = await again.table()
    assert (table.id, table.practice, table.pace, len(table.computers)) == (2, True, 0, 2)
    assert "Hint" in helen.panel(again).labels
    assert "Press Join" not in seated.posts[-1].text


async def test_only_practice_has_hints_and_lessons(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], "iliad", computers=2)
    panel = await tap(helen, await helen.slash(seated.thread, "play"), "Deploy")
    assert ("Hint" in panel.labels, lessons(panel)) == (False, [])
    assert "Only practice" in (await helen.press(panel, Press(Route.HINT, seated.id))).text
