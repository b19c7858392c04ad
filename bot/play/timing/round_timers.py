"""The timer that a referee can set for the rounds of a game. It warns, and ends no round."""

from collections.abc import Mapping

from msgspec import structs

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.refereeing import RoundTimer
from bot.model.table import Table
from bot.play.change import Change
from games.core.refusal import Refused
from games.core.seats import REFEREE

LONGEST_ROUND = 240
"""The most minutes that a round's timer can be set to."""
WARNING = 2 * utc.MINUTE


async def set_minutes(change: Change, user_id: UserId, minutes: Mapping[str, int]) -> Table:
    """Set the minutes for some kinds of round, with 0 for no timer.

    If the current round is of such a kind, its timer starts again.
    """
    table, refereeing = change.table, change.table.refereeing
    table.check_live()
    if not change.player(user_id).referee:
        raise Refused(f"Only {table.referee.title} sets the timer.")
    refereeing.minutes = {kind: n for kind, n in (refereeing.minutes | {**minutes}).items() if n}
    if timer := refereeing.timer:
        if timer.earlier and timer.earlier.kind in minutes:
            timer.earlier = None
        if timer.kind in minutes:
            refereeing.timer = timer.earlier
    follow_round(change)
    await change.owe(letters.Board())
    return table


def follow_round(change: Change) -> None:
    """Start the timer of a round that has just begun, and stop that of one that has ended."""
    refereeing, timer = change.table.refereeing, change.table.refereeing.timer
    if not (refereeing.minutes or timer):
        return
    number, kind = change.table.referee.round_of(change.view(REFEREE))
    if timer:
        timer.stopped = (timer.round, timer.kind) != (number, kind)
    if kind in refereeing.minutes and not refereeing.running_timer:
        ends = utc.now() + refereeing.minutes[kind] * utc.MINUTE
        earlier = structs.replace(timer, earlier=None) if timer else None
        refereeing.timer = RoundTimer(number, kind, ends, earlier=earlier)


def go_back(change: Change) -> None:
    """If an undo has brought an earlier round back, restore its timer, and forget any later one."""
    table, timer = change.table, change.table.refereeing.timer
    if not (timer and change.changes_for_spectators(table.referee.round_of)):
        return
    earlier, now = timer.earlier, table.referee.round_of(change.view(REFEREE))
    if not timer.stopped or (earlier and (earlier.round, earlier.kind) == now):
        table.refereeing.timer = earlier


def timer_alarm(table: Table) -> int | None:
    timer = table.refereeing.running_timer
    if not (timer and table.waiting) or timer.told_over:
        return None
    is_short = table.refereeing.minutes[timer.kind] * utc.MINUTE <= WARNING
    return timer.ends if timer.warned or is_short else timer.ends - WARNING


async def sound(change: Change) -> None:
    timer, due = change.table.refereeing.timer, timer_alarm(change.table)
    if timer and due and due <= utc.now():
        timer.warned, timer.told_over = True, timer.ends <= utc.now()
        await change.owe(letters.TimeWarning())
