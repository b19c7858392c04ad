import pytest

from tests.games.iliad.kit import thanatos


@pytest.fixture
def start(server):
    """Opens a table at a position in which the first person is up."""

    async def at(**armies):
        people = server.people(3)
        return await server.start_at(thanatos(**armies).state, people, "iliad"), *people

    return at


POSITION = {"hector": "4-3", "nestor": "archers", "hands": {"ajax": "4 chariot", "hector": "2 1"}}


async def test_undo_takes_back_a_move_and_gives_no_extra_time(server, start):
    seated, helen, paris, _ = await start(**POSITION)
    before, deadline = await seated.state(), (await seated.player(helen)).clock.deadline
    await server.wait(5)
    await helen.slash(seated.thread, "iliad deploy", card="4")
    stale = paris.dms[-1].id_of("Pass")
    assert (await helen.slash(None, "undo")).picks
    assert await seated.state() == before
    assert (await seated.player(helen)).clock.deadline == deadline
    assert "Taken back by **helen**:\n↩️ “**helen** deploys Hoplites 4.”" in seated.posts[-1].text
    assert "not your turn" in (await paris.press(paris.dms[-1], stale)).text
    assert "no move of your own" in (await helen.slash(None, "undo")).text


async def test_undo_is_refused_after_anothers_move(start):
    seated, helen, paris, _ = await start(**POSITION)
    await helen.slash(seated.thread, "iliad deploy", card="4")
    await paris.slash(seated.thread, "iliad pass", confirm=True)
    assert "moved on" in (await helen.slash(seated.thread, "undo")).text


async def test_undo_is_refused_for_a_move_that_showed_a_secret(start):
    seated, helen, *_ = await start(ajax="catapult", hector="horse(2)")
    await helen.slash(seated.thread, "iliad attack", attacker="catapult", target="horse")
    assert "what was in a Horse" in (await helen.slash(seated.thread, "undo")).text
