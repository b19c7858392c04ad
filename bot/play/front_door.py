"""A server's hello and home posts, and when its role is pinged for players."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from bot import utc
from bot.model.front_door import FrontDoor, Home
from bot.model.moderation import Member
from bot.play.authority import authorised
from bot.play.batch import Batch
from bot.play.openings import GRACE, Openings, players_needed
from bot.play.seats import vacancies
from bot.play.venue import venue_of
from bot.store import front_door
from bot.store.database import Transaction
from games.core.refusal import Refused

MOST_HOMES = 30
BETWEEN_PINGS = utc.HOUR


class Want(NamedTuple):
    """A reason to ping for players."""

    key: str
    channel_id: int
    post_id: int | None = None
    """The forum post of its table, if that has one."""


class RolePing(NamedTuple):
    want: Want
    at: int


async def owe_hellos(batch: Batch, guild_ids: Iterable[int]) -> None:
    """Have hello said in those of these servers that have never had it."""
    for guild_id in guild_ids:
        if await front_door.add(batch.tx, FrontDoor(guild_id, owes_hello=True)):
            await batch.openings_changed(guild_id)


async def homes(tx: Transaction, guild_id: int) -> list[Home]:
    return await front_door.homes(tx, guild_id)


async def put_home(batch: Batch, member: Member, home: Home) -> None:
    """Have a home post in this channel. One that is there already stays, and is written again."""
    await authorised(batch.tx, member)
    known = {each.channel_id: each for each in await homes(batch.tx, home.guild_id)}
    if earlier := known.get(home.channel_id):
        home = structs.replace(earlier, asked_for=earlier.asked_for + 1)
    elif len(known) >= MOST_HOMES:
        raise Refused(f"A server can have {MOST_HOMES} home posts. Delete one first.")
    await front_door.add(batch.tx, FrontDoor(home.guild_id))
    await front_door.save_home(batch.tx, home)
    await batch.openings_changed(home.guild_id)


def wants(openings: Openings) -> list[Want]:
    """The lobbies and games that are short of people, and then the people who are looking."""
    lobbies = [t for t in openings.lobbies if players_needed(t) and venue_of(t).lobby_runs_itself]
    at_tables = [
        Want(
            f"seats {table.id} {vacancies(table)}" if table.entries else f"lobby {table.id}",
            table.delivery.channel_id,
            table.delivery.thread_id if table.delivery.in_forum else None,
        )
        for table in (*lobbies, *openings.short_handed)
    ]
    return at_tables + [Want(f"search {s.not_before}", s.channels[0]) for s in openings.searches]


def plan_ping(door: FrontDoor, wanted: list[Want]) -> RolePing | None:
    """Note the wants that there are now, and give the next ping."""
    door.pinged_for = [want.key for want in wanted if want.key in door.pinged_for]
    new = next((want for want in wanted if want.key not in door.pinged_for), None)
    if new is None:
        door.wanted_since = None
        return None
    door.wanted_since = door.wanted_since or utc.now()
    return RolePing(new, max(door.wanted_since + GRACE, door.pinged_at + BETWEEN_PINGS))


def note_pinged(door: FrontDoor, shown: list[Want]) -> None:
    door.pinged_at, door.wanted_since = utc.now(), None
    door.pinged_for += [want.key for want in shown if want.key not in door.pinged_for]
