"""Bringing a file's reading to a table, where it waits for a yes, and gathering a table's books."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from bot.model.ids import UserId
from bot.model.player import Uploaded
from bot.model.table import Table
from bot.play import referees
from bot.play.change import Change
from bot.play.deals.scene import deal_scene
from bot.play.owners import shared_out
from bot.spreadsheets import ledger
from bot.spreadsheets.reading import Reading
from bot.spreadsheets.writing import Cell
from bot.store import log
from bot.store.database import Transaction
from games.core.chance import Chance
from games.core.seats import REFEREE, Seat


class Proposal(NamedTuple):
    table: Table
    reading: Reading
    outcome: list[str]
    """What each seat would get, in the game's words."""


async def propose(change: Change, user_id: UserId, reading: Reading, seat: Seat) -> Proposal:
    table, player = change.table, change.player(user_id)
    table.check_running()
    mover, action, for_seats = REFEREE, reading.action, reading.material.for_seats
    if for_seats:
        shares, reading = shared_out(table, player, reading, seat)
        mover, action = player.seat if [*shares] == [player.seat] else REFEREE, for_seats(shares)
    referees.act_as(table, player, mover)
    # Tried on a copy, with dice that are not the table's, so that any refusal precedes the yes.
    trial = table.rules.load(json.encode(change.state()))
    events = table.rules.play(trial, mover, action, Chance(b"trial"))
    player.hold(Uploaded(json.encode(action).decode()))
    return Proposal(table, reading, [event.tell() for event in events] if for_seats else [])


async def books(tx: Transaction, table: Table, user_id: UserId) -> dict[str, list[Sequence[Cell]]]:
    """By name, each with its headings. They never depend on which panel was last open."""
    if not table.entries:
        table.check_live()
    table = table.copy()
    seats: list[Seat | None] = [None]
    if player := table.seating.find(user_id):
        player.acting_as = None
        seats = [player.seat, REFEREE] if player.referee else [player.seat]
    entries = await log.entries(tx, table.id, range(table.entries))
    times = await log.times(tx, table.id)
    sheets = {"ledger": await asyncio.to_thread(ledger.of_moves, table, entries, times, seats)}
    if table.rules.trading:
        scene = await deal_scene(tx, table, user_id)
        sheets["offers"] = await asyncio.to_thread(
            ledger.of_offers, table, scene.offers, scene.wares
        )
    return sheets
