"""Players' clocks, and when a table next needs looking at."""

from bot import clock
from bot.clocks.quiet import quiet_around
from bot.store.people import Person
from bot.tables.player import Bell, Player
from bot.tables.sitting import Sitting
from bot.tables.table import Status, Table

LOBBY_LIFE = 7 * clock.DAY
NOTICE = 30 * clock.MINUTE
"""A last call with less time left than this is no use."""


def wind(sitting: Sitting) -> None:
    """Start the clock of everyone who has just been called, and set the table's alarm."""
    table = sitting.table
    alarms = [table.opened + LOBBY_LIFE] if table.status is Status.LOBBY else []
    for player in table.people:
        if table.pace and not table.pause and player.seat in table.waiting and player.called:
            person = sitting.person(player)
            if player.deadline is None:
                player.deadline = max(clock.now(), person.away_until) + table.period
                player.bell = Bell.HALF_TIME
            alarms.append(alarm(table, player.deadline, player.bell, person))
    table.alarm = min(alarms, default=None)


def alarm(table: Table, deadline: int, bell: Bell, person: Person) -> int:
    """A reminder waits for the end of quiet hours or, if that is too late, goes before them."""
    if bell is Bell.DEFAULT_MOVE:
        return deadline + table.period
    if bell is Bell.TIME_UP:
        return deadline
    last_call = deadline - table.period // 8
    if quiet := quiet_around(person, last_call):
        last_call = quiet.stop if quiet.stop <= deadline - NOTICE else quiet.start - NOTICE
    if bell is Bell.LAST_CALL:
        return last_call
    half_time = deadline - table.period // 2
    quiet = quiet_around(person, half_time)
    return min(quiet.stop if quiet else half_time, last_call)


def postpone(player: Player, seconds: int) -> None:
    if player.deadline is not None:
        player.deadline += seconds
        if player.deadline > clock.now():
            player.bell = min(player.bell, Bell.LAST_CALL)


def extend(table: Table, player: Player, seconds: int) -> None:
    """More time, counted from now for someone whose time is already up."""
    stopped_at = table.pause.since if table.pause else clock.now()
    postpone(player, seconds + max(0, stopped_at - (player.deadline or 0)))
