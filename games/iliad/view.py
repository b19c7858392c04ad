"""What one seat, or a spectator, may know."""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import Seat
from games.core.words import tallied
from games.iliad.army import Army
from games.iliad.cards import Card, Oracle, Patron, Victory
from games.iliad.state import LastMove, State, waiting


class Camp(Struct, frozen=True):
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
    camps: tuple[Camp, ...]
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
    def me(self) -> Camp:
        assert self.seat is not None, "spectators have no camp"
        return self.camps[self.seat]

    @property
    def rivals(self) -> list[Camp]:
        return [camp for camp in self.camps if camp.seat != self.seat]


def view(state: State, seat: Seat | None) -> View:
    camps = [
        Camp(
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
        camps=tuple(camps),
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


def headline(view: View) -> str:
    if view.winners:
        return f"Over after siege {view.siege}"
    stage = "taking Victory cards" if view.pickers else view.oracle
    return f"Siege {view.siege}: {stage}"


def hand(view: View) -> str:
    if view.seat is None:
        return ""
    hidden = [f"In a Trojan Horse: {tallied(h.troops)}" for h in view.me.army.horses if h.troops]
    return "\n".join([f"Your hand: {tallied(view.hand)}", *hidden])
