"""A server's setup, and what its moderators have done."""

from typing import NamedTuple

from msgspec import field

from bot.model.ids import TableId, UserId
from bot.model.table import DEFAULT_PACE
from games.core.game import AnyGame
from games.core.stored import Stored
from games.registry import GAMES


class Setup(Stored):
    guild_id: int
    channels: list[int] = field(default_factory=list)
    """The channels where games can be opened. If it is empty, any channel will do."""
    games: list[str] = field(default_factory=list)
    """The keys of the games that the server offers. If it is empty, it offers all."""
    pace: int = DEFAULT_PACE
    length: str | None = None
    """The length that a new lobby starts with, if that is not each game's own default."""
    role_id: int | None = None
    ping_role_id: int | None = None
    """The role that is pinged when players are wanted."""
    log_channel_id: int | None = None
    most_tables: int = 500
    most_each: int = 25
    holiday: int = 0
    """Until when all its clocks are stopped."""

    @property
    def offered(self) -> list[AnyGame]:
        return [game for game in GAMES.values() if not self.games or game.key in self.games]

    def allows(self, channel_id: int) -> bool:
        return not self.channels or channel_id in self.channels


class Member(NamedTuple):
    """Someone in a server, with what could make them one of its moderators."""

    guild_id: int
    user_id: UserId
    manages_server: bool
    role_ids: frozenset[int]


class Act(Stored, kw_only=True):
    """An entry of a server's audit log: a moderator's act, or a player's report."""

    guild_id: int
    table_id: TableId | None = None
    entry: int | None = None
    """The table's latest entry of the log, which says who had each seat at the time."""
    moderator_id: UserId | None
    """None once they have had their data deleted."""
    description: str
    """What was done, in words that name seats and not people."""
    subject_id: UserId | None = None
    reason: str
    at: int
    whisper_id: int | None = None
    """Set if this is a reported whisper and no moderator's act.

    `moderator_id` is then the reporter, `subject_id` the whisper's author, and `reason` its words.
    """
    unread: bool = False
    """It is a report that no moderator has looked at."""
