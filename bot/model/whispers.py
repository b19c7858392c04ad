"""A private message within a game. It belongs to people, so no substitute inherits it."""

from bot.model.ids import TableId, UserId
from games.core.seats import Seat
from games.core.stored import Stored

LONGEST_WHISPER = 400
MOST_AN_HOUR = 30
MOST_IN_A_GAME = 1000


class Whisper(Stored, kw_only=True):
    id: int
    table_id: TableId
    author: UserId
    readers: list[UserId]
    seats: list[Seat]
    """The author's seat and then the readers'. They say which conversation it is part of."""
    text: str
    made: int
    offer_id: int | None = None
    """The offer that it came with, as its note."""
