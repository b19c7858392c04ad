"""The lobby of a refereed table. Its host is the referee, and no computer sits at it."""

from bot.tables.lobby import Account, check_open, check_room, name_at, tidy_name
from bot.tables.player import Player, UserId
from bot.tables.table import Status, Table
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from renderers.kit.text import drawable

MOST_PEOPLE = 80


def join(table: Table, account: Account, team: Seat | None) -> None:
    check_open(table)
    player = table.find(account.user_id) or Player(
        account.user_id, REFEREE, name_at(table, account)
    )
    if player.referee and (table.refereeing.sees_hands or table.guests):
        raise Refused(_no_seat(table))
    if table.refereeing.teams:
        if team is None or team not in range(table.seats):
            raise Refused("Choose your faction from the menu.")
        if player not in table.players and len(table.players) >= MOST_PEOPLE:
            raise Refused(f"This table is full: it holds {MOST_PEOPLE} people.")
        player.seat = team
    elif player.seat != REFEREE:
        raise Refused("You already have a seat at this table.")
    else:
        check_room(table)
        player.seat = table.seats - len(table.guests)
        table.seats += 1
    if player not in table.players:
        table.players.append(player)


def leave(table: Table, user_id: UserId) -> None:
    """A referee first gives up any seat. Without its referee the lobby closes."""
    check_open(table)
    player = table.player(user_id)
    seat, player.seat = player.seat, REFEREE
    if not player.referee:
        table.players.remove(player)
    if seat == REFEREE:
        table.status = Status.CANCELLED
    elif not table.refereeing.teams:
        table.seats -= 1
        for other in table.players:
            other.seat -= other.seat > seat


def add_guest(table: Table, typed: str) -> None:
    name = tidy_name(typed)
    if table.host.seat != REFEREE:
        raise Refused(f"{_no_seat(table)} Press Leave to give up yours.")
    if not drawable(name) or name.casefold() in (other.casefold() for other in table.names):
        raise Refused("A guest needs a name of their own, in letters that the pictures can draw.")
    check_room(table)
    table.guests.append(name)
    table.seats += 1


def add_team(table: Table) -> None:
    check_room(table)
    table.seats += 1


def remove_last(table: Table) -> None:
    """The last guest, or the last faction."""
    if table.guests:
        table.guests.pop()
    elif not table.refereeing.teams or table.seats == table.rules.seats[0]:
        raise Refused("There is no seat to spare.")
    elif table.holders(table.seats - 1):
        raise Refused(f"People have joined the {table.names[-1]}.")
    table.seats -= 1


def _no_seat(table: Table) -> str:
    hands = "hands" if table.refereeing.sees_hands else "guests' hands"
    return f"A referee who sees {hands} holds no seat."
