"""One person at one table, as they are stored."""

from enum import IntEnum, StrEnum
from typing import NewType

from msgspec import Struct

from bot import clock
from games.core.seats import REFEREE, Seat

UserId = NewType("UserId", int)


class Standing(StrEnum):
    """In order of their claim to the seat's name."""

    PLAYING = "playing"
    MINDED = "minded"
    """A computer plays for them, until they return or a volunteer takes the seat."""
    REPLACED = "replaced"
    RESIGNED = "resigned"
    INVITED = "invited"
    """A moderator has kept a seat for them, which they have not yet taken."""


class Bell(IntEnum):
    """What a running clock will do next."""

    HALF_TIME = 0
    LAST_CALL = 1
    TIME_UP = 2
    DEFAULT_MOVE = 3


class Queued(Struct, frozen=True):
    action: str
    label: str


class Player(Struct):
    user_id: UserId
    seat: Seat
    name: str
    standing: Standing = Standing.PLAYING
    prompt: int = 0
    """Counts the questions put to this person. A button from an earlier one is stale."""
    draft: list[str] = []
    """The answers of a half-made move."""
    called: bool = False
    """They have been told that the game waits for them."""
    hand_shown: str = ""
    last_move: int = 0
    deadline: int | None = None
    """Counts only while the game waits for them, and is kept after that in case of an undo."""
    bell: Bell = Bell.HALF_TIME
    misses: int = 0
    queueing: bool = False
    """The draft is of a move to be made when their turn comes."""
    queued: Queued | None = None
    substitute: bool = False
    taught: list[str] = []
    up_since: int | None = None
    turns: int = 0
    seconds: int = 0
    """Spent on those turns."""
    referee: bool = False
    """A referee who holds no seat has REFEREE as theirs."""
    hat: Seat | None = None
    pending: str | None = None
    """A whole action that waits for its words, or for a yes."""

    @property
    def acting(self) -> Seat:
        """Whose view they see and whose moves they make: their own, unless they are a referee."""
        return self.seat if self.hat is None else self.hat

    @property
    def holding(self) -> Seat:
        """Whose hand they see and deal with. A referee who plays keeps theirs while refereeing."""
        return self.seat if self.acting == REFEREE else self.acting

    def ask_anew(self, draft: list[str] | None = None) -> None:
        self.prompt += 1
        self.draft, self.pending = draft or [], None

    def end_turn(self, up_since: int | None) -> None:
        if up_since is not None:
            self.turns += 1
            self.seconds += clock.now() - up_since

    def begin_turn(self) -> None:
        """They will be called, and their clock will start then."""
        self.ask_anew()
        self.called = self.queueing = False
        self.deadline, self.up_since = None, clock.now()
