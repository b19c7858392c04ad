"""A game in progress: the printed part, the rosters, and the cards on the table."""

from msgspec import field

from games.core.seats import REFEREE, Seat
from games.core.stored import Stored
from games.triumph.data import Card
from games.triumph.printed.pieces import Phase
from games.triumph.printed.state import PrintedState
from games.triumph.tabletop.pieces import Shown, Unit


class State(Stored):
    printed: PrintedState = field(name="layer")
    own_cards: tuple[Card, ...] = ()
    """Empty with the house deck."""
    units: dict[int, Unit] = field(default_factory=dict)
    enlisted: int = 0
    """The last unit's number. None is used twice, so an old button never means a new unit."""
    fallen: tuple[int, ...] = ()
    """The destroyed units, in the order in which they were recorded."""
    moment: int = 0
    """How many phases have ended."""
    enemies: dict[Phase, Seat] = field(default_factory=dict)
    """Of this turn's phases so far."""
    declared: dict[Phase, Seat] = field(default_factory=dict)
    """New enemies for phases of this turn that a skip stopped short of."""
    stopped_for: tuple[Seat, ...] = ()
    """The neutrals whose new cards have stopped a skip in this phase."""
    latest: tuple[Shown, ...] = ()
    """This phase's last card, then each Double Cross that has answered the one before it."""
    spies: tuple[Shown, ...] = ()
    """Played in this phase, and yet to look."""
    spoils: tuple[Seat, int] | None = None
    """Who earned this phase's last bounty, and how much of it no Jackal has had."""

    @property
    def active(self) -> Seat:
        assert self.printed.active is not None, "it is nobody's turn"
        return self.printed.active


def waiting(state: State) -> tuple[Seat, ...]:
    """The scorekeeper begins the battle, and has the last word before the count."""
    if state.printed.winners:
        return ()
    return (REFEREE if state.printed.active is None else state.printed.active,)
