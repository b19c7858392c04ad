"""Filling a database with games, and reading them back while the bot has it open."""

import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass
from hashlib import sha256

from msgspec import json

from bot.model.moderation import Member
from bot.model.people import Account
from bot.play.leagues.entrants import join
from bot.play.lobbies.opening import new_table
from bot.play.lobbies.starting import start_game
from bot.play.moderation import organising
from bot.play.venue import venue_of
from bot.store import people, tables
from games.core.seats import REFEREE
from games.phalanx.game import PHALANX
from games.registry import EVERY
from tests.wire.forum import FORUM
from tests.wire.gateway import CHANNEL, GUILD

THREADS = 10**9
"""A table's thread has this id plus its own, unless it is a forum post."""
ORGANISER = Member(GUILD, 7, manages_server=True, role_ids=frozenset())
A_CALL = """INSERT INTO outbox (table_id, user_id, letter, nonce, due)
            VALUES (1, ?, '{"type":"Panel","calls":true}', ?, 0)"""
A_LOBBY = """INSERT INTO outbox (table_id, letter, nonce, due)
             VALUES (?, '{"type":"Lobby"}', hex(randomblob(12)), 0)"""


def user_at(table_id, seat):
    return 1000 + 10 * table_id + seat


async def start_table(batch, game, number, computers=0, pace=48, guild=GUILD):
    """`number` is the id that the table will get."""
    table = _seated_table(game, number, computers, guild, CHANNEL)
    table.pace, table.delivery.lobby_id = pace, THREADS + number
    await tables.add(batch.tx, table)
    async with batch.changing(table.id) as change:
        await start_game(change)


async def add_forum_lobby(batch, game, number, computers=0):
    """A lobby that is ready to start. It gets its post only when `A_LOBBY` is owed to it."""
    table = _seated_table(game, number, computers, GUILD, FORUM)
    table.pace = 48
    table.seating.host.told.lobby_can_start()
    await tables.add(batch.tx, table)
    for player in table.seating.people:
        await people.update(batch.tx, player.user_id, dms_closed=False)  # As Join does.


def _seated_table(game, number, computers, guild, channel):
    seats = range(REFEREE if game.referee else 0, game.seats[0] - computers)
    host, *guests = (account(user_at(number, seat)) for seat in seats)
    table = new_table(game, guild, channel, host)
    table.key, table.level = sha256(f"table {number}".encode()).digest(), "easy"
    for seat, guest in enumerate(guests):
        venue_of(table).seat(table, guest, seat)
    table.seating.size = game.seats[0]
    return table


async def sign_up(batch, name, first_user, channel=CHANNEL):
    """A league of four, who play Phalanx one game at a time. Gives its id."""
    one_at_a_time = organising.Format(at_a_time=1)
    league = await organising.create(batch, ORGANISER, channel, name, PHALANX, one_at_a_time)
    for user in range(first_user, first_user + 4):
        await join(batch, league.id, account(user))
    return league.id


def account(user):
    return Account(user, f"P{user}", f"user{user}")


@dataclass
class Position:
    game: object
    state: object
    prompts: dict
    """Of the people whom the game waits for, by seat."""


def position(database, table_id):
    with closing(sqlite3.connect(database, timeout=30, isolation_level=None)) as connection:
        connection.execute("BEGIN")
        key, waiting, saved = connection.execute(
            """SELECT game, waiting, state FROM tables JOIN log ON table_id = id
               WHERE id = ? AND number = entries - 1""",
            [table_id],
        ).fetchone()
        prompts = connection.execute(
            "SELECT seat, prompt FROM players WHERE table_id = ?", [table_id]
        )
        up = {seat: prompt for seat, prompt in prompts if seat in json.decode(waiting)}
    return Position(EVERY[key], EVERY[key].load(zlib.decompress(saved)), up)
