"""Players' clocks, and when a table next needs looking at.

A player's time is a budget. Use cases only change what it depends on, such as a pause or a
holiday; `set_clocks` then stops or starts each clock, after every change to a table.
"""

from bot import utc
from bot.model.clocks import Clock, NextAlarm
from bot.model.people import Person
from bot.model.player import Player
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.quiet_hours import quiet_around
from games.core.seats import Seat

LOBBY_LIFE = 7 * utc.DAY
ARCHIVE_AFTER = utc.DAY
"""Commands do not work in an archived thread, so a finished game's stays open for a while."""
NOTICE = 30 * utc.MINUTE
"""A last call with less time left than this is no use."""


def period(table: Table) -> int:
    return table.pace * utc.HOUR


def overdue(table: Table) -> list[Seat]:
    return [
        p.seat for p in table.seating.people if p.clock.is_overdue and table.waits_for(p.user_id)
    ]


def set_clocks(change: Change) -> None:
    table, alarms = change.table, []
    for player in table.seating.players:
        if _is_timed(table, player):
            person = change.person(player)
            player.clock.run(max(utc.now(), person.away_until), period(table))
            alarms.append(alarm(table, player.clock, person))
        else:
            player.clock.stop()
    if table.status is Status.LOBBY:
        alarms.append(table.opened + LOBBY_LIFE)
    if table.ended and not table.delivery.archived:
        alarms.append(table.ended + ARCHIVE_AFTER)
    table.alarm = min(alarms, default=None)


def alarm(table: Table, clock: Clock, person: Person) -> int:
    """When a running clock's next alarm is due."""
    assert clock.deadline is not None
    if clock.next_alarm is NextAlarm.DEFAULT_MOVE:
        return clock.deadline + period(table)
    if clock.next_alarm is NextAlarm.TIME_UP:
        return min(clock.deadline, utc.now()) if clock.is_overdue else clock.deadline
    return max(_reminder(table, clock.deadline, clock.next_alarm, person), person.away_until)


def _is_timed(table: Table, player: Player) -> bool:
    called = player.called and table.waits_for(player.user_id)
    return bool(table.pace) and called and not table.delivery.is_cut_off


def _reminder(table: Table, deadline: int, kind: NextAlarm, person: Person) -> int:
    """It waits for the end of quiet hours or, if that is too late, goes before them."""
    last_call = deadline - period(table) // 8
    if quiet := quiet_around(person, last_call):
        last_call = quiet.stop if quiet.stop <= deadline - NOTICE else quiet.start - NOTICE
    if kind is NextAlarm.LAST_CALL:
        return last_call
    half_time = deadline - period(table) // 2
    quiet = quiet_around(person, half_time)
    return min(quiet.stop if quiet else half_time, last_call)
