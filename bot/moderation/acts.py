"""What a moderator can do to a table. Each act gives its own words for the audit log.

None of them reads a hand, and those words name seats, not people.
"""

from bot import clock
from bot.clocks import pace, stopping, timeouts
from bot.refereeing import lobby as refereed_lobby
from bot.store import letters
from bot.tables import lobby, rewinding, seating
from bot.tables.lobby import Account
from bot.tables.player import Player, Standing, UserId
from bot.tables.sitting import Sitting
from bot.tables.table import Status, Table
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted, listed


async def pause(sitting: Sitting) -> str:
    stopping.pause(sitting.table, by_moderator=True)
    return "paused the game"


async def resume(sitting: Sitting, channel_id: int | None) -> str:
    """Also tries again to reach the thread, or gives a game that has lost its channel a new one."""
    table = sitting.table
    table.check_live()
    if not (table.pause or table.trouble):
        raise Refused("That game is not paused.")
    stopping.resume(sitting)
    if table.thread_id is None and channel_id not in (None, table.channel_id):
        table.channel_id, table.lobby_id = channel_id or 0, None
    await sitting.hurry()
    return "resumed the game"


async def extend(sitting: Sitting, hours: int) -> str:
    table = sitting.table
    table.check_live()
    timed = [p for p in table.people if p.seat in table.waiting and p.deadline is not None]
    if not timed:
        raise Refused("No clock is running in that game.")
    for player in timed:
        pace.extend(table, player, hours * clock.HOUR)
    return f"gave {listed(who(player.seat) for player in timed)} {counted(hours, 'more hour')}"


async def skip(sitting: Sitting, user_id: UserId | None) -> str:
    table = sitting.table
    table.check_running()
    seats = [_seated(table, user_id).seat] if user_id else table.waiting
    if len(seats) > 1:
        raise Refused("That game waits for several players. Name the one to skip.")
    if seats[0] not in table.waiting:
        raise Refused(f"That game is not waiting for {who(seats[0])}.")
    await timeouts.move_by_default(sitting, seats[0])
    return f"had the default move made for {who(seats[0])}"


async def replace(sitting: Sitting, user_id: UserId, substitute: Account | None) -> str:
    table = sitting.table
    seat = _seated(table, user_id).seat
    if substitute and table.record_of(substitute.user_id):
        raise Refused("They have had a seat in that game, so they cannot take another.")
    if table.status is Status.RUNNING and [p.user_id for p in table.people] == [user_id]:
        raise Refused(
            "They are the last person in that game, so this would end it. Use /admin end."
        )
    await unseat(sitting, user_id)
    if substitute and table.status is Status.RUNNING:
        name = lobby.name_at(table, substitute)
        table.players.append(Player(substitute.user_id, seat, name, Standing.INVITED))
        sitting.owe(letters.Invitation(substitute.user_id))
    return "removed a player"


async def unseat(sitting: Sitting, user_id: UserId) -> None:
    table = sitting.table
    player = _seated(table, user_id)
    if table.status is Status.LOBBY:
        while table.status is Status.LOBBY and table.find(user_id):
            (refereed_lobby if table.rules.referee else lobby).leave(table, user_id)
        sitting.owe(letters.Lobby())
    elif player.standing is Standing.INVITED:
        table.players.remove(player)
    elif player.standing is Standing.MINDED:
        player.standing = Standing.REPLACED
    else:
        await seating.vacate(
            sitting, player, Standing.REPLACED, f"{who(player.seat)} leaves the game."
        )


async def rollback(sitting: Sitting, moves: int) -> str:
    sitting.table.check_live()
    await rewinding.roll_back(sitting, moves)
    return f"took back {counted(moves, 'move')}"


async def end(sitting: Sitting) -> str:
    if sitting.table.status is Status.LOBBY:
        timeouts.close_lobby(sitting)
        return "closed the lobby"
    sitting.table.check_live()
    await sitting.end(Result((), "A moderator has ended the game, and nobody wins."))
    return "ended the game"


def _seated(table: Table, user_id: UserId) -> Player:
    player = table.record_of(user_id)
    if table.status is not Status.LOBBY:
        table.check_live()
    if not player or player.standing in (Standing.REPLACED, Standing.RESIGNED):
        raise Refused("They have no seat in that game.")
    return player
