"""A referee's slip: finding the act, saying what has depended on it, and making its reverse."""

from typing import NamedTuple
from zlib import crc32

from msgspec import Struct, json

from bot.model.ids import UserId
from bot.model.table import Table
from bot.play.change import Change
from bot.play.moves import CHANGED, STALE
from bot.play.story import bookmark, entry_at
from bot.play.turns import move_in_person
from bot.store import log
from bot.store.database import Transaction
from games.core.ask import Choice
from games.core.log import Entry, play_again, resume_from
from games.core.referees import Reversal
from games.core.refusal import Refused
from games.core.seats import REFEREE, with_names
from games.core.slips import (
    NO_SUCH_ACT,
    Trial,
    act_to_undo,
    acts_in_force,
    leave_out,
    why_it_stands,
)
from games.core.taps import DIGEST_MARK
from games.core.words import clipped

MOST_LISTED = 25
_LONGEST_QUOTE = 130


class Slip(NamedTuple):
    act: Entry
    trial: Trial


class ReverseOffer(NamedTuple):
    """What a referee is shown in place of an undo that has to be refused."""

    why: str
    reversal: Reversal
    act: int
    value: str
    """For its button: the act's bookmark, and a digest of the move that reverses it."""


async def state_before(tx: Transaction, table: Table, entries: list[Entry], number: int) -> Struct:
    """The state before a move, without any earlier move that has since been undone."""
    saved, moves = resume_from(entries, number)
    state = await log.state_after(tx, table, saved)
    for move in moves:
        play_again(table.game, state, table.keys, move)
    return state


async def find(tx: Transaction, table: Table, mark: str) -> Slip:
    """The referee's act that has this bookmark, or with none their last."""
    entries = await log.all_entries(tx, table)
    number = entry_at(table, mark)
    if mark and number is None:
        raise Refused(NO_SUCH_ACT)
    act = act_to_undo(table.game, entries, number)
    before = await state_before(tx, table, entries, act.number)
    return Slip(act, leave_out(table.game, table.keys, entries, act, before))


async def latest_acts(tx: Transaction, table: Table, user_id: UserId) -> list[Choice]:
    """Those that a referee may ask to undo, the newest first."""
    table.check_running()
    if table.seating.player(user_id).acting != REFEREE:
        raise Refused("Only a referee can pick an earlier act to undo.")
    acts = acts_in_force(await log.all_entries(tx, table))
    reversed_acts = {act.target for act in acts}
    open_acts = [
        act
        for act in reversed(acts)
        if not (why_it_stands(table.game, act) or act.number in reversed_acts)
    ]
    return [
        Choice(bookmark(table, act.number), _told(table, act)) for act in open_acts[:MOST_LISTED]
    ]


async def check_nothing_depends(tx: Transaction, table: Table, slip: Slip) -> None:
    act, trial = slip
    if trial.dependent is None:
        return
    why = _why_refused(table, act, trial.dependent)
    reversal = await _reversal(tx, table, trial)
    if isinstance(reversal, str) and reversal:
        why += f"\n{with_names(reversal, table.names)}"
    raise Refused(why)


def _why_refused(table: Table, act: Entry, dependent: Entry) -> str:
    advice = ""
    if dependent.seat == REFEREE and not why_it_stands(table.game, dependent):
        advice = " You can undo that first."
    return (
        f"“{_told(table, act)}” cannot be undone, because this has depended on it: "
        f"“{_told(table, dependent)}”{advice}"
    )


async def reverse_offer(
    tx: Transaction, table: Table, user_id: UserId, prompt: int, mark: str
) -> ReverseOffer | None:
    """None if the act can be undone, or if the undo is refused with nothing to offer."""
    player = table.seating.find(user_id)
    if not (player and player.acting == REFEREE and prompt in (0, player.prompt)):
        return None
    try:
        table.check_running()
        slip = await find(tx, table, mark)
    except Refused:
        return None
    return await _offer_for(tx, table, slip)


async def reverse(change: Change, user_id: UserId, prompt: int, value: str) -> None:
    """Make the move that was offered, if it is still the same. An act is reversed only once."""
    table, player = change.table, change.player(user_id)
    if prompt != player.prompt or player.acting != REFEREE:
        raise Refused(STALE)
    table.check_running()
    slip = await find(change.tx, table, value.partition(DIGEST_MARK)[0])
    offer = await _offer_for(change.tx, table, slip)
    if offer is None or offer.value != value:
        raise Refused(CHANGED)
    await move_in_person(change, player, offer.reversal.action, reverses=offer.act)


async def _offer_for(tx: Transaction, table: Table, slip: Slip) -> ReverseOffer | None:
    act, trial = slip
    if trial.dependent is None:
        return None
    reversal = await _reversal(tx, table, trial)
    if not isinstance(reversal, Reversal):
        return None
    value = f"{bookmark(table, act.number)}{DIGEST_MARK}{crc32(json.encode(reversal.action)):x}"
    return ReverseOffer(_why_refused(table, act, trial.dependent), reversal, act.number, value)


async def _reversal(tx: Transaction, table: Table, trial: Trial) -> Reversal | str:
    now = await log.state_after(tx, table, table.entries - 1)
    return table.referee.reverse(trial.games, now)


def _told(table: Table, move: Entry) -> str:
    """The start of what the referee has heard of a move."""
    heard = " ".join(line.text for line in move.lines if line.reaches(REFEREE))
    if not heard:
        return "A secret move."
    return clipped(with_names(table.as_of(move.number, heard), table.names), _LONGEST_QUOTE)
