"""What a moderator can do to a table. Each act gives its own words for the audit log.

None of them reads a hand, and those words name seats, not people.
"""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Account
from bot.model.player import Player, SeatStatus
from bot.model.table import Status, Table
from bot.play import pauses, undo
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.lobbies import joining
from bot.play.lobbies.opening import close_lobby
from bot.play.seats import keep_seat, vacate
from bot.play.turns import move_by_default
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import who
from games.core.words import counted, listed


async def pause(change: Change) -> str:
    pauses.pause(change.table, by_moderator=True)
    return "paused the game"


async def resume(change: Change, channel_id: int | None) -> str:
    """Also tries again to reach the thread, or gives a game that has lost its channel a new one."""
    table = change.table
    table.check_live()
    if not (table.pause or table.delivery.trouble):
        raise Refused("That game is not paused.")
    await pauses.resume(change)
    if table.delivery.thread_id is None and channel_id not in (None, table.delivery.channel_id):
        table.delivery.channel_id, table.delivery.lobby_id = channel_id or 0, None
    return "resumed the game"


async def extend(change: Change, hours: int) -> str:
    table = change.table
    table.check_live()
    timed = [
        p for p in table.seating.people if p.seat in table.waiting and p.clock.left is not None
    ]
    if not timed:
        raise Refused("No clock is running in that game.")
    for player in timed:
        player.clock.extend(hours * utc.HOUR)
    return f"gave {listed(who(player.seat) for player in timed)} {counted(hours, 'more hour')}"


async def skip(change: Change, user_id: UserId | None) -> str:
    table = change.table
    table.check_running()
    seats = [_seated(table, user_id).seat] if user_id else table.waiting
    if len(seats) > 1:
        raise Refused("That game waits for several players. Name the one to skip.")
    if seats[0] not in table.waiting:
        raise Refused(f"That game is not waiting for {who(seats[0])}.")
    await move_by_default(change, seats[0])
    return f"had the default move made for {who(seats[0])}"


async def replace(change: Change, user_id: UserId, substitute: Account | None) -> str:
    table = change.table
    seat = _seated(table, user_id).seat
    if substitute and table.seating.record_of(substitute.user_id):
        raise Refused("They have had a seat in that game, so they cannot take another.")
    if table.status is Status.RUNNING and [p.user_id for p in table.seating.people] == [user_id]:
        raise Refused(
            "They are the last person in that game, so this would end it. Use /admin end."
        )
    await unseat(change, user_id)
    if substitute and table.status is Status.RUNNING:
        await keep_seat(change, substitute, seat)
    return "removed a player"


async def unseat(change: Change, user_id: UserId) -> None:
    table = change.table
    player = _seated(table, user_id)
    if table.status is Status.LOBBY:
        while table.status is Status.LOBBY and table.seating.find(user_id):
            await joining.leave(change, user_id)
        await change.owe(letters.Lobby())
    elif player.status is SeatStatus.INVITED:
        table.seating.players.remove(player)
    elif player.status is SeatStatus.MINDED:
        player.status = SeatStatus.REPLACED
    else:
        await vacate(change, player, SeatStatus.REPLACED, f"{who(player.seat)} leaves the game.")


async def rollback(change: Change, moves: int) -> str:
    change.table.check_live()
    await undo.roll_back(change, moves)
    return f"took back {counted(moves, 'move')}"


async def end(change: Change) -> str:
    if change.table.status is Status.LOBBY:
        await close_lobby(change)
        return "closed the lobby"
    change.table.check_live()
    await stop_game(change, Result((), "A moderator has ended the game, and nobody wins."))
    return "ended the game"


def _seated(table: Table, user_id: UserId) -> Player:
    player = table.seating.record_of(user_id)
    if table.status is not Status.LOBBY:
        table.check_live()
    if not player or player.status in (SeatStatus.REPLACED, SeatStatus.RESIGNED):
        raise Refused("They have no seat in that game.")
    return player
