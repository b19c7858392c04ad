"""The real bot process under load, with all five games and their pictures."""

import asyncio
import itertools
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import json

from benchmarks.store import stocked, timed_move
from benchmarks.timing import Rows
from bot.model.delivery import Destination, Live
from bot.model.ids import UserId
from bot.model.moderation import Member
from bot.model.people import Account
from bot.play.leagues.entrants import join
from bot.play.moderation import organising
from bot.play.moderation.setup import Changes, change_setup
from bot.play.transactions import Transactions
from bot.play.turns import move_in_person
from bot.service.pacing import A_SECOND
from bot.store import live
from bot.store.database import Database
from games.core.chance import Chance
from games.registry import GAMES
from tests.games.walking import typed_move
from tests.wire.crowd import command, went_well
from tests.wire.gateway import CHANNEL, GUILD
from tests.wire.loopback import DMS
from tests.wire.stock import THREADS, user_at
from tests.wire.trials import running

DEADLINE = 3
WARM_UP = 25


def steady(quick: bool) -> Rows:
    """At 90% of the hand-offs that pacing allows, by what a first lot of them took.

    The run has four equal parts, so that any drift in memory shows.
    """
    tables, first_lot, seconds = (300, 25, 2) if quick else (10_000, 400, 150)

    async def measure(path: Path) -> Rows:
        moves = iter(await _ready_to_hand_off(path, tables, first_lot + 4 * 12 * seconds))
        async with running(path) as bot:
            cost = (await _drive(bot, moves, 5, first_lot // 5))["requests_a_hand_off"]
            rate = round(0.9 * A_SECOND / cost, 1)
            return [{"tables": tables, **await _drive(bot, moves, rate, seconds)} for _ in range(4)]

    return _in_a_folder(measure)


def ceiling(quick: bool) -> Rows:
    """Raises the rate until messages fall more than three seconds behind their moves."""
    rates, seconds = ((8, 25), 3) if quick else (range(8, 15), 30)

    async def measure(path: Path) -> Rows:
        count = WARM_UP + sum(rates) * seconds
        moves, rows = iter(await _ready_to_hand_off(path, count, count)), []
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
                memory = max(memory, bot.memory)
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
        moves = iter(await _ready_to_hand_off(path, count, count))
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


async def _ready_to_hand_off(path: Path, tables: int, count: int) -> list[tuple[int, int, Any]]:
    """Play `count` of the tables into their middle game, until one typed move will hand off."""
    transactions = await stocked(path, tables, list(GAMES.values()))
    rng, moves = random.Random(0), []
    async with transactions.writing() as batch:
        for table_id in rng.sample(range(1, tables + 1), count):
            async with batch.changing(table_id) as change:
                seat, move = await _until_a_hand_off(change, rng)
            moves.append((table_id, seat, command(change.table.game_key, move.verb, move.options)))
            to_be_removed = Live(message_id=table_id)
            await live.keep(batch.tx, Destination(table_id, user_at(table_id, seat)), to_be_removed)
            batch.changes.clear()
        await batch.tx.run("DELETE FROM outbox")
        await batch.tx.run(
            "UPDATE people SET dm_id = user_id + ?",
            DMS,
        )
    await transactions.database.close()
    return moves


async def _until_a_hand_off(change: Any, rng: random.Random) -> tuple[int, Any]:
    table, game = change.table, change.table.game
    while True:
        seat = table.waiting[0]
        view = change.view(seat)
        action = game.think("easy", view, Chance(rng.randbytes(8)))
        if table.entries > 8:
            move, after = typed_move(game, view, rng), game.load(json.encode(change.state()))
            game.play(after, seat, move.action, Chance(table.key, table.entries))
            if set(game.waiting(after)) - set(table.waiting):
                return seat, move
            action = move.action
        await move_in_person(change, table.seating.holders(seat)[0], action)


async def _drive(
    bot: Any, moves: Iterator[tuple[int, int, Any]], rate: float, seconds: int
) -> dict[str, Any]:
    """Moves come on time whether or not the last was answered."""
    began, memory, requests = time.monotonic(), 0, bot.discord.counted

    async def one(table_id: int, seat: int, typed: Any) -> tuple[float, float]:
        interaction = await bot.discord.interact(user_at(table_id, seat), THREADS + table_id, typed)
        answer = await interaction.answer
        if not went_well(answer):
            raise RuntimeError(f"table {table_id} refused a move: {answer and answer.text}")
        return interaction.acknowledged - interaction.made, answer.at - interaction.made

    tasks = []
    for number, move in enumerate(itertools.islice(moves, round(rate * seconds))):
        await asyncio.sleep(began + number / rate - time.monotonic())
        tasks.append(asyncio.create_task(one(*move)))
        memory = max(memory, bot.memory)
    acknowledged, answered = zip(*await asyncio.gather(*tasks), strict=True)
    await bot.caught_up(600)
    return {
        "hand_offs_a_second": rate,
        "hand_offs": len(tasks),
        "requests_a_hand_off": round((bot.discord.counted - requests) / len(tasks), 2),
        "late": sum(wait > DEADLINE for wait in acknowledged),
        "p99_first_answer_ms": _p99(acknowledged),
        "p99_whole_panel_ms": _p99(answered),
        "seconds_behind": round(time.monotonic() - began - seconds, 1),
        "mb": memory // 10**6,
    }


def _p99(seconds: tuple[float, ...]) -> int:
    return round(sorted(seconds)[len(seconds) * 99 // 100] * 1000)
