"""What one seat, or a spectator, may know."""

from games.core.game import SeatView
from games.core.seats import Seat
from games.phalanx.data import Card
from games.phalanx.pieces import Field
from games.phalanx.state import Ending, LastMove, State, waiting


class View(SeatView, frozen=True):
    """A field named as one of the state's means the same."""

    beaten_at: int
    field: Field
    hand: tuple[Card, ...]
    """Oldest first. Empty for a spectator."""
    hand_sizes: tuple[int, ...]
    shown: tuple[tuple[Card, ...], ...]
    """By seat: the cards that everyone knows to be in that hand."""
    face_up: tuple[Card, ...]
    deck_size: int
    discards: tuple[Card, ...]
    turns_played: int
    may_defer: bool
    drawing: bool
    lull: int
    offer: Seat | None
    offered: tuple[Seat, ...]
    last_move: LastMove | None
    ending: Ending | None
    winners: tuple[Seat, ...]

    @property
    def me(self) -> Seat:
        assert self.seat is not None, "spectators have no side"
        return self.seat


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        waiting=waiting(state),
        beaten_at=state.beaten_at,
        field=state.field,
        hand=() if seat is None else tuple(state.players[seat].hand),
        hand_sizes=tuple([len(player.hand) for player in state.players]),
        shown=tuple([tuple(player.shown) for player in state.players]),
        face_up=tuple(state.face_up),
        deck_size=len(state.deck),
        discards=tuple(state.discards),
        turns_played=state.turns_played,
        may_defer=state.may_defer,
        drawing=state.drawing,
        lull=state.lull,
        offer=state.offer,
        offered=state.offered,
        last_move=state.last_move,
        ending=state.ending,
        winners=state.winners,
    )
