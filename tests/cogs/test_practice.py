import pytest

from bot.messages.ids import Press, Route
from bot.play.practice import GOAL
from games.registry import GAMES
from tests.server import Seated

pytestmark = pytest.mark.slow


def lessons(panel):
    return [line for line in panel.text.splitlines() if "🎓" in line]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_practice_starts_at_once_teaches_once_and_has_hints_that_can_be_followed(
    server, game
):
    helen = server.person("helen")
    lobby = await helen.slash(server.channel, "new", game=game.key, practice=True)
    seated = Seated(server, lobby, [helen])
    panel = await helen.slash(seated.thread, "play")
    seen = lessons(panel)
    assert game.coach.lessons[GOAL][:20] in seen[0]
    await helen.pick(panel, panel.picks[0])
    for _ in range(3):
        assert not set(seen) & set(lessons(panel))
        seen += lessons(panel)
        moves = seated.moves
        await helen.click(panel, "Hint")
        assert "💡" in panel.text
        assert seated.moves == moves
        await helen.click(panel, "Make this move")
        assert seated.moves > moves
    table = await seated.table()
    assert (table.rated, table.alarm) == (False, None)


async def test_only_practice_has_hints_and_lessons(server):
    (helen,) = server.people(1)
    seated = await server.start([helen], computers=2)
    panel = await helen.slash(seated.thread, "play")
    assert ("Hint" in panel.labels, lessons(panel)) == (False, [])
    assert "Only practice" in (await helen.press(panel, Press(Route.HINT, seated.id))).text
