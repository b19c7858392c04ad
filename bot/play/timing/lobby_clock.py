"""What time does to a lobby: who is told that it can start, and when it starts or closes."""

from bot import utc
from bot.model.table import Table
from bot.play.change import Change
from bot.play.lobbies.starting import anyone_may_start_at, may_start
from bot.play.telling.lobbies import tell_can_start, withdraw_can_start
from bot.play.venue import venue_of

LOBBY_LIFE = 7 * utc.DAY
FULL_FOR = utc.HOUR


def starts_at(table: Table) -> int | None:
    return table.full_since and table.full_since + FULL_FOR


def closes_at(table: Table) -> int:
    """When an unstarted lobby closes. Its players always get a day in which they could start it."""
    last_chance = max(anyone_may_start_at(table) or 0, table.holiday) + utc.DAY
    return max(table.opened + LOBBY_LIFE, last_chance)


def lobby_alarm(table: Table) -> int:
    """The next moment at which the lobby starts or closes, or anyone in it may start it."""
    moments = [closes_at(table), starts_at(table)]
    if (opens := anyone_may_start_at(table)) and opens > utc.now():
        moments.append(opens)
    return min(moment for moment in moments if moment)


async def follow_lobby(change: Change) -> None:
    """Note since when a lobby has had enough players, and tell those who can now start it."""
    table, now = change.table, utc.now()
    if table.league or not venue_of(table).lobby_runs_itself:
        return
    seating, seats = table.seating, table.game.seats
    ready = seating.size in seats and bool(seating.people)
    table.ready_since = (table.ready_since or now) if ready else None
    table.full_since = (table.full_since or now) if ready and seating.size == seats[-1] else None
    for player in seating.players:
        has_company = seating.people != [player]
        if not ready:
            await withdraw_can_start(change, player)
        elif has_company and may_start(table, player):
            await tell_can_start(change, player)
