"""A fault in one table is reported with a reference, and harms no other."""

import asyncio
import re

import pytest

from bot import faults
from bot.play import moves
from games.core.game import Game


@pytest.fixture
async def tables(server):
    server.expects_faults = True
    helen = server.person("helen")
    return (
        helen,
        await server.start([helen], computers=2),
        await server.start([helen], "phalanx", 1),
    )


def reference_in(shown):
    return re.search("reference ([0-9a-f]{8})", shown.text)[1]


async def test_a_game_goes_on_without_a_picture_that_cannot_be_drawn(tables, monkeypatch, caplog):
    helen, broken, sound = tables
    monkeypatch.setattr("renderers.tricks.board", lambda *_: 1 / 0)
    await helen.slash(broken.thread, "tricks pass", confirm=True)
    assert reference_in(broken.posts[-1]) in caplog.text
    assert helen.dms[-1].picks
    assert (await helen.slash(sound.thread, "board")).pictures


async def test_a_fault_in_the_rules_is_told_once_and_logged_without_secrets(
    server, tables, monkeypatch, caplog
):
    helen, broken, sound = tables
    play = Game.play

    def faulty(game, state, seat, *rest):
        if game.key == "tricks" and seat:
            raise ValueError(state)
        return play(game, state, seat, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Game, "play", faulty)
        await helen.slash(broken.thread, "tricks pass", confirm=True)
        await server.wait(1)
        (told,) = broken.posts[1:]
        assert f"Fault {reference_in(told)}" in caplog.text
        assert "hands=" not in caplog.text
        assert (await broken.table()).key.hex() not in caplog.text
        assert (await helen.slash(sound.thread, "play")).picks
    await server.wait(0.6)
    assert await broken.up() is helen


async def test_stopping_finishes_the_move_in_flight(server, monkeypatch):
    seated = await server.start(server.people(3))
    command, stopping = moves.command, []

    async def interrupted(*arguments):
        stopping.append(asyncio.create_task(server.env.bot.service.stop()))
        await asyncio.sleep(0.05)
        await command(*arguments)

    monkeypatch.setattr(moves, "command", interrupted)
    answer = await (await seated.up()).slash(seated.thread, "tricks pass", confirm=True)
    await stopping[0]
    assert "passes" in answer.text
    assert len(seated.posts) == 2


def test_an_outside_failure_that_strikes_everything_is_logged_once(caplog):
    references = {faults.report(OSError("No room at all"), f"doing {n}") for n in range(200)}
    assert len(references) == len(caplog.records) <= 2
    assert all(reference in caplog.text for reference in references)
