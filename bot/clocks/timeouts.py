"""What a table's alarm sets off: reminders, time-outs and the end of a stale lobby."""

from bot import clock
from bot.clocks.pace import alarm, extend
from bot.clocks.quiet import quiet_around
from bot.store import letters
from bot.store.people import Person
from bot.tables.player import Bell, Player, Standing, UserId
from bot.tables.seating import vacate
from bot.tables.sitting import Sitting
from bot.tables.table import Status, Table
from games.core.log import Mover
from games.core.refusal import Refused
from games.core.seats import Seat, who

MISSES_ALLOWED = 3
LONGEST_VISIT = 200
"""More moves than any turn takes, in case a game's default never passes the turn on."""


async def ring(sitting: Sitting) -> None:
    table = sitting.table
    if table.alarm is None or table.alarm > clock.now():
        return
    if table.status is Status.LOBBY:
        close_lobby(sitting)
    for player in table.people:
        person = sitting.person(player)
        while (deadline := table.deadline_of(player)) is not None:
            if alarm(table, deadline, player.bell, person) > clock.now():
                break
            await _ring_for(sitting, player, person, deadline)


def close_lobby(sitting: Sitting) -> None:
    sitting.table.status = Status.CANCELLED
    sitting.owe(letters.Lobby())


async def give_a_day(sitting: Sitting, user_id: UserId, seat: Seat) -> None:
    for player in _overdue(sitting.table, user_id, seat):
        extend(sitting.table, player, clock.DAY)
    await sitting.announce(
        f"{who(sitting.table.player(user_id).seat)} gives {who(seat)} another day."
    )


async def call_time(sitting: Sitting, user_id: UserId, seat: Seat) -> None:
    await _miss(sitting, _overdue(sitting.table, user_id, seat)[0])


async def move_by_default(sitting: Sitting, seat: Seat) -> None:
    """Make the game's default moves for the rest of this seat's turn."""
    table = sitting.table
    holders = table.holders(seat)
    for player in holders:
        player.called = True
    for _ in range(LONGEST_VISIT):
        await sitting.move(seat, table.rules.default(sitting.view(seat)), Mover.DEFAULT)
        if seat not in table.waiting or not any(player.called for player in holders):
            break
    for player in holders:
        player.begin_turn()


async def _ring_for(sitting: Sitting, player: Player, person: Person, deadline: int) -> None:
    table, bell = sitting.table, player.bell
    if bell is Bell.DEFAULT_MOVE or (bell is Bell.TIME_UP and table.rules.closes_on_time):
        await _miss(sitting, player)
        return
    player.bell = Bell(bell + 1)
    if bell is Bell.TIME_UP:
        sitting.owe(letters.Overdue(player.seat))
        for other in table.people:
            if other.seat != player.seat:
                sitting.owe(letters.Overdue(player.seat), other.user_id)
    elif _worth_a_reminder(table, player, person, deadline):
        sitting.owe(letters.Reminder(), player.user_id)


def _worth_a_reminder(table: Table, player: Player, person: Person, deadline: int) -> bool:
    """Not in quiet hours, nor on the heels of the call, nor just ahead of the next bell."""
    now = clock.now()
    just_called = now < deadline - table.period + clock.HOUR
    next_bell = alarm(table, deadline, player.bell, person)
    return not (quiet_around(person, now) or just_called or next_bell <= now + 10 * clock.MINUTE)


async def _miss(sitting: Sitting, player: Player) -> None:
    player.misses += 1
    name = who(player.seat)
    if player.misses >= MISSES_ALLOWED:
        await vacate(
            sitting, player, Standing.MINDED, f"{name} has missed {player.misses} turns in a row."
        )
    else:
        await sitting.announce(f"Time is up for {name}, and the default move is made.")
        await move_by_default(sitting, player.seat)


def _overdue(table: Table, user_id: UserId, seat: Seat) -> list[Player]:
    table.check_running()
    if table.player(user_id).seat == seat:
        raise Refused("That is for the other players to decide. Press Play and make your move.")
    if seat not in table.overdue:
        raise Refused("Their time is not up any more.")
    return table.holders(seat)
