"""What ratings and statistics are worked out from."""

from bot.model.ids import TableId, UserId
from bot.model.player import SeatStatus
from games.core.game import Result
from games.core.seats import Seat
from games.core.stored import Stored


class Participation(Stored):
    """One person's part in one finished game."""

    table_id: TableId
    game: str
    under_way: bool
    size: int
    decided: bool
    """Somebody won, and not just a computer that was minding a seat."""
    result: Result
    user_id: UserId
    name: str
    seat: Seat
    status: SeatStatus
    substitute: bool
    turns: int
    seconds: int

    @property
    def stayed(self) -> bool:
        return self.status is SeatStatus.PLAYING

    @property
    def won(self) -> bool:
        return self.stayed and self.seat in self.result.winners

    @property
    def counts(self) -> bool:
        """Whether it counts in their statistics.

        A substitute's loss does not, and nor does a duel won because the opponent left early.
        """
        return (self.under_way or self.size > 2) if self.won else not self.substitute
