"""Where a table is played: by post, as practice, as a puzzle, or in a room.

Code that differs between them asks the table's `Venue` for the fact or function that it needs.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.model.people import Account
from bot.model.player import Player
from bot.model.table import Table
from bot.model.told import Told
from bot.model.unrated import Unrated
from bot.play.change import Change
from bot.play.seating import by_post as seating_by_post
from bot.play.seating import in_room as seating_in_room
from bot.play.telling import by_post as telling_by_post
from bot.play.telling import in_room as telling_in_room
from games.core.seats import Seat


@dataclass(frozen=True, kw_only=True)
class Venue:
    has_clocks: bool
    has_computers: bool
    """Computers fill the seats that no person holds."""
    why_unrated: Unrated | None
    """Set if none of its games is rated."""
    closes_when_idle: bool

    host_is_referee: bool
    lobby_keeps_seats: bool
    """Its lobby can keep a seat for a named person."""
    lobby_runs_itself: bool
    """Its lobby tells people when it can start, and starts by itself once it is full."""
    seat_host: Callable[[Table, Account], None]
    seat: Callable[[Table, Account, Seat | None], None]
    """Seat someone who joins the lobby, in the team that they have chosen if it has teams."""
    leave_lobby: Callable[[Table, Player], bool]
    """True if the lobby must close without them."""

    vacancies: Callable[[Table], list[Seat]]
    """The places in a running game that someone has left, and that can be taken."""
    hand_over: Callable[[Change, Player, str], Awaitable[None]]
    """Announce the news that someone has left a running game, and what becomes of their seat."""

    calls_to_turns: bool
    """A player is rung when their turn comes, and is told then what they have missed."""
    face_to_face: bool
    """Its people watch each other's moves as they are made, and so panels soon go stale."""
    has_live_board: bool
    """One message at the foot of its thread is kept up to date, in place of a post each turn."""
    tell_news: Callable[[Change, int], Awaitable[None]]
    """Tell people of the log's entries from that number on, while the game runs."""
    tell_result: Callable[[Change, int], Awaitable[None]]
    """The same, when those entries have ended it."""
    call_again: Callable[[Change], Awaitable[None]]
    """Tell whoever is up that a paused game goes on."""
    moved_outside_dms: Callable[[Change, Player, Told], Awaitable[None]]
    """Put right the DMs of someone who has moved in the server, from what they were told before."""


BY_POST = Venue(
    has_clocks=True,
    has_computers=True,
    why_unrated=None,
    closes_when_idle=False,
    host_is_referee=False,
    lobby_keeps_seats=True,
    lobby_runs_itself=True,
    seat_host=seating_by_post.seat,
    seat=seating_by_post.seat,
    leave_lobby=seating_by_post.leave_lobby,
    vacancies=seating_by_post.vacancies,
    hand_over=seating_by_post.hand_over,
    calls_to_turns=True,
    face_to_face=False,
    has_live_board=False,
    tell_news=telling_by_post.tell_news,
    tell_result=telling_by_post.tell_result,
    call_again=telling_by_post.call_again,
    moved_outside_dms=telling_by_post.moved_outside_dms,
)

PRACTICE = replace(
    BY_POST,
    has_clocks=False,
    why_unrated=Unrated.PRACTICE,
    closes_when_idle=True,
    lobby_runs_itself=False,
    vacancies=lambda _table: [],
)


async def _tell_nothing(*_about: object) -> None:
    """A puzzle is shown only in answer to its solver, so it sends no message by itself."""


PUZZLE = replace(
    PRACTICE,
    calls_to_turns=False,
    tell_news=_tell_nothing,
    tell_result=_tell_nothing,
    call_again=_tell_nothing,
)

IN_ROOM = Venue(
    has_clocks=False,
    has_computers=False,
    why_unrated=Unrated.REFEREED,
    closes_when_idle=False,
    host_is_referee=True,
    lobby_keeps_seats=False,
    lobby_runs_itself=False,
    seat_host=seating_in_room.seat_host,
    seat=seating_in_room.seat,
    leave_lobby=seating_in_room.leave_lobby,
    vacancies=seating_in_room.vacancies,
    hand_over=seating_in_room.hand_over,
    calls_to_turns=False,
    face_to_face=True,
    has_live_board=True,
    tell_news=telling_in_room.tell_news,
    tell_result=telling_in_room.tell_result,
    call_again=telling_in_room.call_again,
    moved_outside_dms=telling_in_room.moved_outside_dms,
)


def venue_of(table: Table) -> Venue:
    if table.game.referee:
        return IN_ROOM
    if table.puzzle:
        return PUZZLE
    return PRACTICE if table.practice else BY_POST
