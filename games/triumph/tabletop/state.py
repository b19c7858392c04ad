"""A game in progress: the printed part, the rosters, the record, and the cards on the table."""

from msgspec import field

from games.core.seats import REFEREE, Seat
from games.core.stored import Stored
from games.triumph.data import Card
from games.triumph.printed.pieces import Phase
from games.triumph.printed.state import PrintedState
from games.triumph.tabletop.pieces import Shown, Unit
from games.triumph.tabletop.record import Fall, Item, Moment


class State(Stored):
    printed: PrintedState = field(name="layer")
    own_cards: tuple[Card, ...] = ()
    """Empty with the house deck."""
    units: dict[int, Unit] = field(default_factory=dict)
    enlisted: int = 0
    """The last unit's number. None is used twice, so an old button never means a new unit."""
    record: list[Item] = field(default_factory=list)
    """In the order in which it was written. The Paychests can be worked out from it."""
    kills: int = 0
    """The last kill's number."""
    turns: dict[int, Seat] = field(default_factory=dict)
    """Whose each turn has been."""
    steps: int = 0
    """How often a phase has ended. It does not go back with the phase."""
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

    @property
    def now(self) -> Moment:
        """Before the battle it is turn 0. After the last turn it is the one that would follow."""
        printed = self.printed
        turn = printed.round * len(printed.players) - len(printed.turn_cards)
        if printed.active is None and printed.round:
            return Moment(turn + 1, Phase.HERO)
        return Moment(turn, printed.phase)

    @property
    def falls(self) -> list[Fall]:
        return [item for item in self.record if isinstance(item, Fall)]

    @property
    def active(self) -> Seat:
        assert self.printed.active is not None, "it is nobody's turn"
        return self.printed.active


def waiting(state: State) -> tuple[Seat, ...]:
    """The scorekeeper begins the battle, and has the last word before the count."""
    if state.printed.winners:
        return ()
    return (REFEREE if state.printed.active is None else state.printed.active,)
