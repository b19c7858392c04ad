"""Who sits in a lobby, and what its host may choose."""

from bot.model import letters
from bot.model.ids import UserId
from bot.model.people import Account
from bot.model.player import SeatStatus
from bot.model.table import PACES, Status, Table
from bot.play import contact
from bot.play.admission import check_may_sit, check_room
from bot.play.change import Change
from bot.play.seating import in_room
from bot.play.telling import live
from bot.play.venue import venue_of
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.words import listed

# The lobby settings that every game has.
LEVEL = "computers"
PACE = "pace"


async def join(change: Change, account: Account, team: Seat | None) -> None:
    table = change.table
    await check_may_sit(change.tx, table, account.user_id)
    check_open(table)
    await contact.check_may_join(change.tx, table, account.user_id)
    venue_of(table).seat(table, account, team)
    await contact.note_joined(change.tx, table, account.user_id)


async def leave(change: Change, user_id: UserId) -> None:
    """Leave a lobby, or decline its invitation. It closes if nobody is left to host it."""
    table, seating = change.table, change.table.seating
    check_open(table)
    player = seating.record_of(user_id)
    if not player or player.status is SeatStatus.REPLACED:
        raise Refused("You have no seat in this game.")
    await live.remove_panel(change, user_id)
    if venue_of(table).leave_lobby(table, player):
        await close_lobby(change, but=user_id)


async def close_lobby(change: Change, but: UserId | None = None) -> None:
    """Close a lobby and tell its people, all `but` the one who has closed it."""
    change.table.status, change.table.pause = Status.CANCELLED, None
    await change.owe(letters.Lobby())
    for player in change.table.seating.players:
        await live.remove_panel(change, player.user_id)
        if player.user_id != but and player.status in (SeatStatus.PLAYING, SeatStatus.HOSTING):
            await change.owe(letters.LobbyNews(), player.user_id)
    if change.table.delivery.in_forum:
        await change.owe(letters.Archive())


async def change_computers(change: Change, user_id: UserId, seen: int, *, add: bool) -> None:
    """Add or remove a computer.

    `seen` is how many the host saw, so that a double tap counts once.
    """
    table = change.table
    check_host(table, user_id)
    if seen != len(table.computers) or not venue_of(table).has_computers:
        return
    if add:
        check_room(table)
    elif not table.computers:
        raise Refused("No computer sits at this table.")
    table.seating.size += 1 if add else -1
    if table.seating.size in table.game.seats:
        table.seating.host.told.lobby_can_start()  # The answer to their tap shows that.


async def change_seats(
    change: Change, user_id: UserId, seen: int, guest: str, *, add: bool
) -> None:
    """Add or remove a refereed table's guest or faction. `seen` is how many seats the host saw."""
    table = change.table
    check_host(table, user_id)
    if not venue_of(table).host_is_referee:
        raise Refused("This game has no referee.")
    if add and not table.game.teams:
        in_room.add_guest(table, guest)
    elif add and seen == table.seating.size:
        in_room.add_team(table)
    elif seen == table.seating.size:
        in_room.remove_last(table)


async def choose(change: Change, user_id: UserId, setting: str, value: str) -> None:
    table = change.table
    check_host(table, user_id)
    if setting == PACE and venue_of(table).has_clocks:
        if value not in map(str, PACES):
            raise Refused(f"The time for a turn is {listed(PACES.values(), 'or')}.")
        table.pace = int(value)
    elif setting != LEVEL:
        set_option(table, setting, value)
    elif value in table.game.levels:
        table.level = value
    else:
        raise Refused(f"A computer plays {listed(table.game.levels, 'or')}.")


def set_option(table: Table, key: str, value: str) -> None:
    """Store one chosen option. The others stay unset, since their defaults depend on the length."""
    table.game.settings({key: value})
    table.options = table.options | {key: value}


def check_host(table: Table, user_id: UserId) -> None:
    check_open(table)
    host = table.seating.host
    if user_id != host.user_id:
        raise Refused(f"Only the host, {host.name}, can do that.")


def check_open(table: Table) -> None:
    if table.status is Status.CANCELLED:
        raise Refused("This lobby has closed. Open another with /new.")
    if table.status is not Status.LOBBY:
        raise Refused("This game has already started.")
