"""What one seat, or a spectator, may know."""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import Seat
from games.iliad.data import Card, Oracle, Patron, Victory
from games.iliad.pieces import Army
from games.iliad.state import LastMove, State, waiting


class PlayerView(Struct, frozen=True):
    """One player's side of the table."""

    seat: Seat
    army: Army
    """Its Horses are face down, except in their owner's view."""
    army_points: int
    """As the siege counts them now: with the Hero if Heroes add, without troops in a Horse."""
    passed: bool
    hero: int | None
    hand_size: int
    won: tuple[Victory, ...]
    penalties: tuple[int, ...]
    """What each Thanatos card costs, as a positive number."""
    patrons: tuple[Patron, ...]
    score: int


class View(SeatView, frozen=True):
    players: tuple[PlayerView, ...]
    """By seat."""
    hand: tuple[Card, ...]
    """Empty for a spectator."""
    siege: int
    oracle: Oracle
    on_offer: tuple[Victory, ...]
    """Highest first."""
    heroes: tuple[int, ...]
    """The Heroes that nobody has taken, highest first. A Gorgon siege has none."""
    pickers: tuple[Seat, ...]
    """Once the fighting is over, who has still to take a Victory card, in order."""
    deck_size: int
    discards: tuple[Card, ...]
    target: int
    heroes_add: bool
    last_move: LastMove | None
    """None at the start of a siege."""
    winners: tuple[Seat, ...]
    """Empty until the game is over. The last siege's armies then stay on the table."""

    @property
    def me(self) -> PlayerView:
        assert self.seat is not None, "spectators have no army"
        return self.players[self.seat]

    @property
    def rivals(self) -> list[PlayerView]:
        return [player for player in self.players if player.seat != self.seat]


def view(state: State, seat: Seat | None) -> View:
    players = [
        PlayerView(
            seat=owner,
            army=player.army if owner == seat else player.army.face_down,
            army_points=state.army_points(player),
            passed=player.passed,
            hero=player.hero,
            hand_size=len(player.hand),
            won=player.won,
            penalties=player.penalties,
            patrons=player.patrons,
            score=player.score,
        )
        for owner, player in enumerate(state.players)
    ]
    return View(
        seat=seat,
        waiting=waiting(state),
        players=tuple(players),
        hand=() if seat is None else tuple(state.players[seat].hand),
        siege=state.siege,
        oracle=state.oracle,
        on_offer=tuple(state.on_offer),
        heroes=tuple(state.heroes),
        pickers=tuple(state.pickers),
        deck_size=len(state.deck),
        discards=tuple(state.discards),
        target=state.target,
        heroes_add=state.heroes_add,
        last_move=state.last_move,
        winners=state.winners,
    )
