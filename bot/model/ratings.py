"""What ratings and statistics are worked out from."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

from bot.model.ids import LeagueId, TableId, UserId
from bot.model.player import Counting, SeatStatus
from bot.model.unrated import Unrated
from games.core.game import Result
from games.core.seats import Seat
from games.core.stored import Stored


class Rank(IntEnum):
    """The order in which a game's people are rated, the best first."""

    WON = 1
    STAYED = 2
    LEFT = 3
    REMOVED_A_RIVAL = 4


class NewRating(NamedTuple):
    points: int
    change: int
    is_provisional: bool


Rerating: TypeAlias = Unrated | dict[UserId, NewRating | Unrated]
"""What a finished game did to each player's rating, or why it was rated for nobody."""


class Title(Stored):
    """A league that someone has won, alone or with others."""

    league_id: LeagueId
    name: str
    channel_id: int


class Participation(Stored):
    """One person's part in one finished game."""

    table_id: TableId
    guild_id: int
    channel_id: int
    game: str
    rated: bool
    under_way: bool
    size: int
    decided: bool
    """Somebody won, and not just a computer that was minding a seat."""
    result: Result
    ruling: Result | None
    user_id: UserId
    name: str
    seat: Seat
    status: SeatStatus
    substitute: bool
    counting: Counting
    turns: int
    seconds: int

    @property
    def stayed(self) -> bool:
        return self.status is SeatStatus.PLAYING

    @property
    def won(self) -> bool:
        return self.stayed and self.seat in (self.ruling or self.result).winners

    @property
    def counts(self) -> bool:
        """Whether it counts in their statistics.

        A substitute's loss does not, and nor does a duel won because the opponent left early.
        """
        if self.counting is Counting.NEVER:
            return False
        if self.won:
            return self.counting is Counting.ALWAYS and (self.under_way or self.size > 2)
        return not self.substitute

    @property
    def rank(self) -> Rank | None:
        """None if the game is rated as if they had not been in it."""
        if self.won:
            return Rank.WON if self.counting is Counting.ALWAYS else None
        if self.substitute:
            return None
        if self.counting is Counting.ONLY_A_LOSS:
            return Rank.REMOVED_A_RIVAL
        return Rank.STAYED if self.stayed else Rank.LEFT
