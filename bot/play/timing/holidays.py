"""`/away`: stopping all of one person's clocks."""

from datetime import UTC, datetime

from bot import utc
from bot.model.ids import UserId
from bot.model.table import Status
from bot.play.batch import Batch
from bot.play.timing.clocks import LEAGUE_HOLIDAY, away_until
from bot.store import people, tables
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted

LONGEST_HOLIDAY = 21
HOLIDAY_A_YEAR = 60


async def go_away(batch: Batch, user_id: UserId, days: int) -> int:
    """Start a holiday in place of any that is running, and say when it ends. 0 days is a return."""
    now = utc.now()
    person = await people.load(batch.tx, user_id)
    if not days and person.away_until <= now:
        raise Refused("You are not away.")
    past = [(start, min(end, now)) for start, end in person.holidays if end > now - 365 * utc.DAY]
    left = HOLIDAY_A_YEAR - sum(end - start for start, end in past) // utc.DAY
    if not 0 <= days <= min(left, LONGEST_HOLIDAY):
        raise Refused(
            f"A holiday lasts up to {LONGEST_HOLIDAY} days, and {HOLIDAY_A_YEAR} in any year. "
            f"You have {counted(max(left, 0), 'day')} left."
        )
    until = now + days * utc.DAY
    person = await people.update(
        batch.tx, user_id, holidays=[*past, (now, until)] if days else past
    )
    for table in await tables.of_person(batch.tx, user_id, None):
        if table.status is Status.RUNNING and table.seating.find(user_id):
            async with batch.changing(table.id) as change:
                news = _absence(until, away_until(table, person)) if days else "is back"
                await change.announce(f"{who(change.player(user_id).seat)} {news}.")
    return until


def _absence(until: int, stopped_until: int) -> str:
    if stopped_until >= until:
        return f"is away until {_date(until)}, with their clock stopped"
    runs = f"from {_date(stopped_until)}" if stopped_until > utc.now() else "all the same"
    return (
        f"is away until {_date(until)}. A season allows {LEAGUE_HOLIDAY // utc.DAY} days of "
        f"holiday, so their clock runs {runs}"
    )


def _date(moment: int) -> str:
    date = datetime.fromtimestamp(moment, UTC)
    return f"{date.day} {date:%B}"
