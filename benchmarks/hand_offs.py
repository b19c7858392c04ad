"""Databases of running games for the load benchmarks, and the typed moves that will hand off."""

import itertools
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json

from benchmarks.store import stocked
from bot.model.delivery import Destination, Live
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.turns import make_move, move_in_person
from bot.store import live
from games.core.chance import Chance
from games.core.log import Mover
from games.registry import GAMES
from tests.games.walking import typed_move
from tests.wire.crowd import command
from tests.wire.loopback import DMS
from tests.wire.stock import start_table, user_at

EARLIEST, LATEST = 9, 40
"""Entries of the log. A hand-off to `strong` comes somewhere between, since its thinking varies."""


class HandOff(NamedTuple):
    table_id: int
    seat: int
    typed: dict[str, Any]
    to_computer: bool


class Prepared(NamedTuple):
    to_people: Iterator[HandOff]
    to_strong: Iterator[HandOff]
    """The games take turns."""
    finished: Iterator[int]
    """Tables that can be reviewed. The games take turns here too."""


async def prepare(
    path: Path, tables: int, to_people: int, to_strong: int = 0, finished: int = 0
) -> Prepared:
    """There are so many `tables` of people. Those with `strong` and the finished ones are extra."""
    transactions = await stocked(path, tables, list(GAMES.values()))
    rng, numbers = random.Random(0), itertools.count(tables + 1)
    reviewed = itertools.cycle(game for game in GAMES.values() if game.reviewer)
    async with transactions.writing() as batch:
        chosen = rng.sample(range(1, tables + 1), to_people)
        plain = [await _play_on(batch, table_id, EARLIEST, rng) for table_id in chosen]
        strong = []
        for game in itertools.islice(itertools.cycle(GAMES.values()), to_strong):
            hand_off = None
            while not hand_off:
                await start_table(batch, game, table_id := next(numbers), computers=1)
                hand_off = await _play_on(batch, table_id, rng.randint(EARLIEST, LATEST), rng)
            strong.append(hand_off)
        over = list(itertools.islice(numbers, finished))
        for table_id in over:
            await start_table(batch, next(reviewed), table_id)
            await _play_on(batch, table_id, None, rng)
        await batch.tx.run("DELETE FROM outbox")
        await batch.tx.run("UPDATE tables SET thread_id = lobby_id, level = 'strong'")
        await batch.tx.run("UPDATE people SET dm_id = user_id + ?", DMS)
    await transactions.database.close()
    return Prepared(filter(None, plain), iter(strong), iter(over))


async def _play_on(
    batch: Batch, table_id: int, earliest: int | None, rng: random.Random
) -> HandOff | None:
    """Play until a move will hand off, once the log has `earliest` entries, or else to the end."""
    hand_off = None
    async with batch.changing(table_id) as change:
        table = change.table
        while table.waiting and not hand_off:
            if table.computers_up:
                seat = table.computers_up[0]
                await make_move(change, seat, _easy_move(change, seat, rng), Mover.COMPUTER)
            elif earliest and table.entries >= earliest:
                hand_off = await _hand_off_or_move(change, rng)
            else:
                seat = table.waiting[0]
                player = table.seating.holders(seat)[0]
                await move_in_person(change, player, _easy_move(change, seat, rng))
    if hand_off:
        panel = Destination(table_id, user_at(table_id, hand_off.seat))
        await live.keep(batch.tx, panel, Live(message_id=table_id))  # The hand-off removes it.
    batch.changes.clear()
    return hand_off


def _easy_move(change: Change, seat: int, rng: random.Random) -> object:
    return change.table.game.think("easy", change.view(seat), Chance(rng.randbytes(8)))


async def _hand_off_or_move(change: Change, rng: random.Random) -> HandOff | None:
    """Choose a move at random, and make it unless it hands off, to the computer if there is one."""
    table, game = change.table, change.table.game
    seat = table.waiting[0]
    move, after = typed_move(game, change.view(seat), rng), game.load(json.encode(change.state()))
    game.play(after, seat, move.action, Chance(table.key, table.entries))
    newly_up = set(game.waiting(after)) - set(table.waiting)
    if newly_up.intersection(table.computers or newly_up):
        typed = command(game.key, move.verb, move.options)
        return HandOff(table.id, seat, typed, to_computer=bool(table.computers))
    await move_in_person(change, table.seating.holders(seat)[0], move.action)
    return None
