"""What the rules make of a move, when it is tried on a state imagined from the view."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec import Struct

from games.core.chance import Chance
from games.core.events import Event, Points
from games.core.seats import Seat
from games.iliad.actions import Action, Pass, Take
from games.iliad.events import GorgonDecided, SiegeEnded, ThanatosDecided
from games.iliad.rules.flow import perform
from games.iliad.rules.horses import emptied
from games.iliad.rules.imagining import imagined
from games.iliad.state import State
from games.iliad.view import View

Decision: TypeAlias = GorgonDecided | ThanatosDecided

_NO_DICE = Chance(b"")
"""Every forecast stops before the next siege is dealt."""


class Forecast(Struct, frozen=True):
    """Armies count the mover's own hidden troops, but no rival's."""

    armies: list[int]
    """By seat, as the move itself leaves them."""
    state: State
    """After any passes that are forced, too."""
    decision: Decision | None
    """If the siege is decided before anyone has another choice."""


class Settlement(Struct, frozen=True):
    """One way in which the picking of Victory cards can end, for the seat that is moving."""

    points: list[Points]
    score: int
    winners: tuple[Seat, ...]


def forecast(view: View, move: Action) -> Forecast:
    state = imagined(view)
    events = perform(state, move, _NO_DICE)
    next(events)
    armies = [state.army_points(player) for player in state.players]
    own = state.players[view.me.seat].army
    if own.horses:
        armies[view.me.seat] += emptied(own).points - own.points
    return Forecast(armies, state, _decision(events))


def if_all_pass(ahead: Forecast) -> ThanatosDecided:
    """For a Thanatos siege. It plays on in the forecast's state."""
    decision = ahead.decision
    while not isinstance(decision, ThanatosDecided):
        decision = _decision(perform(ahead.state, Pass(), _NO_DICE))
    return decision


def settlements(view: View, *moves: Action) -> Iterator[Settlement]:
    """One for each way in which the picks left after these moves can go.

    The first move is a pick, or else it decides the siege.
    """
    state, seat = imagined(view), view.me.seat
    points: list[Points] = []
    for event in (event for move in moves for event in perform(state, move, _NO_DICE)):
        points += [each for each in event.scored() if each.seat == seat]
        if isinstance(event, SiegeEnded):
            yield Settlement(points, event.scores[seat], state.winners)
            return
    for card in dict.fromkeys(state.on_offer):
        yield from settlements(view, *moves, Take(card))


def _decision(events: Iterable[Event]) -> Decision | None:
    return next((event for event in events if isinstance(event, Decision)), None)
