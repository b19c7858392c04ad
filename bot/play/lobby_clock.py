"""What time does to a lobby: who is told that it can start, and when it starts or closes."""

from bot import utc
from bot.model import letters
from bot.model.player import Player
from bot.model.table import Table
from bot.play import live
from bot.play.change import Change

LOBBY_LIFE = 7 * utc.DAY
HOSTS_DAY = utc.DAY
FULL_FOR = utc.HOUR


def starts_at(table: Table) -> int | None:
    return table.full_since and table.full_since + FULL_FOR


def anyone_may_start_at(table: Table) -> int | None:
    return table.ready_since and table.ready_since + HOSTS_DAY


def closes_at(table: Table) -> int:
    """Later than usual, if that would leave nobody a day in which to start it."""
    last_chance = max(anyone_may_start_at(table) or 0, table.holiday) + utc.DAY
    return max(table.opened + LOBBY_LIFE, last_chance)


def may_start(table: Table, player: Player) -> bool:
    opens = anyone_may_start_at(table)
    seated = player in table.seating.people
    return player is table.seating.host or (seated and opens is not None and opens <= utc.now())


def lobby_alarm(table: Table) -> int:
    calls = anyone_may_start_at(table) or 0
    return min(filter(None, [closes_at(table), starts_at(table), calls > utc.now() and calls]))


async def follow_lobby(change: Change) -> None:
    """After any change to one. A refereed table is started by its referee, in the room."""
    table, now = change.table, utc.now()
    if table.practice or table.game.referee or table.league:
        return
    seating, seats = table.seating, table.game.seats
    ready = seating.size in seats and bool(seating.people)
    table.ready_since = (table.ready_since or now) if ready else None
    table.full_since = (table.full_since or now) if ready and seating.size == seats[-1] else None
    for player in seating.players:
        if player.called and not ready:
            player.called = False
            await live.remove_panel(change, player.user_id)
        has_company = seating.people != [player]
        if ready and has_company and may_start(table, player) and not player.called:
            player.called = True
            await change.owe(letters.LobbyNews(), player.user_id)
