"""The worker's process, and the order of its jobs. A long think lasts here until it is released."""

import asyncio
import os
import threading
from concurrent.futures import BrokenExecutor
from contextlib import asynccontextmanager

import pytest

from bot.play.turns import move_in_person
from bot.service import worker
from bot.service.gate import PriorityGate
from bot.service.process import ChildProcess
from bot.service.worker import Lane, Priority, Worker
from games.core.refusal import Refused
from tests.bot.service.thinking import imported, refuse, think_until
from tests.cogs.dealing import battle
from tests.server import Seated


@asynccontextmanager
async def long_think(server, tmp_path, monkeypatch, lanes=(Lane.LONG,)):
    """Keep a job running in each lane. Gives the jobs of the long lane, in the order they end."""
    run, ended, released = Worker.run, [], tmp_path / "released"

    async def run_without_settling(self, lane, priority, job, *arguments):
        running = run(self, lane, priority, job, *arguments)
        if lane is not Lane.LONG:
            return await running
        result = await server.env.external_wait(running, reason="a long think")
        ended.append(priority)
        return result

    thinker = server.env.bot.service.worker
    thinks = [run(thinker, lane, Priority.GAME, think_until, released) for lane in lanes]
    held = asyncio.gather(*thinks)
    monkeypatch.setattr(Worker, "run", run_without_settling)
    try:
        yield ended
        assert (held.done(), ended) == (False, [])
    finally:
        released.touch()
        await held
        await server.env.bot.service.idle()


async def hand_over_to_strong(server, seated, person):
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        table, player = change.table, change.player(person.id)
        table.level = "strong"
        while table.is_up(player):
            await move_in_person(change, player, table.game.default(change.view(player.seat)))
    assert (await seated.table()).computers_up


async def test_practice_starts_hints_and_replies_during_a_long_think_and_anothers_hint(
    server, tmp_path, monkeypatch
):
    helen = server.person("helen")
    async with long_think(server, tmp_path, monkeypatch, [Lane.LONG, Lane.AWAITED]):
        answer = await helen.slash(server.channel, "new", game="iliad", practice=True)
        seated = Seated(server, answer, [helen])
        hinted, moves = await helen.click(helen.panel(seated), "Hint"), seated.moves
        await helen.click(hinted, "Make this move")
        assert (seated.moves > moves + 1, await seated.up()) == (True, helen)


async def test_strong_answers_an_offer_while_its_own_turn_waits_for_a_long_think(
    server, tmp_path, monkeypatch
):
    (helen,) = server.people(1)
    seated = await server.start_at(battle().state, [helen], "triumph", computers=2)
    async with long_think(server, tmp_path, monkeypatch):
        await hand_over_to_strong(server, seated, helen)
        assert "declined" in (await helen.slash(None, "deal offer", to="circe", get="300")).text


async def test_a_real_game_goes_before_practice_that_was_waiting_first(
    server, tmp_path, monkeypatch
):
    helen, paris = server.people(2)
    answer = await helen.slash(server.channel, "new", game="iliad", practice=True)
    tables = {helen: Seated(server, answer, [helen])}
    tables[paris] = await server.start([paris], "iliad", computers=2)
    async with long_think(server, tmp_path, monkeypatch) as ended:
        for person, seated in tables.items():
            await hand_over_to_strong(server, seated, person)
    assert ended[:2] == [Priority.GAME, Priority.PRACTICE]


async def test_a_gate_admits_by_priority_then_by_arrival_and_skips_the_cancelled():
    gate, admitted = PriorityGate(1), []

    async def enter(name, priority):
        async with gate.place(priority):
            admitted.append(name)

    async with gate.place(9):
        arrivals = {"review": 3, "practice": 2, "gone": 1, "first": 1, "second": 1}
        tasks = {name: asyncio.create_task(enter(name, rank)) for name, rank in arrivals.items()}
        await asyncio.sleep(0)
        tasks["gone"].cancel()
    tasks["first"].cancel()  # It has been given the place, and must pass it on.
    await asyncio.wait(tasks.values())
    assert admitted == ["second", "practice", "review"]


def test_an_error_arrives_with_the_place_where_it_was_raised(computers_process):
    with pytest.raises(Refused, match="No") as raised:
        computers_process.submit(refuse).result()
    assert "in refuse" in str(raised.value.__cause__)


def test_a_result_that_cannot_be_sent_is_an_error_and_printing_does_no_harm(computers_process):
    with pytest.raises(TypeError):
        computers_process.submit(threading.Lock).result()
    assert computers_process.submit(print, "noise", flush=True).result() is None


def test_a_killed_process_fails_its_jobs_and_is_replaced_by_one_without_discord(tmp_path):
    with ChildProcess() as process:
        thinking = process.submit(think_until, tmp_path / "never")
        for future in (process.submit(os._exit, 1), thinking):
            with pytest.raises(BrokenExecutor):
                future.result()
        assert process.submit(imported, worker.think).result().isdisjoint({"discord", "PIL"})
    with pytest.raises(RuntimeError):
        process.submit(print)
