"""Bringing a file's reading to a table, where it waits for a yes, and gathering a table's books."""

import asyncio
from collections.abc import Sequence

from msgspec import json

from bot.model.ids import UserId
from bot.model.player import Player, Uploaded
from bot.model.table import Table
from bot.play import referees
from bot.play.change import Change
from bot.play.deals.scene import deal_scene
from bot.spreadsheets import ledger
from bot.spreadsheets.writing import Cell
from bot.store import log
from bot.store.database import Transaction
from games.core.chance import Chance
from games.core.materials import Material
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat


def uploader(table: Table, player: Player, material: Material, guest: str | None) -> Seat:
    """The seat that this person would upload it as."""
    table.check_running()
    if material.for_referee:
        if not player.referee:
            raise Refused(f"Only this table's referee can upload the {material.key} file.")
        if guest:
            raise Refused(f"The {material.key} file is for the whole table, so leave out guest.")
        return REFEREE
    seat = referees.seat_meant(table, player, "upload", guest)
    if seat == REFEREE:
        raise Refused(f"Each player uploads their own {material.key}. For a guest's, add guest.")
    return seat


async def propose(change: Change, user_id: UserId, seat: Seat, action: object) -> Table:
    table = change.table
    table.check_running()
    player = change.player(user_id)
    referees.act_as(table, player, seat)
    # Tried on a copy, with dice that are not the table's, so that any refusal precedes the yes.
    table.rules.play(table.rules.load(json.encode(change.state())), seat, action, Chance(b"trial"))
    player.hold(Uploaded(json.encode(action).decode()))
    return table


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
