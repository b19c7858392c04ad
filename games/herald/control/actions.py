"""The moves of a faction, and those of Control. Each names the verb that it belongs to."""

from enum import StrEnum
from typing import ClassVar, TypeAlias

from msgspec import field

from games.core.deals import Exchange
from games.core.referees import Worded
from games.core.seats import Seat
from games.core.stored import StoredValue
from games.herald.control.pieces import Attempt, Merit, RoundRecord, Success
from games.herald.printed.pieces import Card, Effect, Goal, Track


class Move(StoredValue, frozen=True, tag=True):
    verb: ClassVar[str]


class WordedMove(Worded, frozen=True, tag=True):
    verb: ClassVar[str]


class Deliver(Move, frozen=True):
    verb = "deliver"
    goal: str


class Feed(Move, frozen=True):
    verb = "feed"
    good: str


class Buy(Move, frozen=True):
    verb = "buy"
    payment: dict[str, int]


class DrawGoal(Move, frozen=True):
    verb = "buy"


class Place(Move, frozen=True):
    verb = "place"
    work: str


class Play(Move, frozen=True):
    verb = "play"
    card: str
    target: Seat | None = None
    tyche: int = 0


class Answer(Move, frozen=True):
    verb = "roll"
    contest: int
    tyche: int


class Propose(WordedMove, frozen=True):
    verb = "propose"
    asks = "Your plan"


class LoadCommodities(Move, frozen=True):
    verb = "upload"
    names: tuple[str, ...]


class LoadGoals(Move, frozen=True):
    verb = "upload"
    goals: tuple[Goal, ...]


class LoadCards(Move, frozen=True):
    verb = "upload"
    cards: tuple[Card, ...]
    favours: tuple[Card, ...]


class Upkeep(Move, frozen=True):
    verb = "upkeep"
    act: int
    """Of the round that it begins."""


class Open(Move, frozen=True, omit_defaults=True):
    verb = "open"
    awarded: tuple[Merit, ...] = ()
    """Suggestions that are taken first."""
    dropped: tuple[Merit, ...] = ()


class Close(Move, frozen=True):
    verb = "close"


class Finish(Move, frozen=True, omit_defaults=True):
    verb = "finish"
    awarded: tuple[Merit, ...] = ()
    dropped: tuple[Merit, ...] = ()
    abandoned: tuple[Attempt, ...] = ()
    """The cards, plans and rolls that Control has chosen to leave in the queue."""


class Grant(WordedMove, frozen=True):
    verb = "grant"
    needs_words = False
    seats: tuple[Seat, ...]
    amounts: dict[str, int]
    """For each faction. Below 0, they are taken."""


class SetHarvest(Move, frozen=True):
    verb = "harvest"
    seats: tuple[Seat, ...]
    amounts: dict[str, int]
    """In place of each faction's last harvest."""


class SetTrack(WordedMove, frozen=True):
    verb = "track"
    track: str
    """A commodity, or STASIS."""
    level: int
    happy: bool = False


class Certify(WordedMove, frozen=True):
    verb = "certify"
    seat: Seat
    goal: str


class Ruling(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    DICE = "dice"


class Judge(WordedMove, frozen=True):
    verb = "rule"
    plan: int
    ruling: Ruling
    opponent: Seat | None = None


class Proceed(Move, frozen=True):
    verb = "proceed"
    contest: int


class Apply(Move, frozen=True):
    verb = "queue"
    success: Success
    effect: Effect
    """As Control was shown it."""


class CarryOut(Move, frozen=True):
    """Ticks off what Control has done by hand."""

    verb = "done"
    successes: tuple[Success, ...]


class Award(Move, frozen=True):
    verb = "award"
    merits: tuple[Merit, ...]


class Outlaw(WordedMove, frozen=True):
    verb = "outlaw"


class EndBattle(WordedMove, frozen=True):
    verb = "battle"
    asks = "What happened"
    victors: tuple[Seat, ...]
    arete: int
    stasis: int


class Reverse(Move, frozen=True, omit_defaults=True):
    """Puts right what has come of an act that can no longer be undone."""

    verb = "reverse"
    amounts: dict[Seat, dict[str, int]] = field(default_factory=dict)
    """Below 0, they are taken."""
    harvests: dict[Seat, dict[str, int]] = field(default_factory=dict)
    tracks: dict[str, Track] = field(default_factory=dict)
    stasis: int | None = None
    calls_off_battle: bool = False
    lifts_ban: bool = False
    """Slavery is lawful again."""
    records: tuple[RoundRecord, ...] = ()
    """By seat, in place of those from which awards are suggested."""


Load: TypeAlias = LoadCommodities | LoadGoals | LoadCards
FactionMove: TypeAlias = Deliver | Feed | Buy | DrawGoal | Place | Play | Answer | Propose
RoundMove: TypeAlias = Upkeep | Open | Close | EndBattle | Finish
Decision: TypeAlias = (
    Grant | SetHarvest | SetTrack | Certify | Judge | Proceed | Apply | CarryOut | Award | Outlaw
)
Action: TypeAlias = Exchange | FactionMove | Load | RoundMove | Decision | Reverse
