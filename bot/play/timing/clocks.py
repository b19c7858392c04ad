"""Players' clocks, and when a table next needs looking at.

A player's time is a budget. Use cases only change what it depends on, such as a pause or a
holiday; `set_clocks` then stops or starts each clock, after every change to a table.
"""

from itertools import count
from typing import NamedTuple

from bot import utc
from bot.model.clocks import LAST_CALL
from bot.model.people import Person, Reminders
from bot.model.player import Player
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.timing.lobby_clock import lobby_alarm
from bot.play.timing.quiet_hours import quiet_around
from bot.play.timing.round_timers import timer_alarm
from bot.play.venue import venue_of
from games.core.seats import Seat

SILENCE = 14 * utc.DAY
"""At a table with no limit, how long someone can be waited for before they can be put out."""
LEAGUE_HOLIDAY = 14 * utc.DAY
"""How much of one person's holidays stops their clocks in a league's season."""
ARCHIVE_AFTER = utc.DAY
"""Commands do not work in an archived thread, so a finished game's stays open for a while."""
NOTICE = 30 * utc.MINUTE
"""The last reminder is no use with less time left than this."""

_BEFORE_THE_LAST_CALL = {Reminders.MORE: (2, 4, 6), Reminders.USUAL: (4,), Reminders.FEWER: ()}
_WITH_NO_LIMIT_EVERY = {Reminders.MORE: 2, Reminders.USUAL: 4, Reminders.FEWER: 8}


class ReminderTime(NamedTuple):
    at: int
    eighths: int


def period(table: Table) -> int:
    return table.pace * utc.HOUR or SILENCE


def overdue(table: Table) -> list[Seat]:
    """The seats whose time is up. There are none during their server's holiday."""
    people = table.seating.people if table.holiday <= utc.now() else []
    return [p.seat for p in people if p.clock.is_overdue and table.waits_for(p.user_id)]


def can_be_put_out(table: Table, player: Player) -> bool:
    """Whether running out of time would put them out of the game, and not just cost them a move."""
    return bool(player.misses or not table.pace)


def grace(table: Table, player: Player) -> int | None:
    """The seconds that the others have to choose what to do about a late player.

    None is for ever.
    """
    if not table.pace:
        return None
    if player.misses:
        return utc.DAY if table.seating.is_duel else 0
    return 0 if table.game.closes_on_time else period(table)


def away_until(table: Table, person: Person) -> int:
    if table.league:
        return max(person.away_within(table.league.began, LEAGUE_HOLIDAY), table.holiday)
    return max(person.away_until, table.holiday)


def set_clocks(change: Change) -> None:
    table, alarms = change.table, list[int | None]()
    for player in table.seating.players:
        if _is_timed(table, player):
            person = change.person(player)
            player.clock.run(max(utc.now(), away_until(table, person)), period(table))
            alarms.append(alarm(table, player, person))
        else:
            player.clock.stop()
    if table.status is Status.LOBBY:
        alarms.append(lobby_alarm(table))
    alarms.append(timer_alarm(table))
    if table.status is Status.RUNNING and not table.pause:
        alarms += [table.offer_lapses, table.idle_at]
    if table.ended and not (table.delivery.archived or table.is_private):
        alarms.append(table.ended + ARCHIVE_AFTER)
    table.alarm = min((each for each in alarms if each is not None), default=None)


def alarm(table: Table, player: Player, person: Person) -> int:
    """When a running clock next needs attention: for a reminder, or because it runs out."""
    reminder, out = next_reminder(table, player, person), runs_out(table, player)
    return min(each for each in (reminder and reminder.at, out) if each is not None)


def runs_out(table: Table, player: Player) -> int | None:
    """When their time is up or, if the others have been told that it is, when the grace ends."""
    clock, time_to_choose = player.clock, grace(table, player)
    assert clock.deadline is not None
    if clock.told_late:
        return None if time_to_choose is None else clock.deadline + time_to_choose
    return min(clock.deadline, utc.now()) if clock.is_overdue else clock.deadline


def next_reminder(table: Table, player: Player, person: Person) -> ReminderTime | None:
    clock, every = player.clock, _WITH_NO_LIMIT_EVERY[person.reminders]
    assert clock.deadline is not None
    marks = (*_BEFORE_THE_LAST_CALL[person.reminders], LAST_CALL) if table.pace else count(0, every)
    if (eighths := next((mark for mark in marks if mark > clock.reminded), None)) is None:
        return None
    at = clock.deadline - period(table) * (8 - eighths) // 8
    if quiet := quiet_around(person, at):
        at = quiet.stop
    if table.pace:
        at = min(at, _last_call(table, clock.deadline, person))
    return ReminderTime(max(at, away_until(table, person)), eighths)


def _is_timed(table: Table, player: Player) -> bool:
    called = player.told.is_up and table.waits_for(player.user_id)
    return venue_of(table).has_clocks and called and not table.delivery.is_cut_off


def _last_call(table: Table, deadline: int, person: Person) -> int:
    """When the last reminder goes: after any quiet hours or, if that is too late, before them."""
    at = deadline - period(table) * (8 - LAST_CALL) // 8
    if quiet := quiet_around(person, at):
        return quiet.stop if quiet.stop <= deadline - NOTICE else quiet.start - NOTICE
    return at
