"""Blocking and muting. Both are between people, and so hold in every game and server."""

from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.play.deals.answers import turn_down_unwanted
from bot.play.lobbies.invitations import removable, remove
from bot.play.searches import looking
from bot.store import contact, tables
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.seats import Seat

MOST_BLOCKS = 1000


async def blocked_by(tx: Transaction, user_id: UserId) -> list[UserId]:
    return await contact.blocked_by(tx, user_id)


async def block(batch: Batch, user_id: UserId, other_id: UserId) -> None:
    if other_id == user_id:
        raise Refused("You cannot block yourself.")
    if len(await contact.blocked_by(batch.tx, user_id)) >= MOST_BLOCKS:
        raise Refused(f"You have blocked {MOST_BLOCKS} people, the most there can be.")
    await contact.set_blocked(batch.tx, user_id, other_id, True)
    await _decline_unwanted_offers(batch, user_id)
    for table_id in await tables.ever_joined(batch.tx, other_id, Status.LOBBY):
        async with batch.changing(table_id) as change:
            seating = change.table.seating
            guest = seating.record_of(other_id)
            if guest and seating.host.user_id == user_id and guest in removable(change.table):
                await remove(change, user_id, guest.name)
                await change.owe(letters.Lobby())


async def unblock(batch: Batch, user_id: UserId, other_id: UserId) -> None:
    """End a block, and any mute of the same person."""
    tx = batch.tx
    if other_id not in await contact.blocked_by(tx, user_id) + await contact.muted_by(tx, user_id):
        raise Refused("You have not blocked them. /block alone lists whom you have.")
    await contact.set_blocked(tx, user_id, other_id, False)
    await contact.set_muted(tx, user_id, other_id, False)
    await looking.try_again(batch, user_id)
    await looking.try_again(batch, other_id)


async def mute(
    batch: Batch, table_id: TableId, user_id: UserId, seat: Seat, person: UserId | None, on: bool
) -> None:
    """Mute the `person` who has or had this seat.

    With no person it is a faction, a guest or a computer, which is muted at this table alone.
    """
    check_may_mute(await tables.load(batch.tx, table_id), user_id, seat, person)
    if person:
        await contact.set_muted(batch.tx, user_id, person, on)
    else:
        await contact.set_seat_muted(batch.tx, table_id, user_id, seat, on)
    await _decline_unwanted_offers(batch, user_id)


def check_may_mute(table: Table, user_id: UserId, seat: Seat, person: UserId | None) -> None:
    seating = table.seating
    is_another = seat != seating.player(user_id).holding and seat in range(seating.size)
    if not is_another or person == user_id or (person and not seating.record_of(person)):
        raise Refused("Choose another player of this game.")


async def _decline_unwanted_offers(batch: Batch, user_id: UserId) -> None:
    for table in await tables.of_person(batch.tx, user_id, None):
        if table.game.trading and table.waiting:
            async with batch.changing(table.id) as change:
                await turn_down_unwanted(change)
