"""An offer. Seats make and take offers, so a substitute inherits them."""

from enum import StrEnum

from bot import utc
from bot.model.ids import TableId, UserId
from bot.model.table import Status, Table
from games.core.deals import Terms, Verdict
from games.core.seats import Seat
from games.core.stored import Stored
from games.core.wares import Bundle, Nature, Wares

MOST_OPEN = 5
MOST_IN_A_GAME = 500
LONGEST_PROMISE = 300
LONGEST_HOURS = 24 * 30


class Stage(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    COUNTERED = "countered"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    """Its time ran out, the game ended, or its maker could no longer pay."""


class Offer(Stored, kw_only=True):
    id: int
    """Random, so that it does not count other people's offers."""
    table_id: TableId
    chain: int
    """The id of the offer that began this negotiation."""
    answers: int | None = None
    author: UserId | None = None
    """Whose words these are; None for a computer."""
    acceptor: UserId | None = None
    maker: Seat
    taker: Seat
    terms: Terms = Terms()
    promise: str = ""
    """What the maker promises."""
    request: str = ""
    """What the taker promises by accepting."""
    public: bool = False
    hours: int = 0
    """How long it stays open; 0 is until it is answered."""
    stage: Stage = Stage.DRAFT
    made: int = 0
    expires: int | None = None
    """Put off by pauses and downtime."""
    paid: Bundle | None = None
    """What the taker gave, with the cards that they chose. A public offer does not show it."""
    judged: int | None = None
    """The entry of the log at which the game last marked a pledge."""
    maker_kept: bool | None = None
    taker_kept: bool | None = None

    def stage_at(self, table: Table) -> Stage:
        """An offer lapses by itself, with no write to mark the moment."""
        now = table.pause.since if table.pause else utc.now()
        late = self.expires is not None and self.expires <= now
        if self.stage is Stage.OPEN and (late or table.status is not Status.RUNNING):
            return Stage.LAPSED
        return self.stage

    def concerns(self, seat: Seat | None) -> bool:
        return seat == self.maker or (seat == self.taker and self.stage is not Stage.DRAFT)

    def other(self, seat: Seat) -> Seat:
        return self.taker if seat == self.maker else self.maker

    def promises_to(self, seat: Seat | None, wares: Wares) -> bool:
        """Whether it is a deal in which this seat was promised something."""
        if self.stage is not Stage.ACCEPTED or not self.concerns(seat):
            return False
        to_taker = seat == self.taker
        words, got = (self.promise, self.terms.give) if to_taker else (self.request, self.terms.get)
        return bool(words) or any(wares[key].nature is Nature.PLEDGE for key in got)

    def mark(self, promiser: Seat, kept: bool) -> None:
        if promiser == self.maker:
            self.maker_kept = kept
        else:
            self.taker_kept = kept

    def judge(self, verdict: Verdict, entry: int) -> None:
        """A kept pledge says nothing of a promise in words, and never outweighs a person's mark."""
        by_maker = verdict.pledger == self.maker
        words, mark = (
            (self.promise, self.maker_kept) if by_maker else (self.request, self.taker_kept)
        )
        if not verdict.kept or (not words and mark is None):
            self.mark(verdict.pledger, verdict.kept)
            self.judged = entry
