"""A reminder that a waiting player asks for."""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Table
from bot.play import contact
from bot.play.change import Change
from bot.play.timing.clocks import away_until
from bot.play.venue import venue_of
from games.core.refusal import Refused
from games.core.seats import Seat


def awaited_by(table: Table, player: Player) -> list[Player]:
    """The people whom this player is waiting for."""
    waits = venue_of(table).has_clocks and not table.is_up(player)
    return [other for other in table.seating.people if waits and table.waits_for(other.user_id)]


def nudged_today(table: Table) -> bool:
    return table.nudged > utc.now() - utc.DAY


async def nudge(change: Change, user_id: UserId) -> list[Seat]:
    """Remind whoever this player waits for, and return their seats.

    A table gets one nudge a day.
    """
    table, now = change.table, utc.now()
    table.check_running()
    awaited = awaited_by(table, change.player(user_id))
    present = [other for other in awaited if away_until(table, change.person(other)) <= now]
    if not present:
        raise Refused("They are on holiday." if awaited else "You are not waiting for anyone.")
    if nudged_today(table):
        raise Refused("This game has had a nudge in the last day, and gets only one a day.")
    willing = [other for other in present if await contact.may_nudge(change.tx, user_id, other)]
    if not willing:
        raise Refused("I cannot nudge them for you. Their clock still runs.")
    table.nudged = now
    for other in willing:
        await change.owe(letters.Nudge(), other.user_id)
    return [other.seat for other in willing]
