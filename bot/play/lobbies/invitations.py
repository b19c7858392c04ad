"""Seats that a lobby's host keeps for named people, or takes from them."""

from bot.model import letters
from bot.model.ids import UserId
from bot.model.moderation import Member
from bot.model.people import Account, Invitee
from bot.model.player import NO_SEAT, Player, SeatStatus
from bot.model.table import Status, Table
from bot.play import contact
from bot.play.admission import check_room
from bot.play.change import Change
from bot.play.lobbies import joining
from bot.play.names import name_at
from bot.play.seats import send_invitation
from bot.play.venue import venue_of
from bot.store import tables
from bot.store.database import Transaction
from games.core.refusal import Refused


def keep_seat(table: Table, account: Account) -> None:
    seating = table.seating
    known = seating.record_of(account.user_id)
    if known and known.status is not SeatStatus.REPLACED:
        raise Refused(f"{known.name} is already in this lobby.")
    check_room(table)
    seating.players = [player for player in seating.players if player is not known]
    seating.players.append(
        Player(account.user_id, NO_SEAT, name_at(table, account), SeatStatus.INVITED)
    )


async def lobby_of(tx: Transaction, host: Member, channel_id: int | None) -> Table:
    """The newest lobby that they host in this channel or, failing that, in this server."""
    entered = [
        await tables.load(tx, n) for n in await tables.ever_joined(tx, host.user_id, Status.LOBBY)
    ]
    hosted = [
        t for t in entered if t.guild_id == host.guild_id and t.seating.host.user_id == host.user_id
    ]
    if not hosted:
        raise Refused(
            "You host no lobby here: open one with /new or /challenge. "
            "At a refereed table, name the seat too."
        )
    return max(hosted, key=lambda table: (table.delivery.lobby_place == channel_id, table.id))


async def invite(change: Change, user_id: UserId, invitee: Invitee) -> None:
    table = change.table
    joining.check_host(table, user_id)
    if not venue_of(table).lobby_keeps_seats:
        raise Refused("Anyone can join this lobby. Once it has started, /invite keeps a place.")
    keep_seat(table, invitee.account)
    await change.owe(letters.Lobby())
    await send_invitation(change, user_id, invitee)


async def leave_or_decline(change: Change, user_id: UserId) -> None:
    table = change.table
    if any(player.user_id == user_id for player in table.seating.invited):
        joining.check_open(table)
        host_id = table.seating.host.user_id
        await contact.note_invitation(change.tx, table, host_id, user_id, declined=True)
    await joining.leave(change, user_id)
    await contact.note_left(change.tx, table, user_id)


def removable(table: Table) -> list[Player]:
    seating = table.seating
    return [player for player in (*seating.people, *seating.invited) if player is not seating.host]


async def remove(change: Change, user_id: UserId, name: str) -> None:
    """Remove someone from a lobby. If it keeps seats, they return only by invitation."""
    table = change.table
    joining.check_host(table, user_id)
    player = next((player for player in removable(table) if player.name == name), None)
    if player is None:
        raise Refused("They are no longer in this lobby.")
    if player.status is SeatStatus.PLAYING:
        await change.owe(letters.Removed(), player.user_id)
    await joining.leave(change, player.user_id)
    if venue_of(table).lobby_keeps_seats:
        table.seating.players.append(Player(player.user_id, NO_SEAT, name, SeatStatus.REPLACED))
