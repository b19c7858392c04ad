"""`/away`: stopping all of one person's clocks."""

from datetime import UTC, datetime

from bot import utc
from bot.model.ids import UserId
from bot.model.table import Status
from bot.play.transactions import Batch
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
    await people.update(batch.tx, user_id, holidays=[*past, (now, until)] if days else past)
    date = datetime.fromtimestamp(until, UTC)
    news = f"is away until {date.day} {date:%B}, with their clock stopped" if days else "is back"
    for table in await tables.of_person(batch.tx, user_id, None):
        if table.status is Status.RUNNING and table.seating.find(user_id):
            async with batch.changing(table.id) as change:
                player = change.player(user_id)
                await change.announce(f"{who(player.seat)} {news}.")
    return until
