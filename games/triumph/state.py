"""A battle in progress: the printed part, and the house wargame."""

from msgspec import field

from games.core.seats import Seat
from games.core.stored import Stored
from games.triumph.data import Kind
from games.triumph.pieces import Board, Mark, Stance, Truce
from games.triumph.printed.events import EnemyChosen
from games.triumph.printed.state import PrintedState


class General(Stored):
    army: str | None = None
    has_begun: bool = False
    fallen: tuple[Kind, ...] = ()
    returned: tuple[Kind, ...] = ()
    stance: Stance = Stance.BOUNTY


class State(Stored):
    printed: PrintedState = field(name="layer")
    board: Board
    generals: list[General]
    truces: list[Truce] = field(default_factory=list)
    broken_truces: list[Truce] = field(default_factory=list)
    marks: tuple[Mark, ...] = ()
    marked: bool = False
    just_arrived: bool = False
    """The active player has done nothing yet in this turn, not even in secret."""
    choices: list[EnemyChosen] = field(default_factory=list)
    """This turn's enemies and neutral rolls, which are told together when it ends."""

    @property
    def active(self) -> Seat:
        assert self.printed.active is not None, "it is nobody's turn"
        return self.printed.active

    def mark(self, mark: Mark) -> None:
        """The first mark of a turn wipes those of the turn before."""
        self.marks = (*self.marks, mark) if self.marked else (mark,)
        self.marked = True


def waiting(state: State) -> tuple[Seat, ...]:
    if state.printed.active is not None:
        return (state.printed.active,)
    return tuple(seat for seat, general in enumerate(state.generals) if general.army is None)
