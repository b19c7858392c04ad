"""The kinds of message that can be owed. A letter's words are made when it goes out."""

from enum import StrEnum
from typing import TypeAlias

from bot.model.ids import LeagueId, TableId, UserId
from games.core.seats import Seat
from games.core.stored import Stored


class Lobby(Stored, tag=True):
    """Post the lobby, or bring it up to date."""


class LobbyNews(Stored, tag=True):
    """Tell someone that they can start their lobby's game, or that the lobby has closed."""


class Found(Stored, tag=True):
    """Tell someone who was looking for a game that they have a seat."""

    user_id: UserId


class StillLooking(Stored, tag=True):
    """Offer computers to someone who has looked for a game for a day."""

    guild_id: int


class NoneFound(Stored, tag=True):
    """Tell someone that their search has ended without a game."""

    guild_id: int


class Removed(Stored, tag=True):
    """Tell someone that the host has removed them from a lobby."""


class Post(Stored, tag=True):
    """Tell the thread of the log's entries from `first` to `last`."""

    first: int
    last: int
    pings: list[UserId]


class Board(Stored, tag=True):
    """Bring a refereed table's live board up to date: in place, or `anew` under later posts."""

    anew: bool = False


class Record(Stored, tag=True):
    """Post what must stay in a refereed table's thread, from the entries `first` to `last`."""

    first: int
    last: int


class TimeWarning(Stored, tag=True):
    """Tell a refereed table that a round's time is nearly up, or up."""


class Ping(Stored, tag=True):
    """Ping someone in the thread, because they take no DMs or a DM has failed."""

    user_id: UserId


class Panel(Stored, tag=True):
    """DM the player's panel. It rings only if it `calls` them to their turn or tells the result."""

    calls: bool


class Story(Stored, tag=True):
    """DM a story that is too long for the panel, and then the panel again, all in silence."""


class Alert(Stored, tag=True):
    """DM the panel and ring, for something that cannot wait for their turn."""


class Tidy(Stored, tag=True):
    """Remove outdated panels and boards, and rewrite the offers that have closed."""


class Deal(Stored, tag=True):
    """Show an offer as it stands: to one of its parties, or to the thread if it is public."""

    offer_id: int


class Whispered(Stored, tag=True):
    whisper_id: int


class Ledger(Stored, tag=True):
    """Publish a finished game's deals."""


class Animated(Stored, tag=True):
    """Post a finished game's animation."""


class Rematch(Stored, tag=True):
    """Tell a finished game's thread or player that a rematch is gathering."""


class Reminder(Stored, tag=True):
    """DM the panel again, because their time is running out."""


class Nudge(Stored, tag=True):
    """DM the panel again, because another player has asked."""


class AbsencePolicy(Stored, tag=True):
    """Tell a game that began under an earlier release what happens to absent players."""


class Overdue(Stored, tag=True):
    """Let the others choose what to do about a seat whose time is up."""

    seat: Seat


class Minded(Stored, tag=True):
    """Tell a player that a computer has their seat, and how to get it back."""


class Missed(Stored, tag=True):
    """Warn a league's entrant, who has missed a turn, of what missing another would cost them."""


class EntrantNews(StrEnum):
    ABSENT = "absent"
    REMOVED = "removed"
    LOST_PLACE = "lost place"
    GAINED_TITLE = "gained title"
    SHARED_TITLE = "shared title"
    LOST_TITLE = "lost title"


class LeagueNews(Stored, tag=True):
    league_id: LeagueId
    news: EntrantNews


class Invitation(Stored, tag=True):
    user_id: UserId


class Moderated(Stored, tag=True):
    """Tell a thread, or a server's log channel, what a moderator has done."""

    act_id: int
    with_ratings: bool = False
    """It has changed a result, so the thread is told the ratings again."""


class ReportWaits(Stored, tag=True):
    """Tell a server's log channel that a whisper has been reported, and no more."""


class Stalled(Stored, tag=True):
    """Tell a server's log channel of a game that is in trouble or overdue."""

    table_id: TableId


class Unreachable(Stored, tag=True):
    """Tell a player why the thread has gone quiet."""


class Reachable(Stored, tag=True):
    """Tell the thread that I can post again. Retrying this is how a cut-off thread is tested."""


class Archive(Stored, tag=True):
    """Archive a finished game's thread."""


class Fault(Stored, tag=True):
    reference: str


Letter: TypeAlias = (
    Lobby
    | LobbyNews
    | Found
    | StillLooking
    | NoneFound
    | Removed
    | Post
    | Board
    | Record
    | TimeWarning
    | Ping
    | Panel
    | Story
    | Alert
    | Tidy
    | Deal
    | Whispered
    | Ledger
    | Animated
    | Rematch
    | Reminder
    | Nudge
    | AbsencePolicy
    | Overdue
    | Minded
    | Missed
    | LeagueNews
    | Invitation
    | Moderated
    | ReportWaits
    | Stalled
    | Unreachable
    | Reachable
    | Archive
    | Fault
)

CALL = Panel(calls=True)
CALLS = (CALL, Reminder(), Nudge())
"""The DMs that call someone. A ping in the thread replaces one that cannot be delivered."""
PANELS: tuple[Letter, ...] = (Panel(calls=False), Story(), Alert(), Reminder(), Nudge(), CALL)
"""The DMs that bring a panel, the most pressing last."""
