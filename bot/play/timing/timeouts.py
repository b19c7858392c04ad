"""What a table's alarm sets off, and what the others can do about someone who is late."""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Person
from bot.model.player import Player, SeatStatus
from bot.model.table import Status, Table
from bot.play.change import Change
from bot.play.deals.lapsing import note_lapses
from bot.play.leagues.results import record_put_out
from bot.play.lobbies.joining import close_lobby
from bot.play.lobbies.starting import start_game
from bot.play.seats import forfeit, vacate
from bot.play.timing import clocks, idleness, lobby_clock, round_timers
from bot.play.timing.quiet_hours import quiet_around
from bot.play.turns import move_by_default
from games.core.refusal import Refused
from games.core.seats import Seat, who


async def handle_alarm(change: Change) -> None:
    table, now = change.table, utc.now()
    if table.alarm is None or table.alarm > now:
        return
    if table.status is Status.LOBBY and (starts := lobby_clock.starts_at(table)) and starts <= now:
        await start_game(change)
        await change.owe(letters.Lobby())
    elif table.status is Status.LOBBY and lobby_clock.closes_at(table) <= now:
        await close_lobby(change)
    elif table.status is Status.OVER:
        table.delivery.archived = True
        await change.owe(letters.Archive())
    await idleness.close_if_idle(change)
    await round_timers.sound(change)
    await note_lapses(change)
    for player in table.seating.people:
        person = change.person(player)
        while player.clock.deadline is not None and table.waits_for(player.user_id):
            if clocks.alarm(table, player, person) > utc.now():
                break
            await _time_passed(change, player, person)


async def give_a_day(change: Change, user_id: UserId, seat: Seat) -> None:
    _overdue(change.table, user_id, seat).clock.extend(utc.DAY)
    await change.announce(f"{who(change.player(user_id).seat)} gives {who(seat)} another day.")


async def call_time(change: Change, user_id: UserId, seat: Seat, *, put_out: bool) -> None:
    """Make the default move for a late player or, with `put_out`, put them out.

    `put_out` is what the button offered. If that is no longer what is due, this refuses.
    """
    late = _overdue(change.table, user_id, seat)
    if put_out != clocks.can_be_put_out(change.table, late):
        raise Refused("That button is from another turn. Press Play for this one's.")
    await _miss(change, late)


async def _time_passed(change: Change, player: Player, person: Person) -> None:
    table, clock = change.table, player.clock
    reminder = clocks.next_reminder(table, player, person)
    if reminder and reminder.at <= utc.now():
        clock.reminded = reminder.eighths
        if _worth_a_reminder(table, player, person):
            await change.owe(letters.Reminder(), player.user_id)
    elif clock.told_late or clocks.grace(table, player) == 0:
        await _miss(change, player)
    else:
        clock.told_late = True
        await _let_the_others_choose(change, player)


def _worth_a_reminder(table: Table, player: Player, person: Person) -> bool:
    """False in quiet hours, just after they were called, and just before the next alarm."""
    now = utc.now()
    just_called = (player.clock.left or 0) > clocks.period(table) - utc.HOUR
    next_alarm = clocks.alarm(table, player, person)
    return not (quiet_around(person, now) or just_called or next_alarm <= now + 10 * utc.MINUTE)


async def _let_the_others_choose(change: Change, late: Player) -> None:
    if clocks.can_be_put_out(change.table, late):
        await change.owe(letters.Reminder(), late.user_id)
    if others := [other.user_id for other in change.table.seating.people if other is not late]:
        for user_id in [None, *others]:
            await change.owe(letters.Overdue(late.seat), user_id)


async def _miss(change: Change, player: Player) -> None:
    table, name = change.table, who(player.seat)
    is_out = clocks.can_be_put_out(table, player)
    player.misses += 1
    if not is_out:
        await _first_miss(change, player)
        return
    why = "has missed two turns in a row" if table.pace else "has been silent for two weeks"
    await record_put_out(change, player)
    if table.seating.is_duel:
        await forfeit(change, player, f"{name} {why}")
    else:
        await vacate(change, player, SeatStatus.MINDED, f"{name} {why}.")


async def _first_miss(change: Change, player: Player) -> None:
    warning = "Missing their next turn too puts them out."
    if change.table.league:
        warning += " If by then they have moved in none of the league's games, they leave it."
        player.missed_at = utc.now()
        await change.owe(letters.Missed(), player.user_id)
    await change.announce(
        f"Time is up for {who(player.seat)}, and the default move is made. {warning}"
    )
    await move_by_default(change, player.seat)


def _overdue(table: Table, user_id: UserId, seat: Seat) -> Player:
    table.check_running()
    if table.seating.player(user_id).seat == seat:
        raise Refused("That is for the other players to decide. Press Play and make your move.")
    if seat not in clocks.overdue(table):
        raise Refused("Their time is not up any more.")
    return table.seating.holders(seat)[0]
