"""One person at one table."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import field

from bot import utc
from bot.model.clocks import Clock
from bot.model.ids import UserId
from bot.model.saved import SavedFile
from bot.model.told import Told
from games.core.seats import REFEREE, Seat
from games.core.stored import Stored, StoredValue

NO_SEAT = REFEREE
"""The seat number of someone who is in a lobby's list but has no seat."""


class SeatStatus(StrEnum):
    PLAYING = "playing"
    MINDED = "minded"
    """A computer plays for them, until they return or a volunteer takes the seat."""
    REPLACED = "replaced"
    RESIGNED = "resigned"
    INVITED = "invited"
    """A seat is kept for them, which they have not yet taken."""
    HOSTING = "hosting"
    """A moderator who has opened a lobby for others."""


class Counting(StrEnum):
    """Whether someone's result in a game counts in their rating, statistics and league."""

    ALWAYS = "always"
    ONLY_A_LOSS = "only a loss"
    """They are a moderator, and have removed a rival from this game."""
    NEVER = "never"
    """They are that rival."""


class NeedsWords(StoredValue, frozen=True, tag=True):
    """A move that waits for its maker's own words, such as a referee's reason."""

    action: str


class Hinted(StoredValue, frozen=True, tag=True):
    """The move that a hint suggests, which waits for the player to confirm it."""

    action: str


class Uploaded(StoredValue, frozen=True, tag=True):
    """The move that brings in a file, which waits for the player to confirm it."""

    action: str
    to_save: SavedFile | None = None
    author: UserId | None = None
    """The author of a saved file, who may not be its loader. None for a new upload."""


Held: TypeAlias = NeedsWords | Hinted | Uploaded


class Player(Stored):
    user_id: UserId
    seat: Seat
    name: str
    status: SeatStatus = SeatStatus.PLAYING
    substitute: bool = False
    held_from: int = 0
    """The entry of the log at which they took their seat."""
    held_until: int | None = None
    """The first entry after they left it, unless they have come back."""
    counting: Counting = Counting.ALWAYS
    referee: bool = False
    """Whether they referee. One who holds no seat has REFEREE as their `seat`."""
    acting_as: Seat | None = None
    """The seat that a referee has chosen to act for."""

    prompt: int = 0
    """Counts the questions put to this person. A button from an earlier one is stale."""
    picks: list[str] = field(default_factory=list)
    """The answers of a half-made move, or of one that waits for their words."""
    held: Held | None = None
    planning: bool = False
    """The half-made move is for their plan."""
    plan_stopped: str = ""
    """Why their last plan stopped, until they move or plan again."""
    plan: str = ""
    """Their planned moves, as `Game.save_plan` gives them."""

    told: Told = field(default_factory=Told)

    clock: Clock = field(default_factory=Clock)
    """Their time for the turn. It is kept after the turn, in case of an undo."""
    misses: int = 0
    """How many turns in a row they have missed."""
    missed_at: int | None = None
    """When they missed the first of those, if they were warned then of leaving their league."""
    up_since: int | None = None
    """When their latest turn began."""
    turns_in_all: int = field(default=0, name="turns_had")
    """The turns that they have had, whether taken in person, by a plan or by default."""
    turns_in_person: int = field(default=0, name="turns")
    seconds: int = 0
    """The seconds spent on the turns that they took in person."""

    @property
    def acting(self) -> Seat:
        """Whose view they see and whose moves they make: their own, unless they are a referee."""
        return self.seat if self.acting_as is None else self.acting_as

    @property
    def holding(self) -> Seat:
        """Whose hand they see and deal with. A referee who plays keeps theirs while refereeing."""
        return self.seat if self.acting == REFEREE else self.acting

    def ask_anew(self, picks: list[str] | None = None) -> None:
        self.prompt += 1
        self.picks, self.held = picks or [], None

    def hold(self, move: Held) -> None:
        """Keep a move waiting for their words or confirmation.

        Their picks stay, so that Back works.
        """
        self.ask_anew(self.picks)
        self.held = move

    def end_turn(self, up_since: int | None) -> None:
        if up_since is not None:
            self.turns_in_person += 1
            self.seconds += max(utc.now() - up_since, 0)

    def begin_turn(self) -> None:
        """Give them a new question and a new clock, which starts once they have been called."""
        self.ask_anew()
        self.told.turn_begins()
        self.planning = False
        self.clock, self.up_since = Clock(), utc.now()
