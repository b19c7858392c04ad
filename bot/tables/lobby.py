"""A table before its game: who may sit, and what the host may choose."""

import secrets
import unicodedata
from itertools import chain, count
from typing import NamedTuple

from bot import clock
from bot.tables.player import Player, UserId
from bot.tables.table import PACES, Status, Table
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.core.words import listed
from renderers.kit.text import drawable

# The lobby settings that every game has.
LEVEL = "computers"
PACE = "pace"


class Account(NamedTuple):
    user_id: UserId
    display_name: str
    username: str


def new_key() -> bytes:
    return secrets.token_bytes(32)


def new_table(game: AnyGame, guild_id: int, channel_id: int, host: Account) -> Table:
    table = Table(
        game=game.key,
        guild_id=guild_id,
        channel_id=channel_id,
        options=game.settings({}),
        level=game.levels[0],
        key=new_key(),
        opened=clock.now(),
    )
    if game.referee:
        table.players = [Player(host.user_id, REFEREE, name_at(table, host), referee=True)]
        table.seats = game.seats[0] if game.referee.teams else 0
    else:
        join(table, host)
    return table


def make_practice(table: Table) -> None:
    if table.rules.referee:
        raise Refused("Practice is against computers, which a refereed table does not have.")
    table.practice, table.level, table.seats = True, "easy", table.rules.seats[0]


def rematch(old: Table, host: Account) -> Table:
    """The same game, options and computers. The other people must still press Join."""
    if old.status is not Status.OVER:
        raise Refused("This game is not over yet.")
    if all(player.user_id != host.user_id for player in old.players):
        raise Refused("Only someone who played can ask for a rematch. Start your own with /new.")
    table = new_table(old.rules, old.guild_id, old.channel_id, host)
    table.options, table.level, table.pace = old.options, old.level, old.pace
    if not old.rules.referee:
        table.seats += old.seats - len({player.seat for player in old.players})
    return table


def join(table: Table, account: Account) -> None:
    check_open(table)
    if table.find(account.user_id):
        raise Refused("You already have a seat at this table.")
    check_room(table)
    table.players.append(Player(account.user_id, len(table.players), name_at(table, account)))
    table.seats += 1


def leave(table: Table, user_id: UserId) -> None:
    """If the host leaves, the next person is host. If the last one does, the lobby closes."""
    check_open(table)
    table.players.remove(table.player(user_id))
    table.seats -= 1
    for seat, player in enumerate(table.players):
        player.seat = seat
    if not table.players:
        table.status = Status.CANCELLED


def add_computer(table: Table) -> None:
    check_room(table)
    table.seats += 1


def remove_computer(table: Table) -> None:
    if not table.computers:
        raise Refused("No computer sits at this table.")
    table.seats -= 1


def choose(table: Table, setting: str, value: str) -> None:
    if setting == PACE and not table.rules.referee:
        if value not in map(str, PACES):
            raise Refused(f"The time for a turn is {listed(PACES.values(), 'or')}.")
        table.pace = int(value)
    elif setting != LEVEL:
        table.options = table.rules.settings(table.options | {setting: value})
    elif value in table.rules.levels:
        table.level = value
    else:
        raise Refused(f"A computer plays {listed(table.rules.levels, 'or')}.")


def check_host(table: Table, user_id: UserId) -> None:
    check_open(table)
    host = table.host
    if user_id != host.user_id:
        raise Refused(f"Only the host, {host.name}, can do that.")


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).split())[:32]


def name_at(table: Table, account: Account) -> str:
    """The display name, unless it cannot be drawn or someone at the table already has it."""
    display = tidy_name(account.display_name)
    numbered = (f"{account.username} {number}" for number in count(2))
    names = chain([display] if drawable(display) else [], [account.username], numbered)
    taken = {name.casefold() for name in [*(p.name for p in table.players), *table.guests]}
    return next(name for name in names if name.casefold() not in taken)


def check_open(table: Table) -> None:
    if table.status is Status.CANCELLED:
        raise Refused("This lobby has closed. Open another with /new.")
    if table.status is not Status.LOBBY:
        raise Refused("This game has already started.")


def check_room(table: Table) -> None:
    if table.seats == table.rules.seats[-1]:
        way_in = " The host can remove a computer." if table.computers else ""
        raise Refused(f"This table is full: {table.rules.title} seats {table.seats}.{way_in}")
