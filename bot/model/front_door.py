"""A server's front door: its hello, its home posts, and the pings that call for players."""

from msgspec import field

from bot.model.delivery import Posted
from games.core.stored import Stored


class FrontDoor(Stored):
    guild_id: int
    owes_hello: bool = False
    pinged_at: int = 0
    pinged_for: list[str] = field(default_factory=list)
    """The keys of the wants that its role has been pinged for, while they last."""
    wanted_since: int | None = None
    """Since when there has been a want that is not among those."""


class Home(Stored):
    """A home post. A channel has one at most."""

    channel_id: int
    guild_id: int
    parent_id: int | None
    """Set if its channel is a thread, which the same people can see as this channel."""
    not_before: int
    """A Discord id from when it was first asked for."""
    posted: Posted = field(default_factory=Posted)
    asked_for: int = 1
    """How many moderators' requests for it are still to be met. Without one it is only edited."""
    refused_at: int | None = None

    @property
    def seen_in(self) -> int:
        return self.parent_id or self.channel_id
