"""The real bot process under load, with all five games and their pictures."""

import asyncio
import itertools
import math
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.hand_offs import HandOff, Prepared, prepare
from benchmarks.store import stocked, timed_move
from benchmarks.timing import Rows
from bot.messages.ids import Press, Route
from bot.model.ids import TableId, UserId
from bot.model.moderation import Member
from bot.model.people import Account
from bot.play.leagues.entrants import join
from bot.play.moderation import organising
from bot.play.moderation.setup import Changes, change_setup
from bot.play.transactions import Transactions
from bot.service.pacing import A_SECOND
from bot.store.database import Database
from games.registry import GAMES
from tests.wire.crowd import click, went_well
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.process import until
from tests.wire.stock import THREADS, user_at
from tests.wire.trials import running

DEADLINE = 3
WARM_UP = 25
REVIEWED_GAMES = sum(game.reviewer is not None for game in GAMES.values())
FEWEST_REQUESTS = 4
"""That a hand-off takes."""
SHARE = 0.94
"""Of the pace. The aim is 0.9, and the requests that a hand-off takes are only estimated."""


def steady(quick: bool) -> Rows:
    """At nearly all the hand-offs that pacing allows, by what a first lot of them took.

    The run has four equal parts, so that any drift in memory shows.
    """
    tables, first_lot, seconds = (300, 25, 2) if quick else (10_000, 400, 150)

    async def measure(path: Path) -> Rows:
        most = first_lot + round(4 * seconds * SHARE * A_SECOND / FEWEST_REQUESTS)
        prepared = await prepare(path, tables, most, WARM_UP, REVIEWED_GAMES)
        moves = prepared.to_people
        async with running(path) as bot:
            await _use_the_worker(bot, prepared)
            cost = (await _drive(bot, moves, 5, first_lot // 5))["requests_a_hand_off"]
            rate = round(SHARE * A_SECOND / cost, 1)
            return [{"tables": tables, **await _drive(bot, moves, rate, seconds)} for _ in range(4)]

    return _in_a_folder(measure)


def thinking(quick: bool) -> Rows:
    """One hand-off a second, every other one to `strong`, while a review is always under way.

    A computer's turn lasts from the person's move until the last move of that turn is stored.
    """
    tables, seconds = (300, 20) if quick else (10_000, 400)

    async def measure(path: Path) -> Rows:
        half = seconds // 2
        prepared = await prepare(path, tables, half, WARM_UP + half, REVIEWED_GAMES + seconds // 3)
        moves = itertools.chain.from_iterable(
            zip(prepared.to_people, prepared.to_strong, strict=False)
        )
        asked: list[int] = []

        async def review_one_after_another(bot: Any) -> None:
            for table_id in prepared.finished:
                asked.append(table_id)
                await _review(bot, table_id)

        async with running(path) as bot, asyncio.TaskGroup() as tasks:
            await _use_the_worker(bot, prepared)
            reviewing = tasks.create_task(review_one_after_another(bot))
            row = await _drive(bot, moves, 1, seconds)
            reviewing.cancel()
            ((finished,),) = bot.sql("SELECT count(*) FROM reviews WHERE table_id >= ?", asked[0])
        return [
            {"tables": tables, **row, "reviews_asked": len(asked), "reviews_finished": finished}
        ]

    return _in_a_folder(measure)


def ceiling(quick: bool) -> Rows:
    """Raises the rate until messages fall more than three seconds behind their moves."""
    rates, seconds = ((8, 25), 3) if quick else (range(8, 15), 30)

    async def measure(path: Path) -> Rows:
        count = WARM_UP + sum(rates) * seconds
        moves, rows = (await prepare(path, count, count)).to_people, []
        async with running(path) as bot:
            await _drive(bot, moves, 5, WARM_UP // 5)
            for rate in rates:
                rows.append(row := await _drive(bot, moves, rate, seconds))
                if row["late"] or row["seconds_behind"] > DEADLINE:
                    break
        return rows

    return _in_a_folder(measure)


def backlog(quick: bool) -> Rows:
    """The bot starts an hour after it stopped, owing a post and a DM to each of many tables."""
    tables = 50 if quick else 600

    async def measure(path: Path) -> Rows:
        transactions = await stocked(path, tables)
        for table_id in range(1, tables + 1):
            await timed_move(transactions, table_id)
        async with transactions.database.writing() as tx:
            await tx.run("REPLACE INTO heartbeat VALUES (1, ?)", int(time.time()) - 3600)
            (owed,) = await tx.column("SELECT count(*) FROM outbox")
        await transactions.database.close()
        async with running(path) as bot:
            began, memory = time.monotonic(), 0
            draining = asyncio.create_task(bot.caught_up(600))
            while not draining.done():
                memory = max(memory, sum(bot.memory))
                await asyncio.wait([draining], timeout=0.5)
            await draining
            return [
                {
                    "owed": owed,
                    "arrived": len(bot.discord.messages),
                    "seconds": round(time.monotonic() - began),
                    "most_requests_in_a_second": bot.discord.busiest_second,
                    "rate_limited": bot.discord.over_the_limit,
                    "mb": memory // 10**6,
                }
            ]

    return _in_a_folder(measure)


def league(quick: bool) -> Rows:
    """A 60-entrant league of duels opens its first games while other tables play on."""
    rate, seconds = 2, 20 if quick else 480

    async def measure(path: Path) -> Rows:
        count = WARM_UP + rate * seconds
        moves = (await prepare(path, count, count)).to_people
        await _start_league(path, entrants=60, after=15)
        async with running(path) as bot:
            await _drive(bot, moves, 5, WARM_UP // 5)
            row = await _drive(bot, moves, rate, seconds)
            ((games, took),) = bot.sql(
                "SELECT count(thread_id), max(opened) - min(opened) FROM tables "
                "WHERE league IS NOT NULL"
            )
            busiest, limited = bot.discord.busiest_second, bot.discord.over_the_limit
        opened = {"games_opened": games, "in_seconds": took}
        return [opened | row | {"most_requests_in_a_second": busiest, "rate_limited": limited}]

    return _in_a_folder(measure)


async def _start_league(path: Path, entrants: int, after: int) -> None:
    """Its first games are due `after` so many seconds."""
    transactions = Transactions(await Database.open(path))
    organiser = Member(GUILD, UserId(1), manages_server=True, role_ids=frozenset())
    async with transactions.writing() as batch:
        await change_setup(batch, organiser, Changes({"most_tables": 10_000}), 0)
        made = await organising.create(
            batch, organiser, CHANNEL, "Winter", GAMES["phalanx"], organising.Format()
        )
        for user in range(10**6, 10**6 + entrants):
            await join(batch, made.id, Account(UserId(user), f"P{user}", f"user{user}"))
        await organising.start(batch, organiser, made.id)
        await batch.tx.run("UPDATE leagues SET due = ?", int(time.time()) + after)
    await transactions.database.close()


def _in_a_folder(measure: Callable[[Path], Awaitable[Rows]]) -> Rows:
    async def main() -> Rows:
        with TemporaryDirectory() as folder:
            return await measure(Path(folder, "polemos.db"))

    return asyncio.run(main())


async def _use_the_worker(bot: Any, prepared: Prepared) -> None:
    """Have `strong` play every game, and a game of each kind reviewed, to fill its memory."""
    await _drive(bot, prepared.to_strong, 5, WARM_UP // 5)
    for table_id in itertools.islice(prepared.finished, REVIEWED_GAMES):
        await _review(bot, table_id)


async def _review(bot: Any, table_id: int) -> None:
    """Ask for the first seat's review, and wait until it is stored."""
    press = click(Press(Route.REVIEW, TableId(table_id)))
    await bot.discord.interact(user_at(table_id, 0), THREADS + table_id, press)
    await until(lambda: bot.sql("SELECT 1 FROM reviews WHERE table_id = ?", table_id), every=0.2)


class Waits(NamedTuple):
    """Seconds from a person's move."""

    acknowledged: float
    answered: float
    computer_done: float | None


async def _hand_off(bot: Any, move: HandOff) -> Waits:
    user, thread = user_at(move.table_id, move.seat), THREADS + move.table_id
    interaction = await bot.discord.interact(user, thread, move.typed)
    answer, computer_done = await interaction.answer, None
    if not went_well(answer):
        raise RuntimeError(f"table {move.table_id} refused a move: {answer and answer.text}")
    if move.to_computer:
        is_thinking = "SELECT 1 FROM tables WHERE id = ? AND computer_up"
        await until(lambda: not bot.sql(is_thinking, move.table_id))
        computer_done = time.monotonic() - interaction.made
    acknowledged = interaction.acknowledged - interaction.made
    return Waits(acknowledged, answer.at - interaction.made, computer_done)


async def _drive(bot: Any, moves: Iterator[HandOff], rate: float, seconds: int) -> dict[str, Any]:
    """Moves come on time whether or not the last was answered."""
    began, requests, stolen = time.monotonic(), bot.discord.counted, _stolen_seconds()
    tasks, memory = [], []
    for number, move in enumerate(itertools.islice(moves, round(rate * seconds))):
        await asyncio.sleep(began + number / rate - time.monotonic())
        if number % math.ceil(rate) == 0:
            memory.append(bot.memory)
        tasks.append(asyncio.create_task(_hand_off(bot, move)))
    waits = await asyncio.gather(*tasks)
    await bot.caught_up(600)
    peak = max([*memory, bot.memory], key=sum)
    row = {
        "hand_offs_a_second": rate,
        "hand_offs": len(tasks),
        "requests_a_hand_off": round((bot.discord.counted - requests) / len(tasks), 2),
        "late": sum(wait.acknowledged > DEADLINE for wait in waits),
        "p99_first_answer_ms": _percentile([wait.acknowledged for wait in waits], 99),
        "p99_whole_panel_ms": _percentile([wait.answered for wait in waits], 99),
        "seconds_behind": round(time.monotonic() - began - seconds, 1),
        "mb": sum(peak) // 10**6,
        "of_which_worker_mb": peak.worker // 10**6,
        "cpu_seconds_stolen": round(_stolen_seconds() - stolen, 1),
    }
    if turns := [wait.computer_done for wait in waits if wait.computer_done]:
        row |= {
            "computer_turns": len(turns),
            "median_turn_ms": _percentile(turns, 50),
            "p99_turn_ms": _percentile(turns, 99),
            "longest_turn_ms": round(max(turns) * 1000),
        }
    return row


def _stolen_seconds() -> float:
    """How long a virtual machine's cores have waited while its host ran other work."""
    all_cores = Path("/proc/stat").read_text().splitlines()[0].split()
    return int(all_cores[8]) / os.sysconf("SC_CLK_TCK")


def _percentile(seconds: list[float], percent: int) -> int:
    """In milliseconds."""
    return round(sorted(seconds)[len(seconds) * percent // 100] * 1000)
