"""What a table's alarm sets off: reminders, time-outs, closing a lobby, archiving a thread."""

from bot import utc
from bot.model import letters
from bot.model.clocks import Clock, NextAlarm
from bot.model.ids import UserId
from bot.model.people import Person
from bot.model.player import Player, SeatStatus
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.clocks import alarm, overdue, period
from bot.play.lobbies.opening import close_lobby
from bot.play.quiet_hours import quiet_around
from bot.play.seats import vacate
from bot.play.turns import move_by_default
from games.core.refusal import Refused
from games.core.seats import Seat, who

MISSES_ALLOWED = 3


async def handle_alarm(change: Change) -> None:
    table = change.table
    if table.alarm is None or table.alarm > utc.now():
        return
    if table.status is Status.LOBBY:
        await close_lobby(change)
    if table.status is Status.OVER:
        table.delivery.archived = True
        await change.owe(letters.Archive())
    for player in table.seating.people:
        person = change.person(player)
        while player.clock.deadline is not None and table.waits_for(player.user_id):
            if alarm(table, player.clock, person) > utc.now():
                break
            await _time_passed(change, player, person)


async def give_a_day(change: Change, user_id: UserId, seat: Seat) -> None:
    for player in _overdue(change.table, user_id, seat):
        player.clock.extend(utc.DAY)
    await change.announce(f"{who(change.player(user_id).seat)} gives {who(seat)} another day.")


async def call_time(change: Change, user_id: UserId, seat: Seat) -> None:
    await _miss(change, _overdue(change.table, user_id, seat)[0])


async def _time_passed(change: Change, player: Player, person: Person) -> None:
    table, kind = change.table, player.clock.next_alarm
    if kind is NextAlarm.DEFAULT_MOVE or (kind is NextAlarm.TIME_UP and table.rules.closes_on_time):
        await _miss(change, player)
        return
    player.clock.next_alarm = NextAlarm(kind + 1)
    if kind is NextAlarm.TIME_UP:
        await change.owe(letters.Overdue(player.seat))
        for other in table.seating.people:
            if other.seat != player.seat:
                await change.owe(letters.Overdue(player.seat), other.user_id)
    elif _worth_a_reminder(table, player.clock, person):
        await change.owe(letters.Reminder(), player.user_id)


def _worth_a_reminder(table: Table, clock: Clock, person: Person) -> bool:
    """Not in quiet hours, nor just after the call, nor just before the next alarm."""
    now = utc.now()
    just_called = (clock.left or 0) > period(table) - utc.HOUR
    next_alarm = alarm(table, clock, person)
    return not (quiet_around(person, now) or just_called or next_alarm <= now + 10 * utc.MINUTE)


async def _miss(change: Change, player: Player) -> None:
    player.misses += 1
    name = who(player.seat)
    if player.misses >= MISSES_ALLOWED:
        await vacate(
            change, player, SeatStatus.MINDED, f"{name} has missed {player.misses} turns in a row."
        )
    else:
        await change.announce(f"Time is up for {name}, and the default move is made.")
        await move_by_default(change, player.seat)


def _overdue(table: Table, user_id: UserId, seat: Seat) -> list[Player]:
    table.check_running()
    if table.seating.player(user_id).seat == seat:
        raise Refused("That is for the other players to decide. Press Play and make your move.")
    if seat not in overdue(table):
        raise Refused("Their time is not up any more.")
    return table.seating.holders(seat)
