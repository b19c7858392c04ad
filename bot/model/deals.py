"""An offer. It is made to a seat, and closes if its author leaves theirs."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import field, structs

from bot import utc
from bot.model.ids import TableId, UserId
from bot.model.table import Status, Table
from games.core.deals import Objection, Terms
from games.core.haggling import turned
from games.core.seats import Seat, who
from games.core.stored import Stored
from games.core.wares import Bundle, Nature

MOST_OPEN = 5
MOST_IN_A_GAME = 500
LONGEST_PROMISE = 300
LONGEST_HOURS = 24 * 30


class OfferStage(StrEnum):
    DRAFT = "draft"
    RECORDED = "recorded"
    """A referee has written it down, and neither party has confirmed it yet."""
    OPEN = "open"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    COUNTERED = "countered"
    WITHDRAWN = "withdrawn"
    CANCELLED = "cancelled"
    """A referee has taken back a recorded deal."""
    TAKEN = "taken"
    """Another offer of its negotiation was accepted first."""
    OVERTAKEN = "overtaken"
    """Its two sides have struck another deal for the same thing."""
    LAPSED = "lapsed"
    """Its time ran out, the game ended, or everyone can see that it cannot be paid."""


UNANSWERED = (OfferStage.RECORDED, OfferStage.OPEN)
ANSWERED = (OfferStage.ACCEPTED, OfferStage.DECLINED, OfferStage.COUNTERED)


class Side(NamedTuple):
    seat: Seat
    gives: Bundle
    words: str
    words_kept: bool | None


class Pledge(Stored):
    """A promise that the game watches. People's marks never change its verdict."""

    seat: Seat
    covers: str
    kept: bool | None = None
    judged: int | None = None
    """The entry of the log at which it was kept or broken."""


class Offer(Stored, kw_only=True):
    """An offer from one seat to another. One that goes to several is stored as a copy for each."""

    id: int
    table_id: TableId
    chain: int
    """The id of the offer that began this negotiation, which ends in one deal at most."""
    answers: int | None = None
    """The offer that it counters, or its maker's own to which a computer named this price."""
    author: UserId | None = None
    """The person who wrote it, or None for a computer. A deletion makes it ANY_DELETED."""
    answerer: UserId | None = field(default=None, name="acceptor")
    """The person who accepted, declined, countered or cancelled it, or None for a computer."""
    maker: Seat
    taker: Seat
    takers: list[Seat]
    """Every seat that has a copy of it."""
    terms: Terms = Terms()
    recorded: Terms | None = None
    """If a referee wrote it down, the terms that they wrote, before anyone named a card.

    They are empty while it is the referee's draft.
    """
    promise: str = ""
    """What the maker promises."""
    request: str = ""
    """What the taker promises by accepting."""
    note: str = ""
    """A private word for its takers. Only a draft has one: sending it makes the note a whisper."""
    public: bool = False
    hours: int = 0
    """How long it stays open; 0 is until it is answered."""
    stage: OfferStage = OfferStage.DRAFT
    made: int = 0
    expires: int | None = None
    """When it lapses. Pauses and downtime put this off."""
    closed_after: int | None = None
    """How many entries the log had when it closed."""
    overtaken: bool = False
    """Its maker has since got what it asks for, in a deal that some of its readers do not know.

    It cannot be accepted, but it stays open, since closing it would tell them.
    """
    to_computer: bool = False
    """A computer had its taker's seat when it was sent, so its sender saw the answer at once."""
    objection: Objection | None = None
    paid: Bundle | None = None
    """What the taker gave, with the cards that they chose. A public offer does not show it."""
    pledges: list[Pledge] = field(default_factory=list)
    """The pledges that were made in it or, until it is accepted, the one that it asks for."""
    maker_kept: bool | None = None
    """Whether the maker kept what they promised in words, as the other side has marked it."""
    taker_kept: bool | None = None

    @property
    def original(self) -> int:
        """The id that its copies share. A counter has no copies."""
        return self.id if self.answers else self.chain

    @property
    def sides(self) -> tuple[Side, Side]:
        return (
            Side(self.maker, self.terms.give, self.promise, self.maker_kept),
            Side(self.taker, self.terms.get, self.request, self.taker_kept),
        )

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The seats that have yet to accept or confirm it."""
        if self.stage is OfferStage.RECORDED:
            return self.maker, self.taker
        return (self.taker,) if self.stage is OfferStage.OPEN else ()

    def made_by(self, seat: Seat) -> "Offer":
        """A copy of a deal that is not yet struck, with this one of its parties as the maker."""
        if seat == self.maker:
            return structs.replace(self)
        return structs.replace(
            self,
            maker=self.taker,
            taker=self.maker,
            takers=[self.maker],
            terms=turned(self.terms),
            recorded=self.recorded and turned(self.recorded),
            promise=self.request,
            request=self.promise,
        )

    def as_recorded(self) -> "Offer":
        """A recorded deal without what only its parties know: the cards named, and their marks."""
        return structs.replace(
            self, terms=self.recorded, paid=None, overtaken=False, maker_kept=None, taker_kept=None
        )

    def stage_at(self, table: Table) -> OfferStage:
        """Its stage now.

        That may differ from `stage`: nothing is stored when its time or game runs out.
        """
        now = table.pause.since if table.pause else utc.now()
        late = self.expires is not None and self.expires <= now
        if self.stage in UNANSWERED and (late or table.status is not Status.RUNNING):
            return OfferStage.LAPSED
        return self.stage

    def concerns(self, seat: Seat | None) -> bool:
        sent = self.stage is not OfferStage.DRAFT
        return seat == self.maker or (seat == self.taker and sent)

    def other(self, seat: Seat) -> Seat:
        return self.taker if seat == self.maker else self.maker

    def party(self, table: Table, seat: Seat) -> str:
        """A placeholder for whoever wrote or answered it in this seat, who may have left since."""
        if seat == self.maker:
            user_id = self.author
        elif seat == self.taker and self.stage in ANSWERED:
            user_id = self.answerer
        else:
            return who(seat)
        if user_id is None and seat in table.computers:
            return who(seat)
        theirs = [each for each in table.tenures if (each.seat, each.user_id) == (seat, user_id)]
        return theirs[-1].placeholder if theirs else who(seat)

    def with_parties(self, table: Table, text: str) -> str:
        """Have a text about it name its parties, and not whoever has their seats now."""
        for seat in (self.maker, self.taker):
            text = text.replace(who(seat), self.party(table, seat))
        return text

    def covers(self, table: Table, view: Any) -> dict[Seat, str]:
        """For each side that makes a pledge, what it would cover if the deal were struck now."""
        trading = table.trading
        pledges = {key for key, ware in trading.wares(view).items() if ware.nature is Nature.PLEDGE}
        pledgers = (side.seat for side in self.sides if pledges.intersection(side.gives))
        return {seat: trading.pledged_for(view, seat) for seat in pledgers}

    def promises_to(self, seat: Seat | None) -> bool:
        """Whether it is a deal in which this seat was promised something in words."""
        struck = self.stage is OfferStage.ACCEPTED and self.concerns(seat)
        return struck and any(side.words for side in self.sides if side.seat != seat)

    def marks_of(self, seat: Seat) -> list[bool]:
        """Whether each promise of this seat's was kept, if it has been judged."""
        marks = [side.words_kept for side in self.sides if side.seat == seat]
        marks += [pledge.kept for pledge in self.pledges if pledge.seat == seat]
        return [kept for kept in marks if kept is not None]

    def mark(self, promiser: Seat, kept: bool) -> None:
        if promiser == self.maker:
            self.maker_kept = kept
        else:
            self.taker_kept = kept


def foremost(copies: Sequence[Offer]) -> Offer:
    """The copy of an offer that stands for all: an accepted one, say, before a declined one."""
    order = (OfferStage.ACCEPTED, OfferStage.OPEN, OfferStage.WITHDRAWN, OfferStage.LAPSED)
    places = {stage: place for place, stage in enumerate(order)}
    return min(copies, key=lambda copy: places.get(copy.stage, len(order)))
