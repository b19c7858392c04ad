"""The seats of a table in a room. Its host is the referee, and no computer sits at it."""

from bot.model.people import Account
from bot.model.player import Player
from bot.model.table import Table
from bot.play.admission import check_room
from bot.play.change import Change
from bot.play.names import name_at, tidy_name
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who
from renderers.kit.text import drawable

MOST_PEOPLE = 80


def seat_host(table: Table, host: Account) -> None:
    table.seating.players = [Player(host.user_id, REFEREE, name_at(table, host), referee=True)]
    table.seating.size = table.game.seats[0] if table.game.teams else 0


def seat(table: Table, account: Account, team: Seat | None) -> None:
    player = table.seating.find(account.user_id) or Player(
        account.user_id, REFEREE, name_at(table, account)
    )
    if player.referee and (table.referee.sees_hands or table.refereeing.guests):
        raise Refused(_no_seat(table))
    if table.game.teams:
        if team is None or team not in range(table.seating.size):
            raise Refused("Choose your faction from the menu.")
        if player not in table.seating.players and len(table.seating.players) >= MOST_PEOPLE:
            raise Refused(f"This table is full: it holds {MOST_PEOPLE} people.")
        player.seat = team
    elif player.seat != REFEREE:
        raise Refused("You already have a seat at this table.")
    else:
        check_room(table)
        player.seat = table.seating.size - len(table.refereeing.guests)
        table.seating.size += 1
    if player not in table.seating.players:
        table.seating.players.append(player)


def leave_lobby(table: Table, player: Player) -> bool:
    """A referee who plays gives up only their seat.

    True if the table is left without its referee.
    """
    held, player.seat = player.seat, REFEREE
    if not player.referee:
        table.seating.players.remove(player)
    if held != REFEREE and not table.game.teams:
        table.seating.size -= 1
        for other in table.seating.players:
            if other.seat > held:
                other.seat -= 1
    return held == REFEREE


def vacancies(table: Table) -> list[Seat]:
    """Only the referee's place is open to volunteers. A player's seat is filled by invitation."""
    return [] if any(player.referee for player in table.seating.people) else [REFEREE]


async def hand_over(change: Change, player: Player, news: str) -> None:
    table = change.table
    if player.referee and vacancies(table):
        _withdraw_invitations(table, REFEREE)
        await change.announce("The table needs a new referee.")
    elif player.referee:
        await change.announce("A referee leaves the table.")
    elif table.game.teams:
        await change.announce(f"Someone leaves the {who(player.seat)}.")
    else:
        await change.announce(news)


def add_guest(table: Table, typed: str) -> None:
    name = tidy_name(typed)
    if table.seating.host.seat != REFEREE:
        raise Refused(f"{_no_seat(table)} Press Leave to give up yours.")
    if not drawable(name) or name.casefold() in (other.casefold() for other in table.names):
        raise Refused("A guest needs a name of their own, in letters that the pictures can draw.")
    check_room(table)
    table.refereeing.guests.append(name)
    table.seating.size += 1


def add_team(table: Table) -> None:
    check_room(table)
    table.seating.size += 1


def remove_last(table: Table) -> None:
    """Remove the last guest, or the last faction."""
    if table.refereeing.guests:
        table.refereeing.guests.pop()
    elif not table.game.teams or table.seating.size == table.game.seats[0]:
        raise Refused("There is no seat to spare.")
    elif table.seating.holders(table.seating.size - 1):
        raise Refused(f"People have joined the {table.names[-1]}.")
    table.seating.size -= 1


def _withdraw_invitations(table: Table, seat: Seat) -> None:
    """Stop keeping a place, so that an unanswered invitation does not keep volunteers from it."""
    for player in table.seating.invited:
        if player.seat == seat:
            table.seating.players.remove(player)


def _no_seat(table: Table) -> str:
    hands = "hands" if table.referee.sees_hands else "guests' hands"
    return f"A referee who sees {hands} holds no seat."
