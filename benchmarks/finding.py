"""How long the members of a small server wait for a game with people, after Find a game."""

import asyncio
import math
from datetime import UTC, datetime, timedelta
from itertools import dropwhile, takewhile
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot import utc
from bot.cli.visits import visits_of_one_player
from bot.model.ids import UserId
from bot.model.searches import Search
from bot.play.batch import Batch
from bot.play.searches import looking, matching
from bot.play.transactions import Transactions
from bot.store.database import Database
from games.registry import GAMES

MEMBERS = 12
ARRIVING_FOR, WATCHED_FOR = 3 * 24, 7 * 24
"""In hours."""
CHANNEL = 1
MIDNIGHT = datetime(2030, 1, 1, tzinfo=UTC)
TICKS = {"one": range(1, 2), "one to three": range(1, 4), "all": range(5, 6)}
"""How many games each member ticks."""


def run(quick: bool) -> list[dict[str, object]]:
    return asyncio.run(_run(servers=5 if quick else 200))


async def _run(servers: int) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for name, ticks in TICKS.items():
        with TemporaryDirectory() as folder:
            database = await Database.open(Path(folder, "polemos.db"))
            waits = []
            for guild_id in range(1, servers + 1):
                waits += await _waits(Transactions(database), guild_id, ticks)
            await database.close()
        rows.append(
            {
                "games_ticked": name,
                "servers": servers,
                "median_wait_hours": round(median(waits), 1),
                "within_a_day": round(sum(wait <= 24 for wait in waits) / len(waits), 2),
                "never": round(waits.count(math.inf) / len(waits), 2),
            }
        )
    return rows


async def _waits(transactions: Transactions, guild_id: int, ticks: range) -> list[float]:
    """Each member's hours from their first search to their game.

    At each visit, a member with no game searches, unless they still are. None takes computers.
    """
    rng = Random(guild_id)
    wanted = {UserId(n): rng.sample(list(GAMES), rng.choice(ticks)) for n in range(1, MEMBERS + 1)}
    visits = sorted((hour, user_id) for user_id in wanted for hour in _visits(rng))
    asked: dict[UserId, float] = {}
    seated: dict[UserId, float] = {}
    for hour, user_id in visits:
        if user_id in seated:
            continue
        asked.setdefault(user_id, hour)
        with patch("bot.utc.moment", return_value=MIDNIGHT + timedelta(hours=hour)):
            async with transactions.writing() as batch:
                lucky = await _visit(batch, guild_id, user_id, wanted[user_id])
        seated |= dict.fromkeys(lucky, hour)
    return [seated.get(user_id, math.inf) - hour for user_id, hour in asked.items()]


def _visits(rng: Random) -> list[float]:
    """Twice a day from a member's arrival, which is at one of their visits of the first days."""
    hours = list(takewhile(lambda hour: hour < WATCHED_FOR, visits_of_one_player(rng)))
    arrival = rng.choice([hour for hour in hours if hour < ARRIVING_FOR])
    return list(dropwhile(lambda hour: hour < arrival, hours))


async def _visit(batch: Batch, guild_id: int, user_id: UserId, games: list[str]) -> list[UserId]:
    """Returns those who get a game because of it."""
    await looking.follow_time(batch, guild_id)
    name = f"member{user_id}"
    search = Search(
        guild_id=guild_id,
        user_id=user_id,
        display_name=name,
        username=name,
        games=games,
        channels=[CHANNEL],
        since=utc.now(),
        not_before=0,
    )
    await looking.look(batch, search)
    seated = []
    while placing := await matching.next_placing(batch.tx, guild_id):
        await matching.seat(batch, placing)
        seated += [each.user_id for each in placing.searches]
    return seated
