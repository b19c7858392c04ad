"""Bringing a file's reading to a table, where it waits for a yes, and gathering a table's books."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json

from bot.model.ids import UserId
from bot.model.moderation import Member
from bot.model.player import Player, Uploaded
from bot.model.saved import Saved
from bot.model.table import Table
from bot.play import referees, saved
from bot.play.change import Change
from bot.play.deals.scene import deal_scene
from bot.play.owners import recipient, shared_out
from bot.play.saved import Room
from bot.spreadsheets import ledger
from bot.spreadsheets.kinds import kind_named
from bot.spreadsheets.reading import Reading, read_again
from bot.spreadsheets.writing import Cell
from bot.store import log, uploads
from bot.store.database import Transaction
from games.core.chance import Chance
from games.core.seats import REFEREE, Seat


class Proposal(NamedTuple):
    table: Table
    reading: Reading
    outcome: list[str]
    """What each seat would get, in the game's words."""


async def propose_file(
    change: Change, user_id: UserId, reading: Reading, seat: Seat, *, name: str, shared: bool | None
) -> tuple[Proposal, Saved, Room]:
    player = change.player(user_id)
    proposal, action = _tried(change, player, reading, seat)
    file = await saved.to_save(change.tx, change.table, player, proposal.reading, name, shared)
    room = await saved.room_for(change.tx, file)
    player.hold(Uploaded(action, to_save=None if room is Room.FULL else file))
    return proposal, file, room


async def propose_pasted(
    change: Change, user_id: UserId, reading: Reading, chosen: Seat
) -> Proposal:
    """Only a referee chooses whose list it is."""
    player = change.player(user_id)
    seat = chosen if player.referee else player.seat
    proposal, action = _tried(change, player, reading, seat)
    player.hold(Uploaded(action))
    return proposal


async def propose_saved(
    change: Change, member: Member, saved_id: int, whose: str | None
) -> Proposal:
    player = change.player(member.user_id)
    file = await saved.to_load(change.tx, member, str(saved_id))
    material = kind_named(file.kind).material
    seat = recipient(change.table, player, material, whose)
    proposal, action = _tried(change, player, read_again(file.content, material), seat)
    player.hold(Uploaded(action, author=file.author))
    return proposal


async def record_use(change: Change, user_id: UserId, held: Uploaded) -> None:
    """Record who wrote the file that is being loaded, and save it if that was asked for."""
    await uploads.add(change.tx, change.table.id, change.table.entries, held.author or user_id)
    if held.to_save:
        await saved.save(change.tx, held.to_save)


def _tried(change: Change, player: Player, reading: Reading, seat: Seat) -> tuple[Proposal, str]:
    """Try an upload without making its move. Returns what it would do, and the move as JSON."""
    table = change.table
    table.check_running()
    mover, action, for_seats = REFEREE, reading.action, reading.material.for_seats
    if for_seats:
        shares, reading = shared_out(table, player, reading, seat)
        mover = player.seat if [*shares] == [player.seat] else REFEREE
        action = for_seats(shares)
    referees.act_as(table, player, mover)
    # Tried on a copy, with dice that are not the table's, so that any refusal precedes the yes.
    events = table.game.play(change.copy_of_state(), mover, action, Chance(b"trial"))
    outcome = [event.tell() for event in events] if for_seats else []
    return Proposal(table, reading, outcome), json.encode(action).decode()


async def books(tx: Transaction, table: Table, user_id: UserId) -> dict[str, list[Sequence[Cell]]]:
    """The ledger and offers that this person may read: each file's rows, by its name.

    They never depend on which panel was last open.
    """
    table.check_begun()
    table = table.copy()
    seats: list[Seat | None] = [None]
    if player := table.seating.find(user_id):
        player.acting_as = None
        seats = [player.seat, REFEREE] if player.referee else [player.seat]
    entries = await log.all_entries(tx, table)
    times = await log.times(tx, table.id)
    sheets = {"ledger": await asyncio.to_thread(ledger.of_moves, table, entries, times, seats)}
    if table.game.trading:
        scene = await deal_scene(tx, table, user_id)
        sheets["offers"] = await asyncio.to_thread(
            ledger.of_offers, table, scene.offers, scene.wares
        )
    return sheets
