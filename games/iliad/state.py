"""Everything about a game of Iliad, secrets included."""

from typing import Literal

from msgspec import field

from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.iliad.data import PATRON_POINTS, Card, Oracle, Patron, Victory
from games.iliad.pieces import Army, Piece


class LastMove(StoredValue, frozen=True):
    """What the whole table saw of the latest move."""

    seat: Seat
    verb: Literal["deploy", "attack", "pass", "take"]
    card: Card | None = None
    """The card deployed, unless it went into a Horse, or the card that attacked."""
    piece: Piece | None = None
    """The piece that a deployment made, or what an attack left of a phalanx. Always face down."""
    rival: Seat | None = None
    """Whose army was attacked."""
    destroyed: Card | None = None


class Player(Stored):
    hand: list[Card] = field(default_factory=list)
    army: Army = field(default_factory=Army)
    passed: bool = False
    hero: int | None = None
    won: tuple[Victory, ...] = ()
    penalties: tuple[int, ...] = ()
    """What each Thanatos card costs, as a positive number."""
    patrons: tuple[Patron, ...] = ()

    @property
    def score(self) -> int:
        score = -sum(self.penalties)
        for card in self.won:
            score += card.points
        for patron in self.patrons:
            score += PATRON_POINTS[patron]
        return score


class State(Stored, kw_only=True):
    target: int
    heroes_add: bool
    """A Hero's number counts as Army Points, as well as breaking ties."""

    players: list[Player]
    deck: list[Card]
    discards: list[Card] = field(default_factory=list)
    victory_deck: list[Victory]
    oracle_deck: list[Oracle] = field(default_factory=list)

    siege: int = 0
    oracle: Oracle = field(default_factory=Oracle)
    on_offer: list[Victory] = field(default_factory=list)
    heroes: list[int] = field(default_factory=list)
    """The Heroes that nobody has taken, highest first."""
    turn: Seat
    victor: Seat | None = None
    """Who won this siege, once the fighting is over."""
    pickers: list[Seat] = field(default_factory=list)
    """Who has still to take a Victory card, in order."""
    last_move: LastMove | None = None
    winners: tuple[Seat, ...] = ()

    def army_points(self, player: Player) -> int:
        return player.army.points + (player.hero if player.hero and self.heroes_add else 0)

    def disband(self, player: Player) -> None:
        self.discards += player.army.cards
        player.army = Army()


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.winners else (state.turn,)
