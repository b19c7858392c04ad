"""Players' clocks, and when a table next needs looking at."""

from bot import utc
from bot.model.people import Person
from bot.model.player import NextAlarm, Player
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.quiet_hours import quiet_around
from games.core.seats import Seat

LOBBY_LIFE = 7 * utc.DAY
NOTICE = 30 * utc.MINUTE
"""A last call with less time left than this is no use."""


def period(table: Table) -> int:
    return table.pace * utc.HOUR


def deadline_of(table: Table, player: Player) -> int | None:
    """None unless their clock is running."""
    return player.deadline if table.waits_for(player.user_id) and not table.pause else None


def overdue(table: Table) -> list[Seat]:
    deadlines = {player.seat: deadline_of(table, player) for player in table.seating.people}
    return [seat for seat, due in deadlines.items() if due is not None and due <= utc.now()]


def set_clocks(change: Change) -> None:
    """Start the clock of everyone who has just been called, and set the table's alarm."""
    table = change.table
    alarms = [table.opened + LOBBY_LIFE] if table.status is Status.LOBBY else []
    for player in table.seating.people:
        if table.pace and not table.pause and player.seat in table.waiting and player.called:
            person = change.person(player)
            if player.deadline is None:
                player.deadline = max(utc.now(), person.away_until) + period(table)
                player.next_alarm = NextAlarm.HALF_TIME
            alarms.append(alarm(table, player.deadline, player.next_alarm, person))
    table.alarm = min(alarms, default=None)


def alarm(table: Table, deadline: int, kind: NextAlarm, person: Person) -> int:
    """A reminder waits for the end of quiet hours or, if that is too late, goes before them."""
    if kind is NextAlarm.DEFAULT_MOVE:
        return deadline + period(table)
    if kind is NextAlarm.TIME_UP:
        return deadline
    last_call = deadline - period(table) // 8
    if quiet := quiet_around(person, last_call):
        last_call = quiet.stop if quiet.stop <= deadline - NOTICE else quiet.start - NOTICE
    if kind is NextAlarm.LAST_CALL:
        return last_call
    half_time = deadline - period(table) // 2
    quiet = quiet_around(person, half_time)
    return min(quiet.stop if quiet else half_time, last_call)


def postpone(player: Player, seconds: int) -> None:
    if player.deadline is not None:
        player.deadline += seconds
        if player.deadline > utc.now():
            player.next_alarm = min(player.next_alarm, NextAlarm.LAST_CALL)


def extend(table: Table, player: Player, seconds: int) -> None:
    """More time, counted from now for someone whose time is already up."""
    stopped_at = table.pause.since if table.pause else utc.now()
    postpone(player, seconds + max(0, stopped_at - (player.deadline or 0)))
