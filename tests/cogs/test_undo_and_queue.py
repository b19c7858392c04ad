import pytest

from games.core.chance import Chance
from games.iliad.actions import Pass
from games.iliad.game import ILIAD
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
    assert "takes back" in seated.posts[-1].text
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


async def test_a_queued_move_is_secret_survives_a_restart_and_is_made_in_its_turn(server, start):
    seated, helen, paris, hector = await start(**POSITION)
    panel = await paris.click(paris.dms[-1], "Queue a move")
    for label in ("Deploy", "Hoplites 2"):
        await paris.click(panel, label)
    await paris.pick(panel, next(pick for pick in panel.picks if "4-3" in pick[0]))
    assert "Queued: deploy Hoplites 2 on 4-3" in panel.text
    assert (seated.moves, len(seated.posts)) == (0, 1)
    await server.restart()
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert "4-3-2 = 27" in seated.posts[-1].text
    assert await seated.up() is hector


async def test_a_queued_move_is_dropped_when_its_army_is_attacked(start):
    seated, helen, paris, _ = await start(**POSITION)
    await paris.slash(seated.thread, "iliad deploy", card="1", to="new", queue=True)
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="4-3")
    assert await seated.up() is paris
    assert "is off. Your army was attacked" in paris.dms[-1].text
    assert not any("queued" in post.text for post in seated.posts)


async def test_a_queued_move_is_dropped_when_it_turns_illegal(start):
    seated, helen, _, hector = await start(**POSITION)
    await hector.slash(seated.thread, "iliad attack", attacker="archers", target="4-3", queue=True)
    await helen.slash(seated.thread, "iliad attack", attacker="chariot", target="4-3")
    assert "Your queued move (attack" in hector.dms[-1].text
    assert (await seated.player(hector)).queued is None


def test_a_queued_move_does_not_outlive_its_siege():
    siege = thanatos(**POSITION)
    events = [e for seat in range(3) for e in ILIAD.play(siege.state, seat, Pass(), Chance(b"k"))]
    assert ILIAD.queueing.why_dropped(siege.view("ajax"), Pass(), events) == "The siege has ended."


async def test_a_queued_move_can_be_cancelled(start):
    seated, helen, paris, _ = await start(**POSITION)
    await paris.slash(seated.thread, "iliad pass", confirm=True, queue=True)
    await paris.slash(seated.thread, "iliad queue", cancel=True)
    await helen.slash(seated.thread, "iliad deploy", card="4")
    assert await seated.up() is paris
