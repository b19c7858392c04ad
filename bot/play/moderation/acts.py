"""What a moderator can do to a table. Each act gives its own words for the audit log.

None of them reads a hand, and those words name seats, not people.
"""

from bot import utc
from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Account
from bot.model.player import Player, SeatStatus
from bot.model.table import Status, Table
from bot.play import undo
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.endings import stop_game
from bot.play.lobbies import joining
from bot.play.seats import is_barred, keep_seat, vacate
from bot.play.timing import pauses
from bot.play.turns import move_by_default
from bot.store import leagues, tables
from games.core.game import Result
from games.core.refusal import Refused
from games.core.seats import REFEREE, who
from games.core.words import counted, listed


async def pause(change: Change) -> str:
    pauses.pause(change.table, by_moderator=True)
    return "paused the game"


async def resume(change: Change, channel_id: int | None) -> str:
    """Resume a game and retry its messages. One that has lost its channel moves to this one."""
    table = change.table
    table.check_live()
    if not (table.pause or table.delivery.trouble):
        raise Refused("That game is not paused.")
    await pauses.resume(change)
    if table.delivery.thread_id is None and channel_id not in (None, table.delivery.channel_id):
        table.delivery.channel_id, table.delivery.lobby_id = channel_id or 0, None
        if table.league:
            await leagues.move(change.tx, table.league.id, table.delivery.channel_id)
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
    if substitute and table.league:
        raise Refused("A league's seats take no substitutes.")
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
        # A referee who plays gives up their seat first.
        while table.status is Status.LOBBY and table.seating.record_of(user_id):
            await joining.leave(change, user_id)
        await change.owe(letters.Lobby())
    elif player.status is SeatStatus.INVITED:
        table.seating.players.remove(player)
    elif player.status is SeatStatus.MINDED:
        player.status = SeatStatus.REPLACED
    else:
        await vacate(change, player, SeatStatus.REPLACED, f"{who(player.seat)} leaves the game.")


async def leave_all_tables(batch: Batch, user_id: UserId, guild_id: int | None) -> None:
    """Take someone out of every lobby and game in one server or, with no `guild_id`, in all."""
    seated = await tables.ids_of_person(batch.tx, user_id, guild_id)
    for table_id in {*seated, *await tables.ever_joined(batch.tx, user_id, Status.LOBBY)}:
        async with batch.changing(table_id) as change:
            known = change.table.seating.record_of(user_id)
            here = guild_id in (None, change.table.guild_id)
            if here and known and known.status is not SeatStatus.REPLACED:
                await unseat(change, user_id)


async def rollback(change: Change, moves: int) -> str:
    change.table.check_live()
    await undo.roll_back(change, moves)
    return f"took back {counted(moves, 'move')}"


async def end(change: Change, moderator_id: UserId, winner_id: UserId | None) -> str:
    table = change.table
    if table.status is Status.LOBBY and not winner_id:
        await joining.close_lobby(change, but=moderator_id)
        return "closed the lobby"
    table.check_live()
    if winner_id or (table.rated and table.under_way):
        check_impartial(table, moderator_id)
    if not winner_id:
        await stop_game(change, Result((), "A moderator has ended the game, and nobody wins."))
        return "ended the game"
    winner = table.seating.find(winner_id)
    if not winner or winner.seat == REFEREE:
        raise Refused("The winner must be someone who holds a seat in that game.")
    # Nobody has left, and so nobody has earned an early loss.
    table.rated &= table.under_way or bool(table.computers)
    name = who(winner.seat)
    await stop_game(change, Result((winner.seat,), f"A moderator has ended the game. {name} wins."))
    return f"ended the game, as a win for {name}"


async def void(change: Change, moderator_id: UserId) -> str:
    table = change.table
    if table.status is not Status.OVER:
        raise Refused("Only a finished game has a result to void. To stop one, use /admin end.")
    check_impartial(table, moderator_id)
    if table.voided:
        raise Refused("That result is void already.")
    table.voided, table.delivery.archived = True, False  # Telling its thread reopens that.
    if table.league:
        await leagues.record_result(change.tx, table.league.id, table.id, None)
    await change.owe(letters.Lobby())
    return "voided the result"


def check_impartial(table: Table, moderator_id: UserId) -> None:
    known = table.seating.record_of(moderator_id)
    if (known and known.status is not SeatStatus.INVITED) or is_barred(table, moderator_id):
        raise Refused("You have played in that game, so this is for another moderator to do.")


def _seated(table: Table, user_id: UserId) -> Player:
    player = table.seating.record_of(user_id)
    if table.status is not Status.LOBBY:
        table.check_live()
    if not player or player.status in (SeatStatus.REPLACED, SeatStatus.RESIGNED):
        raise Refused("They have no seat in that game.")
    return player
