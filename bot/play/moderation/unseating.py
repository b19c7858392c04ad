"""Taking someone out of lobbies and games, because of a moderator or of their own deletion."""

from bot.model import letters
from bot.model.ids import UserId
from bot.model.player import Player, SeatStatus
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.lobbies import joining
from bot.play.seats import leaver, vacate
from bot.store import tables
from games.core.refusal import Refused


def seated(table: Table, user_id: UserId) -> Player:
    """Someone who has a seat in a lobby or a running game, or a claim to one."""
    player = table.seating.record_of(user_id)
    if table.status is not Status.LOBBY:
        table.check_live()
    if not player or player.status in (SeatStatus.REPLACED, SeatStatus.RESIGNED):
        raise Refused("They have no seat in that game.")
    return player


async def unseat(change: Change, user_id: UserId) -> None:
    table = change.table
    player = seated(table, user_id)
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
        await vacate(
            change, player, SeatStatus.REPLACED, f"{leaver(table, player)} leaves the game."
        )


async def leave_all_tables(batch: Batch, user_id: UserId, guild_id: int | None) -> None:
    """Take someone out of every lobby and game in one server or, with no `guild_id`, in all."""
    table_ids = await tables.ids_of_person(batch.tx, user_id, guild_id)
    for table_id in {*table_ids, *await tables.ever_joined(batch.tx, user_id, Status.LOBBY)}:
        async with batch.changing(table_id) as change:
            known = change.table.seating.record_of(user_id)
            here = guild_id in (None, change.table.guild_id)
            if here and known and known.status is not SeatStatus.REPLACED:
                await unseat(change, user_id)
