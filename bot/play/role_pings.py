"""When a server's role is pinged for players."""

from typing import NamedTuple

from bot import utc
from bot.model.front_door import FrontDoor
from bot.play.openings import GRACE, Openings, players_needed
from bot.play.seats import vacancies
from bot.play.venue import venue_of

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
