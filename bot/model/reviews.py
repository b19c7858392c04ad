"""One player's review of a finished game. It is kept, so that it is worked out only once."""

from msgspec import field

from bot.model.ids import TableId, UserId
from games.core.stored import Stored, StoredValue


class Moment(StoredValue, frozen=True):
    """A mistake, in words that have placeholders for seats."""

    entry: int
    """The move's place in the log."""
    played: str
    better: str
    reason: str


class Review(Stored):
    table_id: TableId
    user_id: UserId
    version: int
    """The game's version when it was worked out."""
    examined: int
    """How many of their moves were looked at. The next two count those that were left out."""
    under_earlier_rules: int
    planned: int
    moments: list[Moment] = field(default_factory=list)
