"""Stopping clocks: for a pause, for a person's holiday, and for the bot's own downtime."""

from datetime import UTC, datetime

from bot import clock
from bot.clocks.pace import postpone
from bot.store import people, tables
from bot.store.database import Transaction
from bot.tables.hall import Round
from bot.tables.player import UserId
from bot.tables.sitting import Sitting
from bot.tables.table import Pause, Status, Table
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted

LONGEST_HOLIDAY = 21
HOLIDAY_A_YEAR = 60


def pause(table: Table, *, by_moderator: bool) -> None:
    table.check_running()
    table.pause = Pause(clock.now(), by_moderator)


def resume(sitting: Sitting) -> None:
    """A holiday that overlapped the pause has already been given back."""
    table, now = sitting.table, clock.now()
    if table.pause:
        since, table.pause = table.pause.since, None
        for player in table.people:
            holidays = sitting.person(player).holidays
            away = sum(max(0, min(end, now) - max(start, since)) for start, end in holidays)
            postpone(player, now - since - away)


async def go_away(visits: Round, user_id: UserId, days: int) -> int:
    """Start a holiday in place of any that is running, and say when it ends. 0 days is a return."""
    now = clock.now()
    person = await people.load(visits.tx, user_id)
    if not days and person.away_until <= now:
        raise Refused("You are not away.")
    past = [(start, min(end, now)) for start, end in person.holidays if end > now - 365 * clock.DAY]
    left = HOLIDAY_A_YEAR - sum(end - start for start, end in past) // clock.DAY
    if not 0 <= days <= min(left, LONGEST_HOLIDAY):
        raise Refused(
            f"A holiday lasts up to {LONGEST_HOLIDAY} days, and {HOLIDAY_A_YEAR} in any year. "
            f"You have {counted(max(left, 0), 'day')} left."
        )
    until = now + days * clock.DAY
    await people.change(visits.tx, user_id, holidays=[*past, (now, until)] if days else past)
    date = datetime.fromtimestamp(until, UTC)
    news = f"is away until {date.day} {date:%B}, with their clock stopped" if days else "is back"
    for table in await tables.of_person(visits.tx, user_id, None):
        if table.status is Status.RUNNING and table.find(user_id):
            async with visits.at(table.id) as sitting:
                player = sitting.table.player(user_id)
                postpone(player, until - max(now, person.away_until))
                await sitting.announce(f"{who(player.seat)} {news}.")
    return until


async def beat(tx: Transaction, *, excused: int) -> None:
    """Note that the bot is up. A longer silence than `excused` is given back to every clock."""
    now = clock.now()
    (seen,) = await tx.column("SELECT seen FROM heartbeat") or [now]
    if now - seen > excused:
        await tables.delay_all(tx, now - seen)
    await tx.run("REPLACE INTO heartbeat VALUES (1, ?)", now)
