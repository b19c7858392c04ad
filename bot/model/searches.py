"""Someone who is looking for a game in a server."""

from bot import utc
from bot.model.ids import UserId
from bot.model.people import Account
from games.core.stored import Stored

COMPUTERS_AFTER = utc.DAY
SEARCH_LIFE = 3 * utc.DAY


class Search(Stored, kw_only=True):
    guild_id: int
    user_id: UserId
    display_name: str
    username: str
    games: list[str]
    """The keys of the games that they would play."""
    channels: list[int]
    """The channels that they can see and that could hold a game, the likeliest first."""
    since: int
    not_before: int
    """A Discord id from when they asked, for the table that they get."""
    offered_computers: bool = False
    takes_computers: bool = False

    @property
    def account(self) -> Account:
        return Account(self.user_id, self.display_name, self.username)

    @property
    def computers_from(self) -> int:
        return self.since + COMPUTERS_AFTER

    @property
    def ends(self) -> int:
        return self.since + SEARCH_LIFE
