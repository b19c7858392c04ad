"""The moves that a player or the scorekeeper can make. A unit is named by its number."""

from typing import TypeAlias

from games.core.deals import Exchange
from games.core.referees import Worded
from games.core.seats import Seat
from games.core.stored import StoredValue
from games.triumph.data import Card
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.record import Moment


class _Tagged(StoredValue, frozen=True, tag=True):
    pass


class Enlist(_Tagged, frozen=True):
    units: tuple[tuple[str, int], ...]
    """Each name, with its points."""
    owner: Seat | None = None
    """None is whoever makes the move."""


class EnlistAll(_Tagged, frozen=True):
    armies: tuple[Enlist, ...]


class UseDeck(_Tagged, frozen=True):
    cards: tuple[tuple[Card, int], ...]
    """Each kind, with its number of copies."""


class Start(_Tagged, frozen=True):
    pass


class NextPhase(_Tagged, frozen=True):
    enemy: Seat


class Battleshock(_Tagged, frozen=True):
    pass


class EndTurn(_Tagged, frozen=True):
    pass


class Skip(_Tagged, frozen=True):
    """Every step up to a later phase, or as far as a neutral's next card."""

    to: Phase | None
    """None is the end of the turn."""
    enemy: Seat | None = None
    """A new one for that phase. The phases on the way keep the present one."""


class Kill(_Tagged, frozen=True):
    """Its last model is slain, or flees."""

    unit: int
    slayer: Seat


class Laurel(_Tagged, frozen=True):
    earner: Seat


class Play(_Tagged, frozen=True):
    card: str


class Look(_Tagged, frozen=True):
    """What a Spy does, once the table has had its chance to cross it."""


class Discard(_Tagged, frozen=True):
    cards: tuple[str, ...]


class Finish(_Tagged, frozen=True):
    holders: tuple[Seat, ...]
    """A seat for each objective that it holds."""


class Adjust(Worded, frozen=True, tag=True):
    player: Seat
    amount: int


class Revive(Worded, frozen=True, tag=True):
    unit: int


class LateKill(Worded, frozen=True, tag=True):
    unit: int
    slayer: Seat
    moment: Moment | None = None
    """None if nobody knows."""


class Amend(Worded, frozen=True, tag=True):
    """A recorded kill, as it should have been."""

    recorded: int
    """The unit that it names now."""
    unit: int
    slayer: Seat
    moment: Moment | None


class WrongLaurel(Worded, frozen=True, tag=True):
    earner: Seat
    moment: Moment


class WrongAdjust(Worded, frozen=True, tag=True):
    """Takes an adjustment out of the record."""

    player: Seat
    amount: int
    moment: Moment


class StrikeOff(Worded, frozen=True, tag=True):
    unit: int


class SetPhase(Worded, frozen=True, tag=True):
    phase: Phase
    enemy: Seat | None


Correction: TypeAlias = (
    Adjust | Revive | LateKill | Amend | WrongLaurel | WrongAdjust | StrikeOff | SetPhase
)

Action: TypeAlias = (
    Enlist
    | EnlistAll
    | UseDeck
    | Start
    | NextPhase
    | Battleshock
    | EndTurn
    | Skip
    | Kill
    | Laurel
    | Play
    | Look
    | Discard
    | Finish
    | Correction
    | Exchange
)
