"""The worker's process, and the order of its jobs."""

import asyncio
import os
import threading
from concurrent.futures import BrokenExecutor

import pytest

from bot.service import worker
from bot.service.gate import PriorityGate
from bot.service.process import ChildProcess
from bot.service.worker import Lane, Priority
from games.core.refusal import Refused
from tests.bot.service.kit import hand_over_to_strong, long_think
from tests.bot.service.thinking import imported, refuse, think_until
from tests.cogs.dealing import battle
from tests.server import Seated


async def test_practice_starts_hints_and_replies_during_a_long_think_and_anothers_hint(server):
    helen = server.person("helen")
    async with long_think(server, [Lane.LONG, Lane.AWAITED]):
        answer = await helen.slash(server.channel, "new", game="iliad", practice=True)
        seated = Seated(server, answer, [helen])
        hinted, moves = await helen.click(helen.panel(seated), "Hint"), seated.moves
        await helen.click(hinted, "Make this move")
        assert (seated.moves > moves + 1, await seated.up()) == (True, helen)


async def test_strong_answers_an_offer_while_its_own_turn_waits_for_a_long_think(server):
    (helen,) = server.people(1)
    seated = await server.start_at(battle().state, [helen], "triumph", computers=2)
    async with long_think(server):
        await hand_over_to_strong(server, seated, helen)
        assert "declined" in (await helen.slash(None, "deal offer", to="circe", get="300")).text


async def test_a_real_game_goes_before_practice_that_was_waiting_first(server):
    helen, paris = server.people(2)
    answer = await helen.slash(server.channel, "new", game="iliad", practice=True)
    tables = {helen: Seated(server, answer, [helen])}
    tables[paris] = await server.start([paris], "iliad", computers=2)
    async with long_think(server) as ended:
        for person, seated in tables.items():
            await hand_over_to_strong(server, seated, person)
    assert ended[:2] == [Priority.GAME, Priority.PRACTICE]


async def test_strong_does_not_wait_for_a_slice_of_a_review_that_has_begun(server, tmp_path):
    thinker, released = server.env.bot.service.worker, tmp_path / "released"
    review = asyncio.create_task(thinker.run(Lane.REVIEWS, Priority.REVIEW, think_until, released))
    try:
        await asyncio.sleep(0)
        await asyncio.wait_for(thinker.run(Lane.LONG, Priority.GAME, os.getpid), 60)
        assert not review.done()
    finally:
        released.touch()
        await review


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
